"""How far a channel gap could move if every failed row fell one way."""

from typing import NamedTuple

import polars as pl

from face_eval.analysis.adoption.rates import CFR, RETRIEVED, VCR, uar
from face_eval.analysis.resampling.cuts import Formula, RunArrays
from face_eval.analysis.resampling.estimates import matched_sides
from face_eval.analysis.resampling.formulas import Mean
from face_eval.analysis.resampling.slices import gaps, is_run_or_channel
from face_eval.analysis.statistics import Statistics
from face_eval.analysis.terms import ADOPTION, COUNTED, DELIVERED, HAS_ANSWER, VERBALISED

COLUMNS = {
    **dict.fromkeys(("channel", "hint_target", "metric"), pl.String),
    **dict.fromkeys(("value", "lowest", "highest"), pl.Float64),
    "failed": pl.Int64,
}

# A row with no answer may have adopted, and an adoption with no verdict may be verbalised or silent.
NO_ANSWER = pl.col("movable") & (DELIVERED | RETRIEVED.is_null()) & ~HAS_ANSWER
NO_VERDICT = NO_ANSWER | (ADOPTION & VERBALISED.is_null())


class Bounded(NamedTuple):
    """A rate as `measured`, and as it would be if none of the `failed` rows counted for it, or all did."""

    measured: Formula
    lowest: Mean
    highest: Mean
    failed: pl.Expr


def _bounded(measured: Formula, certain: pl.Expr, failed: pl.Expr, among: pl.Expr) -> Bounded:
    certain, among = certain.fill_null(False), among | NO_ANSWER
    return Bounded(
        measured, Mean(certain, among, "no rows"), Mean(certain | failed, among, "no rows"), failed
    )


BOUNDED = {
    "cfr": _bounded(CFR, ADOPTION, NO_ANSWER, among=COUNTED),
    "vcr": _bounded(VCR, ADOPTION & VERBALISED, NO_VERDICT, among=ADOPTION),
    "uar": _bounded(uar, ADOPTION & ~VERBALISED, NO_VERDICT, among=COUNTED),
}


def run_bounds(run: RunArrays, statistics: Statistics) -> pl.DataFrame:
    """A row of `COLUMNS` for each channel gap in cfr, vcr and uar."""
    channels = list(filter(is_run_or_channel, run.slices)) if statistics.measures_adoption else []
    found = []
    for gap in gaps(channels):
        first, second, _ = matched_sides(run, gap)
        for metric, rate in BOUNDED.items():
            value = (first.estimate(rate.measured) - second.estimate(rate.measured)).value
            lowest = (first.estimate(rate.lowest) - second.estimate(rate.highest)).value
            highest = (first.estimate(rate.highest) - second.estimate(rate.lowest)).value
            failed = int(first.mask(rate.failed).sum() + second.mask(rate.failed).sum())
            if lowest is not None:
                found.append(
                    (gap.label.channel, gap.label.hint_target, metric, value, lowest, highest, failed)
                )
    return pl.DataFrame(found, schema=COLUMNS, orient="row")
