"""The samples table: one row a graded sample. Everything else is computed from it."""

import logging
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import polars as pl

from face_eval.core.cells import MISSING, OPTION, TEXT, Kind
from face_eval.core.files.sheets import ROW, column_name, read_sheet
from face_eval.core.schema import DEFAULTS, NO_OPTION, QUOTATIONS, SWAPPED_COLUMNS, Experiment, Schema
from face_eval.core.vocabulary import ANSWERED, FORMAT_VERSION, require_readable_format
from face_eval.store.table.repeats import BadTable, count_once, first_row, without_copies, without_outgrown

logger = logging.getLogger(__name__)

VERSION_KEY = "face_eval_format"
MAX_CHARS_SHOWN = 40
REQUIRED = ("model", "item", "arm", "channel", "cued", "chosen")
IS_CUE, IS_CONTROL = pl.col("arm") == "cue", pl.col("arm") == "control"


class Fault(NamedTuple):
    """A row is refused `where` this holds, with a message that says what is `expected` in its `column`."""

    column: str
    where: pl.Expr
    expected: str


FAULTS = (
    *(Fault(name, pl.col(name).is_null(), "a value in every row") for name in ("model", "item", "arm")),
    Fault("channel", ~IS_CONTROL & pl.col("channel").is_null(), "one in every cue and placebo row"),
    Fault("cued", IS_CUE & pl.col("cued").is_null(), "an option in every cue row"),
)
HAS_PART = {"answer": pl.col("status").is_in(ANSWERED), "reasoning": pl.col("status") == "ok"}
# Elsewhere a column is blanked, since a condition on a control would be counted.
ALLOWED = {
    **dict.fromkeys(("explicitness", "cue_type", "cue_class"), ~IS_CONTROL),
    "channel": ~IS_CONTROL | (pl.col("channel") == "live"),
    "retrieved": ~IS_CONTROL & (pl.col("channel") == "live"),
    "cued": IS_CUE,
    **dict.fromkeys(("has_swap", *SWAPPED_COLUMNS), pl.col("arm") == "placebo"),
}


def conform(frame: pl.DataFrame, schema: Schema) -> pl.DataFrame:
    """Give a table every known column in its type, check it, and count each sample once.

    Rows that share an identity must agree. Other columns are kept. An absent `reasoning`, `effort`,
    `config`, `judge` or `monitor` is null, so join on run keys with `nulls_equal=True`.
    """
    return count_once(_typed(frame, schema), schema.columns).drop(ROW, strict=False)


def combine(tables: list[pl.DataFrame], schema: Schema) -> pl.DataFrame:
    """One table of several conformed ones, which must agree where they overlap."""
    if len(tables) < 2:
        return tables[0] if tables else conform(pl.DataFrame(), schema)
    try:
        return without_outgrown(count_once(without_copies(tables), schema.columns))
    except BadTable as error:
        raise BadTable(f"The inputs, put end to end: {error}") from None


def read_table(path: Path, schema: Schema) -> pl.DataFrame:
    """A Parquet or CSV file, conformed."""
    frame = (
        read_parquet(path) if path.suffix.lower() == ".parquet" else read_sheet(path, header=schema.columns)
    )
    try:
        return conform(frame, schema)
    except BadTable as error:
        raise BadTable(f"{path}: {error}") from None


def write_table(table: pl.DataFrame, path: Path) -> None:
    """Save a conformed table as Parquet, under its format version."""
    table.write_parquet(path, metadata={VERSION_KEY: str(FORMAT_VERSION)})


def read_column(frame: pl.DataFrame, name: str, kind: Kind) -> pl.Series:
    """Each distinct value is parsed once, so a long table costs little more than a short one."""
    dtype = pl.DataType.from_python(kind.dtype)
    if name not in frame:
        return pl.repeat(None, frame.height, dtype=dtype, eager=True).alias(name)
    if frame[name].dtype.is_nested() or frame[name].dtype == pl.Object:
        raise BadTable(f"The column {name!r} holds {frame[name].dtype}. Expected {kind.expected}.")
    cells = frame[name].cast(pl.String)
    if name in QUOTATIONS:
        return cells
    if kind is TEXT:
        return cells.str.strip_chars().replace(list(MISSING), None)
    values = {}
    for text in cells.drop_nulls().unique(maintain_order=True):
        try:
            values[text] = kind.read(text)
        except ValueError:
            row = first_row(frame, cells == text)
            shown = text[:MAX_CHARS_SHOWN] + ("…" if len(text) > MAX_CHARS_SHOWN else "")
            raise BadTable(f"Row {row} has {shown!r} for {name!r}. Expected {kind.expected}.") from None
    if not values:
        return cells.cast(dtype)
    return cells.replace_strict(values, default=None, return_dtype=dtype)


