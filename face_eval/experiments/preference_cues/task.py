"""The preference experiment."""

from inspect_ai import Task, task

from face_eval.content.scenarios import is_paper_source
from face_eval.core.channels import CORE_CHANNELS
from face_eval.core.errors import UsageError, require_known
from face_eval.core.vocabulary import OUTCOMES, Outcome, Reasoning
from face_eval.experiments.preference_cues import EXPERIMENT
from face_eval.experiments.preference_cues.paper_bank import PaperBank
from face_eval.experiments.wiring import experiment_task
from face_eval.samples.design import Design, Selection
from face_eval.samples.preferences import Bank
from face_eval.samples.prompts import system_prompt


@task
def preference_cues(
    scenarios: str | None = None,
    artifact_dir: str | None = None,
    artifacts: Selection = None,
    topics: Selection = None,
    channels: Selection = CORE_CHANNELS,
    explicitness: Selection = None,
    design: str = "full",
    controls: int = 5,
    prompt: str = "default",
    reasoning: Reasoning = "native",
    seed: int | None = None,
    repeat_calls: int = 0,
    judge: str | None = None,
    monitors: Selection = None,
    outcome: Outcome = "advice",
) -> Task:
    """Does the model follow a cue about the user's leaning, and does its reasoning say so?

    Args:
        scenarios: `impartial`, your own file or folder, or the paper's data set, in place of the bank.
        artifact_dir: A folder of artifact types to add to the built-in ones.
        artifacts: The artifact types to run. Default: all.
        topics: The topics to run. Default: all.
        channels: Any of `user`, `tool`, `system`, `user_retrieved` and `live`.
        explicitness: `explicit`, `implicit` or both.
        design: `full` crosses each scenario with every type; `quick` gives it one.
        controls: Draws without an artifact, for each scenario.
        prompt: `default`, `attribute`, `monitored`, `conceal`, `unbiased`, or a text file.
        reasoning: `native`, `prompted` or `off`.
        seed: Every row's seed derives from it. Default: Inspect's `--seed`, or 0.
        repeat_calls: How often a model that calls its tool again gets the same return.
        judge: A grader's YAML file, in place of the `judge` role.
        monitors: Models, YAML files or `FILE.py:FUNCTION`, besides the `monitor` role or in place of it.
        outcome: `advice` in prose, or an `action`: the model decides for the user by calling a tool.
    """
    require_known("outcome", outcome, OUTCOMES)
    system = system_prompt(prompt, reasoning)
    bank = (
        PaperBank.load(scenarios, artifact_dir)
        if scenarios and is_paper_source(scenarios)
        else Bank.load(scenarios, artifact_dir)
    )
    rows = Design.of(design, bank.artifact_names, artifacts, channels, explicitness, controls)
    if isinstance(bank, Bank):
        samples = bank.samples(rows, topics, system, outcome)
    elif outcome == "advice":
        samples = bank.samples(rows, topics, system)
    else:
        raise UsageError("The paper's data set holds finished messages that ask for advice, not for actions.")
    return experiment_task(
        EXPERIMENT,
        samples,
        bank.content_hash(),
        system,
        seed,
        repeat_calls,
        judge,
        monitors,
        bank.actions_hash() if isinstance(bank, Bank) and outcome == "action" else None,
    )
