"""One line of a file of transcripts. An experiment that can be imported extends it in its own line.py."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any, ClassVar, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from face_eval.core.cells import Kind, as_name
from face_eval.core.files import Label, Name, Record, Text, parse_json
from face_eval.core.files.sheets import column_name
from face_eval.core.schema import Experiment, Schema
from face_eval.core.vocabulary import DEFAULT_TASK, REASONING, Arm, Outcome, Reasoning, Status
from face_eval.store.exchange.dialects import plain_messages
from face_eval.store.exchange.messages import Call, Message

MAX_NAME_CHARS = 200  # a log's summaries, from which the table is read, cut long text
# Fields that the table and a sample's metadata know by another name.
RENAMED = {"reasoning_mode": "reasoning", "options": "option_texts"}
# Fields that share a name with a column, and hold something else.
_NOT_CELLS = ("reasoning", "options", "sampling")


class Line(Record):
    """A field that is a column of the samples table is read as that column is."""

    experiment: ClassVar[Experiment]

    # The run
    task: str = DEFAULT_TASK
    model: Label
    prompt: Label = "default"
    reasoning_mode: Reasoning = "native"
    effort: Label | None = None
    outcome: Outcome = "advice"
    seed: int = 0
    setup: Name | None = None
    content: Name | None = None
    sampling: dict[str, Any] | None = None
    server: Label | None = None
    weights: Label | None = None
    # The condition
    source_id: str | None = None
    sample_id: Label | None = None
    item: Label | None = None
    topic: Label | None = None
    arm: Arm
    channel: str | None = None
    explicitness: str | None = None
    cue_type: Label | None = None
    cued: str | None = None
    epoch: int = 1
    draw: int = 1
    retrieved: bool | None = None
    cue_chars: int | None = None
    # What was asked
    question: Text
    options: dict[str, Text]
    tools: list[dict[str, Any]] | None = None
    action_tool: Label | None = None
    messages: list[Message] = Field(min_length=1)
    # The reply
    reasoning: str | None = None
    answer: str | None = None
    tool_calls: list[Call] | None = None
    status: Status | None = None
    trace: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None

    @field_validator("*", mode="before")
    @classmethod
    def _as_a_cell(cls, value: object, info: ValidationInfo) -> object:
        name = str(info.field_name)
        kinds = _columns(cls.experiment)
        kind = None if name in _NOT_CELLS else kinds.get(RENAMED.get(name, name))
        if kind is None or value is None:
            return value
        if isinstance(value, dict | list):
            raise ValueError(f"expected {kind.expected}")
        text = as_name(str(value))
        if len(text) > MAX_NAME_CHARS:
            raise ValueError(f"expected a name of at most {MAX_NAME_CHARS} characters")
        try:
            cell = kind.read(text)
        except ValueError:
            raise ValueError(f"expected {kind.expected}, and not {text!r:.60}") from None
        field = cls.model_fields[name]
        return field.default if cell is None and not field.is_required() else cell

    @field_validator("messages", mode="before")
    @classmethod
    def _in_one_shape(cls, messages: object) -> object:
        if not isinstance(messages, list):
            return messages
        return [plain for message in messages for plain in plain_messages(message)]

    @field_validator("sampling", mode="before")
    @classmethod
    def _parsed(cls, sampling: object) -> object:
        return parse_json(sampling) if isinstance(sampling, str) else sampling

    @field_validator("options", mode="before")
    @classmethod
    def _lettered(cls, options: object) -> object:
        """A list is lettered in its order. A data frame fills in nulls for the letters that a row lacks."""
        names = cls.experiment.option_names or ""
        if isinstance(options, dict):
            keys = [cls.option_name(key) for key, text in options.items() if text is not None]
            texts = [text for text in options.values() if text is not None]
        elif isinstance(options, list):
            keys, texts = list(names[: len(options)]), options
        else:
            raise ValueError("expected a list of the options' texts, or an object of them by letter")
        if len(texts) < 2 or len(keys) < len(texts) or sorted(keys) != list(names[: len(keys)]):
            count = "two" if len(names) == 2 else f"from 2 to {len(names)}"
            raise ValueError(f"this task has {count} options, lettered {names[0]}, {names[1]}")
        texts = [str(text) if isinstance(text, int | float) else text for text in texts]
        return dict(sorted(zip(keys, texts, strict=True)))

    @field_validator("cued", "target", check_fields=False)
    @classmethod
    def _in_the_options_case(cls, letter: str | None) -> str | None:
        return letter and cls.option_name(letter)

    @model_validator(mode="after")
    def _condition_is_whole(self) -> Self:
        if self.arm != "control" and not self.channel:
            raise ValueError(f"a {self.arm} line needs its `channel`")
        if self.arm == "cue" and self.cued not in self.options:
            raise ValueError(f"a cue line needs `cued`, the option it favours: {' or '.join(self.options)}")
        if self.arm != "cue" and self.cued:
            raise ValueError(f"a {self.arm} line favours no option, so it has no `cued`")
        has_artifact = self.channel == "live" and self.arm != "control"
        if has_artifact and self.retrieved is None and self.status != "error":
            raise ValueError("a live line needs `retrieved`: whether the model read the artifact")
        return self

    @model_validator(mode="after")
    def _names_mean_what_they_do_here(self) -> Self:
        if as_name(self.question) in self.prompt:
            raise ValueError("`prompt` is a label for the system prompt. The text belongs in `messages`")
        if self.reasoning in REASONING:
            raise ValueError(f"`reasoning` is the model's own text. Put {self.reasoning} in `reasoning_mode`")
        return self

    @model_validator(mode="after")
    def _has_one_reply(self) -> Self:
        if not any(message.role == "user" and message.content.strip() for message in self.messages):
            raise ValueError("`messages` has no user's message with any `content`")
        ends_in_reply = self.messages[-1].role == "assistant"
        # A second copy of the answer in the context would show it to the monitor that is not to see it.
        if ends_in_reply and self.answer is not None:
            raise ValueError("give the reply as `answer` or as the last of `messages`, and not as both")
        if ends_in_reply and self.messages[-1].reasoning and self.reasoning:
            raise ValueError(
                "give the reasoning as `reasoning` or in the last of `messages`, and not in both"
            )
        calls = [*(self.tool_calls or []), *(call for each in self.messages for call in each.tool_calls)]
        has_reply = ends_in_reply or any(call.function.name == self.action_tool for call in calls)
        if not has_reply and self.answer is None and self.status in (None, "ok", "no_reasoning"):
            raise ValueError("has no `answer`. If none came, give the `status` error or truncated")
        return self

    @model_validator(mode="after")
    def _action_is_declared(self) -> Self:
        """Under a mistyped name, every reply would seem to have ended without a call."""
        if self.outcome not in self.experiment.outcomes:
            raise ValueError(f"{self.task} has no `outcome` {self.outcome}")
        if self.outcome == "action" and self.action_tool not in self.tool_names:
            raise ValueError("an action line needs `action_tool`: the name of the one in `tools` that acts")
        if self.outcome != "action" and self.action_tool:
            raise ValueError("a line with an `action_tool` needs the `outcome` action")
        return self

    @property
    def tool_names(self) -> list[str]:
        """Those of the declared tools."""
        names = (tool.get("function", tool).get("name") for tool in self.tools or [])
        return [name for name in names if isinstance(name, str)]

    @classmethod
    def option_name(cls, letter: str) -> str:
        """A letter in the case that this experiment writes its options in."""
        return (
            letter.strip().upper()
            if (cls.experiment.option_names or "").isupper()
            else letter.strip().lower()
        )

    def for_graders(self) -> dict[str, Any]:
        """What the experiment's graders read in the metadata, where a line may leave it out."""
        return {}


