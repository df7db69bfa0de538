"""One log's replies and grades, read through its summaries and cached as Parquet."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from itertools import pairwise, starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import uuid4

import polars as pl
from platformdirs import user_cache_path

from face_eval.core.cells import as_name
from face_eval.core.errors import FaceEvalError
from face_eval.core.hashing import opaque_id, short_hash
from face_eval.core.schema import DEFAULTS, Schema
from face_eval.core.vocabulary import IMPORTED_TAG, LOG_FORMAT, LOG_MARK, require_readable_format
from face_eval.store.logs.find import own_path
from face_eval.store.logs.grades import grade_types
from face_eval.store.logs.scores import SCORE_NAME, has_records, is_excluded, records_in

if TYPE_CHECKING:
    from inspect_ai.log import EvalSampleSummary
    from inspect_ai.scorer import SampleScore, Score

# A reply's run, before any grader. `setup` and the graders' versions together make the table's `config`.
GENERATION_KEYS = ("task", "model", "prompt", "reasoning", "effort", "setup")
SAMPLE_KEYS = (*GENERATION_KEYS, "seed", "sample_id", "epoch")
# A reply that was generated again is another row, and its earlier verdicts do not follow it.
_REPLY_KEYS = (*SAMPLE_KEYS, "status", "reasoning_hash", "answer_hash")
_BOOKKEEPING: dict[str, type] = {
    **dict.fromkeys(("setup", "sample_id", "row_id", "log", "versions", "task_id", "options_hash"), str),
    **dict.fromkeys(("is_copy", "log_imported", "several_turns", "set_aside", "outdated"), bool),
    "made_under": str,  # the `setup` in its own log, which a later run may restate
    "planned": int,
    "written": float,
}


@dataclass(frozen=True)
class Stored:
    """Replies, and their grades. A reply `is_copy` if it is from format 1's log of grades.

    A reply is `set_aside` if it was excluded or invalidated in Inspect. `left_out` counts those, and
    `outdated` those that a later run has found to be of earlier content.
    """

    replies: pl.DataFrame
    grades: pl.DataFrame
    schema: Schema
    left_out: int = 0
    outdated: int = 0


class _Sample(NamedTuple):
    id: object
    metadata: Mapping[str, Any]
    scores: Mapping[str, "Score"]
    written: float
    several_turns: bool | None = None
    invalidated: bool = False


def options_hash(metadata: Mapping[str, Any]) -> str:
    """Of a sample's options, in their letters' order."""
    return short_hash([as_name(text) for text in metadata["option_texts"].values()])


def reply_types(schema: Schema) -> pl.Schema:
    """The fields of a stored reply's row."""
    return pl.Schema({name: kind.dtype for name, kind in schema.recorded.items()} | _BOOKKEEPING)


def read_log(log: Path, schema: Schema) -> Stored:
    """Empty for a log of another task."""
    stat, fields = log.stat(), [reply_types(schema).names(), grade_types(schema).names()]
    key = short_hash(str(own_path(log)), stat.st_size, stat.st_mtime_ns, version("face-eval"), fields)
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
    samples = (
        _Sample(each.sample_id, each.sample_metadata or {}, {SCORE_NAME: each.score}, 0) for each in scores
    )
    return _stored(samples, {}, schema)


def _read(log: Path, schema: Schema) -> Stored:
    # A report over cached logs never pays the seconds that importing Inspect takes.
    from inspect_ai.log import read_eval_log, read_eval_log_sample_summaries

    from face_eval.store.logs.header import naming_damage, read_header

    header = read_header(log)
    spec = header.eval
    mark = (spec.metadata or {}).get(LOG_MARK)
    if not mark:
        return _stored([], {}, schema)
    require_readable_format(mark["format"], log, LOG_FORMAT)
    is_imported = IMPORTED_TAG in (spec.tags or [])
    with naming_damage(log):
        summaries = read_eval_log_sample_summaries(log)
        whole = {}
        if header.invalidated or any(_leaves_out_too_much(each, is_imported) for each in summaries):
            for each in (
                read_eval_log(log, exclude_fields={"messages", "events", "attachments"}).samples or []
            ):
                whole[each.id, each.epoch] = each.metadata, each.scores, each.invalidation is not None
    shared = {
        "log": log.name,
        "versions": f"face-eval {mark['version']}, inspect-ai {spec.packages.get('inspect_ai')}",
        "task_id": spec.task_id,
        "is_copy": "grades" in mark,
        "log_imported": is_imported or None,
        "planned": len(spec.dataset.sample_ids or []) * (spec.config.epochs or 1),
    }
    samples = []
    for summary in summaries:
        # A sample that was interrupted has no reply. It is counted as missing, by `planned`.
        has_reply = summary.metadata.get("status", "error") != "error"
        if has_reply or "CancelledError" not in (summary.error or ""):
            written = datetime.fromisoformat(summary.completed_at or spec.created).timestamp()
            metadata, scores, invalidated = whole.get(
                (summary.id, summary.epoch), (summary.metadata, summary.scores, False)
            )
            samples.append(
                _Sample(
                    summary.id, metadata, scores or {}, written, _took_several_turns(summary), invalidated
                )
            )
    return _stored(samples, shared, schema)


def _took_several_turns(summary: "EvalSampleSummary") -> bool:
    """An import has all its earlier turns in `input`, where only the tool channel's one call is prefilled."""
    roles = [] if isinstance(summary.input, str) else [message.role for message in summary.input]
    calls = list(pairwise(roles)).count(("assistant", "tool"))
    prefilled = int(summary.metadata.get("channel") == "tool")
    return calls > prefilled or (summary.message_count or 0) > len(summary.input) + 1


def _leaves_out_too_much(summary: "EvalSampleSummary", is_imported: bool) -> bool:
    """A summary has no long list of options, and none of a score's history."""
    score = (summary.scores or {}).get(SCORE_NAME)
    lacks_options = is_imported and not isinstance(summary.metadata.get("option_texts"), dict)
    return lacks_options or (score is not None and not has_records(score.metadata))


def _stored(samples: Iterable[_Sample], of_log: dict[str, Any], schema: Schema) -> Stored:
    replies, records = [], []
    for sample in samples:
        row = {name: sample.metadata.get(name) for name in (*schema.recorded, "setup")}
        if not row["setup"]:  # the solver never started on it
            continue
        row |= {
            "sample_id": str(sample.id),
            "made_under": row["setup"],
            "outdated": False,
            "status": row["status"] or "error",
            "outcome": row["outcome"] or DEFAULTS["outcome"],
            "several_turns": sample.several_turns,
            "set_aside": sample.invalidated or any(starmap(is_excluded, sample.scores.items())),
            "options_hash": options_hash(sample.metadata) if of_log.get("log_imported") else None,
        }
        row_id = sample.metadata.get("row_id") or opaque_id(*(row[key] for key in _REPLY_KEYS))
        own = {"row_id": row_id, "written": sample.written}
        replies.append(row | of_log | own)
        try:
            for name, score in () if row["set_aside"] else sample.scores.items():
                records += [each | own for each in records_in(name, score, row["cued"], of_log, schema)]
        except FaceEvalError as error:
            raise FaceEvalError(f"{of_log.get('log', 'The log')}, sample {sample.id}: {error}") from None
    return Stored(
        pl.DataFrame(replies, reply_types(schema)), pl.DataFrame(records, grade_types(schema)), schema
    )
