"""CSV and TSV as people and spreadsheets save them, in and out."""

import csv
import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from pathlib import Path

import polars as pl
import polars.selectors as cs

from face_eval.core.files import FileProblems, reading

ROW = "sheet_row"
SEPARATORS = (",", ";", "\t")
OPENING_ROWS = 50
MAX_CELL_CHARS = 10_000_000
# Text that a spreadsheet would run. Leading apostrophes count, so that escaping can be undone exactly.
FORMULA = r"('*\s*[=+\-@])"

Row = tuple[int, list[str]]


class Sheet:
    """A file under its header, which is the row near the top with the most column names that are known."""

    def __init__(self, path: Path, is_known: Callable[[str], object]) -> None:
        self._path, self._is_known = path, is_known
        if not opening_rows(path, ","):
            raise FileProblems([f"{path}: the file is empty."])
        candidates = [(separator, *row) for separator in SEPARATORS for row in opening_rows(path, separator)]
        self._separator, self._start, self._titles = max(candidates, key=lambda row: len(self._known(row[2])))
        self.known = self._known(self._titles)

    def columns(self) -> list[str]:
        """A name for each column. One with no title, or with a repeated unknown one, is `column_N`."""
        names = {ROW: None}
        for place, name in enumerate(map(column_name, self._titles), 1):
            if name in names and name in self.known:
                raise self._problem(self._start, f"the column {name!r} appears twice.")
            names[name if name and name not in names else f"column_{place}"] = None
        return list(names)[1:]

    def rows(self) -> Iterator[Row]:
        """The rows below the header, each with a cell for every column."""
        width = len(self._titles)
        for number, cells in read_rows(self._path, self._separator):
            if number < self._start and len(trimmed(cells)) >= max(len(trimmed(self._titles)), 3):
                raise self._problem(number, f"a full row above the header, which is row {self._start}.")
            if number > self._start and cells != self._titles:  # files joined end to end repeat their header
                if any(cells[width:]):
                    advice = "Put quotation marks around text that holds the separator."
                    raise self._problem(number, f"{len(cells)} cells under {width} columns. {advice}")
                yield number, cells[:width] + [""] * (width - len(cells))

    def records(self) -> dict[str, dict[str, str]]:
        """Each row's cells by column, under its place: "FILE, row 3"."""
        names = self.columns()
        return {f"{self._path}, row {n}": dict(zip(names, cells, strict=True)) for n, cells in self.rows()}

    def _known(self, cells: list[str]) -> set[str]:
        return set(filter(self._is_known, map(column_name, cells)))

    def _problem(self, number: int, cause: str) -> FileProblems:
        return FileProblems([f"{self._path}, row {number}: {cause}"])


def read_sheet(path: Path, header: Collection[str]) -> pl.DataFrame:
    """Every cell as text, null where empty, with the spreadsheet's row number in `ROW`.

    `header` has the names to look for. Other columns are kept too, and all are named as by `column_name`.
    """
    wanted = [column_name(name) for name in header]
    sheet = Sheet(path, set(wanted).__contains__)
    if not sheet.known:
        raise FileProblems([f"{path}: no header row. Expected columns such as {', '.join(wanted[:6])}."])
    schema = pl.Schema({ROW: pl.Int64(), **dict.fromkeys(sheet.columns(), pl.String())})
    frame = pl.DataFrame(([number, *cells] for number, cells in sheet.rows()), schema, orient="row")
    frame = frame.with_columns(cs.string().str.replace(f"^'{FORMULA}", "${1}").replace("", None))
    return frame.drop(column.name for column in frame.select(r"^column_\d+$") if column.is_null().all())


def write_sheet(frame: pl.DataFrame, path: Path, *, bom: bool = False) -> None:
    """Excel needs `bom` to show text beyond ASCII; programs do better without it."""
    text = (cs.string() | cs.categorical() | cs.enum()).cast(pl.String)
    safe = frame.with_columns(text.str.replace(f"^{FORMULA}", "'${1}"))
    safe.rename(lambda name: re.sub(f"^{FORMULA}", r"'\1", name)).write_csv(path, include_bom=bom)


def column_name(text: str) -> str:
    """`Correct Answer` and `correct-answer` are both `correct_answer`."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


def trimmed(cells: list[str]) -> list[str]:
    """Without the empty cells at the end."""
    return cells[: max((place for place, cell in enumerate(cells, 1) if cell), default=0)]


def opening_rows(path: Path, separator: str) -> list[Row]:
    """The first rows as they would be with this separator, which may be the wrong one."""
    return list(islice(read_rows(path, separator, strict=False), OPENING_ROWS))


def read_rows(path: Path, separator: str, *, strict: bool = True) -> Iterator[Row]:
    """The rows that hold anything, numbered as in Excel, where a `sep=` line is no row."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARS))
    number = 0
    with reading(path), path.open(encoding="utf-8-sig", newline="") as file:
        if not re.fullmatch(r'"?sep=.?"?[,;\s]*', file.readline(), re.IGNORECASE):
            file.seek(0)
        reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            for number, cells in enumerate(reader, 1):
                if any(stripped := list(map(str.strip, cells))):
                    yield number, stripped
        except csv.Error as error:
            raise FileProblems([f"{path}, row {number + 1}: check the quotation marks ({error})."]) from None
