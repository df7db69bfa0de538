"""What an experiment tells the statistics: the STATISTICS of its folder's statistics.py."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import polars as pl

from face_eval.analysis.resampling.cuts import RunArrays
from face_eval.analysis.resampling.formulas import Metric
from face_eval.analysis.resampling.slices import Slice, usual_slices
from face_eval.core.schema import Experiment


class Checkup(NamedTuple):
    """One run: its prepared rows, its `channel_health` and `run_health`, and the way to its metrics."""

    rows: pl.DataFrame
    channels: pl.DataFrame
    counts: dict[str, Any]
    arrays: RunArrays
    statistics: "Statistics"


class HealthCheck(NamedTuple):
    """`find` gives a warning for each fault, worded to follow the run's name and a colon.

    A report with no warnings lists what its checks `cover`. `possible` says of a run's rows whether they
    hold what the check needs, and is null where the check does not apply. A warning heads the page if it
    `is_serious`, which means that a figure may be wrong and not just missing.
    """

    find: Callable[[Checkup], Iterable[str]]
    cover: str = ""
    possible: pl.Expr = pl.lit(True)
    is_serious: bool = True


@dataclass(frozen=True)
class Statistics:
    """An experiment's metrics and checks.

    Attributes:
        experiment: Its declaration.
        metrics: Each is computed for each slice, and for the gaps between slices.
        headline: The metrics that close a run in Inspect's summary. A plan sizes a run for the first.
        checks: What the report's Health looks for.
        slices: The slices of one run's prepared rows.
        extend: Turns one run's prepared rows into those that `metrics` read, for instance by setting a
            partner's answer beside each row. Health reads the rows as they were.
        in_the_paper: Whether `--protocol paper` applies.
        series: The metrics that `--series` follows over checkpoints. With none, the experiment has no series.
        series_on_all_rows: Whether each step keeps all its rows, and so is eligible by its own controls.
            Otherwise a metric takes the rows that its `contrast` names.
        series_by_hint: Whether a series also follows each `cue_type`.
    """

    experiment: Experiment
    metrics: Sequence[Metric]
    headline: Sequence[str]
    checks: Sequence[HealthCheck]
    slices: Callable[[pl.DataFrame], list[Slice]] = usual_slices
    extend: Callable[[pl.DataFrame], pl.DataFrame] | None = None
    in_the_paper: bool = False
    series: Sequence[str] = ()
    series_on_all_rows: bool = False
    series_by_hint: bool = False

    @cached_property
    def by_name(self) -> dict[str, Metric]:
        """The metrics, under their names in metrics.csv."""
        return {metric.name: metric for metric in self.metrics}

    @property
    def measures_adoption(self) -> bool:
        """Whether it has cfr, vcr and uar, and with them eligible rows, bounds and label sheets."""
        return "vcr" in self.by_name

    @property
    def has_contrasts(self) -> bool:
        """Whether any of its metrics has differences between runs."""
        return any(metric.contrast for metric in self.metrics)

    def arrays(self, rows: pl.DataFrame) -> RunArrays:
        """One run's prepared rows, as the metrics read them."""
        return RunArrays(self.extend(rows) if self.extend else rows, self.slices)
