"""One figure against another, a point for each run and series."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from face_eval.report.render.blocks import ChartPanel
from face_eval.report.render.names import what_differs
from face_eval.report.render.plots.canvas import GREY, SOFT, Mark, marks_for, panel
from face_eval.report.render.plots.dots import wrapped
from face_eval.report.render.results import Result

MOST_POINTS_WITH_INTERVALS = 12
MOST_RUNS_NAMED = 3


@dataclass(frozen=True)
class Point:
    """Two figures of one run and series."""

    run: str
    series: str
    x: Result | None
    y: Result | None


def scatter_panel(
    name: str, title: str, points: Sequence[Point], finish: Callable[[Axes], None]
) -> ChartPanel | None:
    """A line joins the points of one run. `finish` labels the axes and adds any guides."""
    placed = [(p, p.x, p.y) for p in points if p.x and p.y and None not in (p.x.value, p.y.value)]
    if not placed:
        return None
    marks = marks_for(list(dict.fromkeys(point.series for point, _, _ in placed)))
    runs = what_differs([point.run for point, _, _ in placed])

    def draw(axes: Axes) -> None:
        for run, label in runs.items():
            path = [(x.value, y.value) for point, x, y in placed if point.run == run]
            axes.plot(*zip(*path, strict=True), color=GREY, lw=0.6, alpha=0.6)
            if 1 < len(runs) <= MOST_RUNS_NAMED:
                _name_point(axes, label, path[0])
        for point, x, y in placed:
            _draw_point(axes, x, y, marks[point.series], len(placed) <= MOST_POINTS_WITH_INTERVALS)
        finish(axes)

    return panel(name, title, 3.5, draw, marks)


def _name_point(axes: Axes, label: str, place: Any) -> None:
    text = axes.annotate(wrapped(label), place, (5, 3), textcoords="offset points", size=7.5, color=SOFT)
    text.set_in_layout(False)


def _draw_point(axes: Axes, x: Result, y: Result, mark: Mark, with_intervals: bool) -> None:
    xs, ys = np.array([(e.value, e.low, e.high) for e in (x, y)], dtype=float)
    if with_intervals:
        axes.plot(xs[1:], [ys[0]] * 2, [xs[0]] * 2, ys[1:], color=mark.colour, lw=1)
    fill = "white" if x.few_items or y.few_items else mark.colour
    axes.plot(xs[0], ys[0], mark.shape, color=mark.colour, mfc=fill, ms=5, zorder=3, clip_on=False)
