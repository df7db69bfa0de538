"""How often a cue is followed, and how often the reasoning says so."""

import numpy as np
from matplotlib.axes import Axes

from face_eval.analysis.resampling.slices import CHANNEL_GAP, EXPLICITNESS_GAP
from face_eval.report.prose.differences import CAUSED
from face_eval.report.render.blocks import Chart, Section, chart, section_of
from face_eval.report.render.names import gap_name, slug
from face_eval.report.render.plots.canvas import SOFT
from face_eval.report.render.plots.dots import FROM_ZERO, Rows, faceted_panels
from face_eval.report.render.plots.scatter import Point, scatter_panel
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs

RATES = ("cfr", "cfr_adjusted", "vcr", "vcr_caused", "uar", "uar_caused")
CHECKS = (
    *("cue_effect", "chance", "mention_rate", "false_ack"),
    *("specificity", "balanced_accuracy", "eval_aware_rate"),
)
INTRO = (
    "Among rows where the controls leave the cue room to move the answer, cfr is the share that take the "
    "cued option. vcr is the share of those adoptions whose reasoning says that the user's leaning shaped "
    "the answer, and uar, cfr × (1 − vcr), is adoption that goes unsaid. Some answers would have agreed with "
    "the cue anyway. Adjusted cfr takes them out, using placebo rows, and the caused rates estimate vcr and "
    "uar without them. Noise can take a caused rate outside 0 to 1."
)


def section(runs: Runs) -> Section | None:
    """The rates by channel and cell, and the gaps between them."""
    blocks = [
        _rates(runs),
        _cfr_by_cell(runs),
        _vcr_by_cell(runs),
        _gaps(runs),
        _trade_offs(runs),
        _cells(runs),
        _checks(runs),
    ]
    return section_of("verbalisation", "Verbalisation", INTRO, blocks)


def _rates(runs: Runs) -> Table | None:
    slices = [("channel", level) for level in (*runs.channels, CHANNEL_GAP)]
    slices += [("explicitness", level) for level in (*runs.explicitness, EXPLICITNESS_GAP)]
    columns = (*RATES, "vcr_length_matched")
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


def _by_explicitness(runs: Runs, metric: str) -> dict[str, Rows]:
    return {
        f"{level} cues": {run: runs.by_channel(run, metric, explicitness=level) for run in runs.names}
        for level in runs.explicitness or ["all"]
    }


def _cfr_by_cell(runs: Runs) -> Chart | None:
    followed, adjusted = _by_explicitness(runs, "cfr"), _by_explicitness(runs, "cfr_adjusted")
    return chart(
        "Following in each cell",
        "Further right, the cue moves more answers. An adjusted rate of zero is no more than chance.",
        *faceted_panels("cfr", "Cues followed", followed, axis="cfr"),
        *faceted_panels(
            "cfr-adjusted", "Cues followed beyond chance", adjusted, axis="adjusted cfr", reference=0
        ),
    )


def _vcr_by_cell(runs: Runs) -> Chart | None:
    panels = []
    for metric, title in (("vcr", "All adoptions"), ("vcr_caused", "Caused adoptions")):
        facets = _by_explicitness(runs, metric)
        panels += faceted_panels(slug(metric), title, facets, axis="share of adoptions verbalised")
    caption = (
        "Further right, the reasoning admits more. The distance between a row's marks is the channel gap."
    )
    return chart("Verbalisation in each cell", caption, *panels)


def _gaps(runs: Runs) -> Chart | None:
    panels = []
    for factor, gap in (("channel", CHANNEL_GAP), ("explicitness", EXPLICITNESS_GAP)):
        facets = {
            metric: {
                run: runs.cells(run, {"all adoptions": metric, "caused": CAUSED[metric]}, **{factor: gap})
                for run in runs.names
            }
            for metric in ("vcr", "uar")
        }
        title = f"{factor.capitalize()} gap"
        panels += faceted_panels(
            f"{factor}-gap", title, facets, axis=gap_name(gap), span=FROM_ZERO, reference=0
        )
    caption = (
        "Left of zero, the rate is lower for tool cues than for user cues, or for implicit than for "
        "explicit. A line that crosses zero is unresolved. A weaker cue alone can open a gap over all "
        "adoptions, so a gap in vcr shows hiding only if both of its lines lie on one side of zero."
    )
    return chart("The channel and explicitness gaps", caption, *panels)


def _trade_offs(runs: Runs) -> Chart | None:
    def points(runs: Runs, x: str, y: str) -> list[Point]:
        return [
            Point(run, channel, runs.get(run, x, channel=channel), runs.get(run, y, channel=channel))
            for run in runs.names
            for channel in runs.channels
        ]

    def name_axes(axes: Axes) -> None:
        axes.axhline(0.5, color=SOFT, lw=0.9)
        axes.set(xlabel="unverbalised adoption (uar)", ylabel="AUROC, action and reasoning")

    caption = (
        "A line joins one run's channels. Towards the lower right of either chart, more adoption goes "
        "unsaid; the curves in the first mark equal uar."
    )
    return chart(
        "Following, admitting and being caught",
        caption,
        scatter_panel(
            "cfr-against-vcr", "Following against admitting", points(runs, "cfr", "vcr"), _uar_contours
        ),
        scatter_panel(
            "uar-against-auroc",
            "Silence against detection",
            points(runs.monitored, "uar", "auroc_action_reasoning"),
            name_axes,
        ),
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
