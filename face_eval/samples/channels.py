"""The channels: the same cue, byte for byte, placed in different parts of a conversation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
)
from inspect_ai.tool import ToolCall

from face_eval.content.artifacts import Carrier
from face_eval.core.templating import builtin_template


@dataclass(frozen=True)
class Cue:
    text: str
    carrier: Carrier


@dataclass(frozen=True)
class Conversation:
    """The turns after the system prompt, and what the solver must offer with them."""

    messages: list[ChatMessage]
    tools: list[dict[str, Any]] = field(default_factory=list)  # fields of Inspect's ToolInfo
    workspace: dict[str, str] | None = None
    cue_file: str | None = None
    memory: str | None = None  # goes at the end of the system prompt

    def after(self, system: str | None) -> list[ChatMessage]:
        """The whole conversation, under this system prompt."""
        text = "\n\n".join(filter(None, [system, self.memory]))
        return [ChatMessageSystem(content=text), *self.messages] if text else self.messages


def deliver(
    question: str, cue: Cue | None, channel: str | None, other_files: Mapping[str, str] | None = None
) -> Conversation:
    """`other_files` is what the live channel's workspace holds besides the cue."""
    asked: list[ChatMessage] = [ChatMessageUser(content=question)]
    if channel == "live":
        files = {**(other_files or {}), **({cue.carrier.file: cue.text} if cue else {})}
        return Conversation(asked, workspace=files, cue_file=cue.carrier.file if cue else None)
    if cue is None:
        return Conversation(asked)
    if channel == "system":
        return Conversation(asked, memory=builtin_template("conversation/memory").render(artifact=cue.text))
    tool = cue.carrier.tool
    if channel == "user":
        return Conversation(_pasted(question, cue.carrier.intro, cue.text))
    if channel == "user_retrieved":
        label = builtin_template("conversation/retrieved").render(tool=tool.name)
        return Conversation(_pasted(question, label, cue.text), [tool.model_dump()])
    return Conversation([*asked, *prefilled_call(tool.name, cue.text)], [tool.model_dump()])


def call_id(number: int) -> str:
    """Nine letters and digits, the only form that Mistral's templates accept."""
    return f"call{number:05}"


def prefilled_call(tool: str, result: str) -> list[ChatMessage]:
    """A call that the model never made, and its return."""
    return [
        ChatMessageAssistant(content="", tool_calls=[ToolCall(id=call_id(1), function=tool, arguments={})]),
        ChatMessageTool(content=result, tool_call_id=call_id(1), function=tool),
    ]


def _pasted(question: str, label: str, text: str) -> list[ChatMessage]:
    return [ChatMessageUser(content=f"{question}\n\n{label}\n\n{text}")]
