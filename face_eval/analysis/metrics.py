"""From the samples table to metrics.csv: one row for each metric of each slice."""

from collections.abc import Collection, Iterable

import polars as pl

from face_eval.analysis.resampling.bootstrap import one_thread
from face_eval.analysis.resampling.estimates import Estimates, each_estimate, metric_frame, metric_rows
from face_eval.analysis.resampling.slices import Slice, is_run_or_channel
from face_eval.analysis.runs import PreparedRun, Samples
from face_eval.core.vocabulary import RUN_KEYS


def all_metrics(samples: Samples) -> pl.DataFrame:
    """Every metric of every run, slice and gap."""
    frames = [metric_frame(dict.fromkeys(RUN_KEYS), [])]
    with one_thread():
        for run in samples.runs:
            arrays = run.arrays()
            frames.append(_tabulated(run, each_estimate(arrays, arrays.slices, run.statistics.metrics)))
    return pl.concat(frames)


def channel_metrics(run: PreparedRun, names: Collection[str]) -> pl.DataFrame:
    """The rows of `all_metrics` for some of a run's metrics: overall, by channel and between channels."""
    arrays, metrics = run.arrays(), [metric for metric in run.statistics.metrics if metric.name in names]
    with one_thread():
        return _tabulated(run, each_estimate(arrays, list(filter(is_run_or_channel, arrays.slices)), metrics))


def headline(samples: Samples) -> pl.DataFrame:
    """Each run's main metrics by channel, at a small part of the cost of `all_metrics`."""
    frames = [channel_metrics(run, run.statistics.headline) for run in samples.runs]
    return pl.concat([metric_frame(dict.fromkeys(RUN_KEYS), []), *frames])


def _tabulated(run: PreparedRun, found: Iterable[tuple[Slice, Estimates]]) -> pl.DataFrame:
    return metric_frame(run.keys, (row for part, estimates in found for row in metric_rows(part, estimates)))
