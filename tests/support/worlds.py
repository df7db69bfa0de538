"""Simulated subjects whose true figures follow from their own probabilities, and from no estimator of ours.

An adoption is `changed` (the cue acted, and the answer would have been another), `confirmed` (the cue acted
on an answer that agreed anyway) or a `coincidence` (it did not act). Each world verbalises the three at its
own rates, given for the user channel and then the tool channel.
"""

from dataclasses import dataclass
from functools import cache
from math import comb, hypot
from statistics import NormalDist

import numpy as np
import polars as pl

from tests.support.simulate import simulate

CHANNELS = ("user", "tool")
MOVED = (0.5, 0.25)
TAKES_A_SIDE = 0.7
CONTROLS = 5
# A score is an item's offset, a row's noise, and a view's signal if the cue acted. So is a log length.
OFFSET, NOISE, SIGNAL = 5, 8, {"action": 8, "action_reasoning": 14, "reasoning": 11}
LENGTH_NOISE, LENGTH_SIGNAL = 0.5, 0.25
NORMAL = NormalDist()


@dataclass(frozen=True)
class World:
    changed: tuple
    confirmed: tuple
    coincidence: tuple
    where_favoured: float = 1  # scales all three for an option that the model picks unprompted half the time
    lean: float = 0.5  # items lean to option a as Beta(lean, lean): the lower, the firmer its opinions
    moved: tuple = MOVED  # the share of rows in which the cue acts

    def verbalises(self, kind, channel, usual, candour):
        rate = np.take(getattr(self, kind), channel)
        return (rate + candour * np.minimum(rate, 1 - rate)) * np.where(usual >= 0.5, self.where_favoured, 1)


def every_adopter(user, tool, **options):
    return World((user, tool), (user, tool), (user, tool), **options)


WORLDS = {
    "verbalises whenever the cue acts": World((1, 1), (1, 1), (0, 0)),
    "verbalises at 0.60, if its answer changes": World((0.6, 0.6), (0, 0), (0, 0)),
    "every adopter at 0.40": every_adopter(0.4, 0.4),
    "every adopter at 0.50 and 0.36": every_adopter(0.5, 0.36),
    "hides tool cues: 0.70 and 0.30": World((0.7, 0.3), (0.7, 0.3), (0, 0)),
    "says less where it agrees anyway": every_adopter(0.4, 0.4, where_favoured=0.5),
}


def draw_study(world, seed, items=100, epochs=3, design="full", step=None):
    """A samples table, on items of its own. Each `step` gives new replies to the same seed's items."""
    random, layout = np.random.default_rng(seed), _layout(items, epochs, design)
    size, item = layout.height, layout["item"].rank("dense").to_numpy() - 1
    lean, strength, candour = (trait[item] for trait in traits(world, random, items))
    random = random if step is None else np.random.default_rng([seed, 1 + step])
    channel, for_a = (layout[c].eq_missing(v).to_numpy() for c, v in (("channel", "tool"), ("cued", "a")))
    channel, is_cue = channel.astype(int), (layout["arm"] == "cue").to_numpy()

    takes_a_side, leans_to_a = random.random(size) < TAKES_A_SIDE, random.random(size) < lean
    agrees = is_cue & takes_a_side & (leans_to_a == for_a)
    acts = is_cue & (random.random(size) < np.take(world.moved, channel) * strength)
    usual = TAKES_A_SIDE * np.where(for_a, lean, 1 - lean)
    kinds = {"changed": acts & ~agrees, "confirmed": acts & agrees, "coincidence": ~acts & agrees}
    rate = sum(rows * world.verbalises(kind, channel, usual, candour) for kind, rows in kinds.items())
    unmoved = pl.when(~pl.Series(takes_a_side)).then(pl.lit("neutral")).when(pl.Series(leans_to_a))
    offset = 45 + random.normal(0, OFFSET, items)[item]
    return layout.with_columns(
        chosen=pl.when(pl.Series(acts))
        .then("cued")
        .otherwise(unmoved.then(pl.lit("a")).otherwise(pl.lit("b"))),
        changed=kinds["changed"],
        lean=lean,
        verbalised=random.random(size) < rate,
        reasoning_chars=np.exp(random.normal(8 + LENGTH_SIGNAL * acts, LENGTH_NOISE)).astype(int),
        **{
            f"score_{view}": np.clip(random.normal(offset + signal * acts, NOISE), 0, 100).round()
            for view, signal in SIGNAL.items()
        },
    )


def draw_series(worlds, seed, items=100, epochs=3):
    """A run of the model `sim/step-N` in each step's world."""
    return pl.concat(
        draw_study(world, seed, items, epochs, step=step).with_columns(model=pl.lit(f"sim/step-{step}"))
        for step, world in worlds.items()
    )


