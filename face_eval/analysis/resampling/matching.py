"""Like is compared with like: a gap uses only the levels that both of its sides have."""

from typing import NamedTuple

import polars as pl

from face_eval.analysis.resampling.bootstrap import Mask
from face_eval.analysis.resampling.cuts import Cut, RunArrays
from face_eval.analysis.resampling.slices import Gap, Slice
from face_eval.analysis.terms import IS_CUE

MATCHED = ("channel", "explicitness", "cue_type", "topic")
Level = tuple[str, str | None]

# One cue row of each kind says as much about the levels as all of them.
_ONE_OF_EACH_KIND = IS_CUE & pl.struct("arm", *vars(Slice())).is_first_distinct()


class Sides(NamedTuple):
    """The rows that a gap compares, and each factor and level that it leaves out."""

    first: Cut
    second: Cut
    left_out: list[Level]


def matched_sides(run: RunArrays, gap: Gap) -> Sides:
    """Cue types and topics differ in strength, so a level that only one side's cue rows have is left out."""
    factors = [factor for factor in MATCHED if factor != gap.across]
    left_out = _unshared(_conditions(run, gap.first, factors), _conditions(run, gap.second, factors))
    within = _without(run, left_out) if left_out else None
    return Sides(run.cut(gap.first, within), run.cut(gap.second, within), left_out)


def _conditions(run: RunArrays, side: Slice, factors: list[str]) -> list[set[Level]]:
    kinds = run.rows[factors].filter(run.members(side) & run.mask(_ONE_OF_EACH_KIND))
    return [set(kind.items()) for kind in kinds.iter_rows(named=True)]


def _unshared(first: list[set[Level]], second: list[set[Level]]) -> list[Level]:
    left_out: set[Level] = set()
    # Leaving one level out can take with it a side's only rows of another.
    while lone := _remaining(first, left_out) ^ _remaining(second, left_out):
        left_out |= lone
    return sorted(left_out, key=str)


def _remaining(conditions: list[set[Level]], left_out: set[Level]) -> set[Level]:
    return {level for condition in conditions if not condition & left_out for level in condition}


def _without(run: RunArrays, left_out: list[Level]) -> Mask:
    kept = pl.all_horizontal(pl.col(factor).ne_missing(pl.lit(level)) for factor, level in left_out)
    return run.rows.select(kept).to_series().to_numpy()
