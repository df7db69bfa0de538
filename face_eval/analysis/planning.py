"""From a pilot, the size of run that an interval of a wanted width needs.

With n scenarios and E epochs a figure's variance is about (between + within / E) / n. More epochs average
away only the variance within scenarios, while more scenarios lower both parts.
"""

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import polars as pl

from face_eval.analysis.resampling.bootstrap import (
    CRITICAL_Z,
    MIN_ITEMS,
    ROUNDING,
    Estimate,
    null,
    one_thread,
)
from face_eval.analysis.resampling.estimates import each_estimate
from face_eval.analysis.resampling.slices import ALL, CHANNEL_GAP, is_run_or_channel
from face_eval.analysis.runs import PreparedRun, Run, Samples, split_runs
from face_eval.core.channels import CORE_CHANNELS
from face_eval.core.errors import UsageError, require_known


@dataclass(frozen=True)
class Sizing:
    """What one run of a pilot says about reaching a `half_width` for one figure.

    Attributes:
        scenarios, epochs: The pilot's own.
        variance: between + within / epochs, at the pilot's epochs. None if the pilot cannot give it.
        between: The part that no number of epochs removes. None unless the pilot has two epochs or more.
        note: Why `variance` is None, or that the pilot is small and the answer rough.
    """

    run: Run
    metric: str
    channel: str
    half_width: float
    scenarios: int
    epochs: int
    variance: float | None
    between: float | None
    note: str | None

    @property
    def within(self) -> float | None:
        """The variance between one scenario's epochs. None where `between` is."""
        if self.variance is None or self.between is None:
            return None
        return (self.variance - self.between) * self.epochs

    def scenarios_needed(self, epochs: int) -> int | None:
        """About how many scenarios reach the width at this many epochs; never under 20.

        If the pilot cannot part the variances, the answer is the most that could be needed: it assumes that
        more epochs than the pilot's gain nothing, and that fewer lose in proportion.
        """
        if self.variance is None:
            return None
        if self.between is None or self.within is None:
            variance = self.variance * max(1, self.epochs / epochs)
        else:
            variance = self.between + self.within / epochs
        return max(MIN_ITEMS, math.ceil(variance / self._wanted_variance))

    @property
    def _wanted_variance(self) -> float:
        return (self.half_width / CRITICAL_Z) ** 2


def size_from_pilot(
    pilot: Samples, half_width: float, metric: str | None = None, channel: str | None = None
) -> list[Sizing]:
    """For each run of a graded pilot's samples table, the size at which a 95% interval is ± `half_width`.

    `metric` defaults to the experiment's main one, such as vcr. `channel` is a channel or a gap, and defaults
    to `tool-user` if both were run. The planned run is taken to have the pilot's design. Fix its size before
    it starts: adding data until a gap appears finds false gaps far more than one time in twenty.
    """
    if not 0 < half_width < math.inf:
        raise UsageError(f"The wanted half-width must be above 0, and is {half_width}.")
    with one_thread():
        return [_size(pilot, rows, half_width, metric, channel) for _, rows in split_runs(pilot.table)]


def _size(
    pilot: Samples, rows: pl.DataFrame, half_width: float, metric: str | None, channel: str | None
) -> Sizing:
    run = pilot.prepared(_whole_epochs(rows))
    statistics = run.statistics
    metric = metric or statistics.headline[0]
    require_known("metric", metric, [name for name, own in statistics.by_name.items() if own.gaps])
    channel = channel or (CHANNEL_GAP if set(CORE_CHANNELS) <= set(rows["channel"]) else ALL)
    rows = run.rows
    scenarios, epochs = rows["item"].n_unique(), rows["epoch"].n_unique()
    estimate = _estimate(run, metric, channel)
    variance = between = None
    note = estimate.note
    if estimate.value is not None:
        # Resampling n scenarios gives a variance that is too small by (n − 1) / n.
        variance = scenarios**2 / max(scenarios - 1, 1) * _covariance(estimate, estimate)
        if estimate.few_items:
            note = f"the pilot's figure rests on under {MIN_ITEMS} items, so the size is a rough guess"
        if variance <= ROUNDING:
            variance, note = None, "the figure does not vary between the pilot's scenarios"
    if variance is not None and epochs > 1:
        # Epochs share nothing but their scenarios, so what they vary in together is the variance between.
        alone = [_estimate(pilot.prepared(part), metric, channel) for part in rows.partition_by("epoch")]
        if all(part.value is not None for part in alone):
            shared = np.mean([_covariance(one, other) for one, other in combinations(alone, 2)])
            between = variance * float(np.clip(shared / _covariance(estimate, estimate), 0, 1))
    return Sizing(run.keys, metric, channel, half_width, scenarios, epochs, variance, between, note)


def _whole_epochs(rows: pl.DataFrame) -> pl.DataFrame:
    """Leave out an epoch that lacks some scenarios, as the last one of a run that was stopped does."""
    cued_items = pl.col("item").filter(pl.col("arm") == "cue").n_unique()
    whole = rows.filter(cued_items.over("epoch") == cued_items)
    return whole if whole.height else rows


def _estimate(run: PreparedRun, metric: str, channel: str) -> Estimate:
    arrays = run.arrays()
    parts = list(filter(is_run_or_channel, arrays.slices))
    for part, estimates in each_estimate(arrays, parts, [run.statistics.by_name[metric]]):
        if part.channel == channel and metric in estimates:
            return estimates[metric]
    return null(f"the pilot has no {metric} for the channel {channel}")


def _covariance(one: Estimate, other: Estimate) -> float:
    """Over the resamples in which both are defined."""
    draws = np.stack([one.draws[1:], other.draws[1:]])
    defined = draws[:, ~np.isnan(draws).any(axis=0)]
    return float(np.cov(defined)[0, 1]) if defined.shape[1] > 1 else 0.0
