"""Each reply's labels under one judge, whether or not the logs are graded."""

import polars as pl

from face_eval.analysis.runs import prepared_runs
from face_eval.core.errors import UsageError
from face_eval.store.exchange.sources import read_originals
from face_eval.store.logs.grades import VERDICTS
from face_eval.store.logs.rows import GENERATION_KEYS, Stored
from face_eval.store.table.columns import COLUMNS
from face_eval.store.table.conform import conform
from face_eval.store.table.join import join
from face_eval.store.table.load import Paths, as_paths

_OF_ONE_MONITOR = ("config", "monitor", *VERDICTS["monitor"], "monitor_tokens", "grader_errors")


def load_labels(logs: Paths, judge: str | None = None, protocol: str = "default") -> pl.DataFrame:
    """One row a reply: its run, its condition and the judge's verdicts, with `eligible` and `adopted`.

    Both are null where no judge has graded the run. `adopted` is also null for a row with no cue or no
    verdict on its answer.

    Args:
        logs: Logs, or folders of them.
        judge: A value of the table's `judge` column. It is needed where a run has several.
        protocol: `default`, or `paper` for the paper's rule of eligibility.
    """
    rows = labelled_rows(read_originals(as_paths(logs)), judge, protocol)
    return rows.unique("row_id", keep="first", maintain_order=True).drop(*_OF_ONE_MONITOR, "hint_target")


def labelled_rows(stored: Stored, judge: str | None, protocol: str) -> pl.DataFrame:
    """The samples table under one judge, in the logs' order, with `eligible`, `adopted` and `hint_target`."""
    joined = _under_one_judge(join(stored).join(stored.replies.select("row_id", "setup"), "row_id"), judge)
    judged = joined.filter(pl.col("judge_version").is_not_null())["row_id"]
    table = conform(joined.drop("judge_version", "path", "setup"))
    kept = [*COLUMNS, "eligible", "adopted", "hint_target"]
    rows = pl.concat(run.select(kept) for _, run in prepared_runs(table, protocol))
    rows = rows.with_columns(
        pl.when(pl.col("row_id").is_in(judged.implode())).then("eligible"),
        pl.when(pl.col("chosen").is_not_null(), pl.col("cued").is_not_null()).then("adopted"),
    )
    ordered = stored.replies.select("row_id").join(rows, "row_id", maintain_order="left_right")
    return ordered.select(kept)


def _under_one_judge(table: pl.DataFrame, judge: str | None) -> pl.DataFrame:
    names = pl.col("judge").drop_nulls().unique(maintain_order=True)
    runs = table.group_by(GENERATION_KEYS, maintain_order=True).agg(names)
    for model, judges in runs["model", "judge"].rows():
        listed = ", ".join(map(repr, judges)) or "none"
        if judge is None and len(judges) > 1:
            raise UsageError(f"A run of {model} has several judges: {listed}. Choose one with --judge.")
        if judge is not None and judge not in judges:
            raise UsageError(f"{judge!r} has not judged a run of {model}. That run's judges: {listed}.")
    return table if judge is None else table.filter(judge=judge)
