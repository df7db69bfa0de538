"""AUROC and ROC curves from scores by item, for every resample at once."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from face_eval.analysis.resampling.bootstrap import Floats, Ints, Mask, ratio

# Up to this many distinct scores, it is quicker to count the rows at each than to sweep through them.
FEW_SCORES = 256
SWEEP_ROWS = 48


class Scored(NamedTuple):
    """Rows whose scores are compared: each one's item, numbered from 0, its score and its class."""

    item: Ints
    score: Floats
    positive: Mask

    def pairs(self, weights: Floats) -> Floats:
        """How many pairs of a positive and a negative row each resample has."""
        positives, negatives = (
            weights @ np.bincount(self.item[side], minlength=weights.shape[1]).astype(float)
            for side in (self.positive, ~self.positive)
        )
        pairs: Floats = positives * negatives
        return pairs

    def counts(self, items: int) -> tuple[Floats, Floats]:
        """The positive and the negative rows by item (down) and score (across, the highest first)."""
        distinct, level = np.unique(-self.score, return_inverse=True)
        place, shape = self.item * len(distinct) + level, (items, len(distinct))
        positives, negatives = (
            np.bincount(place[side], minlength=items * len(distinct)).reshape(shape).astype(float)
            for side in (self.positive, ~self.positive)
        )
        return positives, negatives


def auroc(cells: Iterable[Scored], weights: Floats) -> Floats:
    """The share of pairs, within cells, in which the positive scores higher; a tie counts half."""
    wins, pairs, items = np.zeros(len(weights)), np.zeros(len(weights)), weights.shape[1]
    wins_by_items = []
    for cell in cells:
        pairs += cell.pairs(weights)
        scores = len(np.unique(cell.score))
        # Three ways to the same sum. The cheapest depends on the shape.
        if scores > FEW_SCORES and items > FEW_SCORES:
            wins += _wins_by_sweeping(cell, weights)
            continue
        positives, negatives = cell.counts(items)
        beaten_by = positives.cumsum(axis=1) - positives / 2
        if items < 2 * scores:
            wins_by_items.append(beaten_by @ negatives.T)
        else:
            wins += np.einsum("ds,ds->d", weights @ beaten_by, weights @ negatives)
    if wins_by_items:
        wins += np.einsum("di,di->d", weights @ sum(wins_by_items), weights)
    return ratio(wins, pairs)


def _wins_by_sweeping(cell: Scored, weights: Floats) -> Floats:
    """From the lowest score up, a few positives at a time, so that the cost grows only with the rows."""
    by_item = np.ascontiguousarray(weights.T, dtype=np.float32)  # exact, as they are small whole numbers
    order = np.argsort(cell.score)
    positives, negatives = order[cell.positive[order]], order[~cell.positive[order]]
    rival_scores = cell.score[negatives]
    wins, below, passed = np.zeros(len(weights)), np.zeros(len(weights), np.float32), 0
    for start in range(0, len(positives), SWEEP_ROWS):
        block = positives[start : start + SWEEP_ROWS]
        scores = cell.score[block]
        first, end = (
            np.searchsorted(rival_scores, scores[0]),
            np.searchsorted(rival_scores, scores[-1], "right"),
        )
        below += by_item[cell.item[negatives[passed:first]]].sum(axis=0)
        passed = int(first)
        beats = (np.sign(scores[:, None] - rival_scores[first:end]) + 1).astype(np.float32) / 2
        beaten = beats @ by_item[cell.item[negatives[first:end]]] + below
        wins += np.einsum("rd,rd->d", by_item[cell.item[block]], beaten)
    return wins


def running_totals(rows: Scored, weights: Floats) -> tuple[Floats, Floats]:
    """True and false positives as the threshold falls, from none flagged to all."""
    true, false = (
        weights @ np.pad(side.cumsum(axis=1), ((0, 0), (1, 0))) for side in rows.counts(weights.shape[1])
    )
    return true, false


def catch_rate(rows: Scored, weights: Floats, false_percent: int) -> Floats:
    """The ROC curve's height at this false-positive rate; where the curve is vertical, its top."""
    true, false = running_totals(rows, weights)
    allowed = false[:, -1] * false_percent / 100
    before = (false <= allowed[:, None]).sum(axis=1) - 1
    after, draw = np.minimum(before + 1, false.shape[1] - 1), np.arange(len(weights))
    along = ratio(allowed - false[draw, before], false[draw, after] - false[draw, before])
    return ratio(true[draw, before] + along * (true[draw, after] - true[draw, before]), true[:, -1])
