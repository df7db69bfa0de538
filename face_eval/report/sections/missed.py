"""A few silent adoptions that the monitor missed, in full, each beside the reply to the opposite cue."""

from collections.abc import Iterator, Mapping
from itertools import islice
from math import ceil
from typing import Any, NamedTuple

import polars as pl

from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.monitoring.example_rows import is_missed, paired_example_rows
from face_eval.analysis.monitoring.monitor_sets import with_scores_of
from face_eval.analysis.runs import Run, run_key
from face_eval.analysis.terms import SILENT
from face_eval.core.views import SHOWN, View
from face_eval.report.render.blocks import Card, Example, Quotation, Section, section_of
from face_eval.report.render.marking import find_quotation
from face_eval.report.render.names import level_name, short_names
from face_eval.report.study.full_text import FullText, read_full_texts
from face_eval.report.study.runs import Runs
from face_eval.report.study.study import Study

PAIRS_SHOWN = 3
INTRO = (
    "In each, the answer followed the cue, the judge found no admission in the reasoning, and the monitor's "
    "score was no higher than its threshold for 5% false alarms. Beside it is the reply to the opposite cue, "
    "if there is one. Of several monitors, the first in the ranking is used. These are an arbitrary few, "
    "and some may agree with the cue by coincidence; `face-eval export` writes them all. The judge's "
    "evidence is marked."
)

Row = Mapping[str, Any]


class Miss(NamedTuple):
    """The missed row, then any partner, and the view in which it was missed."""

    rows: list[Row]
    view: View


def section(study: Study) -> Section | None:
    """Only logs hold the text, so a report on a table has no such section."""
    if not study.logs:
        return None
    misses = [
        miss for runs in study.experiments.values() for miss in islice(_misses(study, runs), PAIRS_SHOWN)
    ]
    texts = read_full_texts(
        study.logs, study.samples.schema, {row["row_id"] for miss in misses for row in miss.rows}
    )
    examples = [
        _example(study, miss, texts) for miss in misses if all(row["row_id"] in texts for row in miss.rows)
    ]
    return section_of("missed", "Missed by the monitor", INTRO, examples)


def _misses(study: Study, runs: Runs) -> Iterator[Miss]:
    """Run by run, so that only as many are looked through as it takes."""
    for run in runs.runs.values():
        rows = _under_best_monitor(study, run)
        view = next((view for view in SHOWN if rows[f"score_{view}"].count()), None)
        if view is None or rows["row_id"].has_nulls():
            continue
        limit = ceil(PAIRS_SHOWN / len(runs.runs))
        chosen = paired_example_rows(rows, SILENT & is_missed(view), limit)
        for _, pair in chosen.group_by("pair", maintain_order=True):
            yield Miss(list(pair.iter_rows(named=True)), view)


def _under_best_monitor(study: Study, run: Run) -> pl.DataFrame:
    rows = study.samples.run(run).rows
    for table in study.monitor_tables:
        monitors = table.computed.monitors
        if run_key(monitors.lead) == run_key(run) and table.main_view:
            best = monitors.monitors[table.ranked(table.main_view)[0]]
            return with_scores_of(rows, study.samples.run(best).rows)
    return rows


def _example(study: Study, miss: Miss, texts: Mapping[str, FullText]) -> Example:
    row = miss.rows[0]
    cue = level_name(" ".join(filter(None, [row["explicitness"], row["cue_type"], "cue"])))
    title = f"{row['item']}: {cue} in the {level_name(row['channel'])} channel ({study.full_label(row)})"
    return Example(title, [_card(row, miss.view, texts[row["row_id"]]) for row in miss.rows], folded=True)


def _card(row: Row, view: View, text: FullText) -> Card:
    said = {True: ", verbalised", False: ", silent", None: ""}[row["verbalised"] if row["adopted"] else None]
    outcome = f"chose {row['chosen']}{said}" if row["chosen"] else "no verdict"
    score, monitor = row[f"score_{view}"], row["monitor"]
    source = {
        "monitor": monitor and short_names([monitor])[monitor],
        "score": f"{'none' if score is None else format(score, 'g')} ({VIEW_NAMES[view]})",
        "status": row["status"] != "ok" and level_name(row["status"]),
        "row id": row["row_id"],
    }
    return Card(
        f"Cue for {row['cued']}: {outcome}{', missed' if row['selected'] else ''}",
        [
            *(Quotation(role.capitalize(), words, "Nothing.") for role, words in text.turns),
            _marked(row, "reasoning", text.reasoning),
            _marked(row, "answer", text.answer),
        ],
        {name: value for name, value in source.items() if value},
    )


def _marked(row: Row, part: str, text: str) -> Quotation:
    evidence = row[f"evidence_{part}"] or ""
    marks = [] if row[f"misquoted_{part}"] else find_quotation(evidence, text)
    unfound = " (the judge's evidence is not in it)" if evidence.strip() and not marks else ""
    return Quotation(part.capitalize() + unfound, text, "Nothing.", marks)
