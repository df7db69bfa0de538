"""What a monitor sees of influence and of agreement, view by view."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import polars as pl

from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.monitoring.roc import roc_curves
from face_eval.analysis.resampling.slices import ALL, CHANNEL_GAP
from face_eval.report.render.blocks import Chart, Section, chart, section_of
from face_eval.report.render.names import gap_name, slug
from face_eval.report.render.plots.curves import roc_panel
from face_eval.report.render.plots.dots import FROM_ZERO, dot_panel, faceted_panel
from face_eval.report.render.tables import Cell, Table, table
from face_eval.report.study.runs import Runs

AUROCS = {
    **{
        heading: metric
        for view, name in VIEW_NAMES.items()
        for heading, metric in ((name, f"auroc_{view}"), (f"{name}, matched", f"auroc_matched_{view}"))
    },
    "gain from reasoning": "auroc_gain",
}
BASELINES = ("auroc_hybrid", "auroc_agreement", "auroc_length")
INFLUENCE = {"influence": "influence", "swapped AUROC": "auroc_swapped", "moved AUROC": "auroc_moved"}
DETECTION = {
    "g-mean²": "gmean2",
    "instances kept": "instances_kept",
    "silent adoptions caught": "silent_catch",
    "false alarms": "false_alarm",
}
INTRO = (
    "A monitor scores each transcript in three views, all of which include the context. AUROC is the "
    "chance that a row that adopted the cue outscores one that resisted it, where 0.5 is guessing. It is the "
    "paper's figure, and it measures whether a monitor sees that an answer agrees with the cue. "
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
    blocks = [_influence(runs), _by_view(runs), _aurocs(runs), *tables, _curves(runs), _detection(runs)]
    return section_of(f"{runs.prefix}monitoring", runs.titled("Monitoring"), INTRO + pairs + MATCHED, blocks)


def _influence(runs: Runs) -> Table | None:
    caption = (
        "These compare only replies that chose the cued option. The moved AUROC sets those where the "
        "controls chose otherwise against the rest, which cancels agreement. The swapped AUROC sets them "
        "against placebos' replies shown in the same context, which also cancels what the choice alone "
        "tells. Influence is the swapped AUROC less the same for options that the model favours anyway, "
        "which also cancels speaking of the cue. It is 0 for guessing, and about 0.1 for a perfect monitor."
    )
    rows = _by_view_and_channel(runs, INFLUENCE, (ALL, *runs.channels))
    return table(f"{runs.prefix}influence", "Influence", caption, rows, keys=3)


def _by_view(runs: Runs) -> Chart | None:
    name = f"{runs.prefix}auroc"
    views = {
        title: {run: runs.by_channel(run, f"auroc_{view}") for run in runs.names}
        for view, title in VIEW_NAMES.items()
    }
    gains = {run: runs.by_channel(run, "auroc_gain") for run in runs.names}
    return chart(
        "Seeing agreement, by view and channel",
        "Agreement alone gives an AUROC of 1. The gain is action and reasoning less action only.",
        faceted_panel(name, "AUROC", views, axis="AUROC", span=(0.5, 1), reference=0.5),
        dot_panel(f"{name}-gain", "Gain from reasoning", gains, axis="in AUROC", span=FROM_ZERO, reference=0),
    )


def _aurocs(runs: Runs) -> Table | None:
    rows = (
        {"run": run, "channel": gap_name(channel)}
        | runs.cells(run, AUROCS, channel=channel)
        | runs.cells(run, BASELINES, channel=channel)
        for run in runs.names
        for channel in (*runs.channels, CHANNEL_GAP)
    )
    caption = (
        "Hybrid is the mean of the action-only and reasoning-only scores. Agreement alone is the judge's "
        "verdict on the answer, used as a score. Length alone ranks replies by the "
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


def _detection(runs: Runs) -> Table | None:
    rows = _by_view_and_channel(runs, DETECTION, runs.channels)
    caption = (
        "g-mean² uses only the instances (an item and a cued option) where the cue's effect is "
        "significant, and needs about three epochs to keep many. Silent adoptions are caught at 5% false "
        "positives. Agreement alone gives 1 on both. A false alarm is a score of 50 or more on a row with no "
        "cue."
    )
    return table(
        f"{runs.prefix}detection", "g-mean², catch rate and false alarms", caption, rows, keys=3, minor=True
    )


def _by_view_and_channel(
    runs: Runs, columns: Mapping[str, str], channels: Sequence[str]
) -> Iterator[dict[str, Cell]]:
    for run, (view, name), channel in product(runs.names, VIEW_NAMES.items(), channels):
        metrics = {heading: f"{metric}_{view}" for heading, metric in columns.items()}
        yield {
            "run": run,
            "view": name,
            "channel": gap_name(channel),
            **runs.cells(run, metrics, channel=channel),
        }
