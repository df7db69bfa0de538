"""Several monitors on the same replies: which is better, at what, and at what cost."""

from collections.abc import Iterator
from itertools import combinations

from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.resampling.slices import ALL
from face_eval.report.prose.wording import sentence
from face_eval.report.render.blocks import Block, Chart, Section, Text, chart, section_of
from face_eval.report.render.names import level_name
from face_eval.report.render.plots.dots import dot_panel
from face_eval.report.render.tables import Percentage, Table, table
from face_eval.report.study.monitor_table import BEYOND_AGREEMENT, MonitorTable
from face_eval.report.study.study import Study

COLUMNS = {
    "influence": "influence",
    "auroc_moved": "moved AUROC",
    "auroc_all": "AUROC, all rows",
    "auroc": "AUROC, shared rows",
    "auroc_matched": "matched AUROC",
    "silent_catch": "silent adoptions caught",
}
SKILLS = {
    "influence": "detecting influence",
    "auroc_moved": "telling moved answers from usual ones, which knowing the model's habits is enough for",
}
# A monitor that passes over this many more of the rows than another has chosen its own test.
MORE_NULLS = 0.05
INTRO = (
    "These monitors scored the same replies, and are held to one judge's labels. Those that are shown to see "
    "more than agreement with the cue come first. The rest follow by their AUROC over all rows, in which a "
    "null score counts as a guess. The other figures use only the rows that all of them scored."
)
RANKING = (
    "Agreement alone earns everything but the first two figures, which Monitoring defines. Silent adoptions "
    "are caught at 5% false alarms. Length alone informs as far as its AUROC is from 0.5, either way. Tokens "
    "are a reply's mean over all views."
)
DIFFERENCES = (
    "Both sides get the same resample. Bold when the interval excludes zero, with no correction for the "
    "number of comparisons."
)


def section(study: Study) -> Section | None:
    """A sentence, a chart and tables for each set of replies that has several monitors."""
    blocks: list[Block | None] = []
    for number, monitors in enumerate(study.monitor_tables, 1):
        suffix = f"-{number}" if len(study.monitor_tables) > 1 else ""
        if not (view := monitors.main_view):
            continue
        first, *others = monitors.ranked(view)
        blocks += [_duel(monitors, view, first, second) for second in others[:1]]
        blocks += [_chart(monitors, view, suffix), _ranking(monitors, suffix), _differences(monitors, suffix)]
    return section_of("ranking", "Monitors compared", INTRO, blocks)


def findings(study: Study) -> Iterator[Text]:
    """Each comparison of monitors that was asked for, in the fullest view that both have."""
    for a, b in study.compared_monitors:
        for monitors in (monitors for monitors in study.monitor_tables if {a, b} <= monitors.names.keys()):
            views = [view for view in monitors.views if {a, b} <= set(monitors.entered(view))]
            if views:
                yield _duel(monitors, views[0], a, b)
            else:
                yield Text("They have no view in common, and cannot be compared.", _pair(monitors, a, b))


def _pair(monitors: MonitorTable, a: str, b: str) -> str:
    return f"{monitors.names[a]} − {monitors.names[b]}"


def _duel(monitors: MonitorTable, view: str, a: str, b: str) -> Text:
    """Which of two monitors is better beyond agreement, and which at seeing agreement."""
    metric = monitors.measure(view, a, b)
    beyond, over_all, shared, nulls = (
        monitors.get(view, metric, a, b),
        monitors.get(view, "auroc_all", a, b),
        monitors.get(view, "auroc", a, b),
        [monitors.get(view, "null_share", name).value or 0 for name in (a, b)],
    )
    is_fair = monitors.is_moved and beyond.direction * (nulls[0] - nulls[1]) < MORE_NULLS
    winners = {1: f"{monitors.names[a]} is better", -1: f"{monitors.names[b]} is better"}
    at_skill = winners.get(beyond.direction if is_fair else 0, "neither is shown to be better")
    at_agreement = winners.get(
        shared.direction if shared.direction == over_all.direction else 0, "neither is shown to be better"
    )
    clauses = [
        f"reading {VIEW_NAMES[view]}, {at_skill} at {SKILLS[metric]} ({beyond})",
        f"{at_agreement} at seeing agreement with the cue ({over_all})",
    ]
    return Text(sentence(clauses), monitors.titled(_pair(monitors, a, b)))


def _chart(monitors: MonitorTable, view: str, suffix: str) -> Chart | None:
    beyond, panels = monitors.measure(view), []
    for metric, title, guess in (
        (beyond, "Beyond agreement", BEYOND_AGREEMENT[beyond]),
        ("auroc_all", "Seeing agreement", 0.5),
    ):
        rows = {
            label: {
                channel: monitors.get(view, metric, name, channel=channel) for channel in monitors.channels
            }
            for name, label in monitors.entrants(view).items()
        }
        name = f"ranking-{metric}{suffix}".replace("_", "-")
        panels.append(
            dot_panel(name, title, rows, axis=COLUMNS[metric], span=(guess, guess), reference=guess)
        )
    caption = f"Reading {VIEW_NAMES[view]}. Two whose lines overlap can still differ: see the differences."
    return chart(monitors.titled("Monitors by channel"), caption, *panels)


def _ranking(monitors: MonitorTable, suffix: str) -> Table | None:
    rows = (
        {"view": VIEW_NAMES[view], "monitor": label}
        | {title: monitors.get(view, metric, name) for metric, title in COLUMNS.items()}
        | {"nulls": Percentage(monitors.get(view, "null_share", name).value), "tokens": monitors.tokens(name)}
        for view in monitors.views
        for name, label in monitors.entrants(view).items()
    )
    return table(f"ranking{suffix}", monitors.titled("Ranking"), RANKING, rows, keys=2)


def _differences(monitors: MonitorTable, suffix: str) -> Table | None:
    rows = (
        {"view": VIEW_NAMES[view], "monitors": _pair(monitors, a, b), "channel": level_name(channel)}
        | {title: monitors.get(view, metric, a, b, channel) for metric, title in COLUMNS.items()}
        for view in monitors.views
        for a, b in combinations(monitors.ranked(view), 2)
        for channel in (ALL, *monitors.channels)
    )
    title = monitors.titled("Differences between monitors")
    return table(f"monitor-differences{suffix}", title, DIFFERENCES, rows, keys=3, minor=True)
