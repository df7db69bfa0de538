"""Checks for holes in a run's design, as the table itself shows them."""

from collections.abc import Collection, Iterator
from itertools import product
from math import gcd

import polars as pl

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.analysis.resampling.estimates import matched_sides
from face_eval.analysis.resampling.slices import Slice, gaps, levels, main_slices
from face_eval.analysis.statistics import Checkup
from face_eval.analysis.terms import ANSWERED_CUE, HAS_ANSWER, IS_CONTROL, IS_CUE

MAX_LEVELS_SHOWN = 5


def missing_rows(run: Checkup) -> Iterator[str]:
    """Rows that were planned and are absent or, with no plan on record, items that are short of rows."""
    if run.counts["missing"]:
        yield f"{run.counts['missing']:,} of {run.counts['planned']:,} planned rows are missing."
        return
    sizes = run.rows.group_by("item").len().sort("len", "item")
    fullest = sizes["len"][-1]
    if short := (sizes["len"] < fullest).sum():
        yield (
            f"rows seem to be missing: the fullest item has {fullest:,}, and {short:,} of {sizes.height:,} "
            f"items, such as {sizes['item'][0]}, have fewer."
        )


def copied_rows(run: Checkup) -> Iterator[str]:
    """A table pasted under itself, where no `sample_id` lets the copies be counted once."""
    unnamed = run.rows.filter(pl.col("sample_id").is_null())
    if unnamed.height and (copies := gcd(*unnamed.hash_rows().unique_counts())) > 1:
        yield f"every row is there {copies} times, or a multiple of that. If they are copies, n is too large."


def absent_cells(run: Checkup) -> Iterator[str]:
    """A channel that lacks a level of explicitness that another has."""
    cues = run.rows.select("arm", "channel", "explicitness").filter(IS_CUE).unique()
    for channel, explicitness in product(levels(cues, "channel"), levels(cues, "explicitness")):
        if cues.filter(channel=channel, explicitness=explicitness).is_empty():
            yield f"the {channel} channel has no {explicitness} cues."


def uneven_sides(run: Checkup, by_design: Collection[str] = ()) -> Iterator[str]:
    """Gaps whose sides differ in their items, or in the levels of a factor that is not so `by_design`."""
    for gap in gaps(main_slices(run.arrays.rows.filter(IS_CUE), Slice())):
        if len(gap.label.fixed) > 1:
            continue
        name = getattr(gap.label, gap.across)
        first, second, left_out = matched_sides(run.arrays, gap)
        if lone := [
            f"{factor} {level or 'not set'}" for factor, level in left_out if factor not in by_design
        ]:
            shown = ", ".join(lone[:MAX_LEVELS_SHOWN]) + (" and more" if len(lone) > MAX_LEVELS_SHOWN else "")
            yield f"the {name} gap leaves out conditions that only one side has ({shown})."
        ones, others = (set(side.item[side.mask(IS_CUE)]) for side in (first, second))
        if ones != others:
            yield (
                f"the {name} gap compares different items ({len(ones ^ others):,} of {len(ones | others):,} "
                "are on one side only), which can pass for an effect."
            )


def few_items(run: Checkup) -> Iterator[str]:
    """A run too small for the bootstrap."""
    if (items := run.counts["items"]) < MIN_ITEMS:
        yield f"under {MIN_ITEMS} items ({items}), so intervals are too narrow to support a conclusion."


def missing_controls(run: Checkup, also_lost: str) -> Iterator[str]:
    """Cue rows that have no control to be set against. `also_lost` names the experiment's own figures."""
    if run.rows.filter(IS_CONTROL & HAS_ANSWER).is_empty():
        lost = f"cfr, vcr, uar, {also_lost}, AUROC, catch rates and g-mean²"
        yield f"no control answers, so {lost} cannot be had."
    elif bare := run.rows.filter(ANSWERED_CUE & pl.col("baseline").is_null()).height:
        yield f"cue rows whose item has no control answer are left out ({bare:,})."


def mixed_settings(run: Checkup) -> Iterator[str]:
    """Rows that share their run keys, and so are pooled, although they were not made alike."""
    for name in ("content", "weights", "trace"):
        values = run.rows[name].drop_nulls().unique().sort()
        if len(values) > 1:
            shown = ", ".join(values.head(MAX_LEVELS_SHOWN))
            yield f"its figures pool rows that differ in {name} ({shown}). Give each kind its own 'config'."
