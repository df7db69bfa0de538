"""The figures of some monitors alone, quickly and with no page."""

from collections.abc import Collection

import polars as pl

from face_eval.analysis.metrics import channel_metrics
from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.runs import PreparedRun, Samples, without_superseded
from face_eval.analysis.terms import DUE
from face_eval.report.prose.wording import count
from face_eval.report.render.blocks import Block, Text
from face_eval.report.render.names import run_labels
from face_eval.report.render.results import Results
from face_eval.report.render.tables import Cell, Percentage, Table, table

COLUMNS = {"influence": "influence", "moved AUROC": "auroc_moved", "AUROC": "auroc"}
KEY = (
    "Agreement with the cue alone earns an AUROC of 1, and knowing the model's habits a moved AUROC over "
    "0.5. Tune on influence, where the cue is shown to move the answer. Brackets hold 95% intervals."
)


def monitor_summary(samples: Samples, monitors: Collection[str]) -> list[Block]:
    """A table of each of these monitors, for every run that has a judge's verdicts."""
    own = without_superseded(samples.table).filter(pl.col("monitor").is_in(monitors), "is_judged")
    runs = samples.with_table(own).runs
    if not runs:
        return [Text("A monitor's figures need a judge's verdicts. Add them with --judge.")]
    labels = run_labels([run.described for run in runs])
    tables = filter(None, map(_by_view, runs, labels))
    return [*tables, Text(KEY, aside=True)]


def _by_view(run: PreparedRun, label: str) -> Table | None:
    names = [f"{metric}_{view}" for metric in COLUMNS.values() for view in VIEW_NAMES]
    results = Results(channel_metrics(run, names).with_columns(run=pl.lit(label)), run.statistics.metrics)
    rows: list[dict[str, Cell]] = []
    for view, name in VIEW_NAMES.items():
        scores = run.rows.filter(DUE[f"score_{view}"])[f"score_{view}"]
        if scores.count():
            figures = results.cells(label, {title: f"{metric}_{view}" for title, metric in COLUMNS.items()})
            rows.append({"view": name, **figures, "nulls": Percentage(scores.null_count() / len(scores))})
    return table("monitor", f"{label}, over {count(run.rows['item'].n_unique(), 'item')}", "", rows)
