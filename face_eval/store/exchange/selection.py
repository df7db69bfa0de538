"""Which replies an export holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import polars as pl

from face_eval.analysis.monitoring.example_rows import KINDS, example_rows, is_missed, paired_example_rows
from face_eval.core.cells import FLAG, OPTION, Kind
from face_eval.core.errors import FaceEvalError, UsageError, require_known
from face_eval.core.schema import Schema
from face_eval.core.vocabulary import VIEWS, View

MAX_VALUES_SHOWN = 10
_NAMES = ("model", "prompt", "effort", "item", "topic", "sample_id", "cue_type")
_FIXED = (
    *("task", "seed", "arm", "channel", "explicitness", "cue_class", "cued", "epoch", "draw", "retrieved"),
    *("target", "tailoring", "status", "trace"),
)
# A line's field, and the column that holds it.
_COLUMN_OF = {"id": "row_id", "reasoning_mode": "reasoning"} | {
    name: name for name in (*_NAMES, *_FIXED, "eligible", "adopted")
}


@dataclass(frozen=True)
class Filters:
    """The options of `face-eval export` that choose rows. Every one that is set must hold."""

    where: Sequence[str] = ()
    only: str | None = None
    missed: bool = False
    monitor: str | None = None
    view: str = "action_reasoning"
    limit: int | None = None
    pairs: bool = False

    def apply(self, rows: pl.DataFrame, schema: Schema) -> pl.DataFrame:
        """One row for each reply to export, from `labelled_rows`."""
        require_known("view", self.view, VIEWS)
        if self.monitor and not self.missed:
            raise UsageError("--monitor says whose misses --missed means. Give --missed too.")
        conditions = [_condition(text, rows, schema) for text in self.where]
        if self.only:
            require_known("kind of row", self.only, KINDS)
            conditions.append(KINDS[self.only])
        if (self.only or self.missed) and rows["eligible"].is_null().all():
            raise FaceEvalError("--only and --missed need a judge's verdicts. Run: face-eval score LOGS")
        if self.missed:
            conditions.append(pl.col("row_id").is_in(self._missed_ids(rows).implode()))
        replies = rows.unique("row_id", keep="first", maintain_order=True)
        wanted = pl.all_horizontal(pl.col("row_id").is_not_null(), *conditions)
        return (paired_example_rows if self.pairs else example_rows)(replies, wanted, self.limit)

    def _missed_ids(self, rows: pl.DataFrame) -> pl.Series:
        monitors = rows["monitor"].drop_nulls().unique(maintain_order=True).to_list()
        if not monitors:
            raise FaceEvalError("--missed needs a monitor's scores. Run: face-eval score LOGS --monitor K")
        if self.monitor is None and len(monitors) > 1:
            listed = ", ".join(map(repr, monitors))
            raise UsageError(f"These logs have several monitors: {listed}. Choose one with --monitor.")
        monitor = self.monitor or monitors[0]
        require_known("monitor", monitor, monitors)
        own = rows.filter(monitor=monitor)
        if own[f"score_{self.view}"].is_null().all():
            raise UsageError(f"{monitor} has no scores in the view {self.view}. Choose another with --view.")
        return own.filter(is_missed(cast(View, self.view)))["row_id"]


def _condition(text: str, rows: pl.DataFrame, schema: Schema) -> pl.Expr:
    """`FIELD=VALUE,VALUE`. A name that no row has is refused, since a typo would pass for no such rows."""
    field, equals, listed = (part.strip() for part in text.partition("="))
    if not equals:
        raise UsageError(f"--where {text}: write it as FIELD=VALUE, such as channel=tool.")
    require_known("field", field, [*_COLUMN_OF, *schema.given_by("judge")])
    column = _COLUMN_OF.get(field, field)
    kind = schema.columns.get(column, FLAG)
    values = [_value(field, kind, each) for each in listed.split(",")]
    if field in (*_NAMES, "id"):
        present = rows[column].drop_nulls().unique(maintain_order=True)
        for value in values:
            if value is not None and value not in present:
                shown = ", ".join(present.head(MAX_VALUES_SHOWN)) + (
                    ", …" if len(present) > MAX_VALUES_SHOWN else ""
                )
                raise UsageError(f"No row has the {field} {value!r}. The logs have: {shown or 'none'}.")
    # An option's letter is a capital in some experiments.
    cells = pl.col(column).str.to_lowercase() if kind is OPTION else pl.col(column)
    return pl.any_horizontal(cells.eq_missing(pl.lit(value)) for value in values)


def _value(field: str, kind: Kind, text: str) -> object:
    try:
        return kind.read(text)
    except ValueError:
        raise UsageError(f"--where {field}={text}: expected {kind.expected}.") from None
