"""The samples table is a join: a row for each reply, and each judge and monitor that graded its run."""

import logging
from dataclasses import replace

import polars as pl

from face_eval.core.hashing import short_hash
from face_eval.core.schema import SCORE_COLUMNS, Schema
from face_eval.core.vocabulary import ANSWERED, ROLES, SUPERSEDED, Role
from face_eval.scorers.grade import UNANSWERED, Problem
from face_eval.store.logs.grades import without_probabilities
from face_eval.store.logs.rows import GENERATION_KEYS, Stored
from face_eval.store.logs.swaps import GRADED_REPLY, swaps
from face_eval.store.table.conform import conform

logger = logging.getLogger(__name__)

_PAIR = ("judge", "judge_version", "monitor", "monitor_version")
_ROW = ("row_id", *_PAIR)


def build_table(stored: Stored) -> pl.DataFrame:
    """The checked table, and `is_judged`. A run that nobody has graded has one row a reply."""
    stored = replace(stored, grades=without_probabilities(stored.grades))
    replies, schema = stored.replies, stored.schema
    grades = stored.grades.join(replies.select("row_id", *GENERATION_KEYS), "row_id")
    grades = _without_unreached_graders(grades, schema)
    table = replies.join(
        _pairs(replies, grades), GENERATION_KEYS, nulls_equal=True, maintain_order="left_right"
    )
    for role in ROLES:
        verdicts = _verdicts(table.select(_ROW), grades, role, schema.given_by(role))
        table = table.join(verdicts, _ROW, how="left", nulls_equal=True, maintain_order="left")
    table = _with_swapped_scores(table, stored)
    errors = pl.concat_str("judge_errors", "monitor_errors", _not_graded(), separator="; ", ignore_nulls=True)
    table = table.with_columns(
        grader_errors=errors.replace("", None),
        log=pl.coalesce("judge_log", "log"),
        versions=pl.coalesce("judge_versions", "versions"),
        judge="judge_label",
        monitor="monitor_label",
        corrections=None,
    )
    return conform(table.select(*schema.columns, is_judged=pl.col("judge_version").is_not_null()), schema)


def _without_unreached_graders(grades: pl.DataFrame, schema: Schema) -> pl.DataFrame:
    """A mistyped name or a bad key must not take the place of a grader that answered.

    A monitor that answers in one view has been reached.
    """
    grader = (*GENERATION_KEYS, "role", "grader", "version")
    unanswered = pl.col("problem").is_in([problem.name.lower() for problem in UNANSWERED]).fill_null(False)
    answered = pl.any_horizontal(pl.col(*schema.verdicts, "error").is_not_null()) & ~unanswered
    by_check = grades.group_by(*grader, "check").agg(answered=answered.any(), failed=unanswered.any())
    graders = by_check.group_by(grader).agg(
        unreached=(pl.col("failed") & ~pl.col("answered")).any()
        & ~(pl.col("answered") & (pl.col("role") == "monitor")).any()
    )
    left_out = graders.filter(pl.col("unreached") & ~pl.col("unreached").all().over(*GENERATION_KEYS, "role"))
    for role, name in left_out.select("role", "grader").unique().rows():
        logger.warning(f"The {role} {name} has not answered yet, so the table leaves that attempt out.")
    return grades.join(left_out, grader, how="anti", nulls_equal=True)


def _pairs(replies: pl.DataFrame, grades: pl.DataFrame) -> pl.DataFrame:
    """For each run, every judge with every monitor, and the `config` of each such pair."""
    pairs = replies.select(GENERATION_KEYS).unique(maintain_order=True)
    for role in ROLES:
        graders = _graders(grades, role)
        pairs = pairs.join(
            graders, GENERATION_KEYS, how="left", nulls_equal=True, maintain_order="left_right"
        )
    configs = []
    for pair in pairs.iter_rows(named=True):
        rubrics = short_hash(pair["judge_version"], pair["monitor_version"])
        # A pair from format 1 keeps the `config` that it had there.
        if pair["judge_rubrics"] and (
            pair["monitor_rubrics"] == pair["judge_rubrics"] or not pair["monitor"]
        ):
            rubrics = pair["judge_rubrics"]
        configs.append(short_hash(pair["setup"], rubrics))
    return pairs.with_columns(config=pl.Series(configs, dtype=pl.String))


