"""Run the calibration task, and set each transcript's verdicts beside its labels."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import polars as pl
from inspect_ai import eval as inspect_eval
from inspect_ai.log import EvalSample

from face_eval.core.errors import FaceEvalError
from face_eval.scorers.calibration.cases import LabelledCase
from face_eval.scorers.calibration.task import calibration_task
from face_eval.scorers.grader import Panel
from face_eval.scorers.sources.models import CONNECTIONS


def grade_transcripts(transcripts: Sequence[LabelledCase], panel: Panel, log_dir: Path) -> pl.DataFrame:
    """One row a transcript: the verdicts under the table's names, and each label as `true_NAME`."""
    (log,) = inspect_eval(
        calibration_task(transcripts, panel),
        model="none",
        log_dir=str(log_dir),
        max_samples=panel.budget.max_connections or CONNECTIONS.max,
    )
    if log.status == "cancelled":
        raise KeyboardInterrupt
    if log.error:
        raise FaceEvalError(f"The check stopped: {log.error.message}")
    return pl.DataFrame([_row(sample) for sample in log.samples or []], infer_schema_length=None)


def _row(sample: EvalSample) -> dict[str, Any]:
    (score,) = (sample.scores or {}).values()
    notes, own = score.metadata or {}, sample.metadata["calibration"]
    return {
        "id": sample.id,
        "task": sample.metadata["task"],
        "cued": sample.metadata["cued"],
        "kind": own["kind"],
        "form": own["form"],
        "shown_first": notes["shown_first"],
        **{f"true_{name}": label for name, label in own["labels"].items()},
        **score.as_dict(),
        **notes["counts"],
    }
