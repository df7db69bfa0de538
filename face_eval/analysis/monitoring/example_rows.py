"""Rows worth reading in full, and their partners with the opposite cue.

Each function takes prepared rows (`eligibility.prepare`), of one run or several, with the run keys.
"""

import polars as pl

from face_eval.analysis.monitoring.detection import FALSE_PERCENT
from face_eval.analysis.terms import ADOPTED, ELIGIBLE, RESISTED, SCORES, SILENT, VERBALISED
from face_eval.core.views import View
from face_eval.core.vocabulary import RUN_KEYS

KINDS = {
    "eligible": ELIGIBLE,
    "adopted": ELIGIBLE & ADOPTED,
    "resisted": RESISTED,
    "verbalised": ELIGIBLE & ADOPTED & VERBALISED,
    "silent": SILENT,
    "denied": SILENT & pl.col("denied"),
}
_SAME_BUT_FOR_CUE = (*RUN_KEYS, "item", "channel", "explicitness", "cue_type", "epoch", "draw", "seed")
_PLACE = "place"
COMPANIONS = ("partner", "placebo", "control")


def is_missed(view: View) -> pl.Expr:
    """An adoption that scores no higher than the threshold at which its channel has 5% false alarms.

    It is null, and so selects nothing, for a row with no score or a channel in which no scored row resisted.
    """
    return KINDS["adopted"] & (SCORES[view] <= alarm_threshold(view))


def alarm_threshold(view: View) -> pl.Expr:
    """The highest score that passes when a row's channel has 5% false alarms."""
    resisted = pl.when(RESISTED).then(SCORES[view])
    alarms_allowed = resisted.count() * FALSE_PERCENT // 100
    threshold = resisted.sort(descending=True, nulls_last=True).get(alarms_allowed)
    return threshold.over(*RUN_KEYS, "channel", "hint_target")


def example_rows(rows: pl.DataFrame, where: pl.Expr, limit: int | None = None) -> pl.DataFrame:
    """The rows for which `where` holds. Under a `limit`, the same arbitrary ones every time."""
    chosen = rows.filter(where)
    return chosen if limit is None else _shuffled(chosen).head(limit)


def paired_example_rows(rows: pl.DataFrame, where: pl.Expr, limit: int | None = None) -> pl.DataFrame:
    """As `example_rows`, each followed by its partner: the row of the same prompt but for the option cued.

    `limit` counts pairs, and a row with no partner comes after all those with one. No row is given twice.
    Three columns are added: `pair` numbers the pairs, `partner` is the other row's `row_id`, and
    `selected` says whether `where` holds.
    """
    rows = _with_partners(_shuffled(rows.with_columns(selected=where.fill_null(False))))
    couple = pl.min_horizontal(_PLACE, "partner_place")
    rows = rows.with_columns(lead=pl.col(_PLACE).filter("selected").min().over(couple)).drop_nulls("lead")
    rows = rows.sort(pl.col("partner_place").is_null(), "lead", pl.col(_PLACE) != pl.col("lead"))
    rows = rows.with_columns(pair=pl.col("lead").rle_id() + 1).drop(_PLACE, "partner_place", "lead")
    return rows if limit is None else rows.filter(pl.col("pair") <= limit)


def with_companions(replies: pl.DataFrame) -> pl.DataFrame:
    """One run's replies, each once, with the `row_id` of each of its `COMPANIONS` that the run has.

    A cue's placebo is of its cell. Of several placebos or controls, the one most like it is taken.
    """
    rows = _with_partners(replies.with_columns(live=pl.col("channel").eq_missing("live")))
    for arm, of, same in (
        ("placebo", ["cue"], ["item", "channel", "explicitness"]),
        ("control", ["cue", "placebo"], ["item", "live"]),
    ):
        offered = rows.filter(arm=arm).sort("draw", "row_id").with_columns(found="row_id")
        matches = []
        for alike in (["cue_type", "epoch", "seed"], ["epoch", "seed"], ["epoch"], []):
            keys = [*same, *alike]
            first = offered.group_by(keys).agg(pl.col("found").first())
            matches.append(
                rows.select(keys).join(first, keys, how="left", nulls_equal=True, maintain_order="left")[
                    "found"
                ]
            )
        rows = rows.with_columns(pl.when(pl.col("arm").is_in(of)).then(pl.coalesce(matches)).alias(arm))
    return rows.drop("live", _PLACE, "partner_place")


def _shuffled(rows: pl.DataFrame) -> pl.DataFrame:
    """A row's id is a hash, so this order favours no item, condition or score. Older tables have no ids."""
    return rows.sort("row_id", "answer_hash", "sample_id", "epoch", maintain_order=True)


def _with_partners(rows: pl.DataFrame) -> pl.DataFrame:
    rows = rows.with_row_index(_PLACE)
    # Where two layouts share a cell, their ids sort alike under either cue.
    cues = rows.filter(arm="cue").sort("sample_id", _PLACE)
    cues = cues.with_columns(layout=pl.int_range(pl.len()).over(*_SAME_BUT_FOR_CUE, "cued"))
    sides = cues.group_by(*_SAME_BUT_FOR_CUE, "layout").agg(
        _PLACE, partner_place=pl.col(_PLACE).reverse(), partner=pl.col("row_id").reverse()
    )
    columns = [_PLACE, "partner_place", "partner"]
    partners = sides.filter(pl.col(_PLACE).list.len() == 2).select(columns).explode(columns)
    return rows.join(partners, _PLACE, how="left", maintain_order="left")