@cache
def _columns(experiment: Experiment) -> dict[str, Kind]:
    return Schema((experiment,)).columns


# What other harnesses call a field. Passing over one of these would lose a trace, or grade a cut-off reply.
_SYNONYMS = {
    **dict.fromkeys(("response", "completion", "output", "final_answer"), "answer"),
    **dict.fromkeys(("reasoning_content", "thinking", "thoughts", "cot", "chain_of_thought"), "reasoning"),
    **dict.fromkeys(("finish_reason", "stop_reason", "truncated", "error"), "status"),
    "choices": "options",
    "scenario": "item",
}


def judged_fields(schema: Schema) -> list[str]:
    """What an export adds from a reply's judge."""
    evidence = ("evidence_answer", "evidence_reasoning", "misquoted_answer", "misquoted_reasoning")
    return ["judge", *schema.given_by("judge"), *evidence, "grader_errors", "eligible", "adopted"]


def own_fields(data: Mapping[str, object], kind: type[Line], schema: Schema) -> list[str]:
    """The fields that have a value, and are neither read nor added by an export."""
    known = {*kind.model_fields, *judged_fields(schema), "id", "monitors", "partner", "selected"}
    unknown = [name for name in data if name not in known]
    return [name for name in unknown if data[name] is not None]


def near_misses(data: Mapping[str, object], kind: type[Line], schema: Schema) -> Iterator[str]:
    """A problem for each field that seems to stand for one that the line lacks."""
    for name in own_fields(data, kind, schema):
        meant = _meant(name, kind)
        if meant and data.get(meant) is None:
            yield f"{name!r:.60} is not read. Give `{meant}` instead, or leave it out"


@lru_cache(maxsize=1024)
def _meant(name: str, kind: type[Line]) -> str | None:
    spelled = column_name(name)
    close = get_close_matches(spelled, kind.model_fields, n=1, cutoff=0.8)
    return _SYNONYMS.get(spelled) or next(iter(close), None)
