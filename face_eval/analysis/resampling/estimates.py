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

FIGURE_SCHEMA = {
    **dict.fromkeys(("channel", "explicitness", "cue_type", "topic", "metric"), pl.String),
    **dict.fromkeys(("value", "low", "high"), pl.Float64),
    **dict.fromkeys(("n", "items"), pl.Int64),
    **dict.fromkeys(("hint_target", "cue_class", "note", "tailoring"), pl.String),
    "few_items": pl.Boolean,
}

Estimates = dict[str, Estimate]


def each_figure(
    run: RunArrays, parts: Sequence[Slice], metrics: Sequence[Metric]
) -> Iterator[tuple[Slice, Estimates]]:
    """The metrics of every slice and of every gap between them, a scope at a time to bound memory."""
    for _, group in groupby(parts, key=lambda part: part.scope):
        cuts = {part: run.cut(part) for part in group}
        for part, cut in cuts.items():
            yield part, cut_figures(cut, metrics)
        for gap in gaps(list(cuts)):
            yield gap.label, _gap_figures(run, gap, cuts, [metric for metric in metrics if metric.gaps])


def cut_figures(cut: Cut, metrics: Sequence[Metric]) -> Estimates:
    """Those of the metrics that this slice gets."""
    wanted = [metric for metric in metrics if metric.only_in is None or metric.only_in(cut.part)]
    return {metric.name: cut.figure(metric.formula) for metric in wanted}


def _gap_figures(run: RunArrays, gap: Gap, cuts: Mapping[Slice, Cut], metrics: Sequence[Metric]) -> Estimates:
    first, second, left_out = matched_sides(run, gap)
    if not left_out:
        first, second = cuts[gap.first], cuts[gap.second]  # the same rows, with their figures already known
    ones, others = cut_figures(first, metrics), cut_figures(second, metrics)
    found = {name: ones[name] - others[name] for name in ones if name in others}
    if left_out and not first.mask(IS_CUE).any():
        return dict.fromkeys(found, null("no kind of cue was given on both sides"))
    return found


def figure_rows(part: Slice, figures: Estimates) -> Iterator[dict[str, Any]]:
    """A row of `FIGURE_SCHEMA` for each figure."""
    labels = part.labels
    for metric, figure in figures.items():
        low, high = figure.interval
        numbers = {"value": figure.value, "low": low, "high": high, "n": figure.n, "items": figure.items}
        yield labels | numbers | {"metric": metric, "note": figure.note, "few_items": figure.few_items}


def figure_frame(keys: Mapping[str, str | None], rows: Iterable[dict[str, Any]]) -> pl.DataFrame:
    """Figure rows behind text columns that say whose they are."""
    schema = dict.fromkeys(keys, pl.String) | FIGURE_SCHEMA
    return pl.DataFrame([{**keys, **row} for row in rows], schema=schema)
