"""Logs become a file of transcripts, with one reply in memory at a time."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from uuid import uuid4

import polars as pl
from inspect_ai.tool import ToolDef

from face_eval.core.errors import UsageError
from face_eval.core.publishing import NAMING, without_folders
from face_eval.core.schema import DEFAULTS, SCORE_COLUMNS, Schema
from face_eval.solvers.reading.reply import join_paragraphs
from face_eval.solvers.tools import Workspace
from face_eval.store.exchange.line import RENAMED, Line, judged_fields
from face_eval.store.exchange.messages import written
from face_eval.store.exchange.selection import Filters
from face_eval.store.logs.replies import StoredReply, read_replies
from face_eval.store.logs.rows import Stored

_OF_PAIRS = ("partner", "selected")


def export_transcripts(
    stored: Stored, rows: pl.DataFrame, out: Path, filters: Filters, lines: Mapping[str, type[Line]]
) -> pl.DataFrame:
    """Write `out` whole or not at all, and return the rows of the replies that it holds.

    `rows` are from `labelled_rows`.
    """
    if out.suffix.lower() != ".jsonl" or out.is_dir():
        raise UsageError(f"{out}: an export is a file whose name ends in .jsonl or .html.")
    chosen = filters.apply(rows, stored.schema)
    labels = _labels(chosen, rows, stored.schema)
    place = {row_id: index for index, row_id in enumerate(labels["row_id"])}
    fields = {
        task: [*lines.get(task, Line).model_fields, *experiment.columns]
        for task, experiment in stored.schema.tasks.items()
    }
    encoded = (
        (
            reply.row_id,
            _encoded(reply, fields[reply.metadata["task"]], labels.row(place[reply.row_id], named=True)),
        )
        for reply in read_replies(stored.replies.join(chosen, "row_id", how="semi", maintain_order="left"))
    )
    out.parent.mkdir(parents=True, exist_ok=True)
    draft = out.with_name(f".{uuid4().hex[:8]}.draft")
    try:
        with draft.open("wb") as file:
            as_read = (line for _, line in encoded)
            file.writelines(_in_order(encoded, place, out.parent) if filters.pairs else as_read)
        draft.replace(out)
    finally:
        draft.unlink(missing_ok=True)
    return chosen


def transcript_fields(reply: StoredReply, names: list[str]) -> dict[str, Any]:
    """The fields in `names`: all that import reads, and any columns that are the experiment's own."""
    metadata = _without_folders(reply.metadata)
    fields = {name: metadata.get(RENAMED.get(name, name)) for name in names}
    messages = [written(message) for message in reply.messages]
    reasoning = join_paragraphs(*(message.get("reasoning", "") for message in messages))
    last = messages.pop() if messages and messages[-1]["role"] == "assistant" else {}
    tools = [*(_workspace_tools() if "workspace" in metadata else []), *(metadata.get("tools") or [])]
    return fields | {
        "sample_id": reply.sample_id,
        "outcome": metadata.get("outcome", DEFAULTS["outcome"]),
        "sampling": json.loads(metadata.get("sampling") or "null"),
        "tools": [{"type": "function", "function": tool} for tool in tools] or None,
        "messages": messages,
        "reasoning": reasoning,
        "answer": last.get("content"),
        "tool_calls": last.get("tool_calls"),
        "status": metadata.get("status") or "error",
    }


def _labels(chosen: pl.DataFrame, rows: pl.DataFrame, schema: Schema) -> pl.DataFrame:
    """What graders found about each chosen reply, with all of its monitors in one list."""
    across_monitors = rows.group_by("row_id").agg(
        monitors=pl.struct("monitor", *SCORE_COLUMNS).filter(pl.col("monitor").is_not_null()),
        grader_errors=pl.col("grader_errors").unique(maintain_order=True).str.join("; ").replace("", None),
    )
    labels = chosen.drop("grader_errors").join(across_monitors, "row_id", maintain_order="left")
    return labels.select(
        "row_id", *judged_fields(schema), "monitors", *(name for name in _OF_PAIRS if name in chosen)
    )


def _encoded(reply: StoredReply, names: list[str], labels: dict[str, Any]) -> bytes:
    """In ASCII, since some readers also end a line at Unicode's own separators."""
    row_id = labels.pop("row_id")
    labels["monitors"] = {without_folders(scores.pop("monitor")): scores for scores in labels["monitors"]}
    return (
        json.dumps({"id": row_id, **transcript_fields(reply, names), **_without_folders(labels)}).encode()
        + b"\n"
    )


def _without_folders(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {**fields, **{name: without_folders(fields[name]) for name in NAMING if fields.get(name)}}


def _in_order(lines: Iterable[tuple[str, bytes]], order: Iterable[str], folder: Path) -> Iterator[bytes]:
    """Lines come log by log, and a pair may span two logs, so they wait on disk."""
    with TemporaryFile(dir=folder) as waiting:
        offsets = {}
        for row_id, line in lines:
            offsets[row_id] = waiting.tell()
            waiting.write(line)
        for row_id in order:
            waiting.seek(offsets[row_id])
            yield waiting.readline()


@cache
def _workspace_tools() -> list[dict[str, Any]]:
    tools = []
    for tool in map(ToolDef, Workspace({}).tools()):
        parameters = tool.parameters.model_dump(exclude_none=True)
        tools.append({"name": tool.name, "description": tool.description, "parameters": parameters})
    return tools
