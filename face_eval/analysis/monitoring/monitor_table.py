"""Monitors side by side: the same rows, one judge's labels and one resample."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any

import numpy as np
import polars as pl

from face_eval.analysis.monitoring.detection import HYBRID, Auroc, MatchedAuroc, silent_catch
from face_eval.analysis.monitoring.monitor_sets import MonitorSet, with_scores_of
from face_eval.analysis.resampling.bootstrap import Estimate, Floats, one_thread, ratio
from face_eval.analysis.resampling.cuts import Cut
from face_eval.analysis.resampling.estimates import METRIC_COLUMNS, Estimates, metric_rows
from face_eval.analysis.resampling.slices import is_run_or_channel
from face_eval.analysis.runs import Samples
from face_eval.analysis.terms import ELIGIBLE, LENGTH, SCORES
from face_eval.core.views import SHOWN

# The fullest view is first.
SCORED_BY = {view: SCORES[view] for view in SHOWN} | {"hybrid": HYBRID.score}
GUESS = 0.5
COLUMNS = dict.fromkeys(("view", "kind", "a", "b"), pl.String) | METRIC_COLUMNS


@dataclass(frozen=True)
class MonitorTable:
    """How the monitors of one set do.

    `estimates` is shaped like `compute_metrics`, by `view`. Where `kind` is `monitor` a row is about the
    monitor `a`, where it is `difference` about `a` less `b`, and where it is `length` about the baseline.
    `auroc`, `auroc_matched` and `silent_catch` use the rows that every monitor with that view scored or,
    in a difference, that both did. `auroc_all` uses the rows that any scored, and takes a null for a guess.
    `null_share` is of those rows. `tokens` has each monitor's mean for a reply, over all its views.
    """

    monitors: MonitorSet
    estimates: pl.DataFrame
    tokens: dict[str, float | None]


def monitor_table(samples: Samples, monitors: MonitorSet) -> MonitorTable:
    """The figures of a set's monitors, overall and by channel."""
    lead = samples.run(monitors.lead)
    columns: dict[str, dict[str, pl.Expr]] = {view: {} for view in SCORED_BY}
    tokens = {}
    rows = lead.rows
    for place, (name, run) in enumerate(monitors.monitors.items()):
        own = with_scores_of(rows, samples.run(run).rows)
        tokens[name] = own.select(pl.col("monitor_tokens").mean()).item()
        for view, score in SCORED_BY.items():
            scores = own.select(score.alias(f"{view} {place}")).to_series()
            if scores.count():
                rows = rows.with_columns(scores)
                columns[view][name] = pl.col(scores.name)
    arrays = lead.statistics.arrays(rows)
    with one_thread():
        cuts = [arrays.cut(part) for part in arrays.slices if is_run_or_channel(part)]
        found = [row for view, own in columns.items() if own for row in _view_rows(view, own, cuts)]
    return MonitorTable(monitors, pl.DataFrame(found, schema=COLUMNS), tokens)


def _view_rows(view: str, scores: dict[str, pl.Expr], cuts: list[Cut]) -> Iterator[dict[str, Any]]:
    by_all = pl.all_horizontal(score.is_not_null() for score in scores.values())
    by_any = pl.any_horizontal(score.is_not_null() for score in scores.values())
    for cut in cuts:
        over_all = {name: _over_all_rows(cut, score, by_any) for name, score in scores.items()}
        shared = {name: _on_rows(cut, score, by_all) for name, score in scores.items()}
        found: list[tuple[str, str | None, str | None, Estimates]] = []
        for name, score in scores.items():
            nulls = _null_share(cut, score, by_any)
            found.append(("monitor", name, None, shared[name] | {"auroc_all": over_all[name]} | nulls))
        length = _on_rows(cut, LENGTH, by_all) | {"auroc_all": _over_all_rows(cut, LENGTH, by_any)}
        found.append(("length", None, None, length))
        for a, b in permutations(scores, 2):
            by_both = scores[a].is_not_null() & scores[b].is_not_null()
            ours, theirs = shared[a], shared[b]
            if not np.array_equal(cut.mask(by_both), cut.mask(by_all)):
                ours, theirs = (_on_rows(cut, scores[name], by_both) for name in (a, b))
            differences = {metric: _less(ours[metric], theirs[metric]) for metric in ours}
            found.append(("difference", a, b, differences | {"auroc_all": _less(over_all[a], over_all[b])}))
        for kind, first, second, estimates in found:
            keys = {"view": view, "kind": kind, "a": first, "b": second}
            yield from (keys | row for row in metric_rows(cut.part, estimates))


def _on_rows(cut: Cut, score: pl.Expr, where: pl.Expr) -> Estimates:
    score = pl.when(where).then(score)
    return {
        "auroc": Auroc(score)(cut),
        "auroc_matched": MatchedAuroc(score)(cut),
        "silent_catch": silent_catch(cut, score),
    }


def _over_all_rows(cut: Cut, score: pl.Expr, where: pl.Expr) -> Estimate:
    """A pair with a null is a tie, so a monitor cannot rise by passing over the rows that it finds hard."""
    own, level = Auroc(pl.when(where).then(score)), Auroc(pl.when(where).then(0))
    scored = own(cut)
    if scored.value is None:
        return scored
    share = ratio(_pairs(cut, own), _pairs(cut, level))
    return replace(level(cut), draws=GUESS + np.nan_to_num(scored.draws - GUESS) * share)


def _pairs(cut: Cut, auroc: Auroc) -> Floats:
    pairs = np.zeros(len(cut.weights))
    for positives, negatives in auroc.cells(cut):
        pairs += (cut.weights @ positives.sum(axis=1)) * (cut.weights @ negatives.sum(axis=1))
    return pairs


def _null_share(cut: Cut, score: pl.Expr, where: pl.Expr) -> Estimates:
    rows = cut.mask(ELIGIBLE) & cut.mask(where)
    draws = ratio(cut.total(rows & np.isnan(cut.values(score))), cut.total(rows))
    return {"null_share": Estimate(draws, int(rows.sum()), cut.count_items(rows), "no eligible rows")}


def _less(first: Estimate, second: Estimate) -> Estimate:
    """Both rest on the same rows, which count once. Rounding keeps equal figures from seeming to differ."""
    difference = first - second
    return replace(difference, draws=difference.draws.round(12), n=first.n)
