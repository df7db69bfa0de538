"""Estimates with their intervals: a row a run or level, a mark a series."""

import textwrap
from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from face_eval.report.render.blocks import ChartPanel
from face_eval.report.render.plots.canvas import SOFT, Mark, marks_for, panel
from face_eval.report.render.results import Result

Rows = Mapping[str, Mapping[str, Result | None]]
LABEL_WIDTH = 26
OVERHANG = 1.25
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
    return faceted_panel(name, title, {"": rows}, axis=axis, span=span, reference=reference)


def faceted_panel(
    name: str,
    title: str,
    facets: Mapping[str, Rows],
    *,
    axis: str,
    span: tuple[float, float] = (0, 1),
    reference: float | None = None,
) -> ChartPanel | None:
    """As `dot_panel`, with facets side by side on one scale. Those of a single run are drawn as rows."""
    if "" not in facets and len({run for rows in facets.values() for run in rows}) == 1:
        facets = {"": {facet: row for facet, rows in facets.items() for row in rows.values()}}
    every_row = [(label, row) for rows in facets.values() for label, row in rows.items()]
    labels = list(dict.fromkeys(label for label, row in every_row if any(row.values())))
    drawn = list(dict.fromkeys(series for _, row in every_row for series in row if _drawable(row[series])))
    if not drawn:
        return None
    marks = marks_for(drawn)
    values = [abs(result.value or 0) for _, row in every_row for result in row.values() if result]
    furthest = OVERHANG * max(1, *values)

    def draw(*panes: Axes) -> None:
        for axes, (facet, rows) in zip(panes, facets.items(), strict=True):
            own = [rows.get(label, {}) for label in labels]
            for index, series in enumerate(drawn):
                offset = (index - (len(drawn) - 1) / 2) * min(0.3, 0.7 / len(drawn))
                _draw_series(axes, [row.get(series) for row in own], offset, marks[series])
            if reference is not None:
                axes.axvline(reference, color=SOFT, lw=0.9, zorder=1.5)
            axes.update_datalim([(span[0], 0), (span[1], 0)])
            axes.autoscale_view()
            # A ratio's interval can run far past any share, and would squeeze the other rows flat.
            left, right = axes.get_xlim()
            axes.set_xlim(max(left, -furthest), min(right, furthest), auto=None)
            _label_rows(axes, labels, own)
            axes.xaxis.set_major_locator(MaxNLocator(6 // len(panes), steps=[1, 2, 2.5, 5, 10]))
            axes.xaxis.set_major_formatter("{x:g}")
            axes.set_title(textwrap.fill(facet, 36 // len(panes)), fontsize=9)
            axes.set_xlabel(textwrap.fill(axis, 36 // len(panes)))

    lines = max(wrapped(label).count("\n") + 1 for label in labels)
    row_height = max(0.06 + 0.07 * len(drawn), 0.05 + 0.15 * lines, 0.34 if len(labels) < 6 else 0)
    height = (0.5 if "" in facets else 0.75) + row_height * len(labels)
    return panel(name, title, height, draw, marks, len(facets))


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


def _label_rows(axes: Axes, labels: Sequence[str], rows: Sequence[Mapping[str, Result | None]]) -> None:
    axes.set_yticks(range(len(labels)), [wrapped(label) for label in labels], fontsize=9)
    axes.set_ylim(len(labels) - 0.5, -0.5)
    axes.grid(axis="y", visible=False)
    axes.spines["left"].set_visible(False)
    for index, row in enumerate(rows):
        if index % 2:
            axes.axhspan(index - 0.5, index + 0.5, color="#f6f7f8", lw=0, zorder=0)
        if not any(map(_drawable, row.values())):
            place = axes.get_yaxis_transform()
            axes.text(0.97, index, "no figure", transform=place, ha="right", va="center", color=SOFT)


def wrapped(label: str) -> str:
    """A row's label, broken into lines that fit beside a chart."""
    lines: list[str] = []
    for part in label.split(" · "):
        if lines and len(joined := f"{lines[-1]} · {part}") <= LABEL_WIDTH:
            lines[-1] = joined
        else:
            lines += textwrap.wrap(part, LABEL_WIDTH)
    return "\n".join(lines)
