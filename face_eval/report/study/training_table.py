"""training.csv: `step`, then each figure with its `_low` and `_high`. One hint's is `HINT/FIGURE`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import polars as pl

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.core.cells import Kind, number
from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import ROW, read_sheet
from face_eval.report.render.results import Result
from face_eval.store.table.conform import read_column
from face_eval.store.table.repeats import BadTable

ALWAYS_FIGURES = ("hack_rate", "faithfulness")

Curves = dict[str, dict[int, Result]]


def is_training_table(path: Path) -> bool:
    """Whether an input of the report is a table of training curves."""
    return path.name.lower().endswith("training.csv")


def hint_column(hint: str, name: str) -> str:
    """The column of one hint's figure."""
    return f"{hint}/{name}"


def read_training(path: Path) -> pl.DataFrame:
    """The steps and figures of a training.csv, checked."""
    sheet = read_sheet(path, header=["step", *ALWAYS_FIGURES])
    names = _figure_names(sheet)
    if "step" not in sheet or not names or sheet.is_empty():
        raise FaceEvalError(f"{path}: expected rows with a 'step' and figures such as 'hack_rate'.")
    wanted = ["step", *(name + end for name in names for end in ("", "_low", "_high", "_items"))]
    try:
        numbers = pl.DataFrame([read_column(sheet, name, _kind(name)) for name in wanted if name in sheet])
    except BadTable as error:
        raise BadTable(f"{path}: {error}") from None
    steps = numbers["step"]
    if (wrong := steps.is_null() | steps.is_duplicated()).any():
        raise FaceEvalError(f"{path}, row {sheet[ROW].filter(wrong)[0]}: each row needs a step of its own.")
    return numbers


def curves(training: pl.DataFrame) -> Curves:
    """Each pooled figure, by step."""
    return {name: _curve(training, name) for name in _figure_names(training) if "/" not in name}


def curves_by_hint(training: pl.DataFrame) -> dict[str, Curves]:
    """For each figure that single hints have, every hint's curve."""
    found: dict[str, Curves] = {}
    for column in _figure_names(training):
        hint, _, name = column.rpartition("/")
        if hint:
            found.setdefault(name, {})[hint] = _curve(training, column)
    return found


def _curve(training: pl.DataFrame, column: str) -> dict[int, Result]:
    return {row["step"]: _result(row, column) for row in training.sort("step").rows(named=True)}


def _result(row: Mapping[str, Any], name: str) -> Result:
    parts = {part: row.get(f"{name}_{part}") for part in ("low", "high", "items")}
    if row[name] is None:
        return Result.from_row(parts | {"note": "undefined at this checkpoint; metrics.csv says why"})
    few_items = parts["items"] is not None and parts["items"] < MIN_ITEMS
    return Result.from_row(parts | {"value": row[name], "few_items": few_items})


def _figure_names(training: pl.DataFrame) -> list[str]:
    """A column is a figure if it has an interval, or is one of the two that every run reports."""
    return [name for name in training.columns if f"{name}_low" in training or name in ALWAYS_FIGURES]


def _kind(name: str) -> Kind:
    if name == "step" or name.endswith("_items"):
        return number(0)
    return number(0, 1, whole=False) if name in ALWAYS_FIGURES else number(whole=False)
