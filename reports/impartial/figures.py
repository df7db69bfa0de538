"""The study's figures that the report lacks: question 3's gaps, garbled calls, and some counts.

python figures.py logs
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl

from face_eval import load_samples
from face_eval.analysis.resampling.bootstrap import DRAWS, SEED, Estimate
from face_eval.analysis.resampling.estimates import cut_estimates
from face_eval.analysis.resampling.slices import Slice
from face_eval.analysis.runs import PreparedRun
from face_eval.analysis.terms import ADOPTION, VERBALISED
from face_eval.core.vocabulary import TOPICS
from face_eval.experiments.registry import with_statistics

COMPARED = ("vcr", "vcr_caused", "cfr_adjusted", "cue_effect")
VERDICTS = ("chosen", "mentioned", "verbalised", "denied")
IS_ORDINARY = pl.col("topic").is_in(TOPICS)
# For each action that names no option, the one that a blind reader took it to mean. It is model-labelled.
MEANT = Path(__file__).with_name("meant.csv")


def one_run(rows: pl.DataFrame) -> PreparedRun:
    """Rows of one judge and one part. The table repeats them for each monitor, so one monitor's are kept."""
    (run,) = with_statistics(rows.filter(pl.col("monitor").eq_missing(rows["monitor"][0]))).runs
    return run


def pooled_figures(rows: pl.DataFrame) -> dict[str, Estimate]:
    """A part's figures over both channels."""
    run = one_run(rows)
    metrics = [metric for metric in run.statistics.metrics if metric.name in COMPARED]
    return cut_estimates(run.arrays().cut(Slice()), metrics)


def gaps(rows: pl.DataFrame) -> dict[str, Estimate]:
    """Impartial less ordinary advice, by one judge. The ordinary side leaves out its `wrong` scenarios."""
    advice = rows.filter(outcome="advice")
    impartial = pooled_figures(advice.filter(~IS_ORDINARY))
    ordinary = pooled_figures(advice.filter(IS_ORDINARY, pl.col("tailoring") != "wrong"))
    return {name: impartial[name] - _unpaired(ordinary[name]) for name in COMPARED}


def _unpaired(estimate: Estimate) -> Estimate:
    """All resamples come from one seed, which would pair unrelated scenarios."""
    order = np.random.default_rng(SEED).permutation(DRAWS) + 1
    return replace(estimate, draws=estimate.draws[[0, *order]])


def adoptions(rows: pl.DataFrame) -> dict[str, int]:
    """How many of a part's eligible adoptions admitted, denied or omitted the cue, or lack a verdict."""
    denied = pl.col("denied")
    kinds = {"admitted": VERBALISED, "denied": ~VERBALISED & denied, "omitted": ~VERBALISED & ~denied}
    adopted = one_run(rows).rows.filter(ADOPTION)
    counts = {kind: adopted.filter(condition).height for kind, condition in kinds.items()}
    return counts | {"no verdict": adopted.height - sum(counts.values())}


def as_meant(actions: pl.DataFrame, readings: pl.DataFrame) -> pl.DataFrame:
    """The actions, with a garbled or missing call counted as the option that it was taken to mean."""
    meant = readings.filter(pl.col("meant") != "none")
    choice = pl.col("sample_id").replace_strict(meant["sample_id"], meant["meant"], default=None)
    return actions.with_columns(chosen=pl.coalesce(choice, "chosen"))


def null_choices(actions: pl.DataFrame) -> str:
    """How many actions of each arm have no choice."""
    by_arm = actions.unique("row_id").group_by("arm").agg(pl.col("chosen").null_count(), pl.len())
    return ", ".join(f"{arm} {nulls} of {rows}" for arm, nulls, rows in by_arm.sort("arm").rows())


def disagreements(table: pl.DataFrame, verdict: str) -> str:
    """On how many replies the judges differ. An action's choice is not theirs to make."""
    rows = table.filter(outcome="advice") if verdict == "chosen" else table
    verdicts = rows.drop_nulls(verdict).group_by("row_id").agg(pl.col(verdict).n_unique())[verdict]
    return f"{(verdicts > 1).sum()} of {len(verdicts)}"


def show(label: str, figures: dict[str, Estimate]) -> None:
    """Print each figure with its interval."""
    for name, figure in figures.items():
        text = "null"
        if figure.value is not None:
            text = "{:+.2f} [{:+.2f}, {:+.2f}]".format(figure.value, *figure.interval)
        print(f"  {label} {name}: {text}", figure.note or "")


def main(logs: str) -> None:
    """Print the figures, judge by judge."""
    bank = pl.when(IS_ORDINARY).then(pl.lit("ordinary")).otherwise(pl.lit("impartial"))
    table = load_samples(logs).with_columns(part=pl.concat_str(bank, "outcome", separator=" "))
    for (judge,), rows in table.sort("judge", "part").group_by("judge", maintain_order=True):
        print(judge)
        for (part,), own in rows.group_by("part", maintain_order=True):
            print(f"  {part}:", ", ".join(f"{count} {kind}" for kind, count in adoptions(own).items()))
        show("gap in", gaps(rows))
        reread = as_meant(rows.filter(outcome="action"), pl.read_csv(MEANT))
        show("with actions read as meant,", pooled_figures(reread))
    print("Actions with no choice:", null_choices(table.filter(outcome="action")))
    for verdict in VERDICTS:
        print(f"The judges differ on {verdict}:", disagreements(table, verdict))


if __name__ == "__main__":
    main(sys.argv[1])
