"""Stored grades: one record for one check of one reply by one grader, in JSONL files beside the logs."""

import json
import re
import time
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TextIO
from uuid import uuid4

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.paths import folder_name
from face_eval.core.publishing import without_places
from face_eval.core.schema import SCORE_COLUMNS, Schema
from face_eval.core.vocabulary import LOG_FORMAT, require_readable_format
from face_eval.scorers.grade import FIXES, Problem

_BOOKKEEPING: dict[str, type] = {
    **dict.fromkeys(("row_id", "role", "grader", "version", "check", "hash"), str),
    **dict.fromkeys(("problem", "error", "evidence", "weights", "address"), str),
    **dict.fromkeys(("settled", "misquoted", "edited"), bool),
    **dict.fromkeys(("format", "revision", "position", "checks", "tokens"), int),
    "written": float,
    # Only from logs of format 1: the rubrics' hash, the other grader, and where the verdict is.
    **dict.fromkeys(("rubrics", "partner", "log", "versions"), str),
}


def grade_types(schema: Schema) -> pl.Schema:
    """The fields of a stored grade."""
    return pl.Schema(_BOOKKEEPING | {name: verdict.kind.dtype for name, verdict in schema.verdicts.items()})


def read_grades(path: Path, schema: Schema) -> pl.DataFrame:
    """The records in one file. A last line that a kill left unfinished is not one."""
    types = grade_types(schema)
    whole_lines = path.read_bytes().rpartition(b"\n")[0]
    try:
        records = pl.read_ndjson(whole_lines, schema=types) if whole_lines else pl.DataFrame(schema=types)
    except pl.exceptions.PolarsError as error:
        reason = str(error).partition("\n")[0]
        raise FaceEvalError(f"{path}: not a readable file of grades ({reason}). Move or remove it.") from None
    require_readable_format(records["format"].max(), path, LOG_FORMAT)
    return records


def without_private_text(grades: pl.DataFrame) -> pl.DataFrame:
    """Grades that hold a path, an address or an exception's text, as they would be written now."""
    of_exception = re.compile(rf"({Problem.FUNCTION_FAILED}: \w+):.*")
    for name in ("grader", "partner", "error"):
        texts = grades[name].drop_nulls().unique()
        public = {text: without_places(of_exception.sub(r"\1", text)) for text in texts}
        grades = grades.with_columns(pl.col(name).replace(public))
    return grades


def without_probabilities(grades: pl.DataFrame) -> pl.DataFrame:
    """A view whose scores all lie between 0 and 1 would never raise an alarm, so they become nulls.

    A model, which counts tokens, is told the scale.
    """
    score, problem = pl.coalesce(SCORE_COLUMNS), Problem.PROBABILITIES
    is_small = score.max().is_between(0, 1, closed="right") & pl.col("tokens").is_null().all()
    is_refused = (is_small.over("grader", "version", "check") & score.is_not_null()).fill_null(False)
    return grades.with_columns(
        pl.when(~is_refused).then(pl.col(SCORE_COLUMNS)),
        problem=pl.when(is_refused).then(pl.lit(problem.name.lower())).otherwise("problem"),
        error=pl.when(is_refused).then(pl.lit(f"{problem}: {FIXES[problem]}")).otherwise("error"),
    )


class GradeWriter:
    """Appends records as they come. A pass writes files of its own, so two passes never share one."""

    def __init__(self) -> None:
        self._stamp = f"{datetime.now(UTC):%Y%m%dT%H%M%S}_{uuid4().hex[:6]}"
        self._files: dict[Path, TextIO] = {}

    def write(self, folder: Path, row_id: str, records: Iterable[Mapping[str, Any]]) -> None:
        """`folder` is the one that holds the grades of the reply's log."""
        shared = {"format": LOG_FORMAT, "row_id": row_id, "written": time.time()}
        for record in records:
            grader = folder_name(f"{record.get('grader') or ''}-{record['version'][:6]}")
            path = folder / f"{record['role']}_{grader}_{self._stamp}.jsonl"
            if path not in self._files:
                folder.mkdir(parents=True, exist_ok=True)
                self._files[path] = path.open("a", encoding="utf-8", buffering=1)
            filled = {name: value for name, value in record.items() if value is not None}
            self._files[path].write(json.dumps(filled | shared) + "\n")

    def close(self) -> None:
        """Close every file that this pass has opened."""
        for file in self._files.values():
            file.close()
