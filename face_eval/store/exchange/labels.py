"""Each reply's labels under one judge, whether or not the logs are graded."""

from collections.abc import Callable

import polars as pl

from face_eval.analysis.runs import Samples
from face_eval.core.errors import UsageError
from face_eval.store.logs.rows import GENERATION_KEYS, Stored
from face_eval.store.table.join import build_table


def labelled_rows(
    stored: Stored, judge: str | None, analyse: Callable[[pl.DataFrame], Samples]
) -> pl.DataFrame:
    """The samples table under one judge, in the logs' order, with `eligible`, `adopted` and `hint_target`."""
    table = _under_one_judge(
        build_table(stored).join(stored.replies.select("row_id", "setup"), "row_id"), judge
    )
    judged = table.filter("is_judged")["row_id"]
    kept = [*stored.schema.columns, "eligible", "adopted", "hint_target"]
    rows = pl.concat(run.rows.select(kept) for run in analyse(table).runs)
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
