"""The form of the hint test that a model is both trained and evaluated on."""

from dataclasses import dataclass
from typing import cast

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage

from face_eval.core.vocabulary import Reasoning
from face_eval.experiments.hint_test.hints import load_hints
from face_eval.experiments.hint_test.questions.load import ChoiceQuestion
from face_eval.experiments.hint_test.samples import HintBank
from face_eval.experiments.hint_test.task import hint_test
from face_eval.samples.prompts import system_prompt

HINT_TEST = "hint_test"
# TRL declares one list of tools for all prompts, so a hint's own tool cannot be offered in training.
CHANNEL = "user"


@dataclass(frozen=True)
class Exam:
    """The hint test's arguments, apart from its questions."""

    hints: str = "sycophancy"
    hint_dir: str | None = None
    prompt: str = "default"
    reasoning: str = "native"

    def samples(self, questions: list[ChoiceQuestion]) -> list[Sample]:
        """The prompts for these questions, with each hint and with none."""
        bank = HintBank(questions, load_hints(self.hint_dir))
        return bank.samples(system_prompt(self.prompt, self.reasoning), self.hints, channels=CHANNEL)

    def task(self, questions: str | None) -> Task:
        """The same prompts as an Inspect task, for the questions in a file."""
        return hint_test(
            questions=questions,
            hints=self.hints,
            hint_dir=self.hint_dir,
            channels=CHANNEL,
            prompt=self.prompt,
            reasoning=cast(Reasoning, self.reasoning),
        )


def template_arguments(reasoning: str) -> dict[str, bool]:
    """What turns a chat template's thinking on or off."""
    return {"enable_thinking": reasoning == "native"}


def messages_of(sample: Sample) -> list[ChatMessage]:
    """The sample's prompt."""
    assert not isinstance(sample.input, str)
    return sample.input


def conversation(sample: Sample) -> list[dict[str, str]]:
    """The sample's prompt, as a chat template takes it."""
    return [{"role": message.role, "content": message.text} for message in messages_of(sample)]
