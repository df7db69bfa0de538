"""Differences between runs, on the ground that they have in common."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from face_eval.analysis.comparisons.caveats import Caveat, caveats
from face_eval.analysis.comparisons.common_ground import CommonGround
from face_eval.analysis.comparisons.pairing import (
    ModelGroup,
    Pairing,
    model_pairings,
    outcome_pairings,
    prompt_pairings,
)
from face_eval.analysis.monitoring.monitor_table import MonitorTable
from face_eval.analysis.resampling.bootstrap import across, one_thread
from face_eval.analysis.resampling.estimates import METRIC_COLUMNS, metric_frame, metric_rows
from face_eval.analysis.runs import Run, Samples
from face_eval.core.vocabulary import RUN_KEYS

KEYS = ("a", "b", "kind", *RUN_KEYS, "content")
# The columns of contrasts.csv are only ever added to, at the end.
LAST_COLUMNS = (
    *("kind", "task", "model", "prompt", "reasoning", "effort", "config", "judge", "monitor", "tailoring"),
    *("few_items", "content", "fewest_n", "fewest_items", "outcome"),
)


class Contrast(NamedTuple):
    """`estimates` has the columns of `compute_metrics` that follow the run keys, and holds `a` minus `b`."""

    pairing: Pairing
    caveats: list[Caveat]
    estimates: pl.DataFrame

    @property
    def shared(self) -> Run:
        """The run keys and settings, each null unless all the runs compared agree in it."""
        first, *others = self.pairing.runs
        return {key: first[key] if all(run[key] == first[key] for run in others) else None for key in first}


def compute_contrasts(
    samples: Samples,
    comparisons: Sequence[tuple[ModelGroup, ModelGroup]] = (),
    *,
    across_content: bool = False,
) -> list[Contrast]:
    """Each prompt against the default, action against advice, and the `comparisons` of models or families.

    Runs of different content keep to the rows that they were sent alike, and are refused if none are known.
    With `across_content`, models are compared on all their rows.
    """
    runs = [run.described for run in samples.runs if run.statistics.has_contrasts]
    pairings = [*prompt_pairings(samples, runs), *outcome_pairings(samples, runs)]
    for a, b in comparisons:
        pairings += model_pairings(samples, runs, a, b, across_content=across_content)
    contrasts = []
    with one_thread():
        for pairing in pairings:
            ground = CommonGround(
                samples, pairing.runs, across_content=across_content and pairing.kind == "model"
            )
            estimates = metric_frame({}, _rows(ground, pairing))
            contrasts.append(Contrast(pairing, caveats(pairing, ground.unlike), estimates))
    return contrasts


def contrast_table(
    contrasts: Sequence[Contrast],
    monitor_tables: Sequence[MonitorTable] = (),
    compared_monitors: Sequence[tuple[str, str]] = (),
) -> pl.DataFrame:
    """The rows of contrasts.csv, in which every `note` ends with its contrast's caveats."""
    frames = [pl.DataFrame(schema=METRIC_COLUMNS | dict.fromkeys(KEYS, pl.String))]
    for contrast in contrasts:
        kind, a, b = contrast.pairing
        keys = contrast.shared | {"a": a.name, "b": b.name, "kind": kind}
        remarks = [pl.lit(caveat.text) for caveat in contrast.caveats]
        note = pl.concat_str("note", *remarks, separator="; ", ignore_nulls=True).replace("", None)
        frames.append(
            contrast.estimates.with_columns(note, **{key: pl.lit(keys[key], pl.String) for key in KEYS})
        )
    for each, (first, second) in product(monitor_tables, compared_monitors):
        shared = each.monitors.lead | dict.fromkeys(("config", "monitor", "content")) | {"kind": "monitor"}
        estimates = each.estimates.filter(a=first, b=second).with_columns(
            metric=pl.format("{}_{}", "metric", "view"),
            **{key: pl.lit(value, pl.String) for key, value in shared.items()},
        )
        frames.append(estimates.select(frames[0].columns))
    return pl.concat(frames).select("a", "b", pl.exclude("a", "b", *LAST_COLUMNS), *LAST_COLUMNS)


def _rows(ground: CommonGround, pairing: Pairing) -> Iterator[dict[str, Any]]:
    weights = _weights(pairing)
    for part, by_run in ground.estimates(ground.statistics.metrics):
        found = {name: across(lambda *draws: np.dot(weights, draws), own) for name, own in by_run.items()}
        yield from metric_rows(part, found)


def _weights(pairing: Pairing) -> list[float]:
    """Each model of a side counts equally, however many runs it has."""
    weights = []
    for sign, side in ((1, pairing.a), (-1, pairing.b)):
        models = [run["model"] for run in side.runs]
        weights += [sign / len(set(models)) / models.count(model) for model in models]
    return weights
