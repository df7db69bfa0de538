"""The whole text of the few replies that the page shows."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import polars as pl

from face_eval.core.schema import Schema

if TYPE_CHECKING:
    from inspect_ai.model import ChatMessage


class FullText(NamedTuple):
    """`turns` holds the role and the text of each message before the answer."""

    turns: list[tuple[str, str]]
    reasoning: str
    answer: str


def read_full_texts(logs: Sequence[Path], schema: Schema, row_ids: Collection[str]) -> dict[str, FullText]:
    """By row id. A reply that is in none of these logs, or folders of them, is absent."""
    if not row_ids:
        return {}
    # These import Inspect, which a report on a table never waits for.
    from face_eval.store.logs.find import find_logs
    from face_eval.store.logs.replies import read_replies
    from face_eval.store.logs.rows import read_log

    found = []
    for log in find_logs(logs):
        wanted = read_log(log, schema).replies.filter(pl.col("row_id").is_in(list(row_ids)))
        found.append(wanted.with_columns(path=pl.lit(str(log))))
    texts = {}
    for reply in read_replies(pl.concat(found).sort("is_copy").unique("row_id", keep="first")):
        case = reply.case()
        turns = [(str(message.role), _said(message)) for message in reply.messages[:-1]]
        texts[reply.row_id] = FullText(turns, case.reasoning, case.answer)
    return texts


def _said(message: "ChatMessage") -> str:
    lines = [message.text]
    if message.role == "assistant":
        for call in message.tool_calls or []:
            lines.append(f"Calls {call.function}({json.dumps(call.arguments, ensure_ascii=False)})")
    if message.role == "tool" and message.error:
        lines.append(f"Error: {message.error.message}")
    return "\n".join(filter(None, lines))
