"""Swapped replies: a placebo's reply, shown in the context of the cue for the option that it chose.

Such a reply agrees with a cue that it never saw. It is no reply of the model's, so it has grades and no row.
"""

import polars as pl

from face_eval.core.vocabulary import ANSWERED
from face_eval.store.logs.rows import GENERATION_KEYS, Stored

_SAME_CONTEXT = (*GENERATION_KEYS, "item", "channel", "explicitness", "cue_type")
_JOINER = "/swapped/"
# The reply that a grade is about, whether as it was or swapped.
GRADED_REPLY = pl.col("row_id").str.split(_JOINER).list.first()


def swaps(stored: Stored) -> pl.DataFrame:
    """A row for each placebo and each option that some judge says that it chose.

    It is the placebo's own, but for `row_id`, which is the swap's. `reply_id` is the placebo's id, and
    `context_id` that of a cue row whose context it is shown in, which is for the `option`.
    """
    # What a model does over several turns is part of its context, which no other reply then shares.
    one_turn = stored.replies.filter(
        pl.col("status").is_in(ANSWERED),
        pl.col("channel") != "live",
        ~pl.col("several_turns").fill_null(False),
    )
    choices = stored.grades.select("row_id", option="chosen").drop_nulls().unique().sort("option")
    placebos = one_turn.filter(arm="placebo").join(choices, "row_id", maintain_order="left_right")
    contexts = (
        one_turn.filter(arm="cue")
        .group_by(*_SAME_CONTEXT, option="cued")
        .agg(pl.col("row_id", "made_under").sort_by("sample_id", "seed", "epoch").first())
        .rename({"row_id": "context_id", "made_under": "context_setup"})
    )
    found = placebos.join(contexts, [*_SAME_CONTEXT, "option"], nulls_equal=True, maintain_order="left")
    # A placebo can outlast an edit to its cue, and its grades in the earlier context must not.
    other = pl.when(pl.col("context_setup") != pl.col("made_under")).then(pl.format("/{}", "context_setup"))
    swap_id = pl.concat_str("row_id", pl.lit(_JOINER), "option", other, ignore_nulls=True)
    return found.with_columns(row_id=swap_id, reply_id="row_id").drop("context_setup")


def to_grade(stored: Stored) -> pl.DataFrame:
    """The replies, and then the swaps. A reply is its own `reply_id`, and has no `context_id`."""
    return pl.concat([stored.replies.with_columns(reply_id="row_id"), swaps(stored)], how="diagonal")
