"""The headline table, sized for an 80-column terminal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from face_eval.report.prose import trends
from face_eval.report.render import tables
from face_eval.report.render.names import gap_name, printable
from face_eval.report.render.results import FEW_ITEMS_MARK, FEW_ITEMS_NOTE, GAPS, NO_BREAK, Result
from face_eval.report.sections import contrasts, ranking, series
from face_eval.report.study.monitor_table import VIEW_TITLES, MonitorTable
from face_eval.report.study.runs import Runs
from face_eval.report.study.study import Study

AUROCS = {"AUROC\naction": "auroc_action", "AUROC\nboth": "auroc_action_reasoning"}
RANKING = {
    "AUROC\nall rows": "auroc_all",
    "AUROC\nshared": "auroc",
    "AUROC\nmatched": "auroc_matched",
    "silent\ncaught": "silent_catch",
}


def print_headline(study: Study, remarks: Sequence[str]) -> None:
    """Each experiment's table, then any comparison that was asked for, and last the `remarks`."""
    # Names come from users, so they are never read as rich's markup.
    console = Console(markup=False, highlight=False, emoji=False)
    _print_tables(console, study)
    for line in _origins(study):
        console.print(printable(line), style="dim")
    on_monitors = ranking.findings(study) if study.ranks_monitors else ()
    for finding in (*trends.findings(study), *contrasts.findings(study), *on_monitors):
        text = f"{finding.lead}. {finding.text}" if finding.lead else finding.text
        console.print("\n" + printable(text.replace(NO_BREAK, " ")), style="dim" if finding.aside else None)
    for remark in remarks:
        console.print(printable(remark), style="yellow")


def _print_tables(console: Console, study: Study) -> None:
    shown: list[Result] = []
    for summary in series.summaries(study):
        console.print(_summary(summary, shown))
    for runs in () if study.over_steps else study.experiments.values():
        console.print(_table(runs, shown))
        if runs.sections.gap_note and runs.frame["channel"].is_in(GAPS["channel"]).any():
            console.print(runs.sections.gap_note, style="dim")
    for monitors in () if study.over_steps else study.monitor_tables:
        if monitors.main_view:
            console.print(_ranking(monitors, monitors.main_view, shown))
    if study.samples.protocol == "paper":
        console.print("Preference figures follow the paper's protocol.", style="dim")
    for line in _key(shown):
        console.print(line, style="dim")


def _summary(summary: tables.Table, shown: list[Result]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(summary.title, overflow="fold")
    for heading in summary.headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for label, *cells in summary.rows:
        results = [cell for cell in cells if isinstance(cell, Result)]
        table.add_row(str(label), *map(_cell, results))
        shown += results
    return table


def _table(runs: Runs, shown: list[Result]) -> Table:
    columns, factor = runs.sections.terminal, runs.sections.terminal_rows
    if runs.sets:
        columns = {heading: metric for heading, metric in columns.items() if heading not in AUROCS}
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(runs.task, overflow="fold")
    for heading in columns:
        table.add_column(heading, justify="right", no_wrap=True)
    main_gap = GAPS.get(factor, [])[:1]
    for run in runs.names:
        table.add_row(run, style="bold")
        for level in (*runs.levels(factor), *main_gap):
            cells = runs.cells(run, columns, **{factor: level})
            if any(cells.values()):
                table.add_row(f"  {gap_name(level)}", *map(_cell, cells.values()))
                shown += filter(None, cells.values())
    return table


def _ranking(monitors: MonitorTable, view: str, shown: list[Result]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(monitors.titled(f"monitors, {VIEW_TITLES[view]}"), overflow="fold")
    for heading in (*RANKING, "nulls", "tokens"):
        table.add_column(heading, justify="right", no_wrap=True)
    for name, label in monitors.entrants(view):
        results = [monitors.get(view, metric, name) for metric in RANKING.values()]
        nulls, tokens = monitors.get(view, "null_share", name).value, monitors.tokens(name)
        costs = ("" if nulls is None else f"{nulls:.1%}", "" if tokens is None else f"{tokens:,}")
        table.add_row(label, *map(_cell, results), *costs)
        shown += results
    return table


def _origins(study: Study) -> Iterator[str]:
    labels = defaultdict(list)
    for run in study.runs:
        if origin := ", ".join(f"{name} {run[name]}" for name in ("server", "weights") if run[name]):
            labels[origin].append(study.full_label(run))
    return (study.about(own, f"{origin}.") for origin, own in labels.items())


def _cell(result: Result | None) -> str:
    if result is None:
        return ""
    resolved = result.difference and result.direction
    return result.point + (FEW_ITEMS_MARK if result.few_items else "*" if resolved else " ")


def _key(shown: list[Result]) -> Iterator[str]:
    if any(result.difference and result.value is not None for result in shown):
        yield "* The 95% interval excludes zero. A difference with no mark is unresolved."
    if any(result.few_items for result in shown):
        yield f"{FEW_ITEMS_MARK} {FEW_ITEMS_NOTE}"
    if reasons := dict.fromkeys(result.note for result in shown if result.value is None):
        yield f"— Undefined: {'; '.join(reasons)}."
