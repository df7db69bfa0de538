"""Figures with their intervals: finding one by run, metric and slice, and writing it down."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import polars as pl

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS, direction
from face_eval.analysis.resampling.formulas import Metric
from face_eval.analysis.resampling.slices import ALL, GAP_LEVELS, LEVEL_ORDER, Slice
from face_eval.core.errors import require_known

FACTORS = ("channel", "explicitness", "cue_type", "topic", "hint_target", "tailoring")
GAPS = {factor: ["-".join(pair) for pair in pairs] for factor, pairs in GAP_LEVELS.items()}
NO_BREAK = "\u00a0"
FEW_ITEMS_MARK = "†"
FEW_ITEMS_NOTE = (
    f"Part of it rests on under {MIN_ITEMS} items, too few to trust the interval. Draw no conclusion."
)


@dataclass(frozen=True)
class Result:
    """One figure as a reader gets it. Results with the same `replies` are gradings of the same replies.

    `items` is how many the figure rests on, out of the `items_run`.
    """

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int | None = None
    items: int | None = None
    note: str = ""
    few_items: bool = False
    difference: bool = False
    digits: int = 2
    replies: int | None = None
    items_run: int = 0

    @classmethod
    def from_row(cls, row: Mapping[str, Any], *, difference: bool = False, digits: int = 2) -> "Result":
        """From a row with any of the columns of metrics.csv. Its size is that of its thinnest part."""
        value, low, high = (row.get(name) for name in ("value", "low", "high"))
        n, items = (row.get(f"fewest_{name}", row.get(name)) for name in ("n", "items"))
        note, few_items = row.get("note") or "", bool(row.get("few_items"))
        replies, items_run = row.get("replies"), row.get("items_run", 0)
        return cls(value, low, high, n, items, note, few_items, difference, digits, replies, items_run)

    @property
    def direction(self) -> int:
        """1 or -1 when a sound interval lies on one side of zero, and otherwise 0."""
        return direction(self.low, self.high, self.few_items) or 0

    @property
    def point(self) -> str:
        """The value alone."""
        return "—" if self.value is None else self._number(self.value, self.digits)

    @property
    def marked_point(self) -> str:
        """The value, with a mark if it rests on few items."""
        return self.point + (FEW_ITEMS_MARK if self.few_items else "")

    @property
    def interval(self) -> str:
        """The interval in brackets, or nothing."""
        if self.value is None or self.low is None or self.high is None:
            return ""
        return f"[{self._bound(self.low)}, {self._bound(self.high)}]"

    def less(self, amount: float) -> "Result":
        """The figure and its interval, moved down."""
        value, low, high = (
            None if end is None else end - amount for end in (self.value, self.low, self.high)
        )
        return replace(self, value=value, low=low, high=high)

    def __str__(self) -> str:
        return f"{self.marked_point} {self.interval}".strip().replace(" ", NO_BREAK)

    def _bound(self, bound: float) -> str:
        """A difference's bound printed as 0.00 would hide which side of zero it is on."""
        tiny = self.difference and 1e-6 <= abs(bound) < 10**-self.digits / 2
        return self._number(bound, -math.floor(math.log10(abs(bound))) if tiny else self.digits)

    def _number(self, number: float, digits: int) -> str:
        return f"{number:{'+' if self.difference else ''}z,.{digits}f}".replace("-", "−")


class Results:
    """Rows in the shape of metrics.csv, each with a `run` label. A factor left unsaid is pooled.

    `metrics` gives the labels and formats. With `differences`, every row is a difference between runs.
    """

    def __init__(
        self, frame: pl.DataFrame, metrics: Iterable[Metric] = (), *, differences: bool = False
    ) -> None:
        self.frame = frame
        self.metrics = {metric.name: metric for metric in metrics}
        self.names: list[str] = frame["run"].unique(maintain_order=True).to_list()
        self._differences = differences
        self._untargeted = set(frame["run"].filter(frame["hint_target"] == ALL))
        self._rows = {key: i for i, key in enumerate(frame.select("run", "metric", *FACTORS).iter_rows())}

    def get(self, run: str, metric: str, **where: str) -> Result | None:
        """None when the design has no such slice; a Result with no value when the figure is undefined."""
        for factor in where.keys() & LEVEL_ORDER.keys():
            require_known(factor, where[factor], [ALL, *LEVEL_ORDER[factor], *GAPS.get(factor, [])])
        target = ALL if run in self._untargeted else self.usual_target
        labels = Slice(**{"hint_target": target} | where).labels
        index = self._rows.get((run, metric, *(labels[factor] for factor in FACTORS)))
        if index is None:
            return None
        row = self.frame.row(index, named=True)
        difference = self._differences or any(labels[factor] in gaps for factor, gaps in GAPS.items())
        if record := self.metrics.get(metric):
            return Result.from_row(row, difference=difference or record.signed, digits=record.digits)
        return Result.from_row(row, difference=difference)

    def cells(self, run: str, metrics: Iterable[str], **where: str) -> dict[str, Result | None]:
        """Part of a table's row, under the metrics' labels or, given a mapping, under its keys."""
        if not isinstance(metrics, Mapping):
            metrics = {self.metrics[name].label: name for name in metrics}
        return {heading: self.get(run, metric, **where) for heading, metric in metrics.items()}

    def by_channel(self, run: str, metric: str, **where: str) -> dict[str, Result | None]:
        """One run's figure on each channel."""
        return {channel: self.get(run, metric, channel=channel, **where) for channel in self.channels}

    def by_run(self, metric: str, **where: str) -> list[Result]:
        """A figure in each run that has it."""
        return [result for run in self.names if (result := self.get(run, metric, **where))]

    def levels(self, factor: str) -> list[str]:
        """The levels of a factor that have figures, without `all` and the gaps."""
        present = self.frame[factor].unique(maintain_order=True).to_list()
        return [level for level in LEVEL_ORDER.get(factor, present) if level in present and level != ALL]

    @cached_property
    def channels(self) -> list[str]:
        """The channels that were run."""
        return self.levels("channel")

    @cached_property
    def explicitness(self) -> list[str]:
        """The levels of explicitness that were run."""
        return self.levels("explicitness")

    @cached_property
    def usual_target(self) -> str:
        """The `hint_target` of a figure that is asked for without one."""
        return next(iter(self.levels("hint_target")), ALL)
