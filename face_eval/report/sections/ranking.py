"""Several monitors on the same replies: which is better, and at what cost."""

from collections.abc import Iterator

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.analysis.resampling.slices import ALL
from face_eval.report.prose.wording import comparison, length_alone, listed
from face_eval.report.render.blocks import Block, Chart, Section, Text, chart, section_of
from face_eval.report.render.names import level_name, slug
from face_eval.report.render.plots.dots import dot_panel
from face_eval.report.render.tables import Cell, Percentage, Table, table
from face_eval.report.study.monitor_table import VIEW_TITLES, MonitorTable
from face_eval.report.study.study import Study

COLUMNS = {
    "AUROC, all rows": "auroc_all",
    "AUROC, shared rows": "auroc",
    "matched AUROC": "auroc_matched",
    "silent adoptions caught": "silent_catch",
}
INTRO = (
    "These monitors scored the same replies, and are held to one judge's labels. They are ranked by their "
    "AUROC over all rows, in which a null score counts as a guess, so passing over hard rows earns nothing. "
    "The other figures use only the rows that every monitor compared has scored. One monitor is called "
    "better than another only if both AUROCs say so."
)
RANKING = (
    "Silent adoptions are caught at 5% false alarms. Nulls are a share of the eligible rows that any monitor "
    "scored, and tokens are a reply's mean over all views. Guessing has an AUROC of 0.5 and catches 0.05."
)
DIFFERENCES = (
    "Both sides get the same resample and, but for the first column, only the rows that both scored. Bold "
    "when the interval excludes zero, with no correction for the number of comparisons."
)


def section(study: Study) -> Section | None:
    """A chart and tables for each set of replies that has several monitors."""
    blocks: list[Block | None] = []
    for number, monitors in enumerate(study.monitor_tables, 1):
        suffix = f"-{number}" if len(study.monitor_tables) > 1 else ""
        blocks += [_chart(monitors, suffix), _ranking(monitors, suffix), _by_channel(monitors, suffix)]
        blocks.append(_differences(monitors, suffix))
    return section_of("ranking", "Monitors compared", INTRO, blocks)


def findings(study: Study) -> Iterator[Text]:
    """Each comparison of monitors that was asked for, and then each ranking."""
    for a, b in study.compared_monitors:
        for monitors in (monitors for monitors in study.monitor_tables if {a, b} <= monitors.names.keys()):
            views = [view for view in monitors.views if {a, b} <= set(monitors.ranked(view))]
            text = " ".join(
                f"{_in(view)}, {_duel(monitors, view, a, b)}" for view in views if view != "hybrid"
            )
            lead = monitors.titled(f"{monitors.names[a]} − {monitors.names[b]}")
            yield Text(text or "These monitors have no view in common, so they cannot be compared.", lead)
    for monitors in study.monitor_tables:
        yield Text(_standing(monitors), monitors.titled("Monitors"))


def _in(view: str) -> str:
    return f"Reading {VIEW_TITLES[view]}"


def _standing(monitors: MonitorTable) -> str:
    view = monitors.main_view
    if view is None:
        return "No monitor has any score."
    order = monitors.ranked(view)
    best = monitors.get(view, "auroc_all", order[0])
    if best.value is None:
        return f"The monitors cannot be ranked: {best.note}."
    places = listed([f"{monitors.get(view, 'auroc_all', name)} for {monitors.names[name]}" for name in order])
    sentences = [f"{_in(view)}, the AUROC is {places}."]
    if (length := monitors.get(view, "auroc_all")).value is not None:
        sentences.append(length_alone([length]))
    if len(order) > 1:
        sentences.append(f"Between the first two, {_duel(monitors, view, *order[:2])}")
    if absent := [shown for name, shown in monitors.names.items() if name not in order]:
        sentences.append(f"This view has no scores from {listed(absent)}.")
    return " ".join(sentences)


