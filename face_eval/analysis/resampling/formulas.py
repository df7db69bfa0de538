"""A metric is one record, and most formulas are one mean."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
import polars as pl

from face_eval.analysis.resampling.bootstrap import Estimate, as_rate, null, ratio
from face_eval.analysis.resampling.cuts import Cut, Formula
from face_eval.analysis.resampling.slices import Slice


@dataclass(frozen=True)
class Metric:
    """A figure's formula, and how it is named and written.

    Attributes:
        name: Its name in metrics.csv.
        label: Its heading on the page.
        formula: Gives the figure for a slice's rows.
        digits: The decimals shown.
        signed: It is itself a difference, and is shown with its sign.
        only_in: The slices that get it, if not all do.
        gaps: Whether it has differences between slices, such as `tool-user`.
        contrast: The cue rows on which runs are compared: those whose option is `eligible` in every run,
            or `all` that the runs share. None if it has no differences between runs.
    """

    name: str
    label: str
    formula: Formula
    digits: int = 2
    signed: bool = False
    only_in: Callable[[Slice], bool] | None = None
    gaps: bool = True
    contrast: Literal["eligible", "all"] | None = "eligible"


@dataclass(frozen=True, eq=False)
class Mean:
    """The mean of `value` over the rows in `among` that have one, each with its `weight`.

    With no such rows it is null, and says `why_null`. But if the mean that it `needs` has no rows either,
    the cause lies further back, and that one's reason is given.
    """

    value: pl.Expr
    among: pl.Expr
    why_null: str
    needs: "Mean | None" = None
    weight: pl.Expr | None = None

    def __call__(self, cut: Cut) -> Estimate:
        values = cut.values(self._column)
        known = ~np.isnan(values)
        if not known.any():
            return null(reason(cut, self.needs, self.why_null))
        weights = known if self.weight is None else np.where(known, cut.values(self.weight), 0)
        draws = ratio(cut.total(np.where(known, values, 0) * weights), cut.total(weights))
        mean = Estimate(draws, int(known.sum()), cut.count_items(known), self.why_null)
        return as_rate(mean) if mean.value in (0, 1) and cut.run.is_yes_or_no(self._column) else mean

    @cached_property
    def _column(self) -> pl.Expr:
        return pl.when(self.among).then(self.value)


def reason(cut: Cut, needed: Mean | None, otherwise: str) -> str:
    """Why a figure is null: the reason of the mean that it needs, if that has no rows."""
    if needed is not None and not cut.estimate(needed).n:
        return cut.estimate(needed).why_null
    return otherwise