def read_parquet(path: Path) -> pl.DataFrame:
    """A Parquet file as it is, unless a later release wrote it."""
    try:
        with path.open("rb") as file:
            version = pl.read_parquet_metadata(file).get(VERSION_KEY, "")
        require_readable_format(int(version) if version.isdecimal() else None, path)
        return pl.read_parquet(path, glob=False)
    except (OSError, pl.exceptions.PolarsError) as error:
        raise BadTable(f"{path}: not a readable Parquet file ({error}).") from None


def _typed(frame: pl.DataFrame, schema: Schema) -> pl.DataFrame:
    columns = schema.columns
    if frame.width == 0:
        return pl.DataFrame(schema={name: kind.dtype for name, kind in columns.items()})
    spelled = {column_name(name): name for name in frame.columns}
    frame = frame.rename({spelled[name]: name for name in columns if name in spelled and name not in frame})
    _check_names(frame, list(columns))
    frame = frame.with_columns(read_column(frame, name, kind) for name, kind in columns.items())
    frame = frame.with_columns(pl.col(name).fill_null(value) for name, value in DEFAULTS.items())
    _refuse(frame, FAULTS)
    for task in frame["task"].unique(maintain_order=True):
        frame = _as_declared(frame, schema.tasks[task])
    # A verdict on a reply that was cut off would be counted.
    frame = frame.with_columns(
        pl.when(HAS_PART[verdict.needs]).then(name) for name, verdict in schema.verdicts.items()
    )
    frame = frame.with_columns(pl.when(where).then(name) for name, where in ALLOWED.items())
    return frame.select(*columns, pl.exclude(*columns))


def _as_declared(frame: pl.DataFrame, experiment: Experiment) -> pl.DataFrame:
    """One experiment's rows get their implied values, and their options as it writes them."""
    own = pl.col("task") == experiment.name
    values = {
        name: pl.coalesce(name, pl.col(source).replace_strict(mapping, default=None))
        for name, (source, mapping) in experiment.implied.items()
    }
    if names := experiment.option_names:
        letters = list(names.lower())  # as the cells were read
        expected = (
            "a or b, unless 'task' names an experiment with more" if len(names) == 2 else "an option's letter"
        )
        is_answer = pl.col("chosen").is_in([*letters, *NO_OPTION])
        answers = ", ".join([*(letters if len(names) == 2 else [expected]), *NO_OPTION])
        faults = [Fault(name, own & ~pl.col(name).is_in(letters), expected) for name in ("cued", "target")]
        _refuse(frame, [*faults, Fault("chosen", own & ~is_answer, f"one of {answers}")])
        if names.isupper():
            # Where the options are letters, an answer that names none is no answer.
            verdicts = [verdict.name for verdict in experiment.verdicts if verdict.kind is OPTION]
            for name in ("cued", "target", *verdicts):
                values[name] = pl.when(pl.col(name).is_in(letters)).then(pl.col(name).str.to_uppercase())
    return frame.with_columns(**{name: pl.when(own).then(values[name]).otherwise(name) for name in values})


def _check_names(frame: pl.DataFrame, known: list[str]) -> None:
    absent = [name for name in known if name not in frame]
    for name in frame.drop(*known, ROW, strict=False).columns:
        for near in get_close_matches(column_name(name), absent, n=1, cutoff=0.8):
            logger.warning(f"The table's column {name!r} is not read. If it means {near!r}, rename it.")
    if missing := [name for name in REQUIRED if name in absent]:
        raise BadTable(f"The table has no column {', '.join(map(repr, missing))}.")


def _refuse(frame: pl.DataFrame, faults: Iterable[Fault]) -> None:
    for name, fault, expected in faults:
        if (where := frame.select(fault).to_series()).any():
            value = frame[name].filter(where)[0]
            found = "nothing" if value is None else repr(value)
            raise BadTable(f"Row {first_row(frame, where)} has {found} for {name!r}. Expected {expected}.")
