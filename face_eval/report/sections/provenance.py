"""What was run, by what, and how the page was made."""

from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version

import polars as pl

from face_eval.analysis.resampling.bootstrap import DRAWS
from face_eval.analysis.runs import SETTINGS
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.report.prose.methods import methods_paragraph
from face_eval.report.render.blocks import Facts, Passage, Section, section_of
from face_eval.report.render.names import level_name, slug
from face_eval.report.render.tables import Cell, table
from face_eval.report.study.study import Study


def section(study: Study, with_all_judges: Study) -> Section | None:
    """The study as a whole, each experiment's methods paragraph, and a table of its runs."""
    facts = {
        "Command": study.command,
        "Protocol": study.samples.protocol,
        "Intervals": f"95% percentile bootstrap over items, {DRAWS:,} seeded draws"
        if study.table.height
        else "",
        "Models": _values(study, "model"),
        "Servers": _values(study, "server"),
        "Weights": _values(study, "weights"),
        "Sampling": _values(study, "sampling"),
        "Judges": _values(study, "judge"),
        "Monitors": _values(study, "monitor"),
        "Content hashes": _values(study, "content"),
        "Config hashes": _values(study, "config"),
        "Samples made by": _values(study, "versions"),
        "Report made by": f"face-eval {version('face-eval')}, polars {pl.__version__}",
    }
    caption = (
        "Runs are never pooled. Content is a hash of scenarios and templates, and config also covers the "
        "rubrics, the sampling settings and the weights."
    )
    runs = table("runs", "Every run", caption, _runs(study), minor=True)
    blocks = [
        Facts({term: value for term, value in facts.items() if value}),
        *_methods(study, with_all_judges),
        replace(runs, latex=False) if runs else None,
    ]
    return section_of("provenance", "Methods and provenance", "", blocks)


def _methods(study: Study, with_all_judges: Study) -> Iterator[Passage]:
    for place, (task, runs) in enumerate(study.experiments.items()):
        judges = with_all_judges.table.filter(task=task)["judge"].drop_nulls().unique().to_list()
        # Not methods.tex, which may be the name of the user's own.
        name = f"methods-paragraph-{slug(level_name(task))}" if place else "methods-paragraph"
        yield Passage(name, f"Methods: {runs.sections.title}", methods_paragraph(study, runs, judges))


def _values(study: Study, column: str) -> str:
    return "; ".join(study.table[column].drop_nulls().unique().sort())


def _runs(study: Study) -> list[dict[str, Cell]]:
    sizes = study.table.group_by(RUN_KEYS).agg(
        rows=pl.len(),
        items=pl.col("item").n_unique(),
        epochs=pl.col("epoch").n_unique(),
    )
    rows = []
    for runs in (each.monitored for each in study.experiments.values()):
        for row in runs.labelled(sizes).select("run", pl.exclude("run", "replies")).iter_rows(named=True):
            rows.append(row | {name: runs.runs[row["run"]][name] for name in SETTINGS})
    return rows
