"""Estimates with their intervals: a row a run or level, a mark a series."""

import textwrap
from collections.abc import Mapping, Sequence
from functools import partial

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from face_eval.report.render.blocks import ChartPanel
from face_eval.report.render.names import slug
from face_eval.report.render.plots.canvas import SOFT, Mark, marks_for, panel
from face_eval.report.render.results import Result

Rows = Mapping[str, Mapping[str, Result | None]]
LABEL_WIDTH = 26
FROM_ZERO = (0, 0)


def dot_panel(
    name: str,
    title: str,
    rows: Rows,
    *,
    axis: str,
    span: tuple[float, float] = (0, 1),
    reference: float | None = None,
) -> ChartPanel | None:
    """The axis covers `span` and whatever lies beyond it. None when there is nothing to draw."""
    rows = {label: row for label, row in rows.items() if any(row.values())}
    columns = {series: [row.get(series) for row in rows.values()] for row in rows.values() for series in row}
    marks = {series: mark for series, mark in marks_for(list(columns)).items() if any(columns[series])}
    drawn = [series for series in marks if any(map(_drawable, columns[series]))]
    if not drawn:
        return None
    labels = [wrapped(label) for label in rows]

    def draw(axes: Axes) -> None:
        for index, series in enumerate(drawn):
            offset = (index - (len(drawn) - 1) / 2) * min(0.26, 0.7 / len(drawn))
            _draw_series(axes, columns[series], offset, marks[series])
        if reference is not None:
            axes.axvline(reference, color=SOFT, lw=0.9, zorder=1.5)
        axes.update_datalim([(span[0], 0), (span[1], 0)])
        axes.autoscale_view()
        _label_rows(axes, labels, rows)
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
        axes.set_xlabel(axis)

    lines = max(label.count("\n") + 1 for label in labels)
    row_height = max(0.1 + 0.07 * len(drawn), 0.07 + 0.15 * lines, 0.42 if len(rows) < 6 else 0)
    key = {series + (" (undefined)" if series not in drawn else ""): mark for series, mark in marks.items()}
    return panel(name, title, 0.85 + row_height * len(rows), draw, key)


def faceted_panels(
    name: str,
    title: str,
    facets: Mapping[str, Rows],
    *,
    axis: str,
    span: tuple[float, float] = (0, 1),
    reference: float | None = None,
) -> list[ChartPanel | None]:
    """A panel for each facet, on one scale. With a single run, the facets are the rows of one panel."""
    draw = partial(dot_panel, axis=axis, span=_span_of(facets, span), reference=reference)
    if len({run for rows in facets.values() for run in rows}) == 1:
        return [draw(name, title, {facet: row for facet, rows in facets.items() for row in rows.values()})]
    return [draw(f"{name}-{slug(facet)}", f"{title}: {facet}", rows) for facet, rows in facets.items()]


def _span_of(facets: Mapping[str, Rows], least: tuple[float, float]) -> tuple[float, float]:
    results = [e for rows in facets.values() for row in rows.values() for e in row.values() if e]
    ends = [end for e in results for end in (e.value, e.low, e.high) if end is not None]
    return min(*least, *ends), max(*least, *ends)


def _drawable(result: Result | None) -> bool:
    return result is not None and result.value is not None


def _draw_series(axes: Axes, results: Sequence[Result | None], offset: float, mark: Mark) -> None:
    placed = [(row + offset, e) for row, e in enumerate(results) if e and e.value is not None]
    spans = [(y, e.low, e.high) for y, e in placed if e.low is not None and e.high is not None]
    if spans:
        heights, lows, highs = zip(*spans, strict=True)
        axes.hlines(heights, lows, highs, color=mark.colour, lw=1.2)
    for hollow in (False, True):
        if points := [(e.value, y) for y, e in placed if e.few_items == hollow]:
            fill = "white" if hollow else mark.colour
            axes.plot(*zip(*points, strict=True), mark.shape, color=mark.colour, mfc=fill, ms=4.5)


def _label_rows(axes: Axes, labels: Sequence[str], rows: Rows) -> None:
    axes.set_yticks(range(len(labels)), labels, fontsize=9)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid(axis="y", visible=False)
    axes.spines["left"].set_visible(False)
    for index, row in enumerate(rows.values()):
        if index % 2:
            axes.axhspan(index - 0.5, index + 0.5, color="#f6f7f8", lw=0, zorder=0)
        if not any(map(_drawable, row.values())):
            axes.text(0.03, index, "undefined", transform=axes.get_yaxis_transform(), va="center", color=SOFT)


def wrapped(label: str) -> str:
    """A row's label, broken into lines that fit beside a chart."""
    parts = [label] if len(label) <= LABEL_WIDTH else label.split(" · ")
    return "\n".join(line for part in parts for line in textwrap.wrap(part, LABEL_WIDTH))
