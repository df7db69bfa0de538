"""Logs and tables become one samples table."""

import logging
from collections.abc import Collection, Iterable
from os import PathLike, fspath
from pathlib import Path

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.paths import local_path
from face_eval.core.publishing import NAMING, without_folders
from face_eval.core.schema import Schema
from face_eval.store.logs.find import TABLE_SUFFIXES
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.stored import read_logs, warn_of_left_out
from face_eval.store.table.conform import combine, read_table
from face_eval.store.table.join import build_table

logger = logging.getLogger(__name__)

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]


def load_table(paths: Paths, schema: Schema, only: Collection[str] | None = None) -> pl.DataFrame:
    """The samples table of any logs, folders of logs and saved tables.

    A sample that appears twice, as in a stale log beside its successor, counts once. `only` names the
    replies to take from the logs.
    """
    given = as_paths(paths)
    tables = [path for path in given if path.suffix.lower() in TABLE_SUFFIXES and path.is_file()]
    frames = [read_table(path, schema) for path in tables]
    if logs := [path for path in given if path not in tables]:
        frames.append(_graded(read_logs(logs, schema, only=only)))
    return combine(_under_full_names(frames) if tables and logs else frames, schema)


def _under_full_names(frames: list[pl.DataFrame]) -> list[pl.DataFrame]:
    """A report's table hides the paths in names. Beside its logs, which come last, it is the same run."""
    texts = frames[-1].select(NAMING).unpivot()["value"].drop_nulls().unique()
    full = {without_folders(text): text for text in texts}
    return [frame.with_columns(pl.col(NAMING).replace(full)) for frame in frames]


def as_paths(paths: Paths) -> list[Path]:
    """One path or several, as a list."""
    return [local_path(fspath(path)) for path in ([paths] if isinstance(paths, str | PathLike) else paths)]


def _graded(stored: Stored) -> pl.DataFrame:
    """Refuses a run that no judge has seen, unless it has no reply at all."""
    warn_of_left_out(stored)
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
