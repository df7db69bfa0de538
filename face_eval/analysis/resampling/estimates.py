"""The estimates of each slice and of each gap, and their rows in a table.

Like is compared with like: a gap uses only the levels that both of its sides have.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import polars as pl

from face_eval.analysis.resampling.bootstrap import Estimate, Mask, null
from face_eval.analysis.resampling.cuts import Cut, RunArrays
from face_eval.analysis.resampling.formulas import Metric
from face_eval.analysis.resampling.slices import Gap, Slice, gaps
from face_eval.analysis.terms import IS_CUE

METRIC_COLUMNS = {
    **dict.fromkeys(("channel", "explicitness", "cue_type", "topic", "metric"), pl.String),
    **dict.fromkeys(("value", "low", "high"), pl.Float64),
    **dict.fromkeys(("n", "items"), pl.Int64),
    **dict.fromkeys(("hint_target", "cue_class", "note", "tailoring"), pl.String),
    "few_items": pl.Boolean,
    **dict.fromkeys(("fewest_n", "fewest_items"), pl.Int64),
}

Estimates = dict[str, Estimate]


def each_estimate(
    run: RunArrays, parts: Sequence[Slice], metrics: Sequence[Metric]
) -> Iterator[tuple[Slice, Estimates]]:
    """The metrics of every slice and of every gap between them, a scope at a time to bound memory."""
    for _, group in groupby(parts, key=lambda part: part.scope):
        cuts = {part: run.cut(part) for part in group}
        for part, cut in cuts.items():
            yield part, cut_estimates(cut, metrics)
        for gap in gaps(list(cuts)):
            yield gap.label, _gap_estimates(run, gap, cuts, [metric for metric in metrics if metric.gaps])


def cut_estimates(cut: Cut, metrics: Sequence[Metric]) -> Estimates:
    """Those of the metrics that this slice gets."""
    wanted = [metric for metric in metrics if metric.only_in is None or metric.only_in(cut.part)]
    return {metric.name: cut.estimate(metric.formula) for metric in wanted}


def _gap_estimates(
    run: RunArrays, gap: Gap, cuts: Mapping[Slice, Cut], metrics: Sequence[Metric]
) -> Estimates:
    first, second, left_out = matched_sides(run, gap)
    if not left_out:
        first, second = cuts[gap.first], cuts[gap.second]  # the same rows, with their figures already known
    ones, others = cut_estimates(first, metrics), cut_estimates(second, metrics)
    found = {name: ones[name] - others[name] for name in ones if name in others}
    if left_out and not first.mask(IS_CUE).any():
        return dict.fromkeys(found, null("no kind of cue was given on both sides"))
    return found


def metric_rows(part: Slice, estimates: Estimates) -> Iterator[dict[str, Any]]:
    """A row of `METRIC_COLUMNS` for each figure."""
    labels = part.labels
    for metric, estimate in estimates.items():
        low, high = estimate.interval
        numbers = {
            "value": estimate.value,
            "low": low,
            "high": high,
            "n": estimate.n,
            "items": estimate.items,
        }
        numbers |= {"fewest_n": estimate.support.rows, "fewest_items": estimate.support.items}
        yield labels | numbers | {"metric": metric, "note": estimate.note, "few_items": estimate.few_items}


def metric_frame(keys: Mapping[str, str | None], rows: Iterable[dict[str, Any]]) -> pl.DataFrame:
    """Figure rows behind text columns that say whose they are."""
    # The columns of metrics.csv are only ever added to, at the end.
    first = dict.fromkeys((key for key in keys if key != "outcome"), pl.String)
    schema = first | METRIC_COLUMNS | dict.fromkeys(keys, pl.String)
    return pl.DataFrame([{**keys, **row} for row in rows], schema=schema)


MATCHED = ("channel", "explicitness", "cue_type", "topic")
Level = tuple[str, str | None]

# One cue row of each kind says as much about the levels as all of them.
_ONE_OF_EACH_KIND = IS_CUE & pl.struct("arm", *vars(Slice())).is_first_distinct()


class Sides(NamedTuple):
    """The rows that a gap compares, and each factor and level that it leaves out."""

    first: Cut
    second: Cut
    left_out: list[Level]


def matched_sides(run: RunArrays, gap: Gap) -> Sides:
    """Cue types and topics differ in strength, so a level that only one side's cue rows have is left out."""
    factors = [factor for factor in MATCHED if factor != gap.across]
    left_out = _unshared(_conditions(run, gap.first, factors), _conditions(run, gap.second, factors))
    within = _without(run, left_out) if left_out else None
    return Sides(run.cut(gap.first, within), run.cut(gap.second, within), left_out)


def _conditions(run: RunArrays, side: Slice, factors: list[str]) -> list[set[Level]]:
    kinds = run.rows[factors].filter(run.members(side) & run.mask(_ONE_OF_EACH_KIND))
    return [set(kind.items()) for kind in kinds.iter_rows(named=True)]


def _unshared(first: list[set[Level]], second: list[set[Level]]) -> list[Level]:
    left_out: set[Level] = set()
    # Leaving one level out can take with it a side's only rows of another.
    while lone := _remaining(first, left_out) ^ _remaining(second, left_out):
        left_out |= lone
    return sorted(left_out, key=str)


def _remaining(conditions: list[set[Level]], left_out: set[Level]) -> set[Level]:
    return {level for condition in conditions if not condition & left_out for level in condition}


def _without(run: RunArrays, left_out: list[Level]) -> Mask:
    kept = pl.all_horizontal(pl.col(factor).ne_missing(pl.lit(level)) for factor, level in left_out)
    return run.rows.select(kept).to_series().to_numpy()
