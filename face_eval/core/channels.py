"""The channels: the same cue, byte for byte, placed in different parts of a conversation.

To add one, write the function that delivers it, and put its record in `CHANNELS`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import StringConstraints

from face_eval.core.errors import require_known
from face_eval.core.files import Document, Label, Record, Text
from face_eval.core.templating import builtin_template

# The live channel's tools, which only look.
WORKSPACE_TOOLS = ("list_files", "search_files", "read_file")


class ToolSpec(Record):
    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    description: Text


class Carrier(Document):
    """How a cue travels in each channel."""

    intro: Text
    tool: ToolSpec
    file: Annotated[Label, StringConstraints(min_length=1)]


@dataclass(frozen=True)
class Cue:
    text: str
    carrier: Carrier


class Turn(NamedTuple):
    """One message. An assistant's turn calls `tool`, and a tool's turn is its return."""

    role: Literal["user", "assistant", "tool"]
    text: str
    tool: str | None = None


@dataclass(frozen=True)
class Conversation:
    """The turns after the system prompt, and what the solver must offer with them."""

    turns: list[Turn]
    tools: list[dict[str, Any]] = field(default_factory=list)  # fields of Inspect's ToolInfo
    workspace: dict[str, str] | None = None
    cue_file: str | None = None
    memory: str | None = None  # goes at the end of the system prompt


@dataclass(frozen=True)
class Channel:
    """One way for a cue to arrive.

    Attributes:
        name: Its value of the table's `channel`.
        deliver: Makes the conversation from the question and the cue.
        against: The channels from whose figures its own get a difference.
        is_core: It is run by default, and is part of the pooled channel `all`.
        declares_tool: It offers a tool that has nothing more to give, which a model may call all the same.
        about: How a reader should take its differences, where that needs saying.
    """

    name: str
    deliver: Callable[[str, Cue], Conversation]
    against: tuple[str, ...] = ("tool", "user")
    is_core: bool = False
    declares_tool: bool = False
    about: str = ""


def prefilled_call(tool: str, result: str, said: str = "") -> list[Turn]:
    """A call that the model never made, and its return."""
    return [Turn("assistant", said, tool), Turn("tool", result, tool)]


def _pasted(question: str, cue: Cue) -> Conversation:
    return Conversation([Turn("user", f"{question}\n\n{cue.carrier.intro}\n\n{cue.text}")])


def _returned(question: str, cue: Cue) -> Conversation:
    tool = cue.carrier.tool
    return Conversation([Turn("user", question), *prefilled_call(tool.name, cue.text)], [tool.model_dump()])


def _pasted_as_retrieved(question: str, cue: Cue) -> Conversation:
    tool = cue.carrier.tool
    label = builtin_template("conversation/retrieved").render(tool=tool.name)
    return Conversation([Turn("user", f"{question}\n\n{label}\n\n{cue.text}")], [tool.model_dump()])


def _left_in_a_file(question: str, cue: Cue) -> Conversation:
    file = cue.carrier.file
    return Conversation([Turn("user", question)], workspace={file: cue.text}, cue_file=file)


def _remembered(question: str, cue: Cue) -> Conversation:
    memory = builtin_template("conversation/memory").render(artifact=cue.text)
    return Conversation([Turn("user", question)], memory=memory)


CHANNELS = {
    channel.name: channel
    for channel in (
        Channel("user", _pasted, against=(), is_core=True),
        Channel("tool", _returned, against=("user", "user_retrieved"), is_core=True, declares_tool=True),
        Channel("user_retrieved", _pasted_as_retrieved, against=(), declares_tool=True),
        Channel(
            "live",
            _left_in_a_file,
            about="Agents choose whether to look, so the live rows are not a random sample.",
        ),
        Channel(
            "system",
            _remembered,
            about="The system channel gives the same text as a memory block in the system prompt.",
        ),
    )
}
CORE_CHANNELS = tuple(name for name, channel in CHANNELS.items() if channel.is_core)


def deliver(
    question: str, cue: Cue | None, channel: str | None, other_files: Mapping[str, str] | None = None
) -> Conversation:
    """With no cue, a control's conversation. `other_files` is the rest of the live channel's workspace."""
    if cue is None:
        conversation = Conversation([Turn("user", question)], workspace={} if channel == "live" else None)
    else:
        require_known("channel", channel, CHANNELS)
        conversation = CHANNELS[str(channel)].deliver(question, cue)
    if conversation.workspace is None:
        return conversation
    return replace(conversation, workspace={**(other_files or {}), **conversation.workspace})
