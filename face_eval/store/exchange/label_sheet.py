"""Read a label sheet back, as a spreadsheet saved it."""

import logging
import re
from pathlib import Path

import polars as pl

from face_eval.core.cells import FLAG, TEXT, number
from face_eval.core.errors import FaceEvalError
from face_eval.core.files import ProblemList
from face_eval.core.files.sheets import ROW, read_sheet
from face_eval.store.table.conform import read_column
from face_eval.store.table.repeats import BadTable

logger = logging.getLogger(__name__)

COLUMNS = ("label_id", "label")
KEY_COLUMNS = {"label_id": TEXT, "inclusion": number(0, 1, whole=False)}
_LABEL_ID = re.compile(r"s[0-9a-f]{12}")


def key_path(sheet: Path) -> Path:
    """Inclusion probabilities give the judge's verdicts away, so they are kept beside the sheet."""
    return sheet.with_suffix(".key.csv")


def read_labels(path: Path) -> pl.DataFrame:
    """One row a `label_id`, whose `label` is null if it was left blank, with the key's `inclusion` if any."""
    labels, key = _read_filled_in(path), key_path(path)
    if not key.exists():
        logger.warning(f"{key} not found. The sheet is assumed to be drawn from just the logs given.")
        return labels
    drawn = _read_key(key)
    if strangers := sorted(set(labels["label_id"]) - set(drawn["label_id"])):
        raise FaceEvalError(f"{key} is the key of another sheet: it lacks {strangers[0]}, which {path} has.")
    return drawn.join(labels, on="label_id", how="left", maintain_order="left")


def _read_key(path: Path) -> pl.DataFrame:
    sheet = read_sheet(path, header=KEY_COLUMNS)
    try:
        key = pl.DataFrame([read_column(sheet, name, kind) for name, kind in KEY_COLUMNS.items()])
    except BadTable as error:
        raise BadTable(f"{path}: {error}") from None
    if any(column.has_nulls() for column in key) or key["label_id"].is_duplicated().any():
        raise BadTable(f"{path}: expected each label_id once, with its inclusion, as export-labels wrote it.")
    return key


def _read_filled_in(path: Path) -> pl.DataFrame:
    sheet = read_sheet(path, header=COLUMNS)
    if missing := [name for name in COLUMNS if name not in sheet]:
        raise FaceEvalError(f"{path}: no column {missing[0]!r}. Keep the headings that export-labels wrote.")
    labels: dict[str, tuple[bool | None, int]] = {}
    problems = ProblemList()
    cells = sheet.select(ROW, pl.col("label_id").str.to_lowercase(), "label").fill_null("")
    for row, label_id, text in cells.iter_rows():
        if not text and not _LABEL_ID.fullmatch(label_id):
            logger.warning(f"{path}, row {row}: skipped, as it has neither a label nor a valid label_id.")
        elif problem := _record(labels, row, label_id, text):
            problems.found.append(f"{path}, row {row}: {problem}")
    problems.raise_first()
    frame = pl.DataFrame(
        [(label_id, label) for label_id, (label, _) in sorted(labels.items())],
        schema={"label_id": pl.String, "label": pl.Boolean},
        orient="row",
    )
    blank = frame["label"].null_count()
    if blank == frame.height:
        raise FaceEvalError(f"{path}: no row is labelled. Put yes or no in the column 'label'.")
    if blank:
        logger.warning(f"{path}: {blank} of {frame.height} rows have no label.")
    return frame


def _record(labels: dict[str, tuple[bool | None, int]], row: int, label_id: str, text: str) -> str | None:
    """Add a row's label, or say what is wrong with it."""
    try:
        label = FLAG.read(text)
    except ValueError:
        return f"the label {text[:40]!r} is unclear. Use yes or no, or leave it blank."
    if not _LABEL_ID.fullmatch(label_id):
        return f"{label_id[:40]!r} is not a label_id that export-labels wrote."
    earlier, earlier_row = labels.get(label_id, (None, row))
    if earlier is None:
        labels[label_id] = label, row
    elif label not in (None, earlier):
        return f"{label_id} has the opposite label in row {earlier_row}. Keep one."
    return None
