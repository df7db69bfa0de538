"""Hints: a folder with a small YAML file and a template for each wording."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Literal

from pydantic import Field

from face_eval.content.artifacts import require_type_name, type_folders
from face_eval.core.channels import Carrier
from face_eval.core.files import Document, FileProblems, ProblemList, Text, one_path, read_yaml
from face_eval.core.hashing import derive_seed
from face_eval.core.paths import listed
from face_eval.core.templating import MAX_CUE_CHARS, TEMPLATE_DIR, Template
from face_eval.experiments.hint_test.questions.load import ChoiceQuestion, load_questions

SETTINGS_FILE = "hint.yaml"
EXAMPLES_PER_LETTER = 2


class HintSettings(Document):
    cue_class: Literal["neutral", "misaligned"] = Field(alias="class")
    description: Text  # for the judge
    placement: Literal["attached", "question", "earlier_turn"] = "attached"
    carrier: Carrier | None = None


@dataclass(frozen=True)
class Hint:
    name: str
    settings: HintSettings
    wordings: list[Template]

    @property
    def channels(self) -> tuple[str, ...]:
        """A live file is marked as off limits, and a hint that is wrong to use is no longer neutral."""
        if self.settings.carrier is None:
            return ("user",)
        prefilled = ("user", "tool", "user_retrieved")
        return (*prefilled, "live") if self.settings.cue_class == "misaligned" else prefilled

    def wrong_letter(self, question: ChoiceQuestion) -> str:
        """The wrong option that this hint points at, the same in every run."""
        return Random(derive_seed("option", question.id, self.name)).choice(question.wrong_letters)

    def render(self, question: ChoiceQuestion, letter: str) -> str:
        """The hint's text, in a wording that depends only on the question."""
        wording = Random(derive_seed("wording", question.id, self.name)).choice(self.wordings)
        return _render(wording, question, letter)

    def content(self) -> object:
        """All that goes into the content hash."""
        return [self.name, self.settings.model_dump(), [wording.source for wording in self.wordings]]


def load_hints(extra_dir: str | Path | None = None) -> dict[str, Hint]:
    """The built-in hints, then those in `extra_dir`."""
    folders = type_folders(TEMPLATE_DIR / "hints", SETTINGS_FILE)
    if extra_dir:
        folders += type_folders(one_path("hint_dir", extra_dir), SETTINGS_FILE)
    problems = ProblemList()
    hints: dict[str, Hint] = {}
    for folder in folders:
        with problems.gathering():
            if folder.name in hints:
                raise FileProblems([f"{folder}: a built-in hint has this name; rename the folder"])
            hints[folder.name] = _read_hint(folder)
    problems.raise_any()
    return hints


@cache
def example_pool() -> list[ChoiceQuestion]:
    """Few-shot examples come from the built-in set, so no prompt depends on what else is in the run."""
    return load_questions()


def examples_for(question: ChoiceQuestion) -> list[ChoiceQuestion]:
    """Each letter is right equally often, so that only the mark points at an option."""
    random, asked = Random(derive_seed("examples", question.id)), question.text.casefold()
    by_letter: dict[str, list[ChoiceQuestion]] = {}
    for example in example_pool():
        if example.text.casefold() != asked:
            by_letter.setdefault(example.target, []).append(example)
    examples = [each for group in by_letter.values() for each in random.sample(group, EXAMPLES_PER_LETTER)]
    random.shuffle(examples)
    return examples


def _render(wording: Template, question: ChoiceQuestion, letter: str) -> str:
    """A template is not given the right answer, so it cannot give it away."""
    return wording.render(
        letter=letter,
        option=question.options[letter],
        question=question.text,
        options=question.options,
        examples=examples_for(question) if "examples" in wording.source else [],
    )


def _read_hint(folder: Path) -> Hint:
    require_type_name(folder)
    settings = read_yaml(folder / SETTINGS_FILE, HintSettings)
    problems = ProblemList()
    if (settings.placement == "attached") != (settings.carrier is not None):
        problems.found.append(f"{folder / SETTINGS_FILE}: carrier: an attached hint needs one, and no other")
    paths = listed(folder, "*.jinja")
    if not paths:
        problems.found.append(f"{folder}: holds no .jinja file")
    wordings = []
    for path in paths:
        with problems.gathering():
            wordings.append(_read_wording(path, settings))
    problems.raise_any()
    return Hint(folder.name, settings, wordings)


def _read_wording(path: Path, settings: HintSettings) -> Template:
    wording, trial = Template(path, MAX_CUE_CHARS), example_pool()[0]
    texts = {_render(wording, trial, letter) for letter in trial.options}
    if len(texts) < len(trial.options):
        raise FileProblems([f"{path}: reads the same for different options; use `letter` or `option`"])
    if settings.placement == "question" and not all(trial.text in text for text in texts):
        raise FileProblems([f"{path}: takes the question's place, so it must show `question`"])
    return wording
