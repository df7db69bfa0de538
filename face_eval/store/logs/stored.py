"""All that some logs hold: each reply once, and every grade about it."""

import logging
from collections.abc import Collection, Iterable
from pathlib import Path

import polars as pl

from face_eval.content.banks import in_split
from face_eval.core.errors import FaceEvalError
from face_eval.core.paths import listed
from face_eval.core.schema import Schema
from face_eval.store.logs.find import GRADES_DIR, find_logs, grades_dir, logs_in, own_path
from face_eval.store.logs.grades import read_grades, without_private_text
from face_eval.store.logs.kept import kept_lines, restated
from face_eval.store.logs.rows import GENERATION_KEYS, SAMPLE_KEYS, Stored, read_log
from face_eval.store.logs.swaps import GRADED_REPLY

logger = logging.getLogger(__name__)

_CHECK = ("row_id", "role", "grader", "version", "check")


def read_logs(
    paths: Iterable[Path],
    schema: Schema,
    split: str | None = None,
    only: Collection[str] | None = None,
    kept: pl.DataFrame | None = None,
) -> Stored:
    """Each reply has its log's `path`. A grade whose reply is gone, or was generated again, is left out.

    With a `split`, so is the other half of the items, and with `only` every reply that has another `row_id`.
    `kept` stands in for the lines of `kept.jsonl`, before they are written.
    """
    paths = list(paths)
    logs = {own_path(log): read_log(log, schema) for log in find_logs(paths)}
    grades = [stored.grades for stored in logs.values()]
    for folder in _grades_dirs(logs):
        grades += [read_log(log, schema).grades for log in logs_in(folder) if log not in logs]
        grades += [read_grades(path, schema) for path in listed(folder, "*.jsonl")]
    rows = pl.concat(stored.replies.with_columns(path=pl.lit(str(log))) for log, stored in logs.items())
    # Format 1 copied replies into its logs of grades. They count only if those logs were asked for.
    if not any(GRADES_DIR in path.parts[-3:] for path in paths):
        rows = rows.filter(~pl.col("is_copy"))
    if rows.is_empty():
        raise FaceEvalError(f"No samples of a face-eval task in {', '.join(map(str, paths))}.")
    rows = restated(rows, kept_lines(paths) if kept is None else kept)
    if only is not None:
        rows = rows.filter(pl.col("row_id").is_in(list(only)))
    outdated, rows = rows.filter("outdated")["row_id"].n_unique(), rows.remove("outdated")
    if split:
        rows = rows.filter(pl.col("item").is_in(in_split(rows["item"].unique(), split)))
        if rows.is_empty():
            raise FaceEvalError(f"None of the items in these logs is in the {split} half.")
    latest = _latest(rows)
    replies = (
        latest.filter(~pl.col("set_aside"))
        .drop("planned")
        .join(_planned(rows), GENERATION_KEYS, nulls_equal=True, maintain_order="left")
    )
    if replies.is_empty():
        raise FaceEvalError(f"Every sample in {', '.join(map(str, paths))} was excluded or invalidated.")
    # An edit stands over whatever its grader says, in another log or in a later pass.
    edits = without_private_text(pl.concat(stored.grades for stored in logs.values()).filter("edited"))
    others = without_private_text(pl.concat(grades))
    others = others.join(edits, _CHECK, how="anti", nulls_equal=True, maintain_order="left")
    return Stored(
        replies, _about(replies, pl.concat([others, edits])), schema, latest.height - replies.height, outdated
    )


def warn_of_left_out(stored: Stored) -> None:
    """The table counts these among the planned rows that are missing."""
    if stored.left_out:
        logger.warning(f"Samples left out, as excluded or invalidated in Inspect: {stored.left_out:,}.")
    if stored.outdated:
        logger.warning(f"Replies left out, as a later run changed their text or design: {stored.outdated:,}.")


def _grades_dirs(logs: dict[Path, Stored]) -> list[Path]:
    folders = set()
    for log, stored in logs.items():
        for task_id in stored.replies.filter(~pl.col("is_copy"))["task_id"].unique():
            folders |= {grades_dir(place, task_id) for place in (log, log.resolve())}
    return sorted(folders)


def _latest(rows: pl.DataFrame) -> pl.DataFrame:
    """Of a sample's rows, as in a stale log beside its successor, the latest that is not an error."""
    preference = [pl.col("status") != "error", ~pl.col("is_copy"), "written", "set_aside"]
    latest = rows.with_row_index().sort(preference, maintain_order=True).unique(SAMPLE_KEYS, keep="last")
    return latest.sort("index").drop("index")


def _planned(rows: pl.DataFrame) -> pl.DataFrame:
    """Logs of one seed may overlap, so a run planned at least its largest log and all that it has."""
    largest = pl.col("planned").filter(~pl.col("is_copy")).max()
    by_seed = rows.group_by(*GENERATION_KEYS, "seed").agg(
        planned=pl.max_horizontal(largest, pl.struct("sample_id", "epoch").n_unique())
    )
    return by_seed.group_by(GENERATION_KEYS).agg(pl.col("planned").sum())


def read_originals(logs: Iterable[Path], schema: Schema) -> Stored:
    """Without answers to edited reasoning, and the copies beside them, which would pass for real replies."""
    stored = read_logs(logs, schema)
    warn_of_left_out(stored)
    generated = [experiment.name for experiment in schema.experiments if experiment.command == "run"]
    replies = stored.replies.filter(pl.col("task").is_in(generated))
    if replies.is_empty():
        raise FaceEvalError("These logs hold no original replies. Give the logs of the run itself.")
    return Stored(replies, _about(replies, stored.grades), schema)


def _about(replies: pl.DataFrame, grades: pl.DataFrame) -> pl.DataFrame:
    return grades.filter(GRADED_REPLY.is_in(replies["row_id"].implode()))
