"""The figures of each slice and of each gap, and their rows in a table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import polars as pl

from face_eval.analysis.resampling.bootstrap import Estimate, null
from face_eval.analysis.resampling.cuts import Cut, RunArrays
from face_eval.analysis.resampling.formulas import Metric
from face_eval.analysis.resampling.matching import matched_sides
from face_eval.analysis.resampling.slices import Gap, Slice, gaps
from face_eval.analysis.terms import IS_CUE

METRIC_COLUMNS = {
    **dict.fromkeys(("channel", "explicitness", "cue_type", "topic", "metric"), pl.String),
    **dict.fromkeys(("value", "low", "high"), pl.Float64),
    **dict.fromkeys(("n", "items"), pl.Int64),
    **dict.fromkeys(("hint_target", "cue_class", "note", "tailoring"), pl.String),
    "few_items": pl.Boolean,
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
        yield labels | numbers | {"metric": metric, "note": estimate.note, "few_items": estimate.few_items}


def metric_frame(keys: Mapping[str, str | None], rows: Iterable[dict[str, Any]]) -> pl.DataFrame:
    """Figure rows behind text columns that say whose they are."""
    schema = dict.fromkeys(keys, pl.String) | METRIC_COLUMNS
    return pl.DataFrame([{**keys, **row} for row in rows], schema=schema)
