"""How a cell of each kind of column is read."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

# How R, pandas, databases and spreadsheets write a missing value.
MISSING = ("", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null")
TRUE = ("true", "t", "yes", "y", "1", "1.0")
FALSE = ("false", "f", "no", "n", "0", "0.0")
LARGEST = 2**63 - 1


@dataclass(frozen=True)
class Kind:
    """`parse` takes a cell's trimmed text and raises ValueError if it is not what `expected` says."""

    dtype: type
    parse: Callable[[str], Any]
    expected: str = "text"

    def read(self, text: str) -> Any:
        """A cell's value, or None if it says that there is none."""
        text = text.strip()
        # "None" is a fair name for an effort or an item, but for nothing that has fixed values.
        if text in MISSING or (self.parse is not str and text.lower() == "none"):
            return None
        return self.parse(text)


def as_name(text: str) -> str:
    """One spelling for texts that look the same, so that an accent or a space cannot split an item in two."""
    return normalize("NFC", " ".join(text.split()))


def one_of(values: Collection[str]) -> Kind:
    """A column of fixed names, read whatever their case and spacing."""

    def parse(text: str) -> str:
        if (value := re.sub(r"[\s-]+", "_", text.lower())) not in values:
            raise ValueError(text)
        return value

    return Kind(str, parse, f"one of {', '.join(values)}")


def number(low: int = -LARGEST, high: int = LARGEST, *, whole: bool = True) -> Kind:
    """A column of numbers in a range."""

    def parse(text: str) -> float:
        # In a count, a comma or a point before three digits could be a decimal mark or mark thousands.
        if whole and re.search(r"[.,]\d{3}$", text):
            raise ValueError(text)
        value = int(text) if text.isdecimal() else float(text.replace(",", "."))
        if not low <= value <= high or (whole and value % 1):
            raise ValueError(text)
        return int(value) if whole else float(value)

    span = (f" from {low}" if low > -LARGEST else "") + (f" to {high}" if high < LARGEST else "")
    expected = f"a whole number{span}, with no separators" if whole else f"a number{span}"
    return Kind(int if whole else float, parse, expected)


def _flag(text: str) -> bool:
    if text.lower() not in TRUE + FALSE:
        raise ValueError(text)
    return text.lower() in TRUE


TEXT = Kind(str, str)
FLAG = Kind(bool, _flag, "true or false (or yes, no, 1, 0)")
OPTION = Kind(str, str.lower)