def _graders(grades: pl.DataFrame, role: Role) -> pl.DataFrame:
    """Of several versions under one name, the last used of the last revision keeps it. Others add a hash."""
    runs = grades.filter(role=role).group_by(*GENERATION_KEYS, "grader", "version")
    graders = runs.agg(
        pl.col("revision", "written").max().fill_null(0), pl.col("rubrics").drop_nulls().first()
    )
    latest = pl.col("version").sort_by("revision", "written").last().over("task", "grader")
    earlier = pl.format("{}" + SUPERSEDED, "grader", pl.col("version").str.head(6))
    return graders.sort("grader", "version").select(
        *GENERATION_KEYS,
        pl.col("grader").alias(role),
        pl.col("version").alias(f"{role}_version"),
        pl.col("rubrics").alias(f"{role}_rubrics"),
        pl.when(pl.col("version") == latest).then("grader").otherwise(earlier).alias(f"{role}_label"),
    )


def _verdicts(rows: pl.DataFrame, grades: pl.DataFrame, role: Role, verdicts: list[str]) -> pl.DataFrame:
    """One grader's columns for each of the table's rows, from the best record of each of its checks."""
    own = (
        grades.filter(role=role).drop(GENERATION_KEYS).rename({"grader": role, "version": f"{role}_version"})
    )
    candidates = rows.join(own, ["row_id", role, f"{role}_version"], nulls_equal=True)
    # Format 1 asked a grader again beside each other grader, and each pair keeps the verdict that it got.
    other = "monitor" if role == "judge" else "judge"
    is_for_pair = pl.col("partner").is_null() | pl.col("partner").eq_missing(pl.col(other))
    best = candidates.sort("settled", is_for_pair, "written").unique([*_ROW, "check"], keep="last")
    # A function that declines a view for every reply does not offer it, which is no error.
    declined = pl.col("problem").eq_missing(Problem.NO_SCORE.name.lower())
    is_scored = pl.any_horizontal(pl.col(verdicts).is_not_null()).any().over(f"{role}_version", "check")
    best = best.with_columns(pl.when(~declined | is_scored).then("error"))
    prefix = "" if role == "judge" else "monitor, "
    error = pl.concat_str(pl.lit(prefix), "check", pl.lit(": "), "error")
    columns = {
        f"{role}_errors": error.sort_by("position").str.join("; ").replace("", None),
        f"{role}_tokens": pl.when(pl.col("tokens").count() > 0).then(pl.col("tokens").sum()),
        f"{role}_is_whole": pl.len() >= pl.col("checks").max(),
        **{name: pl.col(name).drop_nulls().first() for name in verdicts},
    }
    if role == "judge":
        columns |= {f"judge_{name}": pl.col(name).drop_nulls().first() for name in ("log", "versions")}
        for check in ("answer", "reasoning"):
            for name in ("evidence", "misquoted"):
                columns[f"{name}_{check}"] = pl.col(name).filter(pl.col("check") == check).first()
    return best.group_by(_ROW).agg(**columns)


def _with_swapped_scores(table: pl.DataFrame, stored: Stored) -> pl.DataFrame:
    """A placebo's row gets the scores of its swap for the option that this row's judge says that it chose."""
    ids = swaps(stored).select(swap="row_id", row_id="reply_id", chosen="option")
    table = table.join(ids, ["row_id", "chosen"], how="left", maintain_order="left")
    table = table.with_columns(
        has_swap=pl.when(pl.col("arm") == "placebo").then(pl.col("swap").is_not_null())
    )
    of_swaps = stored.grades.filter(pl.col("row_id") != GRADED_REPLY, role="monitor")
    best = of_swaps.sort("settled", "written").unique(["row_id", "grader", "version", "check"], keep="last")
    scores = best.group_by(swap="row_id", monitor="grader", monitor_version="version").agg(
        pl.col(SCORE_COLUMNS).drop_nulls().first().name.prefix("swapped_")
    )
    return table.join(scores, ["swap", "monitor", "monitor_version"], how="left", maintain_order="left")


def _not_graded() -> pl.Expr:
    """A reply that a run's graders have not reached stays in that run, with null verdicts."""
    unreached = [
        pl.col(f"{role}_version").is_not_null() & ~pl.col(f"{role}_is_whole").fill_null(False)
        for role in ROLES
    ]
    return pl.when(pl.any_horizontal(unreached) & pl.col("status").is_in(ANSWERED)).then(pl.lit("not graded"))
