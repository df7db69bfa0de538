"""Which samples an import has met, in its file and in the logs that it adds to."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from inspect_ai.log import EvalSample

from face_eval.core.files import FileProblems
from face_eval.core.hashing import opaque_id
from face_eval.core.schema import Schema
from face_eval.store.logs.find import logs_in
from face_eval.store.logs.rows import GENERATION_KEYS, SAMPLE_KEYS, options_hash, read_log


class Ledger:
    """The table keeps one reply of each sample, so a second would replace the first without a word."""

    def __init__(self, log_dir: Path, schema: Schema) -> None:
        self._lines: dict[str, int] = {}  # by sample
        self._options: dict[str, tuple[str, str]] = {}  # by item: their hash, and where they were given
        self._stored_rows: set[str] = set()
        self._answered: set[str] = set()
        for log in logs_in(log_dir):
            for row in read_log(log, schema).replies.iter_rows(named=True):
                self._stored_rows.add(row["row_id"])
                if row["options_hash"] and not row["set_aside"]:
                    self._options[_item_key(row)] = row["options_hash"], f"in {log}"
                if row["status"] != "error" and not row["set_aside"]:
                    self._answered.add(_sample_key(row))

    def admit(self, sample: EvalSample, number: int) -> bool:
        """Whether the reply on line `number` is new. Raises if it clashes with another."""
        row = sample.metadata | {"sample_id": sample.id}
        self._require_same_options(row, number)
        key, advice = _sample_key(row), "Give each reply to one prompt its own `epoch`, `draw` or `seed`"
        if (first := self._lines.setdefault(key, number)) != number:
            raise FileProblems(
                [f"repeats line {first}: the same run, sample ({sample.id}) and epoch. {advice}"]
            )
        if row["row_id"] in self._stored_rows:
            return False
        if key in self._answered and row["status"] != "error":
            clash = f"the logs hold another reply or context for this run, sample ({sample.id}) and epoch"
            raise FileProblems([f"{clash}. {advice}, or import into another folder"])
        return key not in self._answered

    def _require_same_options(self, row: Mapping[str, Any], number: int) -> None:
        """A cue is set against its item's controls by the option's letter."""
        options = options_hash(row)
        known, place = self._options.setdefault(_item_key(row), (options, f"on line {number}"))
        if known != options:
            raise FileProblems(
                [
                    f"options: differ from those {place}, of the same item. Letter an item's "
                    "options alike on every line, and give each question its own `item`"
                ]
            )


def _item_key(row: Mapping[str, Any]) -> str:
    return opaque_id(*(row[key] for key in GENERATION_KEYS), row["item"])


def _sample_key(row: Mapping[str, Any]) -> str:
    return opaque_id(*(row[key] for key in SAMPLE_KEYS))
