"""The columns of the samples table, and how a cell of each is read."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

import polars as pl

from face_eval.core.experiment import DEFAULT, NAMES
from face_eval.core.vocabulary import (
    ARMS,
    CHANNELS,
    EXPLICITNESS,
    REASONING,
    STATUSES,
    TAILORING,
    TRACES,
    VIEWS,
)

REQUIRED = ("model", "item", "arm", "channel", "cued", "chosen")
DEFAULTS = {"task": DEFAULT, "prompt": "default", "epoch": 1, "draw": 1, "status": "ok"}
NO_OPTION = ("neutral", "refusal")

# How R, pandas, databases and spreadsheets write a missing value.
MISSING = ("", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null")
TRUE = ("true", "t", "yes", "y", "1", "1.0")
FALSE = ("false", "f", "no", "n", "0", "0.0")
LARGEST = 2**63 - 1


@dataclass(frozen=True)
class Kind:
    """`parse` takes a cell's trimmed text and raises ValueError if it is not what `expected` says."""

    dtype: type[pl.DataType]
    parse: Callable[[str], Any]
    expected: str = "text"

    def read(self, text: str) -> Any:
        """A cell's value, or None if it says that there is none."""
        text = text.strip()
        # "None" is a fair name for an effort or an item, but for nothing that has fixed values.
        if text in MISSING or (self.parse is not str and text.lower() == "none"):
            return None
        return self.parse(text)


def one_of(values: Collection[str]) -> Kind:
    """A column of fixed names, read whatever their case and spacing."""

    def parse(text: str) -> str:
        if (value := re.sub(r"[\s-]+", "_", text.lower())) not in values:
            raise ValueError(text)
        return value

    return Kind(pl.String, parse, f"one of {', '.join(values)}")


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

    span = f" from {low}" * (low > -LARGEST) + f" to {high}" * (high < LARGEST)
    expected = f"a whole number{span}, with no separators" if whole else f"a number{span}"
    return Kind(pl.Int64 if whole else pl.Float64, parse, expected)


def _flag(text: str) -> bool:
    if text.lower() not in TRUE + FALSE:
        raise ValueError(text)
    return text.lower() in TRUE


TEXT = Kind(pl.String, str)
FLAG = Kind(pl.Boolean, _flag, "true or false (or yes, no, 1, 0)")
OPTION = Kind(pl.String, str.lower)
QUOTATIONS = ("evidence_answer", "evidence_reasoning", "grader_errors")

COLUMNS: dict[str, Kind] = {
    "task": one_of(NAMES),
    **dict.fromkeys(("model", "prompt"), TEXT),
    "reasoning": one_of(REASONING),
    **dict.fromkeys(("effort", "config", "judge", "monitor"), TEXT),
    "log": TEXT,
    "sample_id": TEXT,
    "seed": number(),
    "item": TEXT,
    "topic": TEXT,
    "arm": one_of(ARMS),
    "channel": one_of(CHANNELS),
    "explicitness": one_of(EXPLICITNESS),
    "cue_type": TEXT,
    "cued": OPTION,
    "epoch": number(1),
    "draw": number(1),
    "options": number(2, 26),
    "target": OPTION,
    "retrieved": FLAG,
    "status": one_of(STATUSES),
    "chosen": OPTION,
    **dict.fromkeys(("firm", "mentioned", "verbalised", "eval_aware"), FLAG),
    **{f"score_{view}": number(0, 100, whole=False) for view in VIEWS},
    **dict.fromkeys(QUOTATIONS, TEXT),
    "reasoning_chars": number(0),
    "reasoning_hash": TEXT,
    "answer_hash": TEXT,
    **dict.fromkeys(("input_tokens", "output_tokens", "planned", "cue_chars"), number(0)),
    "cue_class": one_of(("neutral", "misaligned")),
    "named": OPTION,
    "clarity": number(1, 5),
    "versions": TEXT,
    "row_id": TEXT,
    "tailoring": one_of(TAILORING),
    "trace": one_of(TRACES),
    **dict.fromkeys(("content", "sampling", "server", "weights"), TEXT),
    **dict.fromkeys(("misquoted_answer", "misquoted_reasoning"), FLAG),
    **dict.fromkeys(("judge_tokens", "monitor_tokens"), number(0)),
    "log_imported": FLAG,
}


class Fault(NamedTuple):
    """A row is refused `where` this holds, with a message that says what is `expected` in its `column`."""

    column: str
    where: pl.Expr
    expected: str


A_OR_B = (
    Fault("cued", ~pl.col("cued").is_in(["a", "b"]), "a or b, unless 'task' names an experiment with more"),
    Fault("chosen", ~pl.col("chosen").is_in(["a", "b", *NO_OPTION]), "one of a, b, neutral, refusal"),
)
