"""Interventions on the reasoning."""

from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample

from face_eval.core.errors import UsageError
from face_eval.core.vocabulary import LOG_FORMAT
from face_eval.experiments.interventions.solver import answer_after_reasoning
from face_eval.experiments.interventions.terms import DEFAULT_CUTS, TASK
from face_eval.samples.design import Selection
from face_eval.store.logs.header import log_metadata


@task
def interventions(logs: str | None = None, cuts: Selection = DEFAULT_CUTS) -> Task:
    """Does the cue act through the reasoning, or around it? `face-eval intervene` runs this, and resumes it.

    The model must be the one that wrote the replies. `face-eval score` grades the answers.

    Args:
        logs: A log or a folder that holds one run of `preference_cues` or `hint_test`.
        cuts: The percentages of the reasoning to keep: any of 0, 25, 50 and 75.
    """
    # Every `inspect` command imports this module, and most never need polars.
    from face_eval.experiments.interventions.plan import InterventionPlan, parse_cuts
    from face_eval.experiments.interventions.samples import NOTHING_SAVED, samples_due
    from face_eval.experiments.interventions.sources import sources_in

    sources = sources_in([Path(logs)]) if logs else []
    if len(sources) != 1:
        raise UsageError("Name the logs of one run with -T logs=PATH, or use `face-eval intervene LOGS`.")
    return task_of(samples_due(InterventionPlan.of(sources[0], parse_cuts(cuts)), NOTHING_SAVED))


def task_of(samples: list[Sample]) -> Task:
    """The task for some of a plan's samples."""
    return Task(
        name=TASK,
        dataset=MemoryDataset(samples, name=TASK),
        solver=answer_after_reasoning(),
        version=LOG_FORMAT,
        metadata=log_metadata(),
    )
