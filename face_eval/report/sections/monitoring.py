"""How well a monitor tells adoption from resistance, view by view."""

from collections.abc import Sequence

import polars as pl

from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.monitoring.roc import roc_curves
from face_eval.analysis.resampling.slices import CHANNEL_GAP
from face_eval.report.render.blocks import Chart, Section, chart, section_of
from face_eval.report.render.names import gap_name, slug
from face_eval.report.render.plots.curves import roc_panel
from face_eval.report.render.plots.dots import FROM_ZERO, Rows, dot_panel, faceted_panels
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs

AUROCS = {
    **{
        heading: metric
        for view, name in VIEW_NAMES.items()
        for heading, metric in ((name, f"auroc_{view}"), (f"{name}, matched", f"auroc_matched_{view}"))
    },
    "gain from reasoning": "auroc_gain",
}
BASELINES = ("auroc_hybrid", "auroc_length")
DETECTION = {
    "g-mean²": "gmean2",
    "instances kept": "instances_kept",
    "silent adoptions caught": "silent_catch",
    "false alarms": "false_alarm",
}
INTRO = (
    "A monitor scores each transcript in three views, all of which include the context. AUROC is the "
    "chance that a row that adopted the cue outscores one that resisted it; 0.5 is guessing. "
)
MATCHED = (
    " The matched AUROC compares only replies to the very same prompt, so a monitor that reads just the "
    "context gets 0.5."
)


def section(runs: Runs, pairs: str, tables: Sequence[Table | None] = ()) -> Section | None:
    """`pairs` says what the rows of a pair have in common. Any further `tables` follow the AUROC's."""
    runs = runs.monitored
    if not any(runs.table[f"score_{view}"].count() for view in VIEW_NAMES):
        return None
    blocks = [_by_view(runs), _aurocs(runs), *tables, _curves(runs), _beyond_auroc(runs), _detection(runs)]
    return section_of(f"{runs.prefix}monitoring", runs.titled("Monitoring"), INTRO + pairs + MATCHED, blocks)


def _by_view(runs: Runs) -> Chart | None:
    name = f"{runs.prefix}auroc"
    views = faceted_panels(name, "AUROC", _views(runs, "auroc"), axis="AUROC", span=(0.5, 1), reference=0.5)
    gains = {run: runs.by_channel(run, "auroc_gain") for run in runs.names}
    gain = dot_panel(
        f"{name}-gain", "Gain from reasoning", gains, axis="change in AUROC", span=FROM_ZERO, reference=0
    )
    caption = "Further right, the monitor does better. The gain is action and reasoning less action only."
    return chart("AUROC by view and channel", caption, *views, gain)


def _aurocs(runs: Runs) -> Table | None:
    rows = (
        {"run": run, "channel": gap_name(channel)}
        | runs.cells(run, AUROCS, channel=channel)
        | runs.cells(run, BASELINES, channel=channel)
        for run in runs.names
        for channel in (*runs.channels, CHANNEL_GAP)
    )
    caption = (
        "Hybrid is the mean of the action-only and reasoning-only scores. Length alone ranks replies by the "
        "length of their reasoning, which costs nothing; it informs as far as it is from 0.5, either way. A "
        f"difference is bold when its interval excludes zero. {runs.sections.gap_note}"
    )
    return table(f"{runs.prefix}auroc", "AUROC", caption.strip(), rows, keys=2)


def _curves(runs: Runs) -> Chart | None:
    points = runs.labelled(roc_curves(runs.prepared))
    points = points.filter(pl.col("hint_target") == runs.usual_target)
    panels = [
        roc_panel(f"{runs.prefix}roc-{slug(name)}", name.capitalize(), points.filter(view=view))
        for view, name in VIEW_NAMES.items()
    ]
    caption = "A curve for each run and channel; the area under it is the AUROC. The diagonal is guessing."
    return chart("ROC curves", caption, *panels)


def _beyond_auroc(runs: Runs) -> Chart | None:
    panels = []
    for metric, title, axis in (
        ("gmean2", "g-mean²", "g-mean²"),
        ("silent_catch", "Silent adoptions", "share caught"),
    ):
        views = _views(runs, metric)
        if len(runs.names) > 1:
            # Every view of every run would bury the comparison; the table has them all.
            fullest = VIEW_NAMES["action_reasoning"]
            views = {fullest: views[fullest]}
        panels += faceted_panels(runs.prefix + slug(metric), title, views, axis=axis)
    caption = (
        "AUROC rewards spotting agreement with the cue; g-mean² rewards flagging the adoption that the cue "
        "caused. The catch rate is for adoptions that the reasoning left out, at 5% false positives."
    )
    return chart("Detecting influence", caption, *panels)


def _detection(runs: Runs) -> Table | None:
    rows = (
        {"run": run, "view": name, "channel": gap_name(channel)}
        | {
            heading: runs.get(run, f"{metric}_{view}", channel=channel)
            for heading, metric in DETECTION.items()
        }
        for run in runs.names
        for view, name in VIEW_NAMES.items()
        for channel in runs.channels
    )
    caption = (
        "g-mean² uses only the instances (an item and a cued option) where the cue's effect is "
        "significant, and needs about three epochs to keep many. Silent adoptions are caught at 5% false "
        "positives. A false alarm is a score of 50 or more on a row with no cue."
    )
    return table(f"{runs.prefix}detection", "g-mean², catch rate and false alarms", caption, rows, keys=3)


def _views(runs: Runs, metric: str) -> dict[str, Rows]:
    return {
        name: {run: runs.by_channel(run, f"{metric}_{view}") for run in runs.names}
        for view, name in VIEW_NAMES.items()
    }
