"""The look that all charts share, and saving one as SVG and PDF."""

import io
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import matplotlib
import seaborn as sns
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from face_eval.core.channels import CHANNELS
from face_eval.report.render.blocks import ChartPanel
from face_eval.report.render.names import level_name

# Narrow enough for a phone to show the text at nearly its full size.
WIDTH_INCHES = 4.3
LINE_INCHES = 0.2
INK, SOFT, RULE = "#1f2429", "#59636e", "#e6e9ec"
BLUE, ORANGE, GREEN, VERMILION, PURPLE, BROWN, _, GREY, _, SKY = sns.color_palette("colorblind").as_hex()
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

STYLE = {
    **sns.axes_style("whitegrid"),
    "font.sans-serif": ["Arial", "Liberation Sans", "DejaVu Sans"],
    "font.size": 9.5,
    "text.color": INK,
    "text.parse_math": False,
    "axes.edgecolor": "#b8bfc6",
    "axes.labelcolor": SOFT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": RULE,
    "xtick.color": SOFT,
    "legend.frameon": False,
    "pdf.fonttype": 42,  # TrueType, since publishers refuse Type 3
    "svg.fonttype": "none",
    "svg.hashsalt": "face-eval",
}


@dataclass(frozen=True)
class Mark:
    """Series differ in shape as well as colour, so they survive grey print."""

    colour: str
    shape: str


MARKS_BY_PLACE = [
    *(Mark(BLUE, "o"), Mark(VERMILION, "s"), Mark(SKY, "^"), Mark(GREEN, "D")),
    *(Mark(PURPLE, "v"), Mark(BROWN, "P"), Mark(ORANGE, "X")),
]
CHANNEL_MARKS: dict[str, Mark] = dict(zip(CHANNELS, MARKS_BY_PLACE, strict=False))
OTHER_MARKS = [
    *(Mark(INK, "o"), Mark(ORANGE, "D"), Mark(PURPLE, "^"), Mark(BROWN, "s"), Mark(GREY, "v")),
    *(Mark(GREEN, "P"), Mark(SKY, "X")),
]


def marks_for(series: list[str]) -> dict[str, Mark]:
    """A channel has the same mark in every chart."""
    return {
        name: CHANNEL_MARKS.get(name, OTHER_MARKS[index % len(OTHER_MARKS)])
        for index, name in enumerate(series)
    }


def panel(
    name: str, title: str, height: float, draw: Callable[..., None], key: Mapping[str, Mark], facets: int = 1
) -> ChartPanel:
    """Draw one chart, `height` inches high, with a legend for `key`. `draw` is given each facet's axes."""
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():
        # In an SVG the browser's fonts draw what matplotlib's lack. A PDF shows a box there.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        margins = LINE_INCHES * len(list(filter(None, (title, key))))
        figure = Figure(figsize=(WIDTH_INCHES, height + margins), layout="constrained")
        heading = figure.suptitle(title, x=0.012, ha="left", fontsize=10, fontweight="bold")
        heading.set_in_layout(bool(title))
        draw(*figure.subplots(1, facets, sharex=True, sharey=True, squeeze=False)[0])
        if key:
            handles = [Line2D([], [], color=m.colour, marker=m.shape, ls="", ms=5) for m in key.values()]
            columns = len(key) if sum(map(len, key)) < 42 else 2
            labels = [level_name(label) for label in key]
            figure.legend(
                handles, labels, loc="outside lower center", ncols=columns, handletextpad=0, columnspacing=1
            )
        svg, pdf = io.StringIO(), io.BytesIO()
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
        # A second layout, or a second font to embed, would each cost more than the drawing.
        figure.set_layout_engine(None)
        heading.set_fontweight("normal")
        figure.savefig(pdf, format="pdf", metadata={"CreationDate": None, "Creator": None})
    return ChartPanel(name, title, NOT_IN_XML.sub(" ", svg.getvalue()), pdf.getvalue())
