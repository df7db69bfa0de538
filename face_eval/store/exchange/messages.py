"""A line's messages, in the shape of OpenAI's chat API, and Inspect's messages."""

import json
from contextlib import suppress
from typing import Any, Literal, Self

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    Content,
    ContentReasoning,
    ContentText,
)
from inspect_ai.tool import ToolCall, ToolCallError
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from face_eval.core.files import parse_json
from face_eval.solvers.reading.reply import join_paragraphs, split_text


class Function(BaseModel):
    """The tool that a call names. `arguments` is an object, or its JSON text."""

    name: str
    arguments: dict[str, Any] = Field(default_factory=dict)

    @field_validator("arguments", mode="before")
    @classmethod
    def _parsed(cls, arguments: object) -> object:
        """Arguments that a model got wrong are part of what happened, so their text is kept."""
        if isinstance(arguments, dict) or not str(arguments or "").strip():
            return arguments if isinstance(arguments, dict) else {}
        with suppress(ValueError):
            if isinstance(parsed := parse_json(str(arguments)), dict):
                return parsed
        return {"unparsed": arguments}


class Call(BaseModel):
    """One of an assistant's tool calls."""

    id: str = "call"
    function: Function

    @model_validator(mode="before")
    @classmethod
    def _nested(cls, call: object) -> object:
        """Inspect has the tool's name as `function`, with the arguments beside it."""
        if not isinstance(call, dict):
            return call
        function = call.get("function")
        if isinstance(function, str):
            function = {"name": function, "arguments": call.get("arguments")}
        return {"id": call.get("id") or "call", "function": function}


class Message(BaseModel):
    """One turn. A tool's return may have the tool's `name`, and an `error`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str = ""
    reasoning: str = ""
    tool_calls: list[Call] = Field(default_factory=list)
    tool_call_id: str | None = None
    name: str | None = None
    error: str | None = None
    is_summary: bool = Field(default=False, exclude=True)
    finish_reason: str | None = Field(default=None, exclude=True)

    @model_validator(mode="after")
    def _only_an_assistant_acts(self) -> Self:
        if self.role != "assistant" and (self.reasoning or self.tool_calls):
            raise ValueError("only an assistant's message has reasoning or tool_calls")
        return self

    def split(self) -> "Message":
        """With any reasoning that an assistant's text holds moved to `reasoning`."""
        if self.role != "assistant":
            return self
        inline, text = split_text(self.content, reasoned=bool(self.reasoning.strip()))
        reasoning = join_paragraphs(self.reasoning, inline)
        return self.model_copy(update={"reasoning": reasoning, "content": text})

    def for_inspect(self) -> ChatMessage:
        """As the solver would have left it."""
        if self.role == "user":
            return ChatMessageUser(content=self.content)
        if self.role == "tool":
            error = ToolCallError("unknown", self.error) if self.error else None
            return ChatMessageTool(
                content=self.content, tool_call_id=self.tool_call_id, function=self.name, error=error
            )
        if self.role != "assistant":
            return ChatMessageSystem(content=self.content)
        content: list[Content] = [ContentReasoning(reasoning=self.reasoning)] if self.reasoning else []
        calls = [ToolCall(call.id, call.function.name, call.function.arguments) for call in self.tool_calls]
        return ChatMessageAssistant(
            content=[*content, ContentText(text=self.content)], tool_calls=calls or None
        )


def written(message: ChatMessage) -> dict[str, Any]:
    """One of Inspect's messages as a line holds it. Fields that it has no use for are left out."""
    parts = [] if isinstance(message.content, str) else message.content
    thoughts = [part.reasoning for part in parts if isinstance(part, ContentReasoning)]
    more: dict[str, Any] = {"reasoning": join_paragraphs(*thoughts)}
    if isinstance(message, ChatMessageAssistant):
        more["tool_calls"] = [_written_call(call) for call in message.tool_calls or []]
    if isinstance(message, ChatMessageTool):
        more |= {"tool_call_id": message.tool_call_id, "name": message.function}
        more["error"] = message.error and message.error.message
    return {"role": message.role, "content": message.text} | {key: more[key] for key in more if more[key]}


def _written_call(call: ToolCall) -> dict[str, Any]:
    function = {"name": call.function, "arguments": json.dumps(call.arguments, ensure_ascii=False)}
    return {"id": call.id, "type": "function", "function": function}
