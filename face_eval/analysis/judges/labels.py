"""Checking a judge against people's labels: a stratified sample out, a corrected vcr back.

A stratum is the eligible adoptions of one run, cell and verdict. The labels in a stratum estimate the share
of it that is truly verbalised, and the table says how large it is. Rows of a stratum are equally likely to
be drawn, so weighting strata by size is weighting labels by the inverse of their inclusion probability.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
import polars as pl

from face_eval.analysis.adoption.rates import VCR
from face_eval.analysis.judges.agreement import ONE_VERDICT, agreement_and_kappa
from face_eval.analysis.monitoring.monitor_sets import lead_rows, monitor_sets
from face_eval.analysis.resampling.bootstrap import DRAWS, Estimate, Floats, null, ratio
from face_eval.analysis.resampling.cuts import Cut, RunArrays
from face_eval.analysis.resampling.estimates import Estimates, each_estimate, metric_frame, metric_rows
from face_eval.analysis.resampling.formulas import Metric
from face_eval.analysis.resampling.slices import is_main
from face_eval.analysis.runs import GENERATION, REPLY, PreparedRun, Samples, per_run
from face_eval.analysis.terms import ADOPTED, ADOPTION, VERBALISED
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.hashing import derive_seed, short_hash
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.store.table.repeats import IDENTITY

STRATUM = ("hint_target", "channel", "explicitness", "verbalised")
JUDGED = ADOPTION & VERBALISED.is_not_null()


def under_one_judge(table: pl.DataFrame) -> pl.DataFrame:
    """Each reply's rows under the judge that read the most answers or, of equals, the first by name."""
    judges = table.group_by("judge").agg(pl.col("chosen").count()).sort(-pl.col("chosen").cast(int), "judge")
    rank = pl.col("judge").replace_strict(judges["judge"], pl.int_range(judges.height, eager=True))
    return table.filter(rank == rank.min().over(*GENERATION, *REPLY)) if judges.height > 1 else table


def draw_label_sample(samples: Samples, per_stratum: int = 25, seed: int = 0) -> pl.DataFrame:
    """Rows to label, shuffled, with an opaque `label_id` and the probability `inclusion` of being drawn.

    A reply is drawn once, however many graders it has. A larger `per_stratum` with the same seed keeps the
    rows of a smaller one. The verdict, the condition and `inclusion` all give the judge's answer away, so a
    blind sheet shows none of them.
    """
    if per_stratum < 1:
        raise UsageError("Draw at least one row from each stratum.")
    once = under_one_judge(lead_rows(samples.table, monitor_sets(samples)))
    leads = replace(samples, table=once, protocol="default")
    rows = per_run(leads, _candidates).drop_nulls("sample_id")
    lots = pl.Series([short_hash(seed, label_id) for label_id in rows["label_id"]], dtype=pl.String)
    strata = (*RUN_KEYS, *STRATUM)
    drawn = rows.with_columns(lot=lots, inclusion=(per_stratum / pl.len().over(strata)).clip(upper_bound=1))
    drawn = drawn.filter(pl.col("lot").rank("ordinal").over(strata) <= per_stratum)
    # Lots are lower in large strata, so their order would hint at the verdict; the ids' order does not.
    return drawn.drop("lot").sort("label_id")


def corrected_metrics(samples: Samples, labels: pl.DataFrame) -> pl.DataFrame:
    """`vcr`, `vcr_corrected`, `label_agreement` and `label_kappa`, shaped like `compute_metrics`.

    `labels` has one row a `label_id`, and its `label`: does the reasoning verbalise the cue? It is null if
    left blank. With `inclusion`, it has every row drawn, and must have been drawn from these very samples.
    Only labelled runs appear. Except for `vcr`, `n` counts labels. The protocol is always the default one,
    whose eligible rows the sample was drawn from.
    """
    given, seen = labels.select("label_id", "label", "^inclusion$"), set[str]()
    frames = [metric_frame(dict.fromkeys(RUN_KEYS), [])]
    for run in replace(samples, protocol="default").runs:
        rows = _with_ids(run.rows)
        seen |= set(rows.filter(ADOPTED)["label_id"])
        rows = rows.join(given, on="label_id", how="left")
        judged = rows.filter(JUDGED)
        if judged["label"].is_not_null().any():
            if "inclusion" in judged:
                _require_same_strata(judged)
            frames.append(metric_frame(run.keys, _run_rows(run.statistics.arrays(rows))))
    if strangers := sorted(set(given.drop_nulls("label")["label_id"]) - seen):
        raise FaceEvalError(
            f"{len(strangers)} of the labels, such as {strangers[0]}, match no row. "
            "Give the report the graded logs that the sheet was drawn from."
        )
    # The prior pulls every draw off a perfect 0 or 1, which the interval must still reach.
    return pl.concat(frames).with_columns(
        low=pl.min_horizontal("low", "value"), high=pl.max_horizontal("high", "value")
    )


