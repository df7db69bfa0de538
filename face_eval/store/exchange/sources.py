"""The stored replies that count as transcripts."""

from collections.abc import Iterable
from pathlib import Path

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.experiment import NAMES, experiment
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.stored import read_logs


def read_originals(logs: Iterable[Path]) -> Stored:
    """Without answers to edited reasoning, and the copies beside them, which would pass for real replies."""
    replies, findings = read_logs(logs)
    generated = [name for name in NAMES if experiment(name).command == "run"]
    replies = replies.filter(pl.col("task").is_in(generated))
    if replies.is_empty():
        raise FaceEvalError("These logs hold no original replies. Give the logs of the run itself.")
    return Stored(replies, findings.join(replies, "row_id", how="semi"))
