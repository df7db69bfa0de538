"""`kept.jsonl`: which earlier replies a run has taken in as its own, and which it has found out of date."""

import time
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.paths import files_under
from face_eval.core.vocabulary import KEPT_FORMAT, require_readable_format

KEPT_FILE = "kept.jsonl"
# These stand over what a reply's own log says.
RESTATED: dict[str, type] = {
    **dict.fromkeys(("setup", "content", "sent", "settings_hash"), str),
    "planned": int,
    "outdated": bool,
}
_FIELDS = pl.Schema({"row_id": str, "log": str, **RESTATED, "format": int, "written": float})


def kept_files(paths: Iterable[Path]) -> list[Path]:
    """Those at any depth in folders, and those beside files."""
    found = [each for path in paths for each in (files_under(path) if path.is_dir() else _beside(path))]
    return [path for path in dict.fromkeys(found) if path.name == KEPT_FILE]


def _beside(log: Path) -> Iterable[Path]:
    return log.parent.glob(KEPT_FILE)


def logs_named(file: Path) -> list[Path]:
    """The logs that hold a file's replies. One that is gone shows as planned rows that are missing."""
    logs = [file.parent.resolve() / log for log in _read(file)["log"].unique().sort()]
    return [log for log in logs if log.is_file()]


def kept_lines(paths: Iterable[Path]) -> pl.DataFrame:
    """The lines of all `kept_files`, oldest first."""
    return pl.concat([pl.DataFrame(schema=_FIELDS), *map(_read, kept_files(paths))]).sort("written")


def restated(replies: pl.DataFrame, lines: pl.DataFrame) -> pl.DataFrame:
    """Each reply as the last line about it has it."""
    return replies.update(lines.unique("row_id", keep="last").select("row_id", *RESTATED), on="row_id")


def write_kept(folder: Path, lines: pl.DataFrame) -> None:
    """Whole or not at all. Each `log` is a path from `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f".{uuid4().hex[:8]}.draft"
    lines.with_columns(format=KEPT_FORMAT, written=time.time()).select(_FIELDS.names()).write_ndjson(draft)
    draft.replace(folder / KEPT_FILE)


def _read(file: Path) -> pl.DataFrame:
    try:
        lines = pl.read_ndjson(file.read_bytes(), schema=_FIELDS).drop_nulls(["row_id", "log"])
    except pl.exceptions.PolarsError as error:
        reason = str(error).partition("\n")[0]
        raise FaceEvalError(
            f"{file}: not readable ({reason}). Remove it, and run its command again."
        ) from None
    require_readable_format(lines["format"].max(), file, KEPT_FORMAT)
    return lines
