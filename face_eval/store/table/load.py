"""Logs and tables become one samples table."""

import logging
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.schema import Schema
from face_eval.store.logs.find import TABLE_SUFFIXES
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.conform import combine, read_table
from face_eval.store.table.join import build_table

logger = logging.getLogger(__name__)

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


def load_table(paths: Paths, schema: Schema) -> pl.DataFrame:
    """The samples table of any logs, folders of logs and saved tables.

    A sample that appears twice, as in a stale log beside its successor, counts once.
    """
    given = as_paths(paths)
    tables = [path for path in given if path.suffix.lower() in TABLE_SUFFIXES and path.is_file()]
    frames = [read_table(path, schema) for path in tables]
    if logs := [path for path in given if path not in tables]:
        frames.append(_graded(read_logs(logs, schema)))
    return combine(frames, schema)


def as_paths(paths: Paths) -> list[Path]:
    """One path or several, as a list."""
    return [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]


def _graded(stored: Stored) -> pl.DataFrame:
    """Refuses a run that no judge has seen, unless it has no reply at all."""
    table = build_table(stored)
    judged, unjudged = table.filter(is_judged=True), table.filter(is_judged=False)
    answered = stored.replies.join(unjudged, "row_id", how="semi").filter(pl.col("status") != "error")
    logs = answered["path"].unique().sort()
    if len(logs):
        more = f" and {len(logs) - 1} more" if len(logs) > 1 else ""
        raise FaceEvalError(f"Not graded: {logs[0]}{more}. Run: face-eval score LOGS --judge J --monitor K")
    for log, count in unjudged["log"].value_counts(sort=True).rows():
        message = f"All {count} samples of {log} failed. `inspect view` shows why."
        if judged.is_empty():
            raise FaceEvalError(message)
        logger.warning(f"{message} The table leaves that run out.")
    return judged.drop("is_judged")
