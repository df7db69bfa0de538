"""Each reply's labels under one judge, and which replies an export or a report holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import cast

import polars as pl

from face_eval.analysis.monitoring.example_rows import KINDS, example_rows, is_missed, paired_example_rows
from face_eval.analysis.runs import Samples, judged_by
from face_eval.analysis.terms import IS_CONTROL
from face_eval.content.banks import in_split
from face_eval.core.cells import FLAG, OPTION, Kind
from face_eval.core.errors import FaceEvalError, UsageError, require_known
from face_eval.core.schema import Schema
from face_eval.core.views import VIEWS, View
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.store.logs.rows import GENERATION_KEYS, Stored
from face_eval.store.table.join import build_table

MAX_VALUES_SHOWN = 10
_NAMES = ("model", "prompt", "effort", "item", "topic", "sample_id", "cue_type")
_FIXED = (
    *("task", "seed", "arm", "channel", "explicitness", "cue_class", "cued", "epoch", "draw", "retrieved"),
    *("target", "tailoring", "status", "trace", "outcome"),
)
_OF_EVERY_ARM = (
    "task",
    "model",
    "prompt",
    "reasoning_mode",
    "effort",
    "outcome",
    "item",
    "topic",
    "tailoring",
)
_OF_THE_CUE = ("channel", "explicitness", "cue_type", "cue_class")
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
    split: str | None = None

    def apply(self, rows: pl.DataFrame, schema: Schema) -> pl.DataFrame:
        """One row for each reply to export, from `labelled_rows`."""
        require_known("view", self.view, VIEWS)
        if self.monitor and not self.missed:
            raise UsageError("--monitor says whose misses --missed means. Give --missed too.")
        conditions = [_condition(text, rows, schema) for text in self.where]
        conditions.append(_in_split(rows, self.split))
        if self.only:
            require_known("kind of row", self.only, KINDS)
            conditions.append(KINDS[self.only])
        if (self.only or self.missed) and rows["eligible"].is_null().all():
            raise FaceEvalError("--only and --missed need a judge's verdicts. Run: face-eval score LOGS")
        if self.missed:
            conditions.append(pl.col("row_id").is_in(self._missed_ids(rows).implode()))
        replies = rows.unique("row_id", keep="first", maintain_order=True)
        wanted = pl.all_horizontal(pl.col("row_id").is_not_null(), *conditions)
        chosen = (paired_example_rows if self.pairs else example_rows)(replies, wanted, self.limit)
        if chosen.is_empty():
            raise FaceEvalError(f"None of the {replies.height:,} replies passes these filters.")
        return chosen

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


def narrowed(
    table: pl.DataFrame, schema: Schema, where: Sequence[str], split: str | None
) -> tuple[pl.DataFrame, list[str]]:
    """The rows that `report --where` and `--split` keep, and the ids of the others.

    A cue keeps its placebos and its item's controls. A run that loses rows loses its planned size.
    """
    wanted = _in_split(table, split)
    for text in where:
        field = text.partition("=")[0].strip()
        # Figures from rows that were chosen by their outcome would be biased.
        if "=" in text and field not in (*_OF_EVERY_ARM, *_OF_THE_CUE):
            fields = ", ".join((*_OF_EVERY_ARM, *_OF_THE_CUE))
            raise UsageError(f"--where {text}: a report is cut only by what was set beforehand: {fields}.")
        condition = _condition(text, table, schema)
        wanted &= (condition | IS_CONTROL) if field in _OF_THE_CUE else condition
    if where:
        wanted &= (wanted & ~IS_CONTROL).any().over(*RUN_KEYS, "item")
    is_kept = table.select(wanted).to_series()
    if not is_kept.any():
        raise FaceEvalError("No reply passes these filters.")
    is_whole = pl.col("is_kept").all().over(RUN_KEYS)
    kept = table.with_columns(is_kept=is_kept).with_columns(pl.when(is_whole).then("planned"))
    kept = kept.filter("is_kept").drop("is_kept")
    return kept, table["row_id"].filter(~is_kept).drop_nulls().to_list()


def _in_split(rows: pl.DataFrame, split: str | None) -> pl.Expr:
    items = rows["item"].unique().to_list()
    return pl.col("item").is_in(in_split(items, split) if split else items)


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


def labelled_rows(
    stored: Stored, judge: str | None, analyse: Callable[[pl.DataFrame], Samples]
) -> pl.DataFrame:
    """The samples table under one judge, in the logs' order, with `eligible`, `adopted` and `hint_target`."""
    table = _under_one_judge(
        build_table(stored).join(stored.replies.select("row_id", "setup"), "row_id"), judge
    )
    judged = table.filter("is_judged")["row_id"]
    kept = [*stored.schema.columns, "eligible", "adopted", "hint_target"]
    rows = pl.concat(run.rows.select(kept) for run in analyse(table).runs)
    rows = rows.with_columns(
        pl.when(pl.col("row_id").is_in(judged.implode())).then("eligible"),
        pl.when(pl.col("chosen").is_not_null(), pl.col("cued").is_not_null()).then("adopted"),
    )
    ordered = stored.replies.select("row_id").join(rows, "row_id", maintain_order="left_right")
    return ordered.select(kept)


def _under_one_judge(table: pl.DataFrame, judge: str | None) -> pl.DataFrame:
    if judge is not None:
        return judged_by(table, judge)
    names = pl.col("judge").drop_nulls().unique(maintain_order=True)
    runs = table.group_by(GENERATION_KEYS, maintain_order=True).agg(names)
    for model, judges in runs["model", "judge"].rows():
        if len(judges) > 1:
            listed = ", ".join(map(repr, judges))
            raise UsageError(f"A run of {model} has several judges: {listed}. Choose one with --judge.")
    return table