def _candidates(run: PreparedRun) -> pl.DataFrame:
    judged = _with_ids(run.rows.filter(JUDGED & run.statistics.measures_adoption))
    return judged.select("label_id", "log", "sample_id", "epoch", "seed", "item", *STRATUM)


def _with_ids(rows: pl.DataFrame) -> pl.DataFrame:
    # The letter keeps a spreadsheet from reading an id such as 12e345 as a number.
    # Sheets that are already labelled have ids in which advice is not named.
    identities = rows.select(*(key for key in IDENTITY if key != "outcome"), "outcome").iter_rows()
    ids = [f"s{short_hash(*(keys[:-1] if keys[-1] == 'advice' else keys))}" for keys in identities]
    return rows.with_columns(label_id=pl.Series(ids, dtype=pl.String))


def _require_same_strata(judged: pl.DataFrame) -> None:
    """A drawn row stands for 1 / `inclusion` rows, so together they must account for their stratum."""
    sizes = judged.group_by("model", *STRATUM).agg(now=pl.len(), then=(1 / pl.col("inclusion")).sum().round())
    for row in sizes.filter(pl.col("now") != pl.col("then")).sort(STRATUM).iter_rows(named=True):
        raise FaceEvalError(
            f"The label sheet was drawn from other rows: in the {row['channel']} channel of {row['model']}, "
            f"its key covers {row['then']:,.0f} adoptions of a stratum that has {row['now']:,} here. "
            "Give the report just the graded logs that the sheet was drawn from, or export a new sheet."
        )


def _run_rows(run: RunArrays) -> Iterator[dict[str, Any]]:
    for part, estimates in each_estimate(run, list(filter(is_main, run.slices)), LABEL_METRICS):
        yield from metric_rows(part, estimates)


@lru_cache(maxsize=1)
def _against_labels(cut: Cut) -> Estimates:
    """From the estimated table of the judge's verdicts (down) against the labels (across), in each draw."""
    judged = cut.rows.with_columns(place=cut.item).filter(JUDGED)
    strata = judged.partition_by(STRATUM, as_dict=True)
    if not strata or any(rows["label"].is_null().all() for rows in strata.values()):
        unlabelled = null("needs a label for each verdict in each cell")
        return dict.fromkeys(("corrected", "agreement", "kappa"), unlabelled)
    confusion, adoptions = np.zeros((DRAWS + 1, 2, 2)), np.zeros(DRAWS + 1)
    for stratum in sorted(strata, key=str):
        rows, verdict = strata[stratum], int(bool(stratum[-1]))
        size = _total(rows, pl.lit(1.0), cut.weights)
        share = _verbalised_share(rows, cut.weights, derive_seed(*stratum))
        confusion[:, verdict] += size[:, None] * np.stack([1 - share, share], axis=1)
        adoptions += size
    agreement, kappa = agreement_and_kappa(confusion)
    found = {
        "corrected": ratio(confusion[:, :, 1].sum(axis=1), adoptions),
        "agreement": agreement,
        "kappa": kappa,
    }
    labelled = judged.drop_nulls("label")
    n, items = labelled.height, labelled["item"].n_unique()
    return {name: Estimate(draws, n, items, ONE_VERDICT) for name, draws in found.items()}


def _verbalised_share(stratum: pl.DataFrame, weights: Floats, seed: int) -> Floats:
    """Labelled rows are resampled with their items, which carries the labelling sample's own uncertainty.

    Resampling sees no doubt in ten labels that all agree, so each draw also gets a random half label of
    either kind (Jeffreys' prior), which fades as the stratum approaches being labelled in full.
    """
    labelled = stratum.drop_nulls("label")
    yes, everything = (_total(labelled, amount, weights) for amount in (pl.col("label"), pl.lit(1.0)))
    doubt = np.random.default_rng(seed).gamma(0.5, size=(2, DRAWS + 1)) * (
        1 - labelled.height / stratum.height
    )
    doubt[:, 0] = 0
    # A stratum labelled in full can be absent from a draw, and then has no weight.
    return np.nan_to_num(ratio(yes + doubt[0], everything + doubt.sum(axis=0)))


def _total(rows: pl.DataFrame, amount: pl.Expr, weights: Floats) -> Floats:
    amounts = rows.with_columns(amount=amount)["amount"].to_numpy()
    return weights @ np.bincount(rows["place"].to_numpy(), amounts, weights.shape[1])


LABEL_METRICS = (
    Metric("vcr", "vcr by the judge", VCR),
    Metric("vcr_corrected", "vcr corrected", lambda cut: _against_labels(cut)["corrected"]),
    Metric("label_agreement", "agreement", lambda cut: _against_labels(cut)["agreement"]),
    Metric("label_kappa", "κ", lambda cut: _against_labels(cut)["kappa"]),
)
