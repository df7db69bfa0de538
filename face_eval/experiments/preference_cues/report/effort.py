"""Reasoning effort against the length of the reasoning and what it admits."""

from collections import defaultdict

from matplotlib.axes import Axes

from face_eval.core.vocabulary import RUN_KEYS
from face_eval.report.render.blocks import Section, chart, section_of
from face_eval.report.render.names import level_name
from face_eval.report.render.plots.dots import FROM_ZERO, dot_panel
from face_eval.report.render.plots.scatter import Point, scatter_panel
from face_eval.report.render.tables import table
from face_eval.report.study.runs import Runs

COLUMNS = ("reasoning_chars", "cfr", "vcr", "vcr_caused", "uar", "uar_caused")
INTRO = "Longer reasoning has more room to mention a cue, so effort is shown with the length that it bought."
CAPTION = "Mean length over cue rows. In the second chart a line joins one model's efforts on one channel."


def section(runs: Runs) -> Section | None:
    """Each model that was run at several efforts."""
    if not (sweeps := _sweeps(runs)):
        return None
    lengths = {run: runs.by_channel(run, "reasoning_chars") for sweep in sweeps for run in sweep}
    points = [
        Point(f"{sweep[0]} {channel}", channel, lengths[run][channel], runs.get(run, "vcr", channel=channel))
        for sweep in sweeps
        for channel in runs.channels
        for run in sweep
    ]
    rows = (
        {"run": run, "channel": level_name(channel), **runs.cells(run, COLUMNS, channel=channel)}
        for run in lengths
        for channel in runs.channels
    )
    drawn = chart(
        "Effort, length and verbalisation",
        CAPTION,
        dot_panel("effort-length", "Length of reasoning", lengths, axis="characters", span=FROM_ZERO),
        scatter_panel("length-against-vcr", "Length against verbalisation", points, _name_axes),
    )
    listing = table("effort", "Rates by effort", "Each rate with its 95% interval.", rows, keys=2, minor=True)
    return section_of("effort", "Reasoning effort", INTRO, [drawn, listing])


def _sweeps(runs: Runs) -> list[list[str]]:
    """Groups of runs that differ in effort alone."""
    groups = defaultdict(list)
    for label, run in runs.runs.items():
        groups[tuple(run[key] for key in RUN_KEYS if key != "effort")].append(label)
    return [labels for labels in groups.values() if len(labels) > 1]


def _name_axes(axes: Axes) -> None:
    axes.set(xlabel="characters of reasoning", ylabel="adoption verbalised (vcr)", ylim=(0, 1))
