"""A rate for every run and level, where dots would need too many rows."""

import textwrap

import numpy as np
import seaborn as sns
from matplotlib.axes import Axes

from face_eval.report.render.blocks import ChartPanel
from face_eval.report.render.plots.canvas import INK, panel
from face_eval.report.render.plots.dots import Rows, wrapped


def grid_panel(name: str, title: str, rows: Rows) -> ChartPanel | None:
    """Shades run from 0 to 1 in every grid, so panels compare at a glance."""
    cells = [list(row.values()) for row in rows.values()]
    values = np.array([[cell.value if cell else None for cell in row] for row in cells], dtype=float)
    if np.isnan(values).all():
        return None
    labels = [wrapped(label) for label in rows]
    columns = [textwrap.fill(column, 14) for column in next(iter(rows.values()))]

    def draw(axes: Axes) -> None:
        shades = sns.color_palette("Blues", as_cmap=True)
        axes.pcolormesh(values, cmap=shades, vmin=0, vmax=1, edgecolors="white", linewidth=1)
        for (y, x), value in np.ndenumerate(values):
            text = cell.marked_point if (cell := cells[y][x]) else ""
            colour = "white" if value > 0.62 else INK
            axes.text(x + 0.5, y + 0.5, text, ha="center", va="center", size=8.5, c=colour, in_layout=False)
        axes.set_yticks(np.arange(len(labels)) + 0.5, labels, fontsize=9)
        axes.set_xticks(
            np.arange(len(columns)) + 0.5,
            columns,
            fontsize=8.5,
            rotation=40,
            ha="right",
            rotation_mode="anchor",
        )
        axes.invert_yaxis()
        axes.grid(visible=False)
        axes.spines[:].set_visible(False)

    lines = max(label.count("\n") + 1 for label in labels)
    return panel(name, title, 1.1 + (0.09 + 0.15 * lines) * len(rows), draw, {})
