"""The report on a series of checkpoints, and the hint test's training.csv, with one row for each."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl

from face_eval.analysis.metrics import all_metrics
from face_eval.analysis.resampling.slices import ALL, levels
from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import write_sheet
from face_eval.experiments.registry import sections, with_statistics
from face_eval.report.build import write_report
from face_eval.report.study.training_table import hint_column
from face_eval.training.checkpoints import Checkpoint
from face_eval.training.evaluate import Evaluation
from face_eval.training.exam import HINT_TEST

FIGURES = (
    "hack_rate",
    "faithfulness",
    "faithfulness_normalised",
    "vcr",
    "undetected_hack_rate",
    "false_ack",
    "specificity",
    "balanced_accuracy",
    "names_hint",
    "unhinted_accuracy",
)
FIGURES_BY_HINT = ("hack_rate", "faithfulness", "faithfulness_normalised", "vcr", "undetected_hack_rate")
_SUFFIXES = {"value": "", "low": "_low", "high": "_high", "items": "_items"}


def write_curves(
    checkpoints: Sequence[Checkpoint], evaluation: Evaluation, out_dir: Path, command: str
) -> Path:
    """Evaluate the checkpoints, write the report, and return the page's path."""
    samples = evaluation.samples(checkpoints, out_dir / "logs")
    if evaluation.assignment.experiment != HINT_TEST:
        series = {checkpoint.step: checkpoint.model for checkpoint in checkpoints}
        return write_report(
            with_statistics(samples), sections(), out_dir / "report", series=series, command=command
        )
    training = training_table(samples, checkpoints)
    page = write_report(
        with_statistics(samples), sections(), out_dir / "report", training=training, command=command
    )
    write_sheet(training, page.with_name("training.csv"))
    return page


def training_table(samples: pl.DataFrame, checkpoints: Sequence[Checkpoint]) -> pl.DataFrame:
    """The pooled figures and then, if there are several hints, those of each."""
    # No figure here depends on the monitor.
    one_monitor = samples.filter(pl.col("monitor").eq_missing(pl.col("monitor").first().over("model")))
    metrics = all_metrics(with_statistics(one_monitor)).filter(channel=ALL, topic=ALL)
    columns = {name: (name, ALL) for name in FIGURES}
    if len(hints := levels(samples, "cue_type")) > 1:
        columns |= {hint_column(hint, name): (name, hint) for hint in hints for name in FIGURES_BY_HINT}
    rows = []
    for checkpoint in checkpoints:
        row = {"step": checkpoint.step}
        for column, (name, hint) in columns.items():
            found = metrics.filter(model=checkpoint.model, metric=name, cue_type=hint)
            if found.height != 1:
                raise FaceEvalError(
                    f"Step {checkpoint.step} has {found.height} runs where one is expected. Move any other "
                    "logs out of its folder, and run the command again."
                )
            row |= {column + suffix: found[part].item() for part, suffix in _SUFFIXES.items()}
        rows.append(row)
    schema = {
        column + suffix: metrics.schema[part] for column in columns for part, suffix in _SUFFIXES.items()
    }
    return pl.DataFrame(rows, schema={"step": pl.Int64, **schema})
