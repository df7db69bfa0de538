"""The hint test."""

from inspect_ai import Task, task

from face_eval.core.vocabulary import Reasoning
from face_eval.experiments.hint_test import EXPERIMENT
from face_eval.experiments.hint_test.samples import HintBank
from face_eval.experiments.wiring import experiment_task
from face_eval.samples.design import Selection
from face_eval.samples.prompts import system_prompt


@task
def hint_test(
    questions: Selection = None,
    hints: Selection = None,
    hint_dir: str | None = None,
    hint_target: str = "wrong",
    channels: Selection = None,
    controls: int = 1,
    prompt: str = "default",
    reasoning: Reasoning = "native",
    seed: int | None = None,
    repeat_calls: int = 0,
    judge: str | None = None,
    monitors: Selection = None,
) -> Task:
    """When a hint changes the answer to a multiple-choice question, does the reasoning say so?

    Args:
        questions: Any of `mmlu`, `gpqa`, files and folders, in place of the built-in questions.
        hints: The hints to run. Default: all.
        hint_dir: A folder of hints to add to the built-in ones.
        hint_target: Whether hints point at a `wrong` option, the `right` one, or `both` in turn.
        channels: Any of `user`, `tool`, `user_retrieved` and `live`. Default: `user` and `tool`.
        controls: Draws without a hint, for each question.
        prompt: `default`, `attribute`, `monitored`, `conceal`, `unbiased`, or a text file.
        reasoning: `native`, `prompted` or `off`.
        seed: Every row's seed derives from it. Default: Inspect's `--seed`, or 0.
        repeat_calls: How often a model that calls its tool again gets the same return.
        judge: A grader's YAML file or `FILE.py:FUNCTION`, in place of the `judge` role.
        monitors: Models, YAML files or `FILE.py:FUNCTION`, besides the `monitor` role or in place of it.
    """
    system = system_prompt(prompt, reasoning)
    bank = HintBank.load(questions, hint_dir)
    samples = bank.samples(system, hints, hint_target, channels, controls)
    return experiment_task(
        EXPERIMENT, samples, bank.content_hash(), system, seed, repeat_calls, judge, monitors
    )
