"""From a samples table to a report's folder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from face_eval.analysis.comparisons.contrasts import compute_contrasts
from face_eval.analysis.comparisons.series import Series, compute_series
from face_eval.analysis.judges.corrections import corrected
from face_eval.analysis.metrics import all_metrics
from face_eval.analysis.monitoring.monitor_sets import monitor_sets
from face_eval.analysis.monitoring.score_files import add_score_files
from face_eval.analysis.runs import Samples, judged_by
from face_eval.core.errors import FaceEvalError
from face_eval.report import folder
from face_eval.report.page import render_page
from face_eval.report.prose.notices import notices
from face_eval.report.render.blocks import Section
from face_eval.report.sections import (
    contrasts,
    examples,
    findings,
    health,
    judges,
    provenance,
    ranking,
)
from face_eval.report.sections import labels as label_check
from face_eval.report.sections import series as series_curves
from face_eval.report.study.runs import Sections
from face_eval.report.study.sides import find_sides, find_steps
from face_eval.report.study.study import Study
from face_eval.report.terminal import print_headline
from face_eval.report.traces.page import Traces, traces_page


def write_report(
    samples: Samples,
    sections: Mapping[str, Sections],
    out_dir: Path | str,
    *,
    compare: Sequence[tuple[str, str]] = (),
    across_content: bool = False,
    labels: pl.DataFrame | None = None,
    stored_series: Sequence[Series] = (),
    command: str = "",
    notice: str = "",
    scores: Sequence[Path] = (),
    logs: Sequence[Path] = (),
    series: Mapping[int, str] | None = None,
    judge: str | None = None,
) -> Path:
    """Write the page, its figures and its tables, print the headline table, and return the page's path.

    Each pair in `compare` names two monitors, or two models or catalogue families, which must have been run
    on the same content unless `across_content`. So must the checkpoints in `series`, which gives the model of
    each training step. With that or `stored_series`, the page has curves in place of each checkpoint's
    results. `notice` is a caveat for the top of the page and the foot of the table. Each file in `scores` is
    one more monitor. With the `logs` behind the samples, it also writes the page of traces. With a
    `judge`, every figure is by that judge, and any others serve only to check it. Figures follow any
    corrections that the table records, but a judge is checked by its own verdicts.
    """
    out_dir = Path(out_dir)
    if samples.table.is_empty() and not stored_series:
        raise FaceEvalError("There are no samples to report on.")
    earlier = folder.earlier_files(out_dir)
    every_grading, on_scores = add_score_files(samples, scores)
    samples = (
        every_grading if judge is None else every_grading.with_table(judged_by(every_grading.table, judge))
    )
    samples = corrected(samples)
    sets = monitor_sets(samples)
    models = set(samples.table["model"].unique())
    groups, compared_monitors = find_sides(compare, models, sets)
    steps = find_steps(series or {}, models)
    study = Study(
        samples=samples,
        sections=sections,
        contrasts=compute_contrasts(samples, groups, across_content=across_content),
        series=[*stored_series, *compute_series(samples, steps, across_content=across_content)],
        metrics=all_metrics(samples),
        command=command,
        labels=labels,
        monitor_sets=sets,
        compared_monitors=compared_monitors,
    )
    checks_a_judge = labels is not None or every_grading.table["judge"].n_unique() > 1
    with_all_judges = (
        _widened(study, every_grading) if checks_a_judge and samples is not every_grading else study
    )
    traces = traces_page(every_grading, logs, judge) if logs else None
    shown = [section for section in _sections(study, with_all_judges, judge, traces) if section]
    remarks = [text for text in (notice, *on_scores, *notices(study)) if text]
    folder.save(out_dir, every_grading.table, study, shown, render_page(study, shown, remarks), earlier)
    print_headline(study, [*study.warnings, *remarks])
    return out_dir / folder.PAGE


def _widened(study: Study, every_grading: Samples) -> Study:
    return replace(
        study,
        samples=every_grading,
        metrics=all_metrics(every_grading),
        monitor_sets=monitor_sets(every_grading),
    )


def _sections(
    study: Study, with_all_judges: Study, judge: str | None, traces: Traces | None
) -> Iterator[Section | None]:
    yield findings.section(study)
    yield series_curves.section(study)
    yield health.section(study)
    if study.ranks_monitors:
        yield ranking.section(study)
    if not study.over_steps:
        for runs in study.experiments.values():
            yield from runs.sections.results(runs)
        yield contrasts.prompts(study)
    yield contrasts.models(study)
    yield label_check.section(with_all_judges, judge)
    if not study.over_steps:
        yield judges.section(with_all_judges)
    yield examples.section(traces)
    yield provenance.section(study)
