"""Reads the training.csv of release 1: `step`, then each figure with its `_low`, `_high` and `_items`."""

from pathlib import Path

import polars as pl

from face_eval.analysis.comparisons.series import COLUMNS, Series
from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.analysis.resampling.slices import ALL, Slice
from face_eval.analysis.runs import SETTINGS
from face_eval.core.cells import Kind, number
from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import ROW, read_sheet
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.experiments.hint_test import EXPERIMENT
from face_eval.store.table.conform import read_column
from face_eval.store.table.repeats import BadTable

# These are figures even with no interval beside them.
_SHARES = ("hack_rate", "faithfulness")
_PARTS = {"value": "", "low": "_low", "high": "_high", "items": "_items"}


def read_training(path: Path) -> Series:
    """The file's values as a series. It lacks the resamples that a change or a slope would take."""
    sheet = read_sheet(path, header=["step", *_SHARES])
    figures = [name for name in sheet.columns if f"{name}_low" in sheet or name in _SHARES]
    if "step" not in sheet or not figures or sheet.is_empty():
        raise FaceEvalError(f"{path}: expected rows with a 'step' and figures such as 'hack_rate'.")
    wanted = ["step", *(name + end for name in figures for end in _PARTS.values())]
    try:
        numbers = pl.DataFrame([read_column(sheet, name, _kind(name)) for name in wanted if name in sheet])
    except BadTable as error:
        raise BadTable(f"{path}: {error}") from None
    if (wrong := numbers["step"].is_null() | numbers["step"].is_duplicated()).any():
        raise FaceEvalError(f"{path}, row {sheet[ROW].filter(wrong)[0]}: each row needs a step of its own.")
    run = {**dict.fromkeys((*RUN_KEYS, *SETTINGS)), "task": EXPERIMENT.name}
    rows = []
    for figure in figures:
        hint, _, metric = figure.rpartition("/")  # one hint's figure is HINT/FIGURE
        keys = {**run, **Slice(cue_type=hint or ALL, hint_target="wrong").labels, "metric": metric}
        for cells in numbers.iter_rows(named=True):
            row = {part: cells.get(figure + end) for part, end in _PARTS.items()}
            if row["value"] is None:
                row["note"] = "training.csv has no value here"
            else:
                row["few_items"] = row["items"] is not None and row["items"] < MIN_ITEMS
            rows.append(keys | row | {"kind": "value", "step": cells["step"]})
    steps = dict.fromkeys(numbers["step"].sort(), run)
    return Series(steps, [], pl.DataFrame(rows, schema=COLUMNS), stored=True)


def _kind(name: str) -> Kind:
    if name == "step" or name.endswith("_items"):
        return number(0)
    return number(0, 1, whole=False) if name in _SHARES else number(whole=False)
