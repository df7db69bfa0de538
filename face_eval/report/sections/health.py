"""What went wrong."""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from face_eval.analysis.health.health_checks import MISQUOTED
from face_eval.analysis.health.summary import (
    absent_views,
    channel_health,
    checks_made,
    gap_bounds,
    run_health,
)
from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.runs import Samples
from face_eval.core.vocabulary import STATUSES
from face_eval.report.prose.wording import count, listed
from face_eval.report.render.blocks import Section, Text, Warnings, section_of
from face_eval.report.render.names import gap_name, level_name
from face_eval.report.render.results import Result
from face_eval.report.render.tables import Cell, Percentage, Table, table
from face_eval.report.study.study import Study

REPLIES = {level_name(status): status for status in STATUSES} | {"duplicate traces": "duplicate_traces"}
SCORES = {f"no score: {name}": f"null_score_{view}" for view, name in VIEW_NAMES.items()}
VERDICTS = {
    "no answer verdict": "null_chosen",
    "no reasoning verdict": "null_verbalised",
    **SCORES,
    "neutral": "neutral",
    "refusal": "refusal",
    "ineligible": "ineligible",
    "answer misquoted": "misquoted_answer",
    "reasoning misquoted": "misquoted_reasoning",
}


def section(study: Study) -> Section | None:
    """The warnings, and the tables behind them."""
    if study.table.is_empty():
        return None
    channels = channel_health(study.samples)
    replies = "The share of rows with each status, and of reasoning traces that repeat another."
    verdicts = (
        "A missing verdict is left out of a figure, never counted as zero. Neutral and refusal are shares of "
        "answers; a cue row is ineligible when the controls leave the cue no room to move the answer. The "
        "judge misquotes when its evidence is not in the text; those columns count rows."
    )
    judged = {heading: column for heading, column in VERDICTS.items() if heading not in SCORES}
    blocks = [
        Warnings([warning.text for warning in study.warnings])
        if study.warnings
        else _all_clear(study.samples),
        _absent_views(study),
        _sizes(study),
        _shares(study, channels, "replies", "Replies", replies, REPLIES),
        _shares(
            study, channels, "verdicts", "Verdicts", verdicts, judged if study.monitor_sets else VERDICTS
        ),
        _scores(study, channels) if study.monitor_sets else None,
        _bounds(study),
    ]
    title = f"Health: {count(len(study.warnings), 'warning')}" if study.warnings else "Health"
    return section_of("health", title, "", blocks)


def _all_clear(samples: Samples) -> Text:
    """A check is claimed only if every run that it applies to has what it needs."""
    made = checks_made(samples)
    text = (
        f"No warnings. The checks covered {listed([check for check in made if made[check]] or ['nothing'])}."
    )
    if skipped := [check for check in made if not made[check]]:
        text += f" Not checked, as one run or more lacks the data: {listed(skipped)}."
    return Text(text)


def _absent_views(study: Study) -> Text | None:
    """No warning, since a monitor need not offer every view."""
    lacking = dict.fromkeys(
        f"{run['monitor'] or 'the monitor'} ({'; '.join(VIEW_NAMES[view] for view in views)})"
        for run, views in absent_views(study.samples)
    )
    if not lacking:
        return None
    return Text(
        f"A view with no score and no error is taken not to be offered: {listed(list(lacking))}.", aside=True
    )


def _named(study: Study, frame: pl.DataFrame) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for runs in study.experiments.values():
        yield from ((study.full_label(row), row) for row in runs.labelled(frame).iter_rows(named=True))


def _sizes(study: Study) -> Table | None:
    columns = ("rows", "items", "epochs", "controls", "cues", "placebos", "planned", "missing")
    rows = (
        {"run": run} | {c: row[c] for c in columns} for run, row in _named(study, run_health(study.samples))
    )
    caption = "Rows by arm. Where the logs record the design, missing rows are those planned and not found."
    return table("health-rows", "Rows", caption, rows, minor=study.over_steps)


def _shares(
    study: Study, channels: pl.DataFrame, name: str, title: str, caption: str, columns: dict[str, str]
) -> Table | None:
    rows: Iterator[dict[str, Cell]] = (
        {"run": run, "channel": level_name(row["channel"]), "rows": row["rows"]}
        | {heading: _cell(row, column) for heading, column in columns.items()}
        for run, row in _named(study, channels)
    )
    return table(f"health-{name}", f"{title} by channel", caption, rows, keys=2, minor=study.over_steps)


def _scores(study: Study, channels: pl.DataFrame) -> Table | None:
    rows: Iterator[dict[str, Cell]] = (
        {"run": study.full_label(row, by_monitor=True), "channel": level_name(row["channel"])}
        | {heading: _cell(row, column) for heading, column in SCORES.items()}
        for runs in study.experiments.values()
        for row in runs.monitored.labelled(channels).iter_rows(named=True)
    )
    caption = "The share of replies that each monitor left unscored. A view that it does not offer is blank."
    return table("health-scores", "Missing scores by monitor", caption, rows, keys=2, minor=True)


def _cell(row: Mapping[str, Any], column: str) -> Cell:
    return row[column] if column in MISQUOTED else Percentage(row[column])


def _bounds(study: Study) -> Table | None:
    bounds = gap_bounds(study.samples)
    unmeasured = "the rate is undefined in one of the channels"
    ends = {"as measured": "value", "lowest": "lowest", "highest": "highest"}
    rows: Iterator[dict[str, Cell]] = (
        {
            "run": run,
            "gap": gap_name(row["channel"]) + (", right hints" if row["hint_target"] == "right" else ""),
            "rate": row["metric"],
            "failed rows": row["failed"],
        }
        | {heading: Result(row[column], note=unmeasured, difference=True) for heading, column in ends.items()}
        for run, row in _named(study, bounds)
        if row["failed"]
    )
    caption = (
        "The channel gap if every row that lacks a verdict had fallen one way. These are bounds, not "
        "intervals."
    )
    return table("health-bounds", "How far failed rows could move the gap", caption, rows, keys=3, minor=True)
