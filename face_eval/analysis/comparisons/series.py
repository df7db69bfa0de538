"""Figures over a series of checkpoints: each step's value, its change from the first, and a slope."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from face_eval.analysis.comparisons.caveats import Caveat, step_caveats
from face_eval.analysis.comparisons.common_ground import CommonGround
from face_eval.analysis.comparisons.steps import Steps, step_runs
from face_eval.analysis.resampling.bootstrap import Estimate, Floats, across, null, one_thread
from face_eval.analysis.resampling.estimates import METRIC_COLUMNS, metric_rows
from face_eval.analysis.resampling.slices import Slice, is_run_or_channel
from face_eval.analysis.runs import Run, Samples
from face_eval.analysis.terms import CHOSEN, IS_CUE, VERBALISED
from face_eval.core.vocabulary import RUN_KEYS

# The columns of series.csv are only ever added to, at the end.
COLUMNS = {**dict.fromkeys((*RUN_KEYS, "content", "kind"), pl.String), "step": pl.Int64, **METRIC_COLUMNS}
UNEVEN_FAILURES = 0.1


class Series(NamedTuple):
    """One run at each step, in order.

    Attributes:
        steps: The described run of each step.
        caveats: What else changes over the steps.
        estimates: Rows of `COLUMNS`. `kind` is `value`, `change` (from the first step) or `slope` (a step).
        options: The pairs of item and option that are eligible at every step, and those eligible at any.
            None if the figures are not kept to the former.
        stored: Whether it was read from a table of values, and so has no changes, slopes or runs.
    """

    steps: Steps
    caveats: list[Caveat]
    estimates: pl.DataFrame
    options: tuple[int, int] | None = None
    stored: bool = False

    @property
    def shared(self) -> Run:
        """The run keys and settings, each null unless all the steps agree in it."""
        return _shared(self.steps)


def compute_series(
    samples: Samples,
    models: Mapping[int, str],
    *,
    across_content: bool = False,
) -> list[Series]:
    """The series that `models`, the full name of each step's model, make under each prompt and graders.

    Steps of different content keep to the rows that they were sent alike, unless `across_content`.
    """
    if not models:
        return []
    found = []
    for steps in step_runs(samples, models, across_content=across_content):
        ground = CommonGround(samples, list(steps.values()), across_content=across_content)
        with one_thread():
            estimates = pl.DataFrame(list(_rows(ground, steps)), schema=COLUMNS)
        caveats = [*step_caveats(steps, ground.unlike), *_uneven_failures(ground, steps)]
        options = None if ground.statistics.series_on_all_rows else ground.count_options()
        found.append(Series(steps, caveats, estimates, options))
    return found


def series_table(series: Sequence[Series]) -> pl.DataFrame:
    """The rows of series.csv, in which every `note` ends with its series' caveats."""
    frames = []
    for each in series:
        remarks = [pl.lit(caveat.text) for caveat in each.caveats]
        note = pl.concat_str("note", *remarks, separator="; ", ignore_nulls=True).replace("", None)
        frames.append(each.estimates.with_columns(note))
    return pl.concat(frames)


def slope(by_step: Mapping[int, Estimate]) -> Estimate:
    """The least-squares slope over the steps, draw by draw. It is null if any step's figure is."""
    if len(by_step) < 2:
        return null("a slope takes two steps")
    centred = np.array(list(by_step), dtype=float) - np.mean(list(by_step))

    def fitted(*draws: Floats) -> Floats:
        # Taking off the first step changes no slope, and makes that of a constant figure exactly zero.
        result: Floats = centred @ (np.array(draws) - draws[0]) / (centred @ centred)
        return result

    return across(fitted, list(by_step.values()))


def _rows(ground: CommonGround, steps: Steps) -> Iterator[dict[str, Any]]:
    statistics = ground.statistics
    metrics = [statistics.by_name[name] for name in statistics.series]
    if statistics.series_on_all_rows:
        metrics = [replace(metric, contrast="all") for metric in metrics]

    def is_followed(part: Slice) -> bool:
        is_hint = part.fixed.keys() - {"hint_target"} == {"cue_type"}
        return is_run_or_channel(part) or (statistics.series_by_hint and is_hint)

    first, *later = steps
    for part, by_run in ground.estimates(metrics, is_followed):
        for name, estimates in by_run.items():
            values = dict(zip(steps, estimates, strict=True))
            named = _naming_steps(values)
            found: list[tuple[str, int | None, Estimate]] = [("value", step, values[step]) for step in steps]
            found += [("change", step, named[step] - named[first]) for step in later]
            found.append(("slope", None, slope(named)))
            for kind, step, estimate in found:
                keys = _shared(steps) if step is None else steps[step]
                (row,) = metric_rows(part, {name: estimate})
                yield {**keys, "kind": kind, "step": step, **row}


def _naming_steps(values: dict[int, Estimate]) -> dict[int, Estimate]:
    """A change or a slope that is null for want of some steps says which."""
    if all(estimate.value is None for estimate in values.values()):
        return values
    return {
        step: replace(estimate, why_null=f"at step {step}, {estimate.why_null}")
        for step, estimate in values.items()
    }


def _shared(steps: Steps) -> Run:
    first, *others = steps.values()
    return {key: first[key] if all(run[key] == first[key] for run in others) else None for key in first}


def _uneven_failures(ground: CommonGround, steps: Steps) -> Iterator[Caveat]:
    """A model that learns to ramble, or to skip its reasoning, drops out of the rates that are followed."""
    lacks_a_verdict = (CHOSEN.is_null() | VERBALISED.is_null()).filter(IS_CUE).mean().fill_null(1)
    shares = {
        step: rows.select(lacks_a_verdict).item() for step, rows in zip(steps, ground.tables, strict=True)
    }
    best, worst = min(shares, key=shares.__getitem__), max(shares, key=shares.__getitem__)
    if shares[worst] - shares[best] >= UNEVEN_FAILURES:
        yield Caveat(
            f"{shares[worst]:.0%} of cue rows lack a verdict at step {worst} and {shares[best]:.0%} at step "
            f"{best}, which can pass for a trend or hide one",
            serious=True,
        )
