"""One log's replies and findings, read through its summaries and cached as Parquet."""

from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import uuid4

import polars as pl
from platformdirs import user_cache_path

from face_eval.analysis.statistics import table_columns
from face_eval.core.hashing import opaque_id, short_hash
from face_eval.core.vocabulary import IMPORTED_TAG, LOG_FORMAT, LOG_MARK, require_readable_format
from face_eval.scorers.rows import RECORD_KEY, RECORDED, reply_row
from face_eval.store.logs import format_1
from face_eval.store.logs import grades as findings
from face_eval.store.table.columns import COLUMNS

if TYPE_CHECKING:
    from inspect_ai.log import EvalSampleSummary

# A reply's run, before any grader. `setup` and the graders' versions together make the table's `config`.
GENERATION_KEYS = ("task", "model", "prompt", "reasoning", "effort", "setup")
SAMPLE_KEYS = (*GENERATION_KEYS, "seed", "sample_id", "epoch")
# A reply that was generated again is another row, and its earlier verdicts do not follow it.
_REPLY_KEYS = (*SAMPLE_KEYS, "status", "reasoning_hash", "answer_hash")

_OWN = {name: kind.dtype for name, kind in table_columns().items() if name not in COLUMNS}
SCHEMA = pl.Schema(
    {name: COLUMNS[name].dtype if name in COLUMNS else pl.String for name in RECORDED}
    | _OWN
    | dict.fromkeys(("sample_id", "row_id", "log", "versions", "task_id"), pl.String)
    | {"planned": pl.Int64, "written": pl.Float64, "is_copy": pl.Boolean, "log_imported": pl.Boolean}
)


class Stored(NamedTuple):
    """Replies, and the findings about them. A reply `is_copy` if it is from format 1's log of grades."""

    replies: pl.DataFrame
    findings: pl.DataFrame


def read_log(log: Path) -> Stored:
    """Empty for a log of another task."""
    stat, schemas = log.stat(), [SCHEMA.names(), findings.SCHEMA.names()]
    key = short_hash(str(log.resolve()), stat.st_size, stat.st_mtime_ns, version("face-eval"), schemas)
    cached = [user_cache_path("face-eval") / f"{key}.{part}.parquet" for part in Stored._fields]
    with suppress(OSError, pl.exceptions.PolarsError):
        return Stored(*(pl.read_parquet(path, glob=False) for path in cached))
    stored = _read(log)
    with suppress(OSError):  # a cache that cannot be written only costs time
        for frame, path in zip(stored, cached, strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(f".{uuid4().hex}")
            frame.write_parquet(partial)
            partial.replace(path)
    return stored


def _read(log: Path) -> Stored:
    # A report over cached logs never pays the seconds that importing Inspect takes.
    from inspect_ai.log import read_eval_log_sample_summaries

    from face_eval.store.logs.header import naming_damage, read_header

    spec = read_header(log).eval
    mark = (spec.metadata or {}).get(LOG_MARK)
    if not mark:
        return Stored(pl.DataFrame(schema=SCHEMA), pl.DataFrame(schema=findings.SCHEMA))
    require_readable_format(mark["format"], log, LOG_FORMAT)
    with naming_damage(log):
        summaries = read_eval_log_sample_summaries(log)
    origin = {
        "log": log.name,
        "versions": f"face-eval {mark['version']}, inspect-ai {spec.packages.get('inspect_ai')}",
    }
    shared = origin | {
        "task_id": spec.task_id,
        "is_copy": "grades" in mark,
        "log_imported": IMPORTED_TAG in (spec.tags or []) or None,
        "planned": len(spec.dataset.sample_ids or []) * (spec.config.epochs or 1),
    }
    replies, records = [], []
    for summary in summaries:
        row = reply_row(summary.id, summary.metadata, _OWN)
        # A sample that was interrupted has no reply. It is counted as missing, by `planned`.
        interrupted = row["status"] == "error" and "CancelledError" in (summary.error or "")
        if not row["setup"] or interrupted:
            continue
        own = {
            "row_id": summary.metadata.get("row_id") or opaque_id(*(row[key] for key in _REPLY_KEYS)),
            "written": datetime.fromisoformat(summary.completed_at or spec.created).timestamp(),
        }
        replies.append(row | shared | own)
        records += [record | own for record in _records(summary, origin)]
    return Stored(pl.DataFrame(replies, schema=SCHEMA), pl.DataFrame(records, schema=findings.SCHEMA))


def _records(summary: "EvalSampleSummary", origin: dict[str, str]) -> list[dict[str, Any]]:
    """What was found while the log was written, or by `inspect score`."""
    records = []
    for score in (summary.scores or {}).values():
        notes = score.metadata or {}
        if "rubrics" in notes:
            records += [record | origin for record in format_1.records_in(score.as_dict(), notes)]
        for key, record in notes.items():
            if key.startswith(RECORD_KEY) and isinstance(record, dict):
                evidence = notes.get(f"evidence_{record['check']}") if record["role"] == "judge" else None
                records.append(record | {"evidence": evidence})
    return records
