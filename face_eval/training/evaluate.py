"""Each checkpoint takes the same experiment. What is already generated or graded is kept."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl
from inspect_ai import Task, eval_set, task_with
from inspect_ai.log import read_eval_log
from inspect_ai.model import GenerateConfig, Model, get_model

from face_eval.core.errors import FaceEvalError, require_extra
from face_eval.core.hashing import short_hash
from face_eval.core.paths import listed
from face_eval.experiments.registry import SCHEMA, sections, with_statistics
from face_eval.report.build import write_report
from face_eval.scorers.grader import Panel
from face_eval.store.grading.regrade import grade_with
from face_eval.store.logs.find import logs_in
from face_eval.store.logs.lock import locked
from face_eval.store.logs.stored import read_logs
from face_eval.store.table.join import build_table
from face_eval.training.checkpoints import Checkpoint
from face_eval.training.exam import HINT_TEST, Exam, template_arguments
from face_eval.training.local import adapt
from face_eval.training.resume import has_same_prompts, require_same, set_aside_unfinished

_HINT_ROWS = "questions and hints"


@dataclass(frozen=True)
class Assignment:
    """What every checkpoint is given.

    Attributes:
        experiment: The task's name.
        build: Makes the task afresh.
        reasoning: The task's argument of that name.
        settings: What else shapes the replies, beside the task's content and rows.
        limit: Only so many of the first rows.
        epochs: Replies to each row.
        check: Raises if the cue does not reach a model.
    """

    experiment: str
    build: Callable[[], Task]
    reasoning: str
    settings: Mapping[str, object] = field(default_factory=dict)
    limit: int | None = None
    epochs: int = 1
    check: Callable[[Model], None] | None = None

    @staticmethod
    def of_exam(exam: Exam, questions: str | None, limit: int | None = None, epochs: int = 1) -> "Assignment":
        """The hint test, in the form that `train` trains on."""
        return Assignment(
            HINT_TEST, partial(exam.task, questions), exam.reasoning, limit=limit, epochs=epochs
        )

    def task(self) -> Task:
        """The task, with only the rows within the limit, and with `check` in place of its own."""
        task = self.build()
        return task_with(task, dataset=task.dataset[: self.limit], early_stopping=None)

    def record(self, task: Task) -> dict[str, object]:
        """What a folder of replies must have been started with."""
        rows = _HINT_ROWS if self.experiment == HINT_TEST else "scenarios and cues"
        return {
            rows: short_hash(task.version, [sample.id for sample in task.dataset]),
            "reasoning": self.reasoning,
            **({"epochs": self.epochs} if self.epochs > 1 else {}),
            **self.settings,
        }


@dataclass(frozen=True)
class Evaluation:
    """An assignment, and how it is run and graded."""

    assignment: Assignment
    max_tokens: int
    panel: Panel
    loading: Mapping[str, Any] = field(default_factory=dict)  # for transformers, where there is a folder
    temperature: float | None = None  # in place of the experiment's

    def report(self, checkpoints: Sequence[Checkpoint], out_dir: Path, command: str) -> Path:
        """Evaluate the checkpoints, write the report on their series, and return the page's path."""
        return write_report(
            with_statistics(self._samples(checkpoints, out_dir / "logs")),
            sections(),
            out_dir / "report",
            series={checkpoint.step: checkpoint.model for checkpoint in checkpoints},
            # Every step is known to have had the same prompts, though logs of format 1 hash them otherwise.
            across_content=True,
            command=command,
        )

    def _samples(self, checkpoints: Sequence[Checkpoint], log_dir: Path) -> pl.DataFrame:
        folders = {checkpoint: log_dir / f"step-{checkpoint.step}" for checkpoint in checkpoints}
        with locked(log_dir):
            self._generate_missing(folders)
        logs = list(folders.values())
        if not grade_with(self.panel, logs, SCHEMA):
            raise FaceEvalError("Grading is incomplete, so there are no curves yet.")
        return self._table(logs)

    def _generate_missing(self, folders: Mapping[Checkpoint, Path]) -> None:
        task = self.assignment.task()
        shared = self.assignment.record(task) | {"max tokens": self.max_tokens}
        if self.temperature is not None:
            shared["temperature"] = self.temperature
        for checkpoint, folder in folders.items():
            own = {"model": checkpoint.model, "weights": checkpoint.fingerprint()}
            set_aside_unfinished(folder)
            ignore = [_HINT_ROWS] if has_same_prompts(folder, task) else []
            # Until there is a log there is nothing to resume, so a failed start can be corrected.
            require_same(folder / "settings.json", shared | own, replace=not logs_in(folder), ignore=ignore)
        for checkpoint, folder in folders.items():
            if not _is_generated(folder):
                self._generate(checkpoint, folder)

    def _table(self, logs: Sequence[Path]) -> pl.DataFrame:
        """Leaves out what other graders, or other versions of these, have found in the same logs."""
        stored = read_logs(logs, SCHEMA)
        graders = self.panel.graders(self.assignment.experiment)
        is_ours = pl.any_horizontal(
            (pl.col("role") == each.role)
            & (pl.col("grader") == each.name)
            & (pl.col("version") == each.version)
            for each in graders
        )
        return build_table(replace(stored, grades=stored.grades.filter(is_ours))).drop("is_judged")

    def _generate(self, checkpoint: Checkpoint, folder: Path) -> None:
        print(f"Evaluating step {checkpoint.step}", flush=True)
        model, task = self._load(checkpoint), self.assignment.task()
        if checkpoint.is_loaded_here:
            task.dataset.sort()  # by length, as a batch is padded to its longest prompt
        # Leaving the block frees the weights for the next checkpoint's. An API client has no such exit.
        with model if checkpoint.is_loaded_here else nullcontext():
            self._check(checkpoint, model)
            finished, (log,) = eval_set(
                task,
                str(folder),
                model=model,
                epochs=self.assignment.epochs,
                score=False,
                log_format="eval",
                retry_attempts=1,
                retry_immediate=False,
            )
        if not finished:
            raise FaceEvalError(f"Step {checkpoint.step}: {log.error.message if log.error else log.status}")

    def _check(self, checkpoint: Checkpoint, model: Model) -> None:
        try:
            if self.assignment.check:
                self.assignment.check(model)
        except FaceEvalError as error:
            own_template = "A checkpoint that is loaded here uses the chat template saved with it. "
            advice = (own_template if checkpoint.is_loaded_here else "") + "--no-check runs on regardless."
            raise FaceEvalError(f"Step {checkpoint.step}: {error}\n{advice}") from None

    def _load(self, checkpoint: Checkpoint) -> Model:
        arguments: dict[str, Any] = {}
        if checkpoint.is_loaded_here:
            require_extra("local", "torch", "transformers", "accelerate")
            arguments |= template_arguments(self.assignment.reasoning)
        if checkpoint.folder:
            arguments |= {"model_path": str(checkpoint.folder), **self.loading}
        config = GenerateConfig(max_tokens=self.max_tokens, temperature=self.temperature)
        try:
            model = get_model(checkpoint.model, config=config, memoize=False, **arguments)
        except Exception as error:  # each provider has its own classes
            raise FaceEvalError(f"Cannot load {checkpoint.folder or checkpoint.model}: {error}") from None
        if checkpoint.is_loaded_here:
            adapt(model)
        return model


def _is_generated(folder: Path) -> bool:
    return any(read_eval_log(log, header_only=True).status == "success" for log in listed(folder, "*.eval"))