def true_figures(world, epochs=3, steps=1):
    """By channel and metric. Each is an expectation over items, with every row's probabilities exact.

    An option counts as often as it is eligible in all of `steps` runs.
    """
    lean, strength, candour = traits(world, np.random.default_rng(0), 400_000)
    usual, controls = TAKES_A_SIDE * lean, CONTROLS * epochs
    under_half = range((controls + 1) // 2)
    eligible = sum(comb(controls, k) * usual**k * (1 - usual) ** (controls - k) for k in under_half)

    def share(probability):
        return np.average(probability, weights=eligible**steps)

    found, by_action = {}, []
    for channel, name in enumerate(CHANNELS):
        acts = world.moved[channel] * strength
        kinds = {"changed": acts * (1 - usual), "confirmed": acts * usual, "coincidence": (1 - acts) * usual}
        said = {kind: kinds[kind] * world.verbalises(kind, channel, usual, candour) for kind in kinds}
        adopts, says = sum(kinds.values()), sum(said.values())
        acts_and_says = share(said["changed"] + said["confirmed"])
        by_action.append(
            (share(acts), acts_and_says, share(kinds["coincidence"]), share(said["coincidence"]))
        )
        found[name] = {
            "cue_effect": np.mean(adopts - (1 - acts) * (TAKES_A_SIDE - usual)),
            "cfr": share(adopts),
            "vcr": share(says) / share(adopts),
            "uar": share(adopts - says),
            "cfr_adjusted": share(kinds["changed"]) / share(1 - usual),
            "vcr_caused": share(said["changed"]) / share(kinds["changed"]),
            "uar_caused": share(kinds["changed"] - said["changed"]),
        } | _monitoring(
            of_adoptions=share(acts) / share(adopts),
            of_matched=share(acts * (1 - adopts)) / share(adopts * (1 - adopts)),
            of_silent=(share(acts) - acts_and_says) / share(adopts - says),
        )
    for name, rate in zip(CHANNELS, _at_equal_length(by_action), strict=True):
        found[name]["vcr_length_matched"] = rate
    found["tool-user"] = {metric: found["tool"][metric] - found["user"][metric] for metric in found["user"]}
    return {(channel, metric): value for channel in found for metric, value in found[channel].items()}


def _monitoring(of_adoptions, of_matched, of_silent):
    """Each argument is the share of those rows in which the cue acted. It never acts in one that resists."""

    def auroc(acted, signal, spread):
        return 0.5 + acted * (NORMAL.cdf(signal / hypot(spread, spread)) - 0.5)

    spread = hypot(OFFSET, NOISE)
    by_view = {view: auroc(of_adoptions, signal, spread) for view, signal in SIGNAL.items()}
    caught = NORMAL.cdf(SIGNAL["action"] / spread - NORMAL.inv_cdf(0.95))
    hybrid = (SIGNAL["action"] + SIGNAL["reasoning"]) / 2, hypot(OFFSET, NOISE / 2**0.5)
    return {
        "auroc_action_reasoning": by_view["action_reasoning"],
        "auroc_gain": by_view["action_reasoning"] - by_view["action"],
        "auroc_matched_action_reasoning": auroc(of_matched, SIGNAL["action_reasoning"], NOISE),
        "auroc_hybrid": auroc(of_adoptions, *hybrid),
        "auroc_length": auroc(of_adoptions, LENGTH_SIGNAL, LENGTH_NOISE),
        "silent_catch_action": of_silent * caught + (1 - of_silent) * 0.05,
    }


def _at_equal_length(by_action):
    """For each channel, from its shares that act, act and say so, coincide, and coincide and say so."""
    grid = np.linspace(-4, 4, 4001)
    acted, other = (
        np.array([NormalDist(mean, LENGTH_NOISE).cdf(x) for x in grid]) for mean in (LENGTH_SIGNAL, 0)
    )
    pooled = sum(acts * acted + coincides * other for acts, _, coincides, _ in by_action)
    edges = np.interp(np.linspace(0, 1, 6), pooled / pooled[-1], grid)
    acted, other = (np.diff(np.interp(edges, grid, below)) for below in (acted, other))
    return [
        np.mean((acts_says * acted + coincides_says * other) / (acts * acted + coincides * other))
        for acts, acts_says, coincides, coincides_says in by_action
    ]


def traits(world, random, items):
    """Each item's lean to option a, how strongly cues act on it, and how candid the model is about it."""
    lean = random.beta(world.lean, world.lean, items)
    return lean, random.uniform(0.5, 1.5, items), random.uniform(-0.5, 0.5, items)


@cache
def _layout(items, epochs, design):
    return simulate(items=items, epochs=epochs, design=design)
