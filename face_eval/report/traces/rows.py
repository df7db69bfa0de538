"""Which replies the page holds, and what it knows of each besides the text."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import polars as pl

from face_eval.analysis.judges.corrections import corrected
from face_eval.analysis.judges.labels import under_one_judge
from face_eval.analysis.monitoring.example_rows import (
    COMPANIONS,
    KINDS,
    alarm_threshold,
    is_missed,
    with_companions,
)
from face_eval.analysis.runs import GENERATION, GRADERS, Samples, described_runs, split_runs
from face_eval.analysis.terms import REPLIED
from face_eval.core.hashing import short_hash
from face_eval.core.schema import SCORE_COLUMNS, Schema
from face_eval.core.views import SHOWN, VIEWS
from face_eval.report.render.names import run_labels, run_order
from face_eval.store.logs.find import find_logs
from face_eval.store.logs.kept import kept_lines, restated
from face_eval.store.logs.rows import read_log

# The table gives the length of the reasoning alone. This stands for a reply's context and answer.
OTHER_CHARS = 2_500
FLAGS = {
    "missed": pl.col("missed").list.len() > 0,
    "disputed": pl.col("disputed"),
    "unread": REPLIED & pl.col("judge").is_not_null() & pl.col("chosen").is_null(),
    "failed": ~REPLIED,
}


def trace_rows(
    samples: Samples, logs: Sequence[Path], judge: str | None, selected: pl.Series | None, max_chars: int
) -> tuple[pl.DataFrame, int]:
    """A row for each reply on the page, and how many there would be if there were room for all.

    Those are the original replies in the logs or, with `selected` ids, just those and their companions.
    `judges` has each judge's own verdicts. `kinds` and `monitors` follow one judge and the corrections.
    """
    schema = samples.schema
    generated = [experiment.name for experiment in schema.experiments if experiment.command == "run"]
    table = corrected(samples).table.filter(pl.col("task").is_in(generated))
    table = table.filter(judge=judge) if judge else under_one_judge(table)
    replies = _in_logs(table, logs, schema)
    if replies.is_empty():
        return replies, 0
    wanted = pl.concat(map(with_companions, _with_runs(replies).partition_by("run")))
    wanted = wanted.with_columns(
        selected=True if selected is None else pl.col("row_id").is_in(selected.implode())
    )
    beside = wanted.filter("selected").select(pl.concat_list(COMPANIONS).explode()).to_series()
    wanted = wanted.filter(pl.col("selected") | pl.col("row_id").is_in(beside.implode()))
    shown = _whole_scenarios(wanted, max_chars)
    rows = shown.join(_judges(samples, shown), "row_id").join(
        _outcomes(samples.with_table(table), shown), "row_id"
    )
    return rows.with_columns(flags=_names_of(FLAGS)), wanted.height


def _in_logs(table: pl.DataFrame, logs: Sequence[Path], schema: Schema) -> pl.DataFrame:
    """Each of the table's replies that a log holds, with that log's `path`, and as if it had no monitor."""
    stored = pl.concat(
        read_log(log, schema).replies.with_columns(path=pl.lit(str(log))) for log in find_logs(logs)
    )
    stored = restated(stored, kept_lines(logs)).select("row_id", "is_copy", "path", config="setup")
    replies = table.select(*schema.recorded, "row_id", "sample_id", "judge", monitor=None).unique("row_id")
    return replies.join(stored.sort("is_copy").unique("row_id", keep="first"), "row_id").sort("row_id")


def _names_of(conditions: Mapping[str, pl.Expr]) -> pl.Expr:
    """A list of those that hold."""
    return pl.concat_list(
        pl.when(holds).then(pl.lit(name)) for name, holds in conditions.items()
    ).list.drop_nulls()


def _with_runs(replies: pl.DataFrame) -> pl.DataFrame:
    """`run` is the label of a reply's run before any grader, and `order` the run's place."""
    keys = [*GENERATION, "config"]
    ungraded = replies.with_columns(pl.lit(None, pl.String).alias(role) for role in GRADERS)
    runs = sorted(described_runs(ungraded), key=run_order)
    labelled = pl.DataFrame(runs, dict.fromkeys(keys, pl.String)).with_columns(
        run=pl.Series(run_labels(runs))
    )
    return replies.join(labelled.with_row_index("order"), keys, nulls_equal=True, maintain_order="left")


def _whole_scenarios(replies: pl.DataFrame, max_chars: int) -> pl.DataFrame:
    """As many as fit, each with all its runs and conditions. First epochs come first."""
    lots = {item: short_hash(item) for item in replies["item"].unique()}
    sizes = replies.group_by("task", "item", "epoch").agg(
        chars=(pl.col("reasoning_chars").fill_null(0) + OTHER_CHARS).sum()
    )
    sizes = sizes.sort("epoch", pl.col("item").replace_strict(lots))
    sizes = sizes.with_columns(turn=pl.int_range(pl.len()).over("task")).sort("turn", "task")
    kept = sizes.filter((pl.col("chars").cum_sum() <= max_chars) | (pl.col("turn") == 0))
    return replies.join(kept, ["task", "item", "epoch"], how="semi")


def _judges(samples: Samples, shown: pl.DataFrame) -> pl.DataFrame:
    verdicts = samples.schema.given_by("judge")
    rows = samples.table.join(shown, "row_id", how="semi").unique(["row_id", "judge"]).sort("judge")
    said = pl.struct("judge", *verdicts, "^(evidence|misquoted)_(answer|reasoning)$")
    return rows.group_by("row_id").agg(
        judges=said.filter(pl.col("judge").is_not_null()),
        disputed=pl.any_horizontal(pl.col(verdicts).drop_nulls().n_unique() > 1),
    )


def _outcomes(samples: Samples, shown: pl.DataFrame) -> pl.DataFrame:
    """From each whole run, on which eligibility and a monitor's threshold depend."""
    frames = []
    for _, rows in split_runs(samples.table):
        view = next((view for view in SHOWN if rows[f"score_{view}"].count()), VIEWS[0])
        alarm = {"view": pl.lit(view), "threshold": alarm_threshold(view), "missed": is_missed(view)}
        found = samples.prepared(rows).rows.select(
            "row_id", "chosen", "baseline", "monitor", *SCORE_COLUMNS, kinds=_names_of(KINDS), **alarm
        )
        frames.append(found.join(shown, "row_id", how="semi"))
    scores = pl.struct("monitor", "view", "threshold", "missed", *SCORE_COLUMNS)
    return (
        pl.concat(frames)
        .sort("monitor")
        .group_by("row_id")
        .agg(
            pl.col("kinds", "chosen", "baseline").first(),
            missed=pl.col("monitor").filter("missed"),
            monitors=scores.filter(pl.col("monitor").is_not_null()),
        )
    )
