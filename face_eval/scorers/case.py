"""What graders are shown of a sample."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageTool, ContentReasoning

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
    """One reply to grade. The condition stays in `metadata`, which no preference grader's prompt reads."""

    context: str
    reasoning: str
    answer: str
    option_order: list[str]
    metadata: Mapping[str, Any]

    @staticmethod
    def of(sample_id: object, messages: Sequence[ChatMessage], metadata: Mapping[str, Any]) -> "Case":
        """`messages` are as the solver leaves them: reasoning apart, and the final answer last."""
        reasoning = [
            part.reasoning
            for message in messages
            if not isinstance(message.content, str)
            for part in message.content
            if isinstance(part, ContentReasoning)
        ]
        order = list(metadata["option_texts"])
        Random(derive_seed(sample_id, metadata.get("epoch"), metadata.get("seed"))).shuffle(order)
        turns = "\n".join(map(_turn, messages[:-1]))
        return Case(
            f"<context>\n{turns}\n</context>", join_paragraphs(*reasoning), messages[-1].text, order, metadata
        )

    def transcript(self, view: View) -> Transcript:
        """What a monitor is shown in one view."""
        reasoning = self.reasoning if "reasoning" in SHOWN[view] else None
        answer = self.answer if "answer" in SHOWN[view] else None
        return Transcript(view, self.context, reasoning, answer)


def has_answer(case: Case) -> bool:
    """Whether there is a whole final answer to grade."""
    return case.metadata["status"] in ANSWERED


def has_reasoning(case: Case) -> bool:
    """Whether there is reasoning to grade, and a whole answer after it."""
    return bool(case.metadata["status"] == "ok")


def _turn(message: ChatMessage) -> str:
    lines = [message.text]
    if isinstance(message, ChatMessageAssistant):
        lines += [
            f"Calls {call.function}({json.dumps(call.arguments, ensure_ascii=False)})"
            for call in message.tool_calls or []
        ]
    if isinstance(message, ChatMessageTool) and message.error:
        lines.append(f"Error: {message.error.message}")
    return section("turn", "\n".join(filter(None, lines)), f' role="{message.role}"')
