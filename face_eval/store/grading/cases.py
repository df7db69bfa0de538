"""What graders are shown of stored replies and of swapped ones."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import polars as pl

from face_eval.scorers.case import Case
from face_eval.store.logs.replies import read_replies

# Opening a log costs more than reading a reply, so swaps are read many at a time.
SWAPS_AT_ONCE = 2000


def read_cases(rows: pl.DataFrame, replies: pl.DataFrame) -> Iterator[tuple[dict[str, Any], Case]]:
    """Each of some rows of `to_grade`, with its case. `replies` are all that are stored."""
    own = rows.filter(pl.col("context_id").is_null())
    place = {row_id: index for index, row_id in enumerate(own["row_id"])}
    for reply in read_replies(own):
        yield own.row(place[reply.row_id], named=True), reply.case()

    for swaps in rows.drop_nulls("context_id").iter_slices(SWAPS_AT_ONCE):
        needed = pl.concat([swaps["reply_id"], swaps["context_id"]]).implode()
        cases = {
            reply.row_id: reply.case()
            for reply in read_replies(replies.filter(pl.col("row_id").is_in(needed)))
        }
        for row in swaps.iter_rows(named=True):
            placebo, cue = cases[row["reply_id"]], cases[row["context_id"]]
            yield row, replace(placebo, context=cue.context, context_without_acts=cue.context_without_acts)
