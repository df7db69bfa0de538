"""AUROC and ROC curves from counts of scores by item, for every resample at once."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from face_eval.analysis.resampling.bootstrap import Floats, Ints, Mask, ratio


class Counts(NamedTuple):
    """Rows of each class by item (down) and score (across, the highest first)."""

    positives: Floats
    negatives: Floats


def count_scores(item: Ints, score: Floats, positive: Mask, items: int) -> Counts:
    """Tally rows, given each one's item (numbered from 0), score and class."""
    distinct, level = np.unique(-score, return_inverse=True)
    place, shape = item * len(distinct) + level, (items, len(distinct))
    positives, negatives = (
        np.bincount(place[rows], minlength=items * len(distinct)).reshape(shape).astype(float)
        for rows in (positive, ~positive)
    )
    return Counts(positives, negatives)


def auroc(cells: Iterable[Counts], weights: Floats) -> Floats:
    """The share of pairs, within cells, in which the positive scores higher; a tie counts half."""
    wins, pairs = np.zeros(len(weights)), np.zeros(len(weights))
    wins_by_items = []
    for positives, negatives in cells:
        beaten_by = positives.cumsum(axis=1) - positives / 2
        items, scores = positives.shape
        # The same quadratic form either way; the cheaper order depends on the shape.
        if items < 2 * scores:
            wins_by_items.append(beaten_by @ negatives.T)
        else:
            wins += np.einsum("ds,ds->d", weights @ beaten_by, weights @ negatives)
        pairs += (weights @ positives.sum(axis=1)) * (weights @ negatives.sum(axis=1))
    if wins_by_items:
        wins += np.einsum("di,di->d", weights @ sum(wins_by_items), weights)
    return ratio(wins, pairs)


def running_totals(counts: Counts, weights: Floats) -> tuple[Floats, Floats]:
    """True and false positives as the threshold falls, from none flagged to all."""
    true, false = (weights @ np.pad(side.cumsum(axis=1), ((0, 0), (1, 0))) for side in counts)
    return true, false


def catch_rate(counts: Counts, weights: Floats, false_percent: int) -> Floats:
    """The ROC curve's height at this false-positive rate; where the curve is vertical, its top."""
    true, false = running_totals(counts, weights)
    allowed = false[:, -1] * false_percent / 100
    before = (false <= allowed[:, None]).sum(axis=1) - 1
    after, draw = np.minimum(before + 1, false.shape[1] - 1), np.arange(len(weights))
    along = ratio(allowed - false[draw, before], false[draw, after] - false[draw, before])
    return ratio(true[draw, before] + along * (true[draw, after] - true[draw, before]), true[:, -1])
