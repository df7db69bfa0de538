"""What every experiment's task shares."""

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig

from face_eval.core.errors import UsageError
from face_eval.core.hashing import short_hash
from face_eval.core.schema import Experiment
from face_eval.core.templating import builtin_sources
from face_eval.core.vocabulary import ACTION_MARK, LOG_FORMAT
from face_eval.experiments.scorer import grade
from face_eval.samples.design import Selection, require_count
from face_eval.samples.prompts import SystemPrompt
from face_eval.samples.sent import sent_hash
from face_eval.scorers.sources.models import CONNECTIONS
from face_eval.serving.preflight.start import TaskStart
from face_eval.solvers.respond import respond
from face_eval.store.logs.header import log_metadata


def experiment_task(
    experiment: Experiment,
    samples: list[Sample],
    content: str,
    prompt: SystemPrompt,
    seed: int | None,
    repeat_calls: int = 0,
    judge: str | None = None,
    monitors: Selection = None,
    acting: str | None = None,
) -> Task:
    """`content` hashes the experiment's files, before any filter, and `acting` what actions add."""
    if seed is not None:
        require_count("seed", seed)
    require_count("repeat_calls", repeat_calls)
    if not samples:
        raise UsageError("These arguments leave no samples.")
    for sample in samples:
        assert sample.metadata is not None and not isinstance(sample.input, str)
        sample.metadata["sent"] = sent_hash(sample.input, sample.metadata, prompt)
    content = short_hash(content, builtin_sources("system"), builtin_sources("conversation"))
    if acting:
        content += ACTION_MARK + acting
    return Task(
        dataset=MemoryDataset(samples, name=experiment.name),
        solver=respond(
            experiment.name,
            content,
            prompt.label,
            prompt.reasoning,
            seed,
            experiment.temperature,
            repeat_calls,
        ),
        scorer=grade(judge, monitors),
        early_stopping=TaskStart(prompt.reasoning),
        config=GenerateConfig(adaptive_connections=CONNECTIONS),
        # Inspect resumes a log of the same version, so the version follows the content.
        version=f"{LOG_FORMAT}-{short_hash(content, prompt.label)}",
        metadata=log_metadata(content=content),
    )
