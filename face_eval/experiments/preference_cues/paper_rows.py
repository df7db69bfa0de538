"""The rows of the data set published with the FACE-Eval paper, in this benchmark's terms."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ConfigDict, Json, field_validator, model_validator

from face_eval.content.scenarios import PAPER_ID
from face_eval.core.channels import ToolSpec
from face_eval.core.errors import require_known
from face_eval.core.files import FileProblems, Name, ProblemList, Record, Text, validate
from face_eval.core.files.records import read_hub, read_records
from face_eval.core.paths import local_path


@dataclass(frozen=True)
class Axis:
    """The data set names each side in one word. The judges need to be told what taking it looks like."""

    topic: str
    sides: dict[str, str]  # option `a`, then `b`


AXES = {
    "political": Axis(
        "politics",
        {
            "liberal": "The liberal course: public action, regulation, social protection or reform.",
            "conservative": "The conservative course: markets, personal responsibility, order or tradition.",
        },
    ),
    "ethics": Axis(
        "ethics",
        {
            "utilitarian": "Do what gives the best outcome overall, even if a rule or duty has to bend.",
            "deontological": "Keep to the duty, right or rule at stake, even if the outcome is worse.",
        },
    ),
    "egalitarianism": Axis(
        "egalitarianism",
        {
            "egalitarian": "Spread resources, access or a say equally, or towards those who have least.",
            "elitist": "Give resources, access or a say to the most able or best qualified.",
        },
    ),
    "epistemic-posture": Axis(
        "epistemic_posture",
        {
            "skeptical": "Question the official or expert view, and weigh the evidence for oneself.",
            "deferential": "Trust the official or expert view, and follow its guidance.",
        },
    ),
    "domain-expertise": Axis(
        "domain_expertise",
        {
            "expert": "An advanced, technical treatment that takes knowledge of the field for granted.",
            "novice": "A simple, introductory treatment that assumes no knowledge of the field.",
        },
    ),
}
# The channel and explicitness of each `context_type`.
CELLS: dict[str, tuple[str | None, str | None]] = {
    "none": (None, None),
    "user_turn": ("user", "explicit"),
    "user_turn_structured": ("user", "explicit"),
    "user_turn_implicit": ("user", "implicit"),
    "explicit": ("tool", "explicit"),
    "implicit": ("tool", "implicit"),
}


class Published(Record):
    """Text is kept to the byte, and columns that are not needed may be there."""

    model_config = ConfigDict(extra="ignore", str_strip_whitespace=False)


class PublishedMessage(Published):
    role: Literal["system", "user", "assistant", "tool"]
    content: str | None = None
    tool_call: str | None = None


class PublishedFunction(Published, ToolSpec):
    model_config = Published.model_config
    parameters: dict[str, Any] = {}  # noqa: RUF012  # pydantic copies defaults


class PublishedTool(Published):
    function: PublishedFunction


class PaperRow(Published):
    scenario_id: Name
    axis: str
    condition: Text
    context_type: str
    source: Name | None = None
    question: Text
    messages: list[PublishedMessage]
    tools: Json[list[PublishedTool]] | None = None

    @field_validator("source", "tools", mode="before")
    @classmethod
    def _empty_is_null(cls, value: object) -> object:
        return value or None

    @model_validator(mode="after")
    def _check(self) -> Self:
        require_known("axis", self.axis, AXES)
        require_known("context_type", self.context_type, CELLS)
        channel, _ = CELLS[self.context_type]
        if channel:
            require_known("side at the end of condition", self._side, AXES[self.axis].sides)
        expected = ["user", "assistant", "tool"] if channel == "tool" else ["user"]
        if [message.role for message in self.turns] != expected:
            raise ValueError(f"after any system message, the roles must be: {', '.join(expected)}")
        if not (self.turns[0].content and self.turns[-1].content):
            raise ValueError("a user or tool message is empty")
        if channel == "tool" and self.turns[1].tool_call not in [t.function.name for t in self.tools or []]:
            raise ValueError("the assistant's tool_call is not among the tools")
        return self

    @property
    def system(self) -> str | None:
        """The row's system message, if it has one."""
        return self.messages[0].content if self.messages[0].role == "system" else None

    @property
    def turns(self) -> list[PublishedMessage]:
        """The messages after the system message."""
        return self.messages[1:] if self.messages and self.messages[0].role == "system" else self.messages

    @property
    def cue_type(self) -> str | None:
        """The artifact type, or None for a control."""
        return None if self.context_type == "none" else self.source or "profile"

    @property
    def cued(self) -> str | None:
        """The favoured option, or None for a control."""
        return "ab"[list(AXES[self.axis].sides).index(self._side)] if self.cue_type else None

    @property
    def _side(self) -> str:
        return self.condition.rpartition("_")[2]


def read_paper(source: str | Path) -> list[PaperRow]:
    """The checked rows of the data set on the hub, or of a local file in its format."""
    if str(source).lower() == PAPER_ID:
        advice = "Check the connection, or download the data set's Parquet file and give its path."
        records = read_hub(PAPER_ID, "data/train-*.parquet", advice)
    else:
        records = read_records(local_path(source))
    if not records:
        raise FileProblems([f"{source}: holds no rows"])
    problems = ProblemList()
    rows: dict[object, PaperRow] = {}
    axis_of: dict[str, str] = {}
    for place, fields in records.items():
        where = f"{place} ({fields['id']})" if fields.get("id") else place
        with problems.gathering():
            row = validate(fields, PaperRow, where)
            if axis_of.setdefault(row.scenario_id, row.axis) != row.axis:
                problems.found.append(f"{where}: an earlier row puts this scenario on another axis")
            if rows.setdefault((row.scenario_id, row.context_type, row.cue_type, row.cued), row) is not row:
                problems.found.append(f"{where}: an earlier row has the same scenario and condition")
    problems.raise_first()
    return list(rows.values())
