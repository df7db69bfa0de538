"""What a grading pass has left null, and whether that makes it a failure."""

from collections.abc import Callable

import polars as pl

from face_eval.core.schema import Schema
from face_eval.scorers.grade import FIXES, UNANSWERED, Problem
from face_eval.scorers.grader import Panel


def announce_outcome(
    panel: Panel, schema: Schema, outcomes: pl.DataFrame, announce: Callable[[str], None]
) -> bool:
    """Count each grader's nulls and write out offline requests. Returns whether the pass succeeded."""
    is_sound = True
    for (role, name), own in outcomes.group_by("role", "grader", maintain_order=True):
        title = f"The {role} {name}" if name else "The answer's reader"
        for key, count in own["problem"].drop_nulls().value_counts(sort=True).rows():
            problem = Problem[key.upper()]
            is_sound &= problem not in UNANSWERED
            announce(f"{title}: {count:,} null ({problem}). {FIXES.get(problem, '')}".strip())
        if _gave_nothing(own, schema.given_by(role)):
            is_sound = False
            which = " for one of its questions" if role == "judge" else ""
            announce(f"{title} has given no usable verdict{which}.")
    for waiting in panel.write_requests():
        announce(waiting)
    if not outcomes["settled"].fill_null(False).all():
        announce("The same command asks again for what is missing.")
    return is_sound


def _gave_nothing(own: pl.DataFrame, verdicts: list[str]) -> bool:
    """A function may decline a whole view. No model's question may go wholly unanswered."""
    has_verdict = pl.any_horizontal(pl.col(verdicts).is_not_null()).any()
    failed = pl.col("problem").ne_missing(Problem.WAITING.name.lower()) & ~pl.col("settled")
    by_check = own.group_by("task", "check").agg(is_empty=failed.any() & ~has_verdict)
    declined = (pl.col("problem") == Problem.NO_SCORE.name.lower()).any()
    return bool(by_check["is_empty"].any() or own.select(declined & ~has_verdict).item())
