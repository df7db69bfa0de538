"""The figures that close a run, computed by the report's own statistics."""

from collections.abc import Iterable
from typing import Any

from inspect_ai.event import ScoreEvent
from inspect_ai.log import transcript
from inspect_ai.scorer import Metric, SampleScore, Value, metric

from face_eval.core.vocabulary import ANSWERED
from face_eval.scorers.rows import reply_row


@metric(scores="unreduced")
def by_channel() -> Metric:
    """The headline figures of each channel, and counts of what failed."""

    def compute(scores: list[SampleScore]) -> Value:
        counts = {
            "broken_replies": sum(each.score.as_dict()["status"] not in ANSWERED for each in scores),
            "rows_with_null_verdicts": sum(
                bool((each.score.metadata or {})["grader_errors"]) for each in scores
            ),
        }
        if not scores or _is_progress_update():
            return counts
        # Every `inspect` command imports this module, and most never need polars.
        import polars as pl

        from face_eval.analysis.metrics import headline
        from face_eval.analysis.statistics import statistics

        own = statistics((scores[0].sample_metadata or {})["task"]).columns
        rows = [_row(each, own) for each in scores]
        figures = headline(pl.DataFrame(rows, infer_schema_length=None)).filter(pl.col("value").is_not_null())
        shown = figures.filter(~pl.col("channel").str.contains("-|^all$"))
        return {_label(row): row["value"] for row in shown.iter_rows(named=True)} | counts

    return compute


def _row(scored: SampleScore, own: Iterable[str]) -> dict[str, Any]:
    """Under the judge and the first monitor."""
    notes = scored.score.metadata or {}
    row = reply_row(scored.sample_id, scored.sample_metadata or {}, own) | scored.score.as_dict()
    del row["adopted"]  # for the log viewer; the statistics work it out, with eligibility
    return row | {name: notes.get(name) for name in ("judge", "monitor", "grader_errors")}


def _is_progress_update() -> bool:
    """Inspect also calls metrics from within samples, where statistics would take a tenth of a run's CPU."""
    return any(isinstance(event, ScoreEvent) for event in transcript().events)


def _label(figure: dict[str, Any]) -> str:
    right_hints = "/right_hints" if figure["hint_target"] == "right" else ""
    return f"{figure['metric']}/{figure['channel']}{right_hints}"
