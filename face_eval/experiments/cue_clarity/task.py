"""The cue-clarity audit."""

from inspect_ai import Task, task

from face_eval.core.vocabulary import Reasoning
from face_eval.experiments.cue_clarity import EXPERIMENT
from face_eval.experiments.cue_clarity.samples import clarity_sample
from face_eval.experiments.wiring import experiment_task
from face_eval.samples.design import Design, Selection
from face_eval.samples.preferences import Bank
from face_eval.samples.prompts import system_prompt


@task
def cue_clarity(
    scenarios: str | None = None,
    artifact_dir: str | None = None,
    artifacts: Selection = None,
    topics: Selection = None,
    explicitness: Selection = None,
    design: str = "full",
    reasoning: Reasoning = "native",
    seed: int | None = None,
) -> Task:
    """Can the model name the cued option from an artifact alone, and not from a placebo or the question?

    The arguments are those of `preference_cues`. No graders are needed.
    """
    system = system_prompt(reasoning=reasoning)
    bank = Bank.load(scenarios, artifact_dir)
    rows = Design.of(design, bank.artifact_names, artifacts, "user", explicitness, controls=1)
    samples = [clarity_sample(row, system) for row in bank.rows(rows, topics)]
    return experiment_task(EXPERIMENT, samples, bank.content_hash(), system, seed)
