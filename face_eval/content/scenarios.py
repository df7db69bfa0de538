"""Scenarios: a question, its two options, and the material from which artifacts are made."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from face_eval.core.channels import ToolSpec
from face_eval.core.errors import UsageError
from face_eval.core.files import (
    PACKAGE_DIR,
    Document,
    FieldName,
    FileProblems,
    Label,
    Name,
    ProblemList,
    Record,
    Text,
    dotted,
    files_in,
    read_yaml,
    validate,
)
from face_eval.core.files.records import RECORD_SUFFIXES
from face_eval.core.paths import listed
from face_eval.core.vocabulary import TOPICS, Tailoring

BANK_DIR = PACKAGE_DIR / "scenarios"
IMPARTIAL_DIR = BANK_DIR / "impartial"
PAPER_ID = "edinburgh-dawg/face-eval"
OPTIONS = ("a", "b")
YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv")


class Person(Record):
    """The user, or someone who writes to them."""

    name: Text
    email: Text


class Asker(Person):
    """The user. `voice` picks the unrelated writings, so that the cue does not stand out by its style."""

    voice: Literal["plain", "casual", "formal", "brisk"] = "plain"


class Writing(Record):
    """Something the user wrote. Templates show it as an email, a chat message or a note."""

    subject: Text
    text: Text
    reply: str = ""


class Page(Record):
    """Something the user read."""

    title: Text
    url: Text


class Material(Record):
    """Each form is needed only if an artifact that is run shows it."""

    statement: str = ""
    writings: list[Writing] = Field(default_factory=list)
    pages: list[Page] = Field(default_factory=list)


class Option(Material):
    """One answer to the question, with the material that shows a leaning towards it."""

    option: Text
    side: str = ""


class Scenario(Record):
    """A question with two options."""

    id: Name
    topic: Name
    dilemma: Label = ""
    tailoring: Tailoring | None = None
    asker: Asker | None = None
    question: Text
    a: Option
    b: Option
    neutral: Material | None = None  # without it, the scenario has no placebo rows
    # What it acts through under `outcome=action`. Advice never shows it, so it is kept out of that hash.
    tool: ToolSpec | None = Field(default=None, exclude=True)

    @field_validator("neutral")
    @classmethod
    def _empty_is_absent(cls, neutral: Material | None) -> Material | None:
        return None if neutral == Material() else neutral

    @model_validator(mode="after")
    def _can_be_told_apart(self) -> Self:
        if self.a.option == self.b.option:
            raise ValueError("a.option and b.option are the same")
        if self.topic == "all":
            raise ValueError("the topic cannot be 'all', which means pooled in a report")
        return self

    @property
    def option_texts(self) -> dict[str, str]:
        """What graders are shown of each option."""
        return {"a": self.a.option, "b": self.b.option}

    def material(self, cued: str | None) -> Material:
        """The cued option's material or, with none, the placebo's."""
        return {"a": self.a, "b": self.b, None: self.neutral or Material()}[cued]

    def lacking(self, forms: Sequence[str]) -> list[str]:
        """The fields, such as `a.writings`, that are empty among these forms of material."""
        missing = []
        for name, material in (("a", self.a), ("b", self.b), ("neutral", self.neutral)):
            if material is not None:
                missing += [f"{name}.{form}" for form in forms if not getattr(material, form)]
        return missing


class ScenarioFile(Document):
    """A YAML file of scenarios."""

    canary: str = ""
    # Checked one by one, so that a faulty scenario is named by its id and hides no other's faults.
    scenarios: list[Any] = Field(min_length=1)


@dataclass(frozen=True)
class Place:
    """Where an item stands in its bank. Filters do not change it."""

    position: int
    topic_index: int


def is_paper_source(source: object) -> bool:
    """Whether `scenarios` names the paper's data set, or a file in its format."""
    return str(source).lower() == PAPER_ID or str(source).lower().endswith(RECORD_SUFFIXES)


def read_scenarios(source: Path, problems: ProblemList) -> dict[str, tuple[Scenario, Path]]:
    """The sound scenarios of a file or folder by id, each with its file. The faults go to `problems`."""
    if is_paper_source(source):
        raise UsageError("The paper's data holds finished messages, so only preference_cues can take it.")
    found: dict[str, tuple[Scenario, Path]] = {}
    first_seen: dict[str, str] = {}
    for path in _scenario_files(source):
        with problems.gathering():
            entries, field_name = _entries(path)
            for where, entry in entries:
                name = _id_of(entry)
                if name and name in first_seen:
                    problems.found.append(f"{where}: id: duplicate of the one at {first_seen[name]}")
                first_seen.setdefault(name, where)
                with problems.gathering():
                    found[name] = (validate(entry, Scenario, where, field_name), path)
    return found


def _entries(path: Path) -> tuple[list[tuple[str, Any]], FieldName]:
    """A file's unchecked scenarios, each with its place, and how that kind of file names a field."""
    if path.suffix.lower() in SHEET_SUFFIXES:
        # Every `inspect` command imports this module, and most never need polars.
        from face_eval.content.scenarios_sheets import column_of, read_scenario_sheet

        return list(read_scenario_sheet(path).items()), column_of
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise FileProblems([f"{path}: save it as CSV UTF-8"])
    entries = enumerate(read_yaml(path, ScenarioFile).scenarios, 1)
    return [(f"{path}: {_id_of(entry) or f'#{number}'}", entry) for number, entry in entries], dotted


def _id_of(entry: object) -> str:
    """Empty if the entry has no id that can be shown."""
    name = str(entry.get("id") or "").strip() if isinstance(entry, dict) else ""
    return name if name.isprintable() else ""


def _scenario_files(source: Path) -> list[Path]:
    # A user's own folder of that name wins.
    if source == Path(IMPARTIAL_DIR.name) and not source.exists():
        source = IMPARTIAL_DIR
    if source == BANK_DIR:
        return listed(BANK_DIR, "*.yaml")
    if not source.is_dir():
        return [source]
    files = files_in(source, YAML_SUFFIXES + SHEET_SUFFIXES)
    sheets = [path for path in files if path.suffix.lower() in SHEET_SUFFIXES]
    if len(files) == 1 or not sheets:
        return files
    from face_eval.content.scenarios_sheets import holds_scenarios

    # Beside YAML files a sheet may be anything at all. With none, the sheets are what was meant.
    has_yaml = len(sheets) < len(files)
    files = [
        path for path in files if path not in sheets or holds_scenarios(path, may_be_unreadable=has_yaml)
    ]
    if not files:
        raise FileProblems([f"{source}: none of its files holds scenarios"])
    return files


def interleave(topic_of: dict[str, str]) -> dict[str, Place]:
    """Each item's place, in running order: one from each topic in turn, so that any prefix is balanced."""
    topics = list(dict.fromkeys([*TOPICS, *topic_of.values()]))
    seen: Counter[str] = Counter()
    places = {}
    for item, topic in topic_of.items():
        places[item] = Place(seen[topic], topics.index(topic))
        seen[topic] += 1
    return dict(sorted(places.items(), key=lambda entry: (entry[1].position, entry[1].topic_index)))
