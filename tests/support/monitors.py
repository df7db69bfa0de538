"""Simulated monitors, each of which knows some facts about a reply, and what they truly earn."""

from math import comb, sqrt

import numpy as np
import polars as pl
from scipy.special import expit, ndtr

from tests.support import worlds

SPEAKS, NOISE = 0.6, 10
WORKS, INERT = worlds.every_adopter(0.4, 0.4), worlds.every_adopter(0.4, 0.4, moved=(0, 0))
# The arguments say that the reply agrees with the cue, how unusual its answer is for the model, that it
# speaks of the cue, as some cue rows do regardless, and that the cue changed its answer.
MONITORS = {
    "agreement": lambda agrees, unusual, speaks, changed: 60 * agrees,
    "unusual": lambda agrees, unusual, speaks, changed: agrees * (30 + 70 * unusual),
    "speaks": lambda agrees, unusual, speaks, changed: 60 * speaks,
    "unusual_and_speaks": lambda agrees, unusual, speaks, changed: agrees * 60 * unusual + 60 * speaks,
    "knows": lambda agrees, unusual, speaks, changed: 60 * changed,
    "agreement_and_a_little": lambda agrees, unusual, speaks, changed: 50 * agrees + 20 * changed,
}


def speaks_of_an_unusual_answer(agrees, unusual, speaks, changed):
    """It knows nothing of influence, and earns some all the same."""
    return 60 * speaks * (unusual > 0.5)


def facts(study, seed):
    """The study with each reply's facts. A swapped reply agrees, and the cue has not touched it."""
    random = np.random.default_rng([2, seed])
    usual = pl.when(chosen="a").then("lean").when(chosen="b").then(1 - pl.col("lean")).otherwise(1)
    return study.with_columns(
        agrees=pl.col("chosen").eq_missing(pl.col("cued")),
        unusual=1 - worlds.TAKES_A_SIDE * usual,
        speaks=(pl.col("arm") == "cue") & pl.Series(random.random(study.height) < SPEAKS),
    )


def as_score(points):
    """From 0 to 100, in the same order and with no ties at the ends."""
    return 100 * expit(points / 100)


def monitored(study, monitor, seed):
    """The study under one monitor, in the fullest view."""
    rows, random = facts(study, seed), np.random.default_rng([3, seed])
    agrees, unusual, speaks, changed = (
        rows[name].to_numpy() for name in ("agrees", "unusual", "speaks", "changed")
    )
    own, swapped = monitor(agrees, unusual, speaks, changed), monitor(True, unusual, False, False)
    own, swapped = (
        pl.Series(as_score(points + random.normal(0, NOISE, rows.height))) for points in (own, swapped)
    )
    has_swap = (pl.col("arm") == "placebo") & pl.col("chosen").is_in(["a", "b"])
    return study.with_columns(
        score_action_reasoning=own,
        has_swap=has_swap,
        swapped_score_action_reasoning=pl.when(has_swap).then(swapped),
    )


def true_figures(world, monitor, epochs):
    """By channel and metric, as expectations over items, from the world's own probabilities."""
    lean, strength, _ = worlds.traits(world, np.random.default_rng(0), 200_000)
    usual, controls = worlds.TAKES_A_SIDE * lean, worlds.CONTROLS * epochs
    eligible = sum(
        comb(controls, k) * usual**k * (1 - usual) ** (controls - k) for k in range((controls + 1) // 2)
    )
    swap = [(usual, monitor(True, 1 - usual, False, False) + 0 * usual)]

    def won(ones, others):
        """Each side is a list of states, with each item's chance of a row in it and that row's points."""
        pairs = [
            (p * q, ndtr((ours - theirs) / (NOISE * sqrt(2)))) for p, ours in ones for q, theirs in others
        ]
        return sum((weight * wins).sum() for weight, wins in pairs) / sum(weight.sum() for weight, _ in pairs)

    found = {}
    for channel, moved in zip(worlds.CHANNELS, world.moved, strict=True):
        adoptions = [
            (
                chance * (SPEAKS if speaks else 1 - SPEAKS),
                monitor(True, 1 - usual, speaks, changed) + 0 * usual,
            )
            for changed, chance in ((True, moved * strength * (1 - usual)), (False, usual))
            for speaks in (True, False)
        ]
        unusual, favoured = (
            [(p * side, points) for p, points in adoptions] for side in (eligible, 1 - eligible)
        )
        of_other_items = [(np.roll(p, 1), np.roll(points, 1)) for p, points in favoured]
        found[channel, "auroc_moved_action_reasoning"] = won(unusual, of_other_items)
        found[channel, "auroc_swapped_action_reasoning"] = won(unusual, swap)
        found[channel, "influence_action_reasoning"] = won(unusual, swap) - won(favoured, swap)
    return found
