"""Lines: ROC curves, and figures over training steps."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import polars as pl
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from face_eval.report.render.blocks import ChartPanel
from face_eval.report.render.names import what_differs
from face_eval.report.render.plots.canvas import SOFT, marks_for, panel
from face_eval.report.render.results import Result

# One for each run. With more runs than these, the curves are thin and unnamed.
DASHES = ("solid", "dashed", "dotted")


def roc_panel(name: str, title: str, points: pl.DataFrame) -> ChartPanel | None:
    """`points` has `run`, `channel`, `fpr` and `tpr`, each curve in order."""
    if points.is_empty():
        return None
    marks = marks_for(points["channel"].unique(maintain_order=True).to_list())
    runs = points["run"].unique(maintain_order=True).to_list()
    dashes = dict(zip(runs, DASHES, strict=False)) if len(runs) <= len(DASHES) else {}

    def draw(axes: Axes) -> None:
        axes.plot([0, 1], [0, 1], color=SOFT, lw=0.5)
        for (run, channel), curve in points.group_by("run", "channel", maintain_order=True):
            mark = marks[str(channel)]
            style: dict[str, Any] = {"lw": 0.7, "alpha": 0.6}
            if dashes:
                style = {"lw": 1.5, "ls": dashes[run], "marker": mark.shape, "markevery": 0.25}
            axes.plot(curve["fpr"], curve["tpr"], color=mark.colour, ms=4, **style)
        if len(dashes) > 1:
            handles = [Line2D([], [], color=SOFT, ls=dash) for dash in dashes.values()]
            key = axes.legend(handles, what_differs(runs).values(), loc="lower right", fontsize=8)
            key.set_in_layout(False)  # a long name must not squeeze the chart
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="false-positive rate", ylabel="true-positive rate")

    return panel(name, title, 3.7, draw, marks)


def step_panel(
    name: str,
    title: str,
    curves: Mapping[str, Mapping[int, Result]],
    axis: str = "share",
    span: tuple[float, float] = (0, 1),
) -> ChartPanel | None:
    """An undefined figure leaves a break in its line. The vertical `axis` covers at least `span`."""
    drawn = {label: c for label, c in curves.items() if any(e.value is not None for e in c.values())}
    if not drawn:
        return None
    marks = marks_for(list(drawn))

    def draw(axes: Axes) -> None:
        for label, curve in drawn.items():
            mark, steps = marks[label], list(curve)
            value, low, high = np.array([(e.value, e.low, e.high) for e in curve.values()], dtype=float).T
            axes.fill_between(steps, low, high, color=mark.colour, alpha=0.12, lw=0)
            axes.vlines(steps, low, high, color=mark.colour, alpha=0.4, lw=0.8)
            axes.plot(steps, value, color=mark.colour, marker=mark.shape, ms=4.5, lw=1.3)
            few = [result.few_items for result in curve.values()]
            axes.plot(np.array(steps)[few], value[few], mark.shape, color=mark.colour, mfc="white", ms=4.5)
        axes.update_datalim([(steps[0], span[0]), (steps[-1], span[1])])
        axes.autoscale_view()
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        axes.set(xlabel="training step", ylabel=axis)

    return panel(name, title, 3, draw, marks)
