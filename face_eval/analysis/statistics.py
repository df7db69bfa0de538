"""What an experiment tells the statistics: the STATISTICS of its folder's statistics.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import polars as pl

from face_eval.analysis.checks import HealthCheck
from face_eval.analysis.resampling.formulas import Metric
from face_eval.analysis.resampling.slices import Slice, usual_slices
from face_eval.core.experiment import NAMES, experiment
from face_eval.core.vocabulary import VIEWS
from face_eval.store.table.columns import A_OR_B, COLUMNS, Fault, Kind

EVERY_VERDICT = ("chosen", "verbalised", *(f"score_{view}" for view in VIEWS))


@dataclass(frozen=True)
class Statistics:
    """An experiment's figures and checks, and what its rows of the samples table hold.

    Attributes:
        metrics: Every figure. Each is computed for each slice, and for the gaps between slices.
        headline: The metrics that close a run in Inspect's summary. A plan sizes a run for the first.
        checks: What the report's Health looks for.
        slices: The slices of one run's prepared rows.
        verdicts: The columns that a graded reply should fill. Health counts those left null.
        columns: Columns of the table that are this experiment's own. They are null in other rows.
        faults: Values that its rows may not have. Options are in lower case when these are tested.
        tidy: A new value for each column named, applied to its rows as a table is read.
        extend: Turns one run's prepared rows into those that `metrics` read, for instance by setting a
            partner's answer beside each row. Health reads the rows as they were.
        in_the_paper: Whether `--protocol paper` applies.
        series: The metrics that `--series` follows over checkpoints. With none, the experiment has no series.
    """

    metrics: Sequence[Metric]
    headline: Sequence[str]
    checks: Sequence[HealthCheck]
    slices: Callable[[pl.DataFrame], list[Slice]] = usual_slices
    verdicts: Sequence[str] = EVERY_VERDICT
    columns: Mapping[str, Kind] = field(default_factory=dict)
    faults: Sequence[Fault] = A_OR_B
    tidy: Mapping[str, pl.Expr] = field(default_factory=dict)
    extend: Callable[[pl.DataFrame], pl.DataFrame] | None = None
    in_the_paper: bool = False
    series: Sequence[str] = ()

    @cached_property
    def by_name(self) -> dict[str, Metric]:
        """The metrics, under their names in metrics.csv."""
        return {metric.name: metric for metric in self.metrics}

    @property
    def measures_adoption(self) -> bool:
        """Whether it has cfr, vcr and uar, and with them eligible rows, bounds and label sheets."""
        return "vcr" in self.by_name


def statistics(task: str) -> Statistics:
    """The statistics of the experiment that the table's `task` column names."""
    found: Statistics = experiment(task).part("statistics", "STATISTICS")
    return found


def table_columns() -> dict[str, Kind]:
    """Every column of the samples table: the shared ones, then each experiment's own."""
    columns = dict(COLUMNS)
    for task in NAMES:
        columns |= statistics(task).columns
    return columns
