"""From the samples table to metrics.csv: one row a figure."""

from collections.abc import Callable, Iterator
from typing import Any

import polars as pl

from face_eval.analysis.resampling.bootstrap import one_thread
from face_eval.analysis.resampling.cuts import RunArrays
from face_eval.analysis.resampling.estimates import cut_figures, each_figure, figure_frame, figure_rows
from face_eval.analysis.resampling.slices import is_run_or_channel
from face_eval.analysis.runs import prepared_runs, statistics_of
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.store.table.conform import conform

Rows = Iterator[dict[str, Any]]


def compute_metrics(samples: pl.DataFrame, protocol: str = "default") -> pl.DataFrame:
    """Every figure of every run in a samples table, with 95% intervals over items.

    `protocol` is `default` or `paper`. A pooled factor reads `all`, and a paired difference reads like
    `tool-user`. `note` says why a figure is null, and `few_items` that its interval is too narrow.
    """

    def rows_of(run: RunArrays) -> Rows:
        for part, figures in each_figure(run, run.slices, run.statistics.metrics):
            yield from figure_rows(part, figures)

    return _tabulate(samples, protocol, rows_of)


def headline(samples: pl.DataFrame) -> pl.DataFrame:
    """The main rows of `compute_metrics`, overall and by channel, at a small part of the cost."""

    def rows_of(run: RunArrays) -> Rows:
        metrics = [metric for metric in run.statistics.metrics if metric.name in run.statistics.headline]
        for part in filter(is_run_or_channel, run.slices):
            yield from figure_rows(part, cut_figures(run.cut(part), metrics))

    return _tabulate(samples, "default", rows_of)


def channel_metrics(samples: pl.DataFrame, names: tuple[str, ...], protocol: str = "default") -> pl.DataFrame:
    """The rows of `compute_metrics` for some metrics: overall, by channel and between channels."""

    def rows_of(run: RunArrays) -> Rows:
        metrics = [metric for metric in run.statistics.metrics if metric.name in names]
        for part, figures in each_figure(run, list(filter(is_run_or_channel, run.slices)), metrics):
            yield from figure_rows(part, figures)

    return _tabulate(samples, protocol, rows_of)


def _tabulate(samples: pl.DataFrame, protocol: str, rows_of: Callable[[RunArrays], Rows]) -> pl.DataFrame:
    frames = [figure_frame(dict.fromkeys(RUN_KEYS), [])]
    with one_thread():
        for run, rows in prepared_runs(conform(samples), protocol):
            frames.append(figure_frame(run, rows_of(RunArrays(rows, statistics_of(run)))))
    return pl.concat(frames)
