"""A table that the page, the terminal, a CSV file and a LaTeX file all show."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import polars as pl

from face_eval.report.render.results import FEW_ITEMS_MARK, FEW_ITEMS_NOTE, Result

LONGEST_OPEN_TABLE = 18


@dataclass(frozen=True)
class Percentage:
    """A descriptive fraction, shown as a percentage."""

    value: float | None


Cell = str | int | Percentage | Result | None


@dataclass(frozen=True)
class ShownCell:
    """A cell as it is printed."""

    text: str
    interval: str = ""
    mark: str = ""
    strong: bool = False
    key: bool = False


@dataclass(frozen=True)
class Table:
    """The first `keys` columns name the row. A long or minor table starts folded.

    Without `latex`, it is one that no printed page could hold.
    """

    kind: ClassVar[str] = "table"
    name: str
    title: str
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    keys: int
    minor: bool = False
    latex: bool = True

    @property
    def folded(self) -> bool:
        """Whether the page shows only its title until it is clicked."""
        return self.minor or len(self.rows) > LONGEST_OPEN_TABLE

    @cached_property
    def subject(self) -> str:
        """A first key that is the same throughout goes beside the title, which leaves a phone more room."""
        firsts = {row[0] for row in self.rows}
        return str(firsts.pop()) if self.keys > 1 and len(firsts) == 1 else ""

    def shown_headings(self) -> list[ShownCell]:
        """The headings, less that of a key which stands beside the title."""
        headings = [ShownCell(heading, key=place < self.keys) for place, heading in enumerate(self.headings)]
        return headings[bool(self.subject) :]

    def shown_rows(self) -> Iterator[list[ShownCell]]:
        """A key that repeats the row above is left blank."""
        above: Sequence[Cell] = []
        for row in self.rows:
            keys = [
                ShownCell("" if row[:end] == above[:end] else self._show(row[end - 1]).text, key=True)
                for end in range(1, self.keys + 1)
            ]
            above = row
            yield [*keys, *map(self._show, row[self.keys :])][bool(self.subject) :]

    def footnotes(self) -> list[tuple[str, str]]:
        """Each mark in the table, with what it means."""
        few = [(FEW_ITEMS_MARK, FEW_ITEMS_NOTE)] if any(cell.few_items for cell in self._results()) else []
        return few + [(mark, note) for note, mark in self._null_marks.items()]

    def frame(self) -> pl.DataFrame:
        """Unrounded numbers, with each result spread over columns of its own."""
        columns: dict[str, list[object]] = {}
        for heading, cells in zip(self.headings, zip(*self.rows, strict=True), strict=True):
            columns[heading] = [
                cell.value if isinstance(cell, Percentage | Result) else cell for cell in cells
            ]
            if any(isinstance(cell, Result) for cell in cells):
                for part in ("low", "high", "n", "items", "few_items"):
                    columns[f"{heading} {part}"] = [getattr(cell, part, None) for cell in cells]
        return pl.DataFrame(columns, strict=False)

    def _results(self) -> Iterator[Result]:
        return (cell for row in self.rows for cell in row if isinstance(cell, Result))

    @cached_property
    def _null_marks(self) -> dict[str, str]:
        notes = dict.fromkeys(_why_null(cell) for cell in self._results() if cell.value is None)
        return {note: str(number) for number, note in enumerate(notes, 1)}

    def _show(self, cell: Cell) -> ShownCell:
        match cell:
            case Result(value=None):
                return ShownCell("—", mark=self._null_marks[_why_null(cell)])
            case Result():
                resolved = cell.difference and cell.direction != 0
                return ShownCell(
                    cell.point, cell.interval, FEW_ITEMS_MARK if cell.few_items else "", resolved
                )
            case None | Percentage(value=None):
                return ShownCell("")
            case Percentage(value=float() | int() as value):
                return ShownCell("0" if value == 0 else "<0.1%" if value < 0.0005 else f"{value:.1%}")
            case int():
                return ShownCell(f"{cell:,}")
        return ShownCell(str(cell))


def table(
    name: str,
    title: str,
    caption: str,
    rows: Iterable[Mapping[str, Cell]],
    *,
    keys: int = 1,
    minor: bool = False,
) -> Table | None:
    """A column with no figure is left out, and so is a table. A null among other figures stays, with why."""
    rows = list(rows)
    headings = list(rows[0]) if rows else []
    headings[keys:] = [name for name in headings[keys:] if any(_says_something(row[name]) for row in rows)]
    kept = [row for row in rows if any(row[name] is not None for name in headings[keys:])]
    if not kept:
        return None
    return Table(name, title, caption, headings, [[row[h] for h in headings] for row in kept], keys, minor)


def _why_null(result: Result) -> str:
    note = result.note.rstrip(".") or "undefined for these rows"
    return f"{note[0].upper()}{note[1:]}."


def _says_something(cell: Cell) -> bool:
    return (cell.value if isinstance(cell, Percentage | Result) else cell) is not None
