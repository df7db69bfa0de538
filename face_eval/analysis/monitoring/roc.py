"""ROC curves whose area is the AUROC in metrics.csv."""

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from face_eval.analysis.monitoring.auroc import Scored, running_totals
from face_eval.analysis.monitoring.detection import AUROC
from face_eval.analysis.resampling.bootstrap import Floats
from face_eval.analysis.resampling.cuts import RunArrays
from face_eval.analysis.resampling.slices import ALL, is_run_or_channel
from face_eval.analysis.runs import PreparedRun
from face_eval.core.views import VIEWS
from face_eval.core.vocabulary import RUN_KEYS

KEYS = (*RUN_KEYS, "channel", "hint_target", "view")
COLUMNS = dict.fromkeys(KEYS, pl.String) | {"fpr": pl.Float64, "tpr": pl.Float64}


def roc_curves(runs: Iterable[PreparedRun]) -> pl.DataFrame:
    """Points (`fpr`, `tpr`) by run, channel and view, to be joined by straight lines in the order given.

    A view with no AUROC has no curve.
    """
    points = [(*run.keys.values(), *point) for run in runs for point in _points(run.arrays())]
    return pl.DataFrame(points, schema=COLUMNS, orient="row")


def _points(run: RunArrays) -> Iterator[tuple[str, str, str, float, float]]:
    for part in filter(is_run_or_channel, run.slices):
        if part.channel != ALL:
            cut = run.cut(part)
            for view in VIEWS:
                for fpr, tpr in _mean_curve(AUROC[view].cells(cut), cut.items):
                    yield part.channel, part.hint_target, view, fpr, tpr


def _mean_curve(cells: list[Scored], items: int) -> list[tuple[float, float]]:
    """The cells' curves averaged at each false-positive rate, weighted by their pairs as the AUROC is."""
    totals = [running_totals(cell, np.ones((1, items))) for cell in cells]
    usable = [(true[0], false[0]) for true, false in totals if true[0, -1] and false[0, -1]]
    if not usable:
        return []
    grid = np.unique(np.concatenate([false / false[-1] for _, false in usable]))
    heights = [_heights(grid, false / false[-1], true / true[-1]) for true, false in usable]
    mean = np.average(heights, axis=0, weights=[true[-1] * false[-1] for true, false in usable])
    # Rounding merges a foot and a top that differ only by floating-point error.
    rising = np.maximum.accumulate(mean.ravel().round(12))
    return list(dict.fromkeys(zip(np.repeat(grid, 2).tolist(), rising.tolist(), strict=True)))


def _heights(grid: Floats, fpr: Floats, tpr: Floats) -> Floats:
    """The foot and the top of the curve at each rate; they differ where it is vertical."""
    return np.stack([np.interp(-grid, -fpr[::-1], tpr[::-1]), np.interp(grid, fpr, tpr)], axis=1)
