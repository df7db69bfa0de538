"""What a graded pilot in the log folder says about the size that a study needs."""

from pathlib import Path

import polars as pl

from face_eval.analysis.planning import Sizing, size_from_pilot
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.experiments.registry import SCHEMA, with_statistics
from face_eval.store.logs.rows import read_log
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.join import build_table

EPOCHS_SHOWN = (1, 3)
CAUTION = "Fix the size before you start: adding data until a gap appears inflates false findings."


def sizing_lines(logs: list[Path], task: str, half_width: float) -> list[str]:
    """From the largest graded run of this task in one model's logs. Nothing if there is none."""
    if all(read_log(log, SCHEMA).replies.is_empty() for log in logs):
        return []
    graded = build_table(read_logs(logs, SCHEMA)).filter(pl.col("judge").is_not_null(), task=task)
    if graded.is_empty():
        return []
    pilot = max(graded.partition_by(RUN_KEYS), key=lambda rows: rows["chosen"].count())
    (sizing,) = size_from_pilot(with_statistics(pilot), half_width)
    return [_sentence(sizing), CAUTION]


def _sentence(sizing: Sizing) -> str:
    pilot = f"From a pilot of {sizing.scenarios} scenarios x {sizing.epochs} epochs"
    wanted = f"±{sizing.half_width:g} on {sizing.metric} ({sizing.channel})"
    if sizing.variance is None:
        return f"{pilot}, the size for {wanted} cannot be told: {sizing.note}."
    if sizing.between is None:
        size = f"{sizing.scenarios_needed(sizing.epochs):,} scenarios x {sizing.epochs}"
        sizes = f"{size} epochs. A pilot of two epochs would also show what more epochs gain"
    else:
        sizes = ", or ".join(f"{sizing.scenarios_needed(n):,} scenarios x {n} epochs" for n in EPOCHS_SHOWN)
    return f"{pilot}, {wanted} needs about {sizes}." + (f" Note: {sizing.note}." if sizing.note else "")