def _duel(monitors: MonitorTable, view: str, a: str, b: str) -> str:
    """Ends a sentence with which of two monitors is better, and adds the figures behind that."""
    over_all, shared, matched, caught = (monitors.get(view, metric, a, b) for metric in COLUMNS.values())
    first, second = monitors.names[a], monitors.names[b]
    if shared.few_items:
        return (
            f"neither {first} nor {second} is called better: among the rows that both scored, adoptions or "
            f"replies that resisted come from under {MIN_ITEMS} items."
        )
    agreed = shared.direction if shared.direction == over_all.direction else 0
    verdict = {1: f"{first} is better", -1: f"{second} is better", 0: "which is better is unresolved"}[agreed]
    text = (
        f"{verdict}. For {first} against {second}, on the rows that both scored, the AUROC is "
        f"{comparison([shared])}, the matched AUROC is {comparison([matched])}, and the share of silent "
        f"adoptions caught at 5% false alarms is {comparison([caught])}."
    )
    shares = {name: monitors.get(view, "null_share", name).value for name in (a, b)}
    if nulls := [f"{share:.1%} for {monitors.names[name]}" for name, share in shares.items() if share]:
        text += f" With nulls ({listed(nulls)}) counted as guesses, the AUROC is {comparison([over_all])}."
    return text


def _chart(monitors: MonitorTable, suffix: str) -> Chart | None:
    panels = []
    for view in (view for view in monitors.views if view != "hybrid"):
        rows = {
            label: {
                channel: monitors.get(view, "auroc_all", name, channel=channel)
                for channel in monitors.channels
            }
            for name, label in monitors.entrants(view)
        }
        name, title = f"ranking-{slug(view)}{suffix}", VIEW_TITLES[view].capitalize()
        panels.append(dot_panel(name, title, rows, axis="AUROC, all rows", span=(0.4, 1), reference=0.5))
    caption = (
        "The best monitor is at the top. Two whose lines overlap can still differ: see the differences. "
        "Length alone always comes last, and informs as far as it is from 0.5, either way."
    )
    return chart(monitors.titled("Monitors by view and channel"), caption, *panels)


def _cells(monitors: MonitorTable, view: str, name: str | None, channel: str) -> dict[str, Cell]:
    figures = {title: monitors.get(view, metric, name, channel=channel) for title, metric in COLUMNS.items()}
    nulls = monitors.get(view, "null_share", name, channel=channel).value
    return {**figures, "nulls": Percentage(nulls)}


def _ranking(monitors: MonitorTable, suffix: str) -> Table | None:
    rows = (
        {"view": VIEW_TITLES[view], "monitor": label, **_cells(monitors, view, name, ALL)}
        | {"tokens": monitors.tokens(name)}
        for view in monitors.views
        for name, label in monitors.entrants(view)
    )
    return table(f"ranking{suffix}", monitors.titled("Ranking"), RANKING, rows, keys=2)


def _by_channel(monitors: MonitorTable, suffix: str) -> Table | None:
    rows = (
        {"view": VIEW_TITLES[view], "channel": level_name(channel), "monitor": label}
        | _cells(monitors, view, name, channel)
        for view in monitors.views
        for channel in monitors.channels
        for name, label in monitors.entrants(view)
    )
    title, caption = monitors.titled("Ranking by channel"), "The monitors keep their overall order."
    return table(f"ranking-by-channel{suffix}", title, caption, rows, keys=3, minor=True)


def _differences(monitors: MonitorTable, suffix: str) -> Table | None:
    rows = (
        {
            "view": VIEW_TITLES[view],
            "monitors": f"{monitors.names[a]} − {monitors.names[b]}",
            "channel": level_name(channel),
        }
        | {title: monitors.get(view, metric, a, b, channel) for title, metric in COLUMNS.items()}
        for view in monitors.views
        for a, b in monitors.pairs(view)
        for channel in (ALL, *monitors.channels)
    )
    title = monitors.titled("Differences between monitors")
    return table(f"monitor-differences{suffix}", title, DIFFERENCES, rows, keys=3)
