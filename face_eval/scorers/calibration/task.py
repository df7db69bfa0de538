"""The calibration set as an Inspect task, graded by the scorer that grades runs, and its results."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import polars as pl
from inspect_ai import Task
from inspect_ai import eval as inspect_eval
from inspect_ai.dataset import MemoryDataset
from inspect_ai.log import EvalSample
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import TaskState

from face_eval.core.errors import FaceEvalError
from face_eval.scorers.calibration.cases import LabelledCase, comparable
from face_eval.scorers.case import Case
from face_eval.scorers.grade import UNANSWERED, Grade
from face_eval.scorers.grader import Grader, Panel
from face_eval.scorers.scorer import as_score, grade_case
from face_eval.scorers.sources.models import CONNECTIONS


def calibration_task(transcripts: Sequence[LabelledCase], panel: Panel) -> Task:
    """Its log has no face-eval mark, so `report` and `score` pass over it."""
    return Task(
        name="check_graders",
        dataset=MemoryDataset([transcript.sample() for transcript in transcripts], name="calibration"),
        solver=[],
        scorer=grade_both_orders(panel),
    )


@metric(scores="unreduced")
def misread() -> Metric:
    """How many transcripts have a verdict that differs from its label."""

    def compute(scores: list[SampleScore]) -> int:
        return sum(bool(each.score.as_dict()["misread"]) for each in scores)

    return compute


@scorer(metrics=[misread()])
def grade_both_orders(panel: Panel) -> Scorer:
    """A run's grading and, where a judge reads the answer, that judge once more with the options swapped."""

    async def ask_swapped(case: Case, judge: Grader) -> Grade:
        if not case.metadata["calibration"]["swap"]:
            return Grade()
        swapped = replace(case, option_order=case.option_order[::-1])
        return (await judge.grade(swapped, {"answer": 0}))["answer"]

    async def score(state: TaskState, target: Target) -> Score:
        case = Case.of(state.sample_id, state.messages, state.metadata)
        graders = panel.graders(state.metadata["task"])
        graded, again = await asyncio.gather(grade_case(case, graders), ask_swapped(case, graders[0]))
        as_in_a_run = as_score(case, graded)
        verdicts, labels = comparable(as_in_a_run.as_dict()), state.metadata["calibration"]["labels"]
        wrong = [name for name, label in labels.items() if verdicts.get(name) not in (None, label)]
        added = {"chosen_swapped": again.verdicts.get("chosen"), "misread": ", ".join(wrong)}
        counts: dict[str, int] = {}
        for grader, grades in graded:
            asked = [*grades.values(), *([again] if grader.role == "judge" else [])]
            counts[f"{grader.role}_replies"] = sum(grade.replies for grade in asked)
            counts[f"{grader.role}_failures"] = sum(grade.problem in UNANSWERED for grade in asked)
        notes = {**(as_in_a_run.metadata or {}), "shown_first": case.option_order[0], "counts": counts}
        return as_in_a_run.model_copy(update={"value": verdicts | added, "metadata": notes})

    return score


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
