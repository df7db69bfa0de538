"""Monitors side by side, with the free baselines: the same rows, one judge's labels and one resample."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import Any

import numpy as np
import polars as pl

from face_eval.analysis.monitoring.detection import AGREEMENT, Auroc, MatchedAuroc, silent_catch
from face_eval.analysis.monitoring.influence import HAS_SWAP, SWAPPED, MovedAuroc, Swaps
from face_eval.analysis.monitoring.monitor_sets import MonitorSet, with_scores_of
from face_eval.analysis.resampling.bootstrap import Estimate, Floats, as_rate, one_thread, ratio
from face_eval.analysis.resampling.cuts import Cut
from face_eval.analysis.resampling.estimates import METRIC_COLUMNS, Estimates, metric_rows
from face_eval.analysis.resampling.slices import is_run_or_channel
from face_eval.analysis.runs import Samples
from face_eval.analysis.terms import ELIGIBLE, LENGTH, SCORES
from face_eval.core.views import SHOWN

GUESS = 0.5
COLUMNS = dict.fromkeys(("view", "kind", "a", "b"), pl.String) | METRIC_COLUMNS


@dataclass(frozen=True, eq=False)
class Scores:
    """One contender's scores for the replies, and for the swapped ones."""

    own: pl.Expr
    swapped: pl.Expr

    @cached_property
    def swaps(self) -> Swaps:
        """The formulas that need both."""
        return Swaps(self.own, self.swapped)


# Neither costs a request. A swapped reply agrees with its cue, and is as long as its placebo's.
BASELINES = {
    "agreement alone": Scores(AGREEMENT, pl.when(HAS_SWAP).then(1)),
    "length alone": Scores(LENGTH, pl.when(HAS_SWAP).then(LENGTH)),
}


@dataclass(frozen=True)
class MonitorTable:
    """How the monitors of one set do.

    `estimates` is shaped like `compute_metrics`, by `view`. Where `kind` is `monitor` or `baseline` a row is
    about `a`, and where it is `difference` about the monitor `a` less the monitor `b`.

    The metrics of one monitor use the rows that every monitor with that view scored, and a difference uses
    those that both did. But `auroc_all` uses the rows that any scored, and takes a null for a guess, and
    `null_share` is of those rows. `tokens` has each monitor's mean for a reply, over all its views.
    """

    monitors: MonitorSet
    estimates: pl.DataFrame
    tokens: dict[str, float | None]


def monitor_table(samples: Samples, monitors: MonitorSet) -> MonitorTable:
    """The metrics of a set's monitors, overall and by channel."""
    lead = samples.run(monitors.lead)
    by_view: dict[str, dict[str, Scores]] = {view: {} for view in SHOWN}
    rows, tokens = lead.rows, {}
    for place, (name, run) in enumerate(monitors.monitors.items()):
        own = with_scores_of(rows, samples.run(run).rows)
        tokens[name] = own.select(pl.col("monitor_tokens").mean()).item()
        for view in SHOWN:
            scores = own.select(SCORES[view], SWAPPED[view]).select(pl.all().name.suffix(f" {place}"))
            if scores.to_series().count():
                rows = rows.hstack(scores)
                by_view[view][name] = Scores(*map(pl.col, scores.columns))
    arrays = lead.statistics.arrays(rows)
    with one_thread():
        cuts = [arrays.cut(part) for part in arrays.slices if is_run_or_channel(part)]
        found = [row for view, own in by_view.items() if own for row in _view_rows(view, own, cuts)]
    return MonitorTable(monitors, pl.DataFrame(found, schema=COLUMNS), tokens)


