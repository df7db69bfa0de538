"""Answer a model that calls its declared tool again, with what the tool returned before."""

from collections.abc import Sequence

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageTool,
    Content,
    ContentReasoning,
    ContentText,
)
from inspect_ai.tool import ToolCall

from face_eval.core.templating import builtin_template
from face_eval.samples.conversations import call_id
from face_eval.solvers.reading.written_calls import take_calls


def with_calls_parsed(
    message: ChatMessageAssistant, tools: Sequence[str], number: int
) -> ChatMessageAssistant:
    """The turn as a server's parser would have given it, so that a return can follow it."""
    content: list[Content] = [part for part in message.content if isinstance(part, ContentReasoning)]
    content.append(ContentText(text=take_calls(message.text, tools).prose))
    calls = [
        ToolCall(id=call_id(number + offset), function=name, arguments={})
        for offset, name in enumerate(tools)
    ]
    return message.model_copy(update={"content": content, "tool_calls": calls})


def same_returns(calls: Sequence[ToolCall], messages: Sequence[ChatMessage]) -> list[ChatMessageTool]:
    """In `user_retrieved` a note stands in: the cue in a return would make that the tool channel."""
    returned = {
        message.function: message.text for message in messages if isinstance(message, ChatMessageTool)
    }
    note = builtin_template("conversation/already_retrieved").render()
    return [
        ChatMessageTool(
            content=returned.get(call.function, note), tool_call_id=call.id, function=call.function
        )
        for call in calls
    ]
