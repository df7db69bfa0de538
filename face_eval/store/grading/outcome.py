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
        for (key,), nulls in (
            own.drop_nulls("problem").sort("problem").group_by("problem", maintain_order=True)
        ):
            problem = Problem[key.upper()]
            is_sound &= problem not in (*UNANSWERED, Problem.PROBABILITIES)
            reason = problem if problem in FIXES else nulls["error"].mode().min() or problem
            announce(f"{title}: {nulls.height:,} null ({reason!s}). {FIXES.get(problem, '')}".strip())
        if empty := _empty_checks(own, schema.given_by(role)):
            is_sound = False
            announce(f"{title} has given no usable verdict for: {', '.join(empty)}.")
    for waiting in panel.write_requests():
        announce(waiting)
    return is_sound


def _empty_checks(own: pl.DataFrame, verdicts: list[str]) -> list[str]:
    """A function may decline a whole view. No model's question may go wholly unanswered."""
    has_verdict = pl.any_horizontal(pl.col(verdicts).is_not_null()).any()
    failed = pl.col("problem").ne_missing(Problem.WAITING.name.lower()) & ~pl.col("settled")
    declined = (pl.col("problem") == Problem.NO_SCORE.name.lower()).any()
    if own.select(declined & ~has_verdict).item():
        return sorted(own["check"].unique())
    return sorted(own.filter((failed.any() & ~has_verdict).over("task", "check"))["check"].unique())
