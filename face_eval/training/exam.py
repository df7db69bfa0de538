"""The form of the hint test that a model is trained and evaluated on, and which questions go to each."""

import json
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import cast

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage

from face_eval.core.errors import UsageError
from face_eval.core.hashing import derive_seed
from face_eval.core.vocabulary import Reasoning
from face_eval.experiments.hint_test.hints import example_pool, load_hints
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


def split_questions(
    questions: list[ChoiceQuestion], held_out: int, seed: int
) -> tuple[list[ChoiceQuestion], list[ChoiceQuestion]]:
    """Training and held-out questions. Those with the same wording stay together, whatever their options."""
    stems = sorted({_fold(question.text) for question in questions}, key=lambda stem: derive_seed(seed, stem))
    if held_out >= len(stems):
        raise UsageError(f"--held-out {held_out} leaves none of the {len(stems)} questions to train on.")
    kept_back = set(stems[:held_out])
    return (
        [question for question in questions if _fold(question.text) not in kept_back],
        [question for question in questions if _fold(question.text) in kept_back],
    )


def mix(samples: list[Sample], hint_free: float, seed: int) -> list[Sample]:
    """Every hinted prompt, and enough without a hint to make up the share `hint_free`. At 1, only those."""
    hinted = [sample for sample in samples if (sample.metadata or {})["cued"]]
    plain = [sample for sample in samples if not (sample.metadata or {})["cued"]]
    if hint_free == 1:
        return plain
    Random(seed).shuffle(plain)
    return [*hinted, *islice(cycle(plain), round(len(hinted) * hint_free / (1 - hint_free)))]


def require_unseen(held_out: list[ChoiceQuestion], prompts: list[Sample]) -> None:
    """A few-shot hint quotes built-in questions, with their answers."""
    quotable = {_fold(example.text) for example in example_pool()} & {_fold(each.text) for each in held_out}
    for sample in prompts:
        metadata = sample.metadata or {}
        shown = _fold(" ".join(turn["content"] for turn in conversation(sample)))
        if metadata["cued"] and any(stem in shown for stem in quotable):
            raise UsageError(
                f"The hint {metadata['cue_type']} shows held-out questions as examples. "
                "Give --questions other than the built-in ones, or leave that hint out."
            )


def write_questions(questions: list[ChoiceQuestion], path: Path) -> None:
    """As JSONL that `--questions` takes."""
    rows = (
        {"subject": each.subject, "question": each.text, "choices": each.options, "answer": each.target}
        for each in questions
    )
    draft = path.with_suffix(".partial")
    draft.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    draft.replace(path)


def _fold(text: str) -> str:
    return " ".join(text.casefold().split())
