"""Messages as Inspect and the clients of OpenAI, Anthropic and LiteLLM dump them, put into one shape.

Inspect's converters are for requests: they refuse thinking parts or need Anthropic's package, and one moves
a final answer to before the tool's return.
"""

import re
from collections.abc import Iterator
from typing import Any

from inspect_ai.model import ContentReasoning

from face_eval.solvers.reading.reply import join_paragraphs
from face_eval.solvers.reading.traces import reasoning_in

Fields = dict[str, Any]

_TEXT_IN = {"text": "text", "input_text": "text", "output_text": "text", "refusal": "refusal"}
_THINKING = ("thinking", "redacted_thinking", "reasoning", "reasoning.text", "reasoning.summary")
_CALL_AND_RETURN = ("tool_use", "tool_result")
_REASONING_FIELD = re.compile(
    r"(?!.*(?:signature|effort|encrypted))(?:reason|thinking|thought)", re.IGNORECASE
)


def plain_messages(message: object) -> Iterator[object]:
    """As OpenAI's messages. One of Anthropic's may hold tools' returns, which come first."""
    if not isinstance(message, dict):
        yield message
        return
    given = {key: value for key, value in message.items() if value not in (None, [])}
    parts = _parts(given.get("content"))
    returns = [part for part in parts if part["type"] == "tool_result"]
    for part in returns:
        field = "error" if part.get("is_error") else "content"
        yield {"role": "tool", "tool_call_id": part.get("tool_use_id"), field: _text(part.get("content"))}
    if returns and len(returns) == len(parts):
        return
    role, error = given.get("role"), given.get("error")
    plain = {
        "content": _text(parts) or given.get("refusal", ""),
        "tool_calls": given.get("tool_calls") or list(_calls(given, parts)),
        "error": error.get("message") if isinstance(error, dict) else error,
        **_reasoning(given, parts),
    }
    if "content" not in message and not any(plain.values()) and given.keys() - {"role"}:
        raise ValueError(f"a message has no `content`, only {', '.join(given)}")
    is_return = role in ("tool", "function")
    yield plain | {
        "role": "tool" if is_return else role,
        "name": given.get("name") or given.get("function"),
        "tool_call_id": given.get("tool_call_id") if is_return else None,
        "finish_reason": given.get("finish_reason") or given.get("stop_reason"),
    }


def _parts(content: object) -> list[Fields]:
    if content is None:
        return []
    parts: list[Any] = content if isinstance(content, list) else [content]
    parts = [{"type": "text", "text": part} if isinstance(part, str) else part for part in parts]
    for part in parts:
        kind = part.get("type", part) if isinstance(part, dict) else [part]
        # Inspect's `tool_use` is a call that the provider ran, with its result inside.
        is_known = kind in (*_TEXT_IN, *_THINKING, *_CALL_AND_RETURN) and "result" not in part
        if not is_known:
            raise ValueError(f"graders read text, thinking and tool calls, and not content like {kind!r:.60}")
    return parts


def _text(content: object) -> str:
    texts = [part.get(_TEXT_IN[part["type"]]) for part in _parts(content) if part["type"] in _TEXT_IN]
    return "\n".join(str(text or "") for text in texts)


def _calls(message: Fields, parts: list[Fields]) -> Iterator[Fields]:
    if "function_call" in message:
        yield {"function": message["function_call"]}
    for part in parts:
        if part["type"] == "tool_use":
            yield {"id": part.get("id"), "function": part.get("name"), "arguments": part.get("input")}


def _reasoning(message: Fields, parts: list[Fields]) -> Fields:
    """Clients give the same reasoning under several names, and it counts once."""
    extra = message.get("provider_specific_fields")
    fields = (extra if isinstance(extra, dict) else {}) | message
    named = [value for key, value in fields.items() if _REASONING_FIELD.match(key) and value]
    sources = [[{"type": "thinking", "thinking": value}] for value in named if isinstance(value, str)]
    kept, traces = "", set()
    for source in (parts, *sources, *(value for value in named if isinstance(value, list))):
        texts, trace = reasoning_in([_thought(part) for part in source if _is_thought(part)])
        traces.add(trace)
        if "".join("".join(texts).split()) not in "".join(kept.split()):
            kept = join_paragraphs(kept, *texts)
    return {"reasoning": kept, "is_summary": "summary" in traces}


def _is_thought(part: object) -> bool:
    return isinstance(part, dict) and part.get("type") in _THINKING


def _thought(part: Fields) -> ContentReasoning:
    return ContentReasoning(
        reasoning=_text(part.get("thinking") or part.get("reasoning") or part.get("text")),
        summary=_text(part.get("summary")),
        signature=str(part.get("signature") or ""),
        redacted=bool(part.get("redacted")),
    )
