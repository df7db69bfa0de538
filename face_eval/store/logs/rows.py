"""One log's replies and grades, read through its summaries and cached as Parquet."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import uuid4

import polars as pl
from platformdirs import user_cache_path

from face_eval.core.hashing import opaque_id, short_hash
from face_eval.core.schema import Schema
from face_eval.core.vocabulary import IMPORTED_TAG, LOG_FORMAT, LOG_MARK, RECORD_KEY, require_readable_format
from face_eval.store.logs import format_1
from face_eval.store.logs.grades import grade_types

if TYPE_CHECKING:
    from inspect_ai.scorer import SampleScore, Score

# A reply's run, before any grader. `setup` and the graders' versions together make the table's `config`.
GENERATION_KEYS = ("task", "model", "prompt", "reasoning", "effort", "setup")
SAMPLE_KEYS = (*GENERATION_KEYS, "seed", "sample_id", "epoch")
# A reply that was generated again is another row, and its earlier verdicts do not follow it.
_REPLY_KEYS = (*SAMPLE_KEYS, "status", "reasoning_hash", "answer_hash")
_BOOKKEEPING: dict[str, type] = {
    **dict.fromkeys(("setup", "sample_id", "row_id", "log", "versions", "task_id"), str),
    **dict.fromkeys(("is_copy", "log_imported", "several_turns"), bool),
    "planned": int,
    "written": float,
}


@dataclass(frozen=True)
class Stored:
    """Replies, and their grades. A reply `is_copy` if it is from format 1's log of grades."""

    replies: pl.DataFrame
    grades: pl.DataFrame
    schema: Schema


class _Sample(NamedTuple):
    id: object
    metadata: Mapping[str, Any]
    scores: Iterable["Score"]
    written: float
    several_turns: bool | None = None


def reply_types(schema: Schema) -> pl.Schema:
    """The fields of a stored reply's row."""
    return pl.Schema({name: kind.dtype for name, kind in schema.recorded.items()} | _BOOKKEEPING)


def read_log(log: Path, schema: Schema) -> Stored:
    """Empty for a log of another task."""
    stat, fields = log.stat(), [reply_types(schema).names(), grade_types(schema).names()]
    key = short_hash(str(log.resolve()), stat.st_size, stat.st_mtime_ns, version("face-eval"), fields)
    cached = [user_cache_path("face-eval") / f"{key}.{part}.parquet" for part in ("replies", "grades")]
    with suppress(OSError, pl.exceptions.PolarsError):
        replies, grades = (pl.read_parquet(path, glob=False) for path in cached)
        return Stored(replies, grades, schema)
    stored = _read(log, schema)
    with suppress(OSError):  # a cache that cannot be written only costs time
        for frame, path in zip((stored.replies, stored.grades), cached, strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(f".{uuid4().hex}")
            frame.write_parquet(partial)
            partial.replace(path)
    return stored


def stored_of_scores(scores: Iterable["SampleScore"], schema: Schema) -> Stored:
    """What a log will hold of the samples that Inspect has just scored."""
    samples = (_Sample(each.sample_id, each.sample_metadata or {}, [each.score], 0) for each in scores)
    return _stored(samples, {}, schema)


def _read(log: Path, schema: Schema) -> Stored:
    # A report over cached logs never pays the seconds that importing Inspect takes.
    from inspect_ai.log import read_eval_log_sample_summaries

    from face_eval.store.logs.header import naming_damage, read_header

    spec = read_header(log).eval
    mark = (spec.metadata or {}).get(LOG_MARK)
    if not mark:
        return _stored([], {}, schema)
    require_readable_format(mark["format"], log, LOG_FORMAT)
    with naming_damage(log):
        summaries = read_eval_log_sample_summaries(log)
    shared = {
        "log": log.name,
        "versions": f"face-eval {mark['version']}, inspect-ai {spec.packages.get('inspect_ai')}",
        "task_id": spec.task_id,
        "is_copy": "grades" in mark,
        "log_imported": IMPORTED_TAG in (spec.tags or []) or None,
        "planned": len(spec.dataset.sample_ids or []) * (spec.config.epochs or 1),
    }
    samples = []
    for summary in summaries:
        # A sample that was interrupted has no reply. It is counted as missing, by `planned`.
        has_reply = summary.metadata.get("status", "error") != "error"
        if has_reply or "CancelledError" not in (summary.error or ""):
            written = datetime.fromisoformat(summary.completed_at or spec.created).timestamp()
            scores = (summary.scores or {}).values()
            several_turns = (summary.message_count or 0) > len(summary.input) + 1
            samples.append(_Sample(summary.id, summary.metadata, scores, written, several_turns))
    return _stored(samples, shared, schema)


def _stored(samples: Iterable[_Sample], of_log: dict[str, Any], schema: Schema) -> Stored:
    replies, records = [], []
    for sample in samples:
        row = {name: sample.metadata.get(name) for name in (*schema.recorded, "setup")}
        if not row["setup"]:  # the solver never started on it
            continue
        row |= {
            "sample_id": str(sample.id),
            "status": row["status"] or "error",
            "several_turns": sample.several_turns,
        }
        row_id = sample.metadata.get("row_id") or opaque_id(*(row[key] for key in _REPLY_KEYS))
        own = {"row_id": row_id, "written": sample.written}
        replies.append(row | of_log | own)
        records += [record | own for score in sample.scores for record in _records(score, of_log)]
    return Stored(
        pl.DataFrame(replies, reply_types(schema)), pl.DataFrame(records, grade_types(schema)), schema
    )


def _records(score: "Score", of_log: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """What was found while the log was written, or by `inspect score`."""
    notes = score.metadata or {}
    if "rubrics" in notes:
        origin = {name: of_log[name] for name in ("log", "versions")}
        yield from (record | origin for record in format_1.records_in(score.as_dict(), notes))
    for key, record in notes.items():
        if key.startswith(RECORD_KEY) and isinstance(record, dict):
            evidence = notes.get(f"evidence_{record['check']}") if record["role"] == "judge" else None
            yield record | {"evidence": evidence}
