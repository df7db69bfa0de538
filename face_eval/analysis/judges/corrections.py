"""A reader's corrections of single verdicts. They are chosen and not sampled, so they check no judge.

The table keeps the judge's own verdicts, and the corrections beside them in `corrections`, as in
`verbalised=yes; chosen=a`. `corrected` puts them in the verdicts' place, for the figures.
"""

from pathlib import Path
from typing import Any

import polars as pl

from face_eval.analysis.runs import Samples
from face_eval.core.cells import FALSE, FLAG, OPTION, TRUE
from face_eval.core.files import FileProblems, ProblemList
from face_eval.core.files.sheets import ROW, column_name, read_sheet
from face_eval.core.schema import CHOSEN, NO_OPTION, Experiment, Schema, Verdict
from face_eval.store.table.conform import HAS_PART

COLUMNS = ("row_id", "verdict", "value")
NULL = "none"

# For each row id, the value of each corrected verdict, as one of its `choices`.
Corrections = dict[str, dict[str, str]]


def choices(experiment: Experiment, verdict: Verdict, options: int | None) -> list[str]:
    """What a verdict can be corrected to, in a reply with so many options. A number cannot be corrected."""
    if verdict.kind is FLAG:
        return ["yes", "no", NULL]
    if verdict.kind is not OPTION or not experiment.option_names:
        return []
    # Where the options are capitals, an answer that names none is no answer.
    undecided = NO_OPTION if verdict is CHOSEN and experiment.option_names.islower() else ()
    return [*experiment.option_names[:options], *undecided, NULL]


def with_corrections(table: pl.DataFrame, path: Path, schema: Schema) -> pl.DataFrame:
    """The table with a sheet's corrections recorded. They replace any that it had of the same verdicts."""
    sheet = read_sheet(path, header=COLUMNS)
    if missing := [name for name in COLUMNS if name not in sheet]:
        raise FileProblems([f"{path}: no column {missing[0]!r}. Expected {', '.join(COLUMNS)}."])
    if sheet.is_empty():
        raise FileProblems([f"{path}: it holds no correction."])
    entries = [
        (f"{path}, row {row}", *cells) for row, *cells in sheet.select(ROW, *COLUMNS).fill_null("").rows()
    ]
    found = corrections_in(table, schema)
    for row_id, values in _checked(entries, table, schema).items():
        found[row_id] = found.get(row_id, {}) | values
    cells = {row_id: "; ".join(map("=".join, sorted(values.items()))) for row_id, values in found.items()}
    return table.with_columns(corrections=pl.col("row_id").replace_strict(cells, default=None))


def corrections_in(table: pl.DataFrame, schema: Schema) -> Corrections:
    """Those that a table records."""
    cells = table.select("row_id", pl.col("corrections").str.split(";")).drop_nulls("corrections")
    entries = [
        ("The table's column 'corrections'", row_id or "", *entry.partition("=")[::2])
        for row_id, listed in cells.rows()
        for entry in listed
    ]
    return _checked(entries, table, schema) if entries else {}


def corrected(samples: Samples) -> Samples:
    """The samples with each correction in place of every judge's verdict."""
    table, schema = samples.table, samples.schema
    found = corrections_in(table, schema)
    for name in {name for values in found.values() for name in values}:
        own = {row_id: values[name] for row_id, values in found.items() if name in values}
        value = pl.col("row_id").replace_strict(own, default=None).replace(NULL, None)
        if schema.verdicts[name].kind is FLAG:
            value = value == "yes"
        is_corrected = pl.col("row_id").is_in(list(own))
        table = table.with_columns(pl.when(is_corrected).then(value).otherwise(name).alias(name))
    return samples.with_table(table)


def _checked(entries: list[tuple[str, ...]], table: pl.DataFrame, schema: Schema) -> Corrections:
    """Each entry is its place, and then its text under each of `COLUMNS`."""
    named = table.filter(pl.col("row_id").is_in([entry[1].lower() for entry in entries]))
    replies = named.select("row_id", "task", "options", **HAS_PART).rows_by_key(
        "row_id", named=True, unique=True
    )
    found: Corrections = {}
    problems = ProblemList()
    for place, row_id, name, text in entries:
        row_id, name = row_id.lower(), column_name(name)
        try:
            if row_id not in replies:
                raise ValueError(f"no reply has the id {row_id[:40]!r}. Give the logs that it is from.")
            value = _value(replies[row_id], name, text, schema)
            if found.setdefault(row_id, {}).setdefault(name, value) != value:
                raise ValueError(f"{name} of {row_id} is also corrected to {found[row_id][name]}. Keep one.")
        except ValueError as error:
            problems.found.append(f"{place}: {error}")
    problems.raise_first()
    return found


def _value(reply: dict[str, Any], name: str, text: str, schema: Schema) -> str:
    experiment = schema.tasks[reply["task"]]
    verdicts = {verdict.name: verdict for verdict in experiment.verdicts}
    if name not in verdicts:
        raise ValueError(f"{name[:40]!r} is no verdict of this reply. Expected {', '.join(verdicts)}.")
    verdict = verdicts[name]
    if not reply[verdict.needs]:
        raise ValueError(f"this reply has no whole {verdict.needs}, and so no verdict {name}.")
    allowed = choices(experiment, verdict, reply["options"])
    spellings = {value.lower(): value for value in allowed}
    if verdict.kind is FLAG:
        spellings |= dict.fromkeys(TRUE, "yes") | dict.fromkeys(FALSE, "no")
    if text.strip().lower() not in spellings:
        raise ValueError(
            f"{name} cannot be {text[:40]!r}. It can be corrected to: {', '.join(allowed) or 'nothing'}."
        )
    return spellings[text.strip().lower()]
