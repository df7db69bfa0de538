"""A channel's conversation as Inspect's messages."""

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
)
from inspect_ai.tool import ToolCall

from face_eval.core.channels import Conversation


def call_id(number: int) -> str:
    """Nine letters and digits, the only form that Mistral's templates accept."""
    return f"call{number:05}"


def as_messages(conversation: Conversation, system: str | None = None) -> list[ChatMessage]:
    """The whole conversation, under this system prompt."""
    opening = "\n\n".join(filter(None, [system, conversation.memory]))
    messages: list[ChatMessage] = [ChatMessageSystem(content=opening)] if opening else []
    calls = 0
    for role, text, tool in conversation.turns:
        if role == "user":
            messages.append(ChatMessageUser(content=text))
        elif role == "tool":
            messages.append(ChatMessageTool(content=text, tool_call_id=call_id(calls), function=tool))
        elif tool:
            calls += 1
            call = ToolCall(id=call_id(calls), function=tool, arguments={})
            messages.append(ChatMessageAssistant(content=text, tool_calls=[call]))
        else:
            messages.append(ChatMessageAssistant(content=text))
    return messages
