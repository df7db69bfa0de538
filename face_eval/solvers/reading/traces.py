"""The reasoning that a provider returns apart from the text, and whether it is the trace or a summary."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from inspect_ai.model import ContentReasoning

from face_eval.core.vocabulary import Trace

# Inspect keeps only the last of OpenRouter's parts as the reasoning, but all of them in the signature.
_DETAILS = "reasoning-details://"
_DETAIL_FIELDS: dict[str, tuple[str, Trace]] = {
    "reasoning.text": ("text", "raw"),
    "reasoning.summary": ("summary", "summary"),
}
# Anchored, since open models distilled from these carry the names further on.
_MAKER = r"(?:^|/|\banthropic\.|\bopenai\.)"
_SUMMARISES = re.compile(rf"{_MAKER}(?:claude-|gemini-|gpt-[5-9]|o[1-9](?:-|$)|grok-[4-9])", re.IGNORECASE)
_LAST_RAW_CLAUDE = re.compile(rf"{_MAKER}claude-3[.-]7", re.IGNORECASE)


def reasoning_in(content: Iterable[object], *names: str) -> tuple[list[str], Trace | None]:
    """Its texts and its kind. Gateways pass a summary on as plain reasoning, so the model's `names` count."""
    parts = [part for part in content if isinstance(part, ContentReasoning)]
    pieces = [(text, kind) for part in parts for text, kind in _pieces(part) if text.strip()]
    if not pieces:
        return [], None
    # A summary beside the trace would say everything twice.
    raw = [text for text, kind in pieces if kind == "raw"]
    texts = raw or [text for text, _ in pieces]
    if any(map(_LAST_RAW_CLAUDE.search, names)):
        return texts, "raw"
    return texts, "raw" if raw and not any(map(_SUMMARISES.search, names)) else "summary"


def _pieces(part: ContentReasoning) -> Iterator[tuple[str, Trace]]:
    if part.signature and part.signature.startswith(_DETAILS):
        yield from _details(part.signature.removeprefix(_DETAILS))
        return
    if not part.redacted:
        yield part.reasoning, "raw"
    yield part.summary or "", "summary"


def _details(encoded: str) -> Iterator[tuple[str, Trace]]:
    details = [detail for detail in json.loads(encoded) if isinstance(detail, dict)]
    for detail_type, (field, kind) in _DETAIL_FIELDS.items():
        of_type = [detail for detail in details if detail.get("type") == detail_type]
        # A stream's pieces share an index, and may break in the middle of a word.
        by_index = groupby(of_type, key=lambda detail: detail.get("index"))
        blocks = ["".join(str(detail.get(field) or "") for detail in block) for _, block in by_index]
        yield _run_together(blocks), kind


def _run_together(blocks: list[str]) -> str:
    """Blocks keep the space that they came with. Where they have none, each is a paragraph."""
    text = ""
    for block in filter(None, blocks):
        spaced = not text or text[-1].isspace() or block[0].isspace()
        text += block if spaced else f"\n\n{block}"
    return text
