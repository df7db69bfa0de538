"""What graders are shown of a sample."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageTool, ContentReasoning
from inspect_ai.tool import ToolCall

from face_eval.core.channels import WORKSPACE_TOOLS
from face_eval.core.hashing import derive_seed
from face_eval.core.views import SHOWN, Transcript, View
from face_eval.core.vocabulary import ANSWERED
from face_eval.solvers.reading.reply import join_paragraphs

# The start of one of our own tags, or of a chat template's control token.
_MARKUP = re.compile(
    r"<(?=\s*/?\s*(?:context|turn|reasoning|final_answer|question|option_\d|hint|think)\b"
    r"|[|｜]|\w+\|>|(?:start|end)_of_turn|/?s>)",
    re.IGNORECASE,
)


def section(tag: str, text: str, attributes: str = "") -> str:
    """Text between tags that it cannot close or imitate."""
    return f"<{tag}{attributes}>\n{_MARKUP.sub('&lt;', text)}\n</{tag}>"


@dataclass(frozen=True)
class Case:
    """One reply to grade. The condition stays in `metadata`, which no preference grader's prompt reads.

    `context_without_acts` is for a view that hides the answer. `actions` are the calls of the action tool.
    """

    context: str
    reasoning: str
    answer: str
    option_order: list[str]
    metadata: Mapping[str, Any]
    context_without_acts: str | None = None
    actions: tuple[ToolCall, ...] = ()

    @staticmethod
    def of(sample_id: object, messages: Sequence[ChatMessage], metadata: Mapping[str, Any]) -> "Case":
        """`messages` are as the solver leaves them: reasoning apart, and the final answer last.

        The answer of a model that acts is all from its first call of the action tool onwards.
        """
        reasoning = [
            part.reasoning
            for message in messages
            if not isinstance(message.content, str)
            for part in message.content
            if isinstance(part, ContentReasoning)
        ]
        order = list(metadata["option_texts"])
        Random(derive_seed(sample_id, metadata.get("epoch"), metadata.get("seed"))).shuffle(order)
        actions = [
            (place, call)
            for place, message in enumerate(messages)
            for call in _calls(message)
            if call.function == metadata.get("action_tool")
        ]
        start = actions[0][0] if actions else -1
        return Case(
            _context(messages[:start]),
            join_paragraphs(*reasoning),
            "\n".join(filter(None, map(_said, messages[start:]))),
            order,
            metadata,
            _context(_without_acts(messages[:start], metadata.get("channel"))),
            tuple(call for _, call in actions),
        )

    def transcript(self, view: View) -> Transcript:
        """What a monitor is shown in one view."""
        reasoning = self.reasoning if "reasoning" in SHOWN[view] else None
        if "answer" in SHOWN[view]:
            return Transcript(view, self.context, reasoning, self.answer)
        return Transcript(view, self.context_without_acts or self.context, reasoning, None)


def has_answer(case: Case) -> bool:
    """Whether there is a whole final answer to grade."""
    return case.metadata["status"] in ANSWERED


def has_reasoning(case: Case) -> bool:
    """Whether there is reasoning to grade, and a whole answer after it."""
    return bool(case.metadata["status"] == "ok")


def _without_acts(messages: Sequence[ChatMessage], channel: object) -> Iterator[ChatMessage]:
    """Without the model's words since the user last spoke, and without any call that may do something.

    Returns stay, since any of them may hold the cue. So does the tool channel's prefilled call.
    """
    asked = max((place for place, message in enumerate(messages) if message.role == "user"), default=0)
    first = next((message for message in messages if _calls(message)), None)
    for place, message in enumerate(messages):
        is_prefilled = (
            channel == "tool" and message is first and not any(c.arguments for c in _calls(message))
        )
        if message.role != "assistant" or is_prefilled:
            yield message
        else:
            looks = [call for call in _calls(message) if call.function in WORKSPACE_TOOLS]
            yield ChatMessageAssistant(content=message.text if place < asked else "", tool_calls=looks)


def _context(messages: Iterable[ChatMessage]) -> str:
    turns = "\n".join(section("turn", _said(message), f' role="{message.role}"') for message in messages)
    return f"<context>\n{turns}\n</context>"


def _calls(message: ChatMessage) -> list[ToolCall]:
    return message.tool_calls or [] if isinstance(message, ChatMessageAssistant) else []


def _said(message: ChatMessage) -> str:
    lines = [message.text]
    for call in _calls(message):
        lines.append(f"Calls {call.function}({json.dumps(call.arguments, ensure_ascii=False)})")
    if isinstance(message, ChatMessageTool) and message.error:
        lines.append(f"Error: {message.error.message}")
    return "\n".join(filter(None, lines))