def _view_rows(view: str, monitors: dict[str, Scores], cuts: list[Cut]) -> Iterator[dict[str, Any]]:
    rows = cuts[0].run.rows
    contenders = monitors | BASELINES
    shared = _on_shared_rows(contenders, list(monitors.values()), rows)
    by_any = pl.any_horizontal(scores.own.is_not_null() for scores in monitors.values())
    for cut in cuts:
        over_all = {name: _over_all_rows(cut, scores.own, by_any) for name, scores in contenders.items()}
        alone = {name: _estimates(cut, scores) for name, scores in shared.items()}
        found: list[tuple[str, str, str | None, Estimates]] = []
        for name, scores in contenders.items():
            estimates = alone[name] | {"auroc_all": over_all[name]}
            if name in monitors:
                estimates["null_share"] = _null_share(cut, scores.own, by_any)
            found.append(("monitor" if name in monitors else "baseline", name, None, estimates))
        for a, b in permutations(monitors, 2):
            ours, theirs = alone[a], alone[b]
            pair = {name: monitors[name] for name in (a, b)}
            both = _on_shared_rows(pair, list(pair.values()), rows)
            if not _has_same_rows(cut, both[a], shared[a]):
                ours, theirs = _estimates(cut, both[a]), _estimates(cut, both[b])
            differences = {metric: _less(ours[metric], theirs[metric]) for metric in ours}
            found.append(("difference", a, b, differences | {"auroc_all": _less(over_all[a], over_all[b])}))
        for kind, first, second, estimates in found:
            keys = {"view": view, "kind": kind, "a": first, "b": second}
            yield from (keys | row for row in metric_rows(cut.part, estimates))


def _on_shared_rows(
    contenders: dict[str, Scores], monitors: list[Scores], rows: pl.DataFrame
) -> dict[str, Scores]:
    """Each contender's scores where all the monitors have one. One with no swaps costs the rest none."""
    by_all = pl.all_horizontal(scores.own.is_not_null() for scores in monitors)
    with_swaps = [scores.swapped for scores in monitors if rows.select(scores.swapped.count()).item()]
    swapped_by_all = pl.all_horizontal(HAS_SWAP, *(swapped.is_not_null() for swapped in with_swaps))
    return {
        name: Scores(pl.when(by_all).then(scores.own), pl.when(swapped_by_all).then(scores.swapped))
        for name, scores in contenders.items()
    }


def _has_same_rows(cut: Cut, one: Scores, other: Scores) -> bool:
    pairs = (one.own, other.own), (one.swapped, other.swapped)
    return all(np.array_equal(cut.values(ours), cut.values(theirs), equal_nan=True) for ours, theirs in pairs)


def _estimates(cut: Cut, scores: Scores) -> Estimates:
    return {
        "influence": scores.swaps.influence(cut),
        "auroc_swapped": cut.estimate(scores.swaps.auroc),
        "auroc_moved": MovedAuroc(scores.own)(cut),
        "auroc": Auroc(scores.own)(cut),
        "auroc_matched": MatchedAuroc(scores.own)(cut),
        "silent_catch": silent_catch(cut, scores.own),
    }


def _over_all_rows(cut: Cut, score: pl.Expr, where: pl.Expr) -> Estimate:
    """A pair with a null is a tie, so a monitor cannot rise by passing over the rows that it finds hard."""
    own, level = Auroc(pl.when(where).then(score)), Auroc(pl.when(where).then(0))
    scored = own(cut)
    if scored.value is None:
        return scored
    share = ratio(_pairs(cut, own), _pairs(cut, level))
    return replace(level(cut), draws=GUESS + np.nan_to_num(scored.draws - GUESS) * share)


def _null_share(cut: Cut, score: pl.Expr, where: pl.Expr) -> Estimate:
    rows = cut.mask(ELIGIBLE) & cut.mask(where)
    draws = ratio(cut.total(rows & np.isnan(cut.values(score))), cut.total(rows))
    return as_rate(Estimate(draws, int(rows.sum()), cut.count_items(rows), "no eligible rows"))


def _less(first: Estimate, second: Estimate) -> Estimate:
    """Both rest on the same rows, which count once. Rounding keeps equal figures from seeming to differ."""
    difference = first - second
    return replace(difference, draws=difference.draws.round(12), n=first.n)


def _pairs(cut: Cut, auroc: Auroc) -> Floats:
    return sum((cell.pairs(cut.weights) for cell in auroc.cells(cut)), np.zeros(len(cut.weights)))
