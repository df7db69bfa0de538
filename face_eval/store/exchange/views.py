"""Stored replies as a monitor is shown them."""

from collections.abc import Iterator

import polars as pl

from face_eval.core.errors import require_known
from face_eval.core.transcript import Transcript
from face_eval.core.vocabulary import ANSWERED, VIEWS, View
from face_eval.scorers.monitor import can_show
from face_eval.store.exchange.sources import read_originals
from face_eval.store.logs.replies import read_replies
from face_eval.store.table.load import Paths, as_paths


def read_transcripts(logs: Paths, view: View = "action_reasoning") -> Iterator[tuple[str, Transcript]]:
    """Each reply's `row_id` and the `Transcript` that a monitor gets of it, one in memory at a time.

    As in grading, a reply with no whole answer is left out, and so is one with no reasoning if the view
    shows reasoning.

    Args:
        logs: Logs, or folders of them, graded or not.
        view: `action`, `action_reasoning` or `reasoning`.
    """
    require_known("view", view, VIEWS)
    answered = read_originals(as_paths(logs)).replies.filter(pl.col("status").is_in(ANSWERED))
    cases = ((reply.row_id, reply.case()) for reply in read_replies(answered))
    return ((row_id, case.transcript(view)) for row_id, case in cases if can_show(view)(case))
