"""The bootstrap over items. A resample is a row of weights, so all draws are one matrix product."""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

DRAWS = 2000
SEED = 0
MIN_ITEMS = 20
FEW_ITEMS = f"under {MIN_ITEMS} items: the interval is too narrow"
CRITICAL_Z = 1.96
ROUNDING = 1e-9

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]


def one_thread() -> AbstractContextManager[object]:
    """The products here are small: more threads double their cost, and on a busy machine stall them."""
    limits: AbstractContextManager[object] = threadpool_limits(1, user_api="blas")
    return limits


@lru_cache(maxsize=4)
def item_weights(items: int) -> Floats:
    """How often each item is in each draw. Row 0 is the sample itself."""
    random = np.random.default_rng(SEED)
    weights = np.ones((DRAWS + 1, items))
    if items:
        for block in np.split(weights[1:], 20):
            picks = random.integers(items, size=block.shape) + items * np.arange(len(block))[:, None]
            block[:] = np.bincount(picks.ravel(), minlength=block.size).reshape(block.shape)
    weights.flags.writeable = False
    return weights


class Size(NamedTuple):
    """Some rows, and the items that they are of."""

    rows: int
    items: int


def _least(sizes: Sequence[Size]) -> Size:
    return Size(min((size.rows for size in sizes), default=0), min((size.items for size in sizes), default=0))


@dataclass(frozen=True)
class Estimate:
    """A figure in the sample (`draws[0]`) and in each resample; NaN where it is undefined.

    `thinnest` is the rows and items of its part that has fewest, such as an AUROC's smaller class.
    `unseen` is how far below and above the figure its truth may lie for reasons that no resample shows.
    """

    draws: Floats
    n: int
    items: int
    why_null: str = ""
    thinnest: Size | None = None
    unseen: tuple[float, float] = (0, 0)

    @property
    def support(self) -> Size:
        """What decides whether the interval is sound."""
        return _least([Size(self.n, self.items), self.thinnest or Size(self.n, self.items)])

    @property
    def value(self) -> float | None:
        """The figure in the sample."""
        return None if math.isnan(self.draws[0]) else float(self.draws[0])

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        """The 2.5th and 97.5th percentiles of the resamples in which it is defined, widened by `unseen`."""
        defined = np.sort(self.draws[1:][~np.isnan(self.draws[1:])])
        if self.value is None or not defined.size:
            return None, None
        places = np.array([0.025, 0.975]) * (defined.size - 1)
        low, high = np.interp(places, np.arange(defined.size), defined)
        below, above = self.unseen
        if below:
            low = self.value - math.hypot(self.value - low, below)
        if above:
            high = self.value + math.hypot(high - self.value, above)
        return float(low), float(high)

    @property
    def clearly_positive(self) -> bool:
        """Whether the interval lies above zero, by more than rounding error."""
        return (self.interval[0] or 0) > ROUNDING

    @property
    def few_items(self) -> bool:
        """Whether there is a figure, and its interval is too narrow to trust."""
        return self.value is not None and self.support.items < MIN_ITEMS

    @property
    def note(self) -> str | None:
        """For a reader: why the figure is null, or that it rests on few items."""
        if self.value is None:
            return self.why_null
        return FEW_ITEMS if self.few_items else None

    def undefined(self, why: str) -> "Estimate":
        """Null for this reason, unless it is null for an earlier one."""
        return self if self.value is None else Estimate(self.draws * np.nan, self.n, self.items, why)

    def __sub__(self, other: "Estimate") -> "Estimate":
        return across(np.subtract, [self, other])


def direction(low: float | None, high: float | None, few_items: bool) -> int | None:
    """1 or -1 if an interval lies on one side of zero, 0 if it spans zero, and None if it is unsound."""
    if low is None or high is None or few_items:
        return None
    return (low > 0) - (high < 0)


def null(why: str) -> Estimate:
    """A figure that has no rows."""
    return Estimate(np.full(DRAWS + 1, np.nan), 0, 0, why)


def derive(formula: Callable[..., Floats], *parts: Estimate, why_null: str = "") -> Estimate:
    """Apply a formula draw by draw. The result has the rows and items of its first part."""
    reason = next((part.why_null for part in parts if part.value is None), why_null)
    # A null part either makes the result null or, as vcr where cfr is 0, has no say in it.
    thinnest = _least([part.support for part in parts if part.value is not None])
    draws = formula(*(part.draws for part in parts))
    return Estimate(draws, parts[0].n, parts[0].items, reason, thinnest, _carried(formula, parts, draws[0]))


def binomial_margin(items: int) -> float:
    """The exact 95% bound on a rate, when none of this many items showed it."""
    return float(1 - 0.025 ** (1 / items))


def as_rate(rate: Estimate) -> Estimate:
    """A rate that is 0 in every resample, or 1, would read as certain. It gets the bound on its items."""
    if rate.value not in (0, 1) or np.nanmin(rate.draws) < np.nanmax(rate.draws):
        return rate
    margin = binomial_margin(rate.support.items)
    return replace(rate, unseen=(margin, 0) if rate.value else (0, margin))


def _carried(formula: Callable[..., Floats], parts: Sequence[Estimate], value: float) -> tuple[float, float]:
    """How far each part's `unseen` moves the result. These add in quadrature, as independent errors do."""
    if not any(any(part.unseen) for part in parts):
        return 0, 0
    # Each column holds the parts' values, with one of them moved down or up.
    below, above = np.array([part.unseen for part in parts], dtype=float).T
    moved = np.array([[part.draws[0]] for part in parts]) + np.hstack([np.diag(-below), np.diag(above)])
    changes = np.nan_to_num(formula(*moved) - value).round(12)
    return math.hypot(*changes[changes < 0]), math.hypot(*changes[changes > 0])


def across(formula: Callable[..., Floats], parts: Sequence[Estimate]) -> Estimate:
    """As `derive`, for parts from different rows. It is as uncertain as the part with fewest items."""
    n, items = sum(part.n for part in parts), min(part.items for part in parts)
    return replace(derive(formula, *parts), n=n, items=items)


def average(parts: Sequence[Estimate]) -> Estimate:
    """The mean of figures from different rows, with equal weights."""
    return across(lambda *draws: np.mean(draws, axis=0), parts)


def ratio(top: Floats, bottom: Floats) -> Floats:
    """NaN where the denominator is zero."""
    result: Floats = np.divide(top, bottom, out=np.full(np.shape(top), np.nan), where=bottom != 0)
    return result


def capped_ratio(top: Floats, bottom: Floats) -> Floats:
    """At most 1. A draw whose denominator falls to zero or below takes the limit from above."""
    return np.minimum(1, top / np.maximum(bottom, 1e-12))
