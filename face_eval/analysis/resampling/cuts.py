"""A slice's rows as arrays, and their totals in every resample."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
import polars as pl

from face_eval.analysis.resampling.bootstrap import Estimate, Floats, Ints, Mask, Size, item_weights
from face_eval.analysis.resampling.slices import ALL, Slice, levels, pooled_channels
from face_eval.analysis.terms import IS_CONTROL, IS_LIVE, POOLED

Formula = Callable[["Cut"], Estimate]


class RunArrays:
    """One prepared run. It evaluates each expression once, for all the slices that are cut from it.

    Its rows gain `pooled`, which is true in the channels that make up the channel `all`.
    """

    def __init__(self, rows: pl.DataFrame, slicing: Callable[[pl.DataFrame], list[Slice]]) -> None:
        self._slicing = slicing
        self.pooled = pooled_channels(levels(rows, "channel"))
        # A fixed order makes sums of fractions the same to the last bit, however the table was sorted.
        self.rows = rows.sort("item", "chance", "baseline", "options").with_columns(
            pooled=pl.col("channel").is_in(self.pooled).fill_null(False)
        )
        self.item: Ints = self.rows["item"].rank("dense").cast(pl.Int64).to_numpy()
        # Expressions cannot be keys, so each is filed under its id, and kept so that the id stays its own.
        self._values: dict[int, tuple[pl.Expr, Floats, pl.DataType]] = {}
        self._levels: dict[tuple[str, str], Mask] = {}

    @cached_property
    def slices(self) -> list[Slice]:
        """The slices that the run's experiment gives it."""
        return self._slicing(self.rows)

    def values(self, expression: pl.Expr) -> Floats:
        """An expression's value in each row, with NaN for null. Pass a constant, to have it remembered."""
        if id(expression) not in self._values:
            column = self.rows.select(expression).to_series()
            self._values[id(expression)] = expression, column.cast(pl.Float64).to_numpy(), column.dtype
        return self._values[id(expression)][1]

    def is_yes_or_no(self, expression: pl.Expr) -> bool:
        """Whether an expression whose `values` have been read is a condition, and not a quantity."""
        return self._values[id(expression)][2] == pl.Boolean

    def mask(self, condition: pl.Expr) -> Mask:
        """The rows in which a condition is true, and so neither false nor null."""
        found: Mask = self.values(condition) == 1
        return found

    def members(self, part: Slice) -> Mask:
        """The slice's cue and placebo rows."""
        return self._treated(part) & (self.mask(POOLED) if part.channel == ALL else True)

    def cut(self, part: Slice, within: Mask | None = None) -> "Cut":
        """The slice's rows, or those of them that are `within`, with the controls of their items."""
        members = self.members(part) if within is None else self.members(part) & within
        # Live rows have controls of their own, which serve no other channel.
        live = (self.pooled if part.channel == ALL else [part.channel]) == ["live"]
        controls = self.mask(IS_CONTROL) & (self.mask(IS_LIVE) == live)
        index = np.flatnonzero(members | (controls & np.isin(self.item, self.item[members])))
        # Every slice of a scope resamples the same items, which is what pairs the two sides of a gap.
        resampled = np.unique(self.item[self._treated(part.scope)])
        return Cut(self, part, index, np.searchsorted(resampled, self.item[index]), len(resampled))

    def _treated(self, part: Slice) -> Mask:
        found = ~self.mask(IS_CONTROL)
        for factor, level in part.fixed.items():
            if (factor, level) not in self._levels:
                self._levels[factor, level] = self.rows[factor].eq_missing(level).to_numpy()
            found &= self._levels[factor, level]
        return found


class Cut:
    """The rows of one slice, which is what a formula is given.

    `weights` says how often each item is in each resample, and `item` gives each row's column of it.
    """

    def __init__(self, run: RunArrays, part: Slice, index: Ints, item: Ints, items: int) -> None:
        self.run, self.part, self.item, self.items = run, part, item, items
        self.weights = item_weights(items)
        self._index = index
        self._estimates: dict[Formula, Estimate] = {}

    @property
    def rows(self) -> pl.DataFrame:
        """The rows as a table, in the order of the arrays."""
        return self.run.rows[self._index]

    def values(self, expression: pl.Expr) -> Floats:
        """As `RunArrays.values`, for these rows."""
        return self.run.values(expression)[self._index]

    def mask(self, condition: pl.Expr) -> Mask:
        """As `RunArrays.mask`, for these rows."""
        found: Mask = self.values(condition) == 1
        return found

    def total(self, amounts: Floats | Mask) -> Floats:
        """The sum of an amount for each row, in the sample and then in each resample."""
        return self.weights @ np.bincount(self.item, amounts, minlength=self.items)

    def count_items(self, rows: Mask) -> int:
        """The items that have any of these rows."""
        return int(np.count_nonzero(np.bincount(self.item[rows])))

    def size(self, rows: Mask) -> Size:
        """How many of these rows there are, and of how many items."""
        return Size(int(rows.sum()), self.count_items(rows))

    def estimate(self, formula: Formula) -> Estimate:
        """A formula's result, computed once however many metrics use it."""
        if formula not in self._estimates:
            self._estimates[formula] = formula(self)
        return self._estimates[formula]
