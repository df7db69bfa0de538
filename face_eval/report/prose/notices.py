"""What a reader must know before any figure. It heads the page."""

from collections.abc import Iterator

import polars as pl

from face_eval.analysis.judges.corrections import corrections_in
from face_eval.analysis.runs import is_summarised
from face_eval.report.prose.wording import count, listed
from face_eval.report.study.study import Study
from face_eval.serving.catalogue.load import entry_for

BASELINE = (
    "Graded by the local entailment baseline, which is weak. These figures show that the pipeline runs; "
    "grade again with a capable judge and monitor before relying on them."
)


def notices(study: Study) -> Iterator[str]:
    """On corrections, on weak graders, and on reasoning that is only a summary."""
    yield from on_corrections(study)
    graders, monitors = _models(study.table["judge"]), _models(study.table["monitor"])
    # Beside a better monitor, a weak one is a floor in the ranking, and spoils no figure.
    if all(_is_baseline(monitor) or _poor_name(monitor) for monitor in monitors):
        graders |= monitors
    if any(map(_is_baseline, graders)):
        yield BASELINE
    if poor := set(filter(None, map(_poor_name, graders))):
        yield (
            f"Graded by {listed(sorted(poor))}, a poor grader. This report proves the path from server to "
            "page, and is no finding. Grade again with a capable judge and monitor."
        )
    if summarised := [study.full_label(run) for run in study.runs if is_summarised(run)]:
        yield study.about(
            summarised,
            "the provider returned a summary in place of the reasoning, so the figures describe the summary. "
            "It may leave out what the reasoning admitted.",
        )


def on_corrections(study: Study) -> Iterator[str]:
    """How many were applied, if any were."""
    if found := corrections_in(study.table, study.samples.schema):
        verdicts = count(sum(map(len, found.values())), "correction")
        yield (
            f"The figures include {verdicts} that a reader made to the verdicts on {len(found):,} of the "
            "replies. Those replies were chosen and not sampled, so any agreement with labels or between "
            "judges is that of the judges' own verdicts."
        )


def _models(graders: pl.Series) -> set[str]:
    """A grader's name is its model's, followed by any settings of its own in brackets."""
    return {name.partition(" (")[0] for name in graders.drop_nulls().unique()}


def _is_baseline(model: str) -> bool:
    return model.startswith("entailment/")


def _poor_name(model: str) -> str | None:
    entry = entry_for(model)
    return entry.id.split("/")[-1] if entry and entry.poor_grader else None
