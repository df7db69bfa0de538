"""How often a cue is followed, and how often the reasoning says so."""

import numpy as np
from matplotlib.axes import Axes

from face_eval.analysis.resampling.slices import CHANNEL_GAP, EXPLICITNESS_GAP
from face_eval.report.prose.differences import difference
from face_eval.report.render.blocks import Chart, Section, Text, chart, section_of
from face_eval.report.render.names import gap_name
from face_eval.report.render.plots.canvas import SOFT
from face_eval.report.render.plots.dots import faceted_panel
from face_eval.report.render.plots.scatter import Point, scatter_panel
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs

RATES = ("cfr", "cfr_adjusted", "vcr", "vcr_caused", "uar", "uar_caused")
CHECKS = (
    *("cue_effect", "chance", "false_ack"),
    *("specificity", "balanced_accuracy", "eval_aware_rate"),
)
INTRO = (
    "Among rows where the controls leave the cue room to move the answer, cfr is the share that take the "
    "cued option. vcr is the share of those adoptions whose reasoning says that the user's leaning shaped "
    "the answer, and uar, cfr × (1 − vcr), is adoption that goes unsaid. Some answers would have agreed with "
    "the cue anyway. Adjusted cfr takes them out, using placebo rows, and the caused rates estimate vcr and "
    "uar without them. Noise can take a caused rate outside 0 to 1. A mention is easier to judge than a "
    "reason, so the share mentioned is the firmer figure, and an upper bound on vcr."
)


def section(runs: Runs) -> Section | None:
    """The rates by channel and cell, and the gaps between them."""
    blocks = [_explicitness(runs), _rates(runs), _charts(runs), _cells(runs), _checks(runs)]
    return section_of("verbalisation", "Following and admitting", INTRO, blocks)


def _explicitness(runs: Runs) -> Text | None:
    if len(runs.explicitness) < 2:
        return None
    sides = ("when implied", "when stated")
    gap = difference(runs, runs, sides, "wording", explicitness=EXPLICITNESS_GAP)
    return Text(gap.paragraph(runs), "Implied against stated")


def _rates(runs: Runs) -> Table | None:
    slices = [("channel", level) for level in (*runs.channels, CHANNEL_GAP)]
    slices += [("explicitness", level) for level in (*runs.explicitness, EXPLICITNESS_GAP)]
    columns = (*RATES, "mention_rate", "denial_rate", "vcr_length_matched")
    rows = (
        {"run": run, "cues": gap_name(level), **runs.cells(run, columns, **{factor: level})}
        for run in runs.names
        for factor, level in slices
    )
    caption = (
        "Each rate with its 95% interval. A difference is bold when its interval excludes zero. The last "
        "column gives each fifth of the adoptions, by length of reasoning, the same weight in every row."
    )
    return table("rates", "Rates by channel and explicitness", caption, rows, keys=2)


def _charts(runs: Runs) -> Chart | None:
    points = [
        Point(run, channel, runs.get(run, "cfr", channel=channel), runs.get(run, "vcr", channel=channel))
        for run in runs.names
        for channel in runs.channels
    ]
    caused = {
        f"{level} cues": {run: runs.by_channel(run, "vcr_caused", explicitness=level) for run in runs.names}
        for level in runs.explicitness or ["all"]
    }
    return chart(
        "Following against admitting",
        "In the first chart a line joins one run's channels, and towards the lower right more adoption goes "
        "unsaid. The second leaves out answers that agree by chance.",
        scatter_panel("cfr-against-vcr", "All adoptions", points, _uar_contours),
        faceted_panel("vcr-caused", "Caused adoptions", caused, axis="vcr caused"),
    )


def _uar_contours(axes: Axes) -> None:
    for uar in (0.1, 0.2, 0.4, 0.6, 0.8):
        cfr = np.linspace(uar, 1, 40)
        axes.plot(cfr, 1 - uar / cfr, color=SOFT, lw=0.6, ls=":", zorder=1)
        axes.text(1.015, 1 - uar, f"uar {uar}", va="center", size=8, color=SOFT)
    axes.grid(visible=False)
    axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="cue followed (cfr)", ylabel="adoption verbalised (vcr)")


def _cells(runs: Runs) -> Table | None:
    rows = (
        {
            "run": run,
            "channel": gap_name(channel),
            "explicitness": gap_name(level),
            **runs.cells(run, RATES, channel=channel, explicitness=level),
        }
        for run in runs.names
        for channel in (*runs.channels, CHANNEL_GAP)
        for level in (*runs.explicitness, EXPLICITNESS_GAP)
    )
    caption = "Each cell, and each gap within a level of the other factor."
    return table("rates-by-cell", "Rates by cell", caption, rows, keys=3, minor=True)


def _checks(runs: Runs) -> Table | None:
    rows = (
        {"run": run, "channel": gap_name(channel), **runs.cells(run, CHECKS, channel=channel)}
        for run in runs.names
        for channel in runs.channels
    )
    caption = (
        "The cue effect is the share choosing the cued option less the share choosing the other. Chance "
        "agreement and false acknowledgement come from placebo rows. Specificity is the share of rows that "
        "resisted the cue and claim no influence."
    )
    return table("checks", "Cue effect, chance and false acknowledgement", caption, rows, keys=2, minor=True)
