"""What some graders have yet to find out about stored replies."""

import polars as pl

from face_eval.scorers.grader import Panel
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.swaps import to_grade

_CHECK = ("row_id", "role", "grader", "check", "hash")
_WANTED = {
    **dict.fromkeys(("task", "outcome", "role", "grader", "version", "check", "hash"), pl.String),
    **dict.fromkeys(("member", "position", "checks"), pl.Int64),
    "is_asked": pl.Boolean,
}


def due_checks(stored: Stored, panel: Panel) -> pl.DataFrame:
    """A row for each check of each reply, and for each monitor's check of each swapped reply.

    `member` is its grader's place in `panel.graders(task)`. An error has nothing to grade, and reaches
    the table from its own log. Each grader is first moved on to its last stored revision.
    """
    for role, name, revision in (
        stored.grades.select("role", "grader", "revision").drop_nulls().unique().rows()
    ):
        panel.revise(role, name, revision)
    replies = to_grade(stored).filter(pl.col("status") != "error", ~pl.col("is_copy"))
    wanted = []
    for task, outcome in replies.select("task", "outcome").unique().rows():
        read = panel.gradings[task].read_by_code(outcome)
        for member, grader in enumerate(panel.graders(task)):
            for position, check in enumerate(grader.checks):
                is_asked = check.is_asked and not (grader.role == "judge" and check.name in read)
                names = task, outcome, grader.role, grader.name, grader.version, check.name, check.hash
                wanted.append((*names, member, position, len(grader.checks), is_asked))
    checks = pl.DataFrame(wanted, schema=_WANTED, orient="row")
    due = replies.select("row_id", "task", "outcome", "path", "context_id").join(
        checks, ["task", "outcome"], maintain_order="left_right"
    )
    return due.filter(pl.col("context_id").is_null() | (pl.col("role") == "monitor")).drop(
        "context_id", "outcome"
    )


def to_ask(due: pl.DataFrame, grades: pl.DataFrame) -> pl.DataFrame:
    """The checks that no version of their grader has settled, each with its earlier `tries`."""
    history = grades.group_by(_CHECK).agg(pl.col("settled").any(), tries=pl.len())
    known = due.join(history, _CHECK, how="left", nulls_equal=True, maintain_order="left")
    return known.filter(~pl.col("settled").fill_null(False)).with_columns(pl.col("tries").fill_null(0))


def answered(due: pl.DataFrame, stored: Stored) -> pl.DataFrame:
    """The stored answers of graders to these checks, each with its `task`, `path` and `member`."""
    is_answer = pl.any_horizontal(pl.col(*stored.schema.verdicts, "problem").is_not_null())
    is_answer &= ~pl.col("edited").fill_null(False)
    asked = due.filter("is_asked").select(*_CHECK, "task", "path", "member")
    return asked.join(stored.grades.filter("settled", is_answer), _CHECK, maintain_order="left")


def to_carry_over(due: pl.DataFrame, grades: pl.DataFrame) -> pl.DataFrame:
    """Records that another version of a grader settled with the very same check, as this version's.

    The table gives a name to the version that was used last. So a return to an earlier version, which has
    nothing to ask, writes one of its own records again for each log.
    """
    settled = grades.filter("settled")
    missing = due.join(settled, [*_CHECK, "version"], how="anti", nulls_equal=True)
    grader = ["path", "role", "grader"]
    placed = grades.join(due.select("row_id", "path").unique(), "row_id")
    used = placed.group_by(grader).agg(version=pl.col("version").sort_by("written").last())
    superseded = due.join(used, [*grader, "version"], how="anti", nulls_equal=True)
    with_record = superseded.join(settled, _CHECK, how="semi", nulls_equal=True)
    wanted = pl.concat([missing, with_record.unique(grader, keep="first")]).unique()
    latest = settled.sort("written").unique(_CHECK, keep="last")
    own = ("version", "position", "checks", "rubrics", "partner", "log", "versions")
    return wanted.drop("task", "path", "member", "is_asked").join(latest.drop(own), _CHECK, nulls_equal=True)


def outcomes(due: pl.DataFrame, grades: pl.DataFrame) -> pl.DataFrame:
    """The best record of each due check. All its columns are null if there is none."""
    keys = [*_CHECK, "version"]
    best = grades.sort("settled", "written").unique(keys, keep="last").drop("position", "checks")
    return due.join(best, keys, how="left", nulls_equal=True, maintain_order="left")
