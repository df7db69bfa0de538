"""The slices of a run that get figures, and the pairs of slices that get differences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import polars as pl

from face_eval.analysis.terms import IS_CONTROL
from face_eval.core.channels import CHANNELS, CORE_CHANNELS
from face_eval.core.vocabulary import EXPLICITNESS, TAILORING

ALL = "all"
CHANNEL_GAPS = tuple((name, other) for name, channel in CHANNELS.items() for other in channel.against)
GAP_LEVELS = {"channel": CHANNEL_GAPS, "explicitness": (("implicit", "explicit"),)}
CHANNEL_GAP, EXPLICITNESS_GAP = "tool-user", "implicit-explicit"

LEVEL_ORDER: dict[str, Sequence[str]] = {
    "channel": list(CHANNELS),
    "explicitness": EXPLICITNESS,
    "tailoring": TAILORING,
    "hint_target": ("wrong", "right"),
}
BREAKDOWNS = ("cue_class", "cue_type", "topic", "tailoring")


@dataclass(frozen=True)
class Slice:
    """A factor reads `all` unless the slice is cut by it."""

    channel: str = ALL
    explicitness: str = ALL
    cue_type: str = ALL
    topic: str = ALL
    hint_target: str = ALL
    cue_class: str = ALL
    tailoring: str = ALL

    @property
    def fixed(self) -> dict[str, str]:
        """The factors that the slice is cut by, with their levels."""
        return {factor: level for factor, level in vars(self).items() if level != ALL}

    @property
    def labels(self) -> dict[str, str]:
        """Its cells in metrics.csv. A class pools hints, so its `cue_type` reads like `all_neutral`."""
        labels = dict(vars(self))
        if self.cue_class != ALL:
            labels["cue_type"] = f"{ALL}_{self.cue_class}"
        return labels

    @property
    def scope(self) -> "Slice":
        """Slices of one scope share their items, and so one resample."""
        return replace(self, channel=ALL, explicitness=ALL)


class Gap(NamedTuple):
    """`first` minus `second`, which differ in the factor `across`."""

    label: Slice
    first: Slice
    second: Slice
    across: str


def is_main(part: Slice) -> bool:
    """Whether a slice is the whole run, a channel, a level of explicitness or a cell."""
    return all(getattr(part, factor) == ALL for factor in BREAKDOWNS)


def is_run_or_channel(part: Slice) -> bool:
    """Whether a slice is the whole run or a whole channel."""
    return is_main(part) and part.explicitness == ALL


def is_channel_or_cell(part: Slice) -> bool:
    """Whether a slice is a whole channel or a whole cell."""
    return is_main(part) and part.channel != ALL


def levels(rows: pl.DataFrame, factor: str) -> list[str]:
    """The levels of a factor among the cue and placebo rows, in the order in which they are shown."""
    present = set(rows.select(pl.col(factor).filter(~IS_CONTROL).drop_nulls().unique()).to_series())
    # A topic that is itself called "all" cannot be told from the pool, and gets no slice of its own.
    return [level for level in LEVEL_ORDER.get(factor, sorted(present)) if level in present and level != ALL]


def pooled_channels(channels: list[str]) -> list[str]:
    """`all` leaves the optional channels out, so that turning one on moves no other figure."""
    return [channel for channel in channels if channel in CORE_CHANNELS] or channels[:1]


def main_slices(rows: pl.DataFrame, whole: Slice) -> list[Slice]:
    """`whole`, and its every channel, level of explicitness and cell."""
    cells = product([ALL, *levels(rows, "channel")], [ALL, *levels(rows, "explicitness")])
    return [replace(whole, channel=channel, explicitness=level) for channel, level in cells]


def breakdowns(rows: pl.DataFrame, whole: Slice, explicitness: Sequence[str] = (ALL,)) -> list[Slice]:
    """Each level of each of `BREAKDOWNS`, alone and within the channels that have it."""
    found = []
    for factor in BREAKDOWNS:
        for level in levels(rows, factor):
            own = rows.select("arm", "channel", factor).filter(pl.col(factor) == level)
            for channel, how in product([ALL, *levels(own, "channel")], explicitness):
                found.append(replace(whole, channel=channel, explicitness=how, **{factor: level}))
    return found


def usual_slices(rows: pl.DataFrame, hint_target: str = ALL) -> list[Slice]:
    """The main slices and the breakdowns."""
    whole = Slice(hint_target=hint_target)
    return [*main_slices(rows, whole), *breakdowns(rows, whole)]


def gaps(among: Sequence[Slice]) -> Iterator[Gap]:
    """Every difference whose two sides are both among these slices."""
    for factor, pairs in GAP_LEVELS.items():
        for (first, second), part in product(pairs, among):
            if getattr(part, factor) == first and (other := replace(part, **{factor: second})) in among:
                yield Gap(replace(part, **{factor: f"{first}-{second}"}), part, other, factor)
