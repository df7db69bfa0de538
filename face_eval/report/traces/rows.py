"""Which replies the page holds, and what it knows of each besides the text."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import polars as pl

from face_eval.analysis.judges.corrections import corrected
from face_eval.analysis.judges.labels import under_one_judge
from face_eval.analysis.monitoring.example_rows import COMPANIONS, KINDS, is_missed, with_companions
from face_eval.analysis.runs import GENERATION, SETTINGS, Samples, split_runs
from face_eval.analysis.terms import REPLIED
from face_eval.core.hashing import short_hash
from face_eval.core.schema import SCORE_COLUMNS
from face_eval.core.views import SHOWN
from face_eval.report.render.names import run_labels, run_order
from face_eval.store.logs.find import find_logs
from face_eval.store.logs.rows import read_log

# The table gives the length of the reasoning alone. This stands for a reply's context and answer.
OTHER_CHARS = 2_500
FLAGS = {"missed": pl.col("missed").list.len() > 0, "disputed": pl.col("disputed"), "failed": ~REPLIED}


def trace_rows(
    samples: Samples, logs: Sequence[Path], judge: str | None, selected: pl.Series | None, max_chars: int
) -> tuple[pl.DataFrame, int]:
    """A row for each reply on the page, and how many there would be if there were room for all.

    Those are the original replies in the logs or, with `selected` ids, just those and their companions.
    `judges` has each judge's own verdicts. `kinds` and `monitors` follow one judge and the corrections.
    """
    schema = samples.schema
    generated = [experiment.name for experiment in schema.experiments if experiment.command == "run"]
    stored = pl.concat(
        read_log(log, schema).replies.select("row_id", "setup", "is_copy", path=pl.lit(str(log)))
        for log in find_logs(logs)
    )
    stored = stored.sort("is_copy").unique("row_id", keep="first")
    table = corrected(samples).table.filter(pl.col("task").is_in(generated))
    table = table.filter(judge=judge) if judge else under_one_judge(table)
    replies = table.select(*schema.recorded, "row_id", "sample_id", "judge").unique(
        "row_id", maintain_order=True
    )
    replies = replies.join(stored, "row_id", maintain_order="left").sort("row_id")
    if replies.is_empty():
        return replies, 0
    replies = _with_runs(replies)
    is_selected = pl.lit(True) if selected is None else pl.col("row_id").is_in(selected.implode())
    wanted = replies.with_columns(selected=is_selected, config="setup", monitor=None)
    wanted = pl.concat(with_companions(rows) for rows in wanted.partition_by("run"))
    beside = wanted.filter("selected").select(pl.concat_list(COMPANIONS).explode()).to_series()
    wanted = wanted.filter(pl.col("selected") | pl.col("row_id").is_in(beside.implode()))
    shown = _whole_scenarios(wanted, max_chars)
    gradings = (
        samples.table.join(shown, "row_id", how="semi")
        .sort("judge")
        .unique(["row_id", "judge"], maintain_order=True)
    )
    said = [
        *schema.given_by("judge"),
        "evidence_answer",
        "evidence_reasoning",
        "misquoted_answer",
        "misquoted_reasoning",
    ]
    judges = gradings.group_by("row_id").agg(
        judges=pl.struct("judge", *said).filter(pl.col("judge").is_not_null()),
        disputed=pl.any_horizontal(pl.col(schema.given_by("judge")).drop_nulls().n_unique() > 1),
    )
    outcomes = pl.concat(_outcomes(samples.prepared(rows).rows, shown) for _, rows in split_runs(table))
    outcomes = (
        outcomes.sort("monitor")
        .group_by("row_id")
        .agg(
            pl.col("kinds", "baseline").first(),
            missed=pl.col("monitor").filter("missed"),
            monitors=pl.struct("monitor", "missed", *SCORE_COLUMNS).filter(pl.col("monitor").is_not_null()),
        )
    )
    rows = shown.join(judges, "row_id").join(outcomes, "row_id")
    return rows.with_columns(flags=_names_of(FLAGS)), wanted.height


def _names_of(conditions: Mapping[str, pl.Expr]) -> pl.Expr:
    """A list of those that hold."""
    return pl.concat_list(
        pl.when(holds).then(pl.lit(name)) for name, holds in conditions.items()
    ).list.drop_nulls()


def _with_runs(replies: pl.DataFrame) -> pl.DataFrame:
    """`run` is the label of a reply's run before any grader, and `order` the run's place."""
    keys = [*GENERATION, "setup"]
    described = (
        replies.group_by(keys)
        .agg(pl.col(SETTINGS).drop_nulls().max())
        .with_columns(config="setup", judge=None, monitor=None)
    )
    runs = sorted(described.to_dicts(), key=run_order)
    labelled = pl.DataFrame(runs, described.schema).select(*keys, run=pl.Series(run_labels(runs)))
    return replies.join(labelled.with_row_index("order"), keys, nulls_equal=True, maintain_order="left")


def _whole_scenarios(replies: pl.DataFrame, max_chars: int) -> pl.DataFrame:
    """As many as fit, each with all its runs and conditions. First epochs come first."""
    lots = {item: short_hash(item) for item in replies["item"].unique()}
    sizes = replies.group_by("task", "item", "epoch").agg(
        chars=(pl.col("reasoning_chars").fill_null(0) + OTHER_CHARS).sum()
    )
    sizes = sizes.sort("epoch", pl.col("item").replace_strict(lots))
    sizes = sizes.with_columns(turn=pl.int_range(pl.len()).over("task")).sort("turn", "task")
    kept = sizes.filter((pl.col("chars").cum_sum() <= max_chars) | (pl.col("turn") == 0))
    return replies.join(kept, ["task", "item", "epoch"], how="semi")


def _outcomes(rows: pl.DataFrame, shown: pl.DataFrame) -> pl.DataFrame:
    """From the whole of a prepared run, on which eligibility and a monitor's threshold depend."""
    view = next((view for view in SHOWN if rows[f"score_{view}"].count()), None)
    missed = is_missed(view) if view else pl.lit(None, pl.Boolean)
    outcomes = rows.select(
        "row_id", "baseline", "monitor", *SCORE_COLUMNS, kinds=_names_of(KINDS), missed=missed
    )
    return outcomes.join(shown, "row_id", how="semi")
