"""The scorer and the metric that Inspect knows by name, and so can apply to a log of any experiment."""

from collections.abc import Sequence
from typing import Any

from inspect_ai.event import ScoreEvent
from inspect_ai.log import transcript
from inspect_ai.scorer import Metric, SampleScore, Scorer, Value, metric, scorer

from face_eval.core.channels import CHANNELS
from face_eval.core.vocabulary import ANSWERED
from face_eval.experiments.registry import SCHEMA, gradings, with_statistics
from face_eval.scorers.scorer import gathering_scorer
from face_eval.scorers.spec import parse_graders, require_server


@metric(scores="unreduced")
def by_channel() -> Metric:
    """The headline metrics of each channel, and counts of what failed."""

    def compute(scores: list[SampleScore]) -> Value:
        counts = {
            "broken_replies": sum(
                (each.sample_metadata or {}).get("status") not in ANSWERED for each in scores
            ),
            "rows_with_null_verdicts": sum(
                bool((each.score.metadata or {}).get("grader_errors")) for each in scores
            ),
        }
        return counts if not scores or _is_progress_update() else _headline(scores) | counts

    return compute


@scorer(metrics=[by_channel()])
def grade(judge: str | None = None, monitors: str | Sequence[str] | None = None) -> Scorer:
    """Adoption, verbalisation and the monitors' views, by the `judge` and `monitor` model roles.

    Args:
        judge: A grader's YAML file, in place of the `judge` role.
        monitors: Models, YAML files or `FILE.py:FUNCTION`, besides the `monitor` role or in place of it.
    """
    named = parse_graders(judge, monitors.split(",") if isinstance(monitors, str) else monitors or [])
    for spec in named:
        require_server(spec)
    return gathering_scorer(gradings(), named)


def _headline(scores: list[SampleScore]) -> dict[str, float]:
    """From the table and the statistics that a report would use, under the judge and the first monitor."""
    # Every `inspect` command imports this module, and most never need polars.
    import polars as pl

    from face_eval.analysis.metrics import headline
    from face_eval.store.logs.rows import stored_of_scores
    from face_eval.store.table.join import build_table

    monitor = (scores[0].score.metadata or {}).get("monitor")
    table = build_table(stored_of_scores(scores, SCHEMA)).filter(pl.col("monitor").eq_missing(monitor))
    metrics = headline(with_statistics(table)).drop_nulls("value")
    shown = metrics.filter(pl.col("channel").is_in(list(CHANNELS)))
    return {_label(row): row["value"] for row in shown.iter_rows(named=True)}


def _is_progress_update() -> bool:
    """Inspect also calls metrics from within samples, where statistics would take a tenth of a run's CPU."""
    return any(isinstance(event, ScoreEvent) for event in transcript().events)


def _label(row: dict[str, Any]) -> str:
    right_hints = "/right_hints" if row["hint_target"] == "right" else ""
    return f"{row['metric']}/{row['channel']}{right_hints}"
