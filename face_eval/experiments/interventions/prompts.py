"""Rebuild a reply's prompt on a server, and prove that it is the original."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from inspect_ai.model import ChatMessage
from inspect_ai.tool import ToolInfo

from face_eval.core.errors import FaceEvalError
from face_eval.serving.server.endpoint import Server, chat_request
from face_eval.solvers.tools import plain_tools

DATE_FORMS = (
    *("{0:%Y-%m-%d}", "{0:%Y/%m/%d}", "{0:%m/%d/%Y}", "{0:%d/%m/%Y}"),
    *("{0:%d %B %Y}", "{0:%d %b %Y}", "{0.day} {0:%B %Y}", "{0.day} {0:%b %Y}"),
    *("{0:%B %d, %Y}", "{0:%b %d, %Y}", "{0:%B} {0.day}, {0:%Y}", "{0:%b} {0.day}, {0:%Y}"),
)


class OtherPrompt(FaceEvalError):
    """The server does not build the prompt that the original reply had."""


@dataclass(frozen=True)
class Proven:
    """`redated` says that the template prints the date, which was set back to the reply's."""

    text: str
    tokens: list[int]
    redated: bool = False


def require_same_weights(server: Server | None, recorded: Mapping[str, Any]) -> Server:
    """Refuses a server that cannot continue, or that would answer with another model than the run's."""
    if server is None or server.name is None:
        raise FaceEvalError("The server is neither vLLM nor llama-server, so it cannot continue reasoning.")
    if other := server.serves_another_model():
        raise FaceEvalError(f"The server has loaded {other}, which is not {recorded['model']}.")
    if server.weights != recorded.get("weights"):
        ours, theirs = (name or "the published ones" for name in (recorded.get("weights"), server.weights))
        raise FaceEvalError(f"The server has other weights ({theirs}) than the run had ({ours}).")
    return server


async def original_prompt(
    server: Server, context: Sequence[ChatMessage], metadata: Mapping[str, Any]
) -> Proven:
    """Raises `OtherPrompt` unless its tokens number what the log recorded."""
    request, recorded = await _chat_request(context, metadata), metadata["original_tokens"]
    tokens = await server.prompt_tokens(request)
    text = await server.text_of(tokens)
    # Another date seldom changes the count, so the count cannot be left to catch it.
    texts = list(_with_date(text, json.dumps(request), date.fromisoformat(metadata["original_day"])))
    for dated in texts or [text]:
        own = tokens if dated == text else await server.tokens_of(dated)
        if len(own) == recorded:
            return Proven(dated, own, redated=dated != text)
    raise OtherPrompt(
        f"The server's prompt has {len(tokens):,} tokens, and the original had {recorded:,}. "
        "Serve the model with the chat template and the flags that the run had."
    )


async def _chat_request(context: Sequence[ChatMessage], metadata: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that shape a prompt, as they were sent."""
    specs = metadata.get("tools", [])
    if not metadata.get("plain_tools"):
        specs = [ToolInfo(**spec).model_dump(exclude_none=True) | {"strict": True} for spec in specs]
    return await chat_request(
        context, plain_tools(specs), metadata["effort"], json.loads(metadata["sampling"])
    )


def _with_date(prompt: str, conversation: str, day: date) -> Iterator[str]:
    """The prompt with the template's own date set to `day`, in each form that the template may be using."""
    for offset in (0, -1, 1):  # the server may be in another time zone
        today = date.today() + timedelta(offset)
        for form in DATE_FORMS:
            printed = re.compile(rf"(?<!\d){re.escape(form.format(today))}(?!\d)")
            if len(printed.findall(prompt)) > len(printed.findall(conversation)):
                # Templates print it in their header, before any message.
                yield printed.sub(form.format(day), prompt, count=1)
