"""From a samples table to a report's folder."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from face_eval.analysis.comparisons.contrasts import compute_contrasts
from face_eval.analysis.comparisons.series import Series, compute_series
from face_eval.analysis.judges.corrections import corrected
from face_eval.analysis.metrics import all_metrics
from face_eval.analysis.monitoring.monitor_sets import monitor_sets
from face_eval.analysis.monitoring.score_files import add_score_files
from face_eval.analysis.runs import Samples, judged_by, without_superseded
from face_eval.core.errors import FaceEvalError
from face_eval.report import folder
from face_eval.report.page import render_page, scope, title
from face_eval.report.prose.notices import notices
from face_eval.report.render.blocks import Section, Text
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
from face_eval.report.terminal import print_blocks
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
    left_out: Collection[str] = (),
    all_versions: bool = False,
) -> Path:
    """Write the page, its figures and its tables, print its head, and return the page's path.

    Each pair in `compare` names two monitors, or two models or catalogue families, which must have been run
    on the same content unless `across_content`. So must the checkpoints in `series`, which gives the model of
    each training step. With that or `stored_series`, the page has curves in place of each checkpoint's
    results. `notice` is a caveat for the top of the page. Each file in `scores` is
    one more monitor. With the `logs` behind the samples, it also writes the page of traces. With a
    `judge`, every figure is by that judge, and any others serve only to check it. Figures follow any
    corrections that the table records, but a judge is checked by its own verdicts. `left_out` are the ids
    of replies that a filter removed. A grader's earlier versions are left out too, unless they are named or
    `all_versions` is set.
    """
    out_dir = Path(out_dir)
    if samples.table.is_empty() and not stored_series:
        raise FaceEvalError("There are no samples to report on.")
    earlier = folder.earlier_files(out_dir)
    whole, on_scores = add_score_files(samples, scores, left_out)
    named = [*filter(None, [judge]), *(name for pair in compare for name in pair)]
    every_grading = whole if all_versions else whole.with_table(without_superseded(whole.table, named))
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
    remarks = [text for text in (notice, *on_scores, *notices(study)) if text]
    head = findings.section(study, remarks)
    shown = list(filter(None, [head, *_sections(study, with_all_judges, judge, traces)]))
    page = render_page(study, shown, examples.FILE if traces else None)
    folder.save(out_dir, whole.table, study, shown, page, earlier)
    print_blocks([Text(scope(study), title(study)), *head.blocks])
    if every_grading.table.height < whole.table.height:
        print("Earlier versions of graders are left out. --all-versions shows them.")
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
    yield series_curves.section(study)
    yield examples.section(traces)
    yield health.section(study)
    yield contrasts.models(study)
    if not study.over_steps:
        for runs in study.experiments.values():
            yield from runs.sections.results(runs)
        yield contrasts.prompts(study)
        yield contrasts.actions(study)
    if study.ranks_monitors:
        yield ranking.section(study)
    yield label_check.section(with_all_judges, judge)
    if not study.over_steps:
        yield judges.section(with_all_judges)
    yield provenance.section(study, with_all_judges)
