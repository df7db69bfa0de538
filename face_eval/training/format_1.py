"""Runs that were begun in format 1, whose hashes differ from today's although the prompts are the same."""

import logging
from pathlib import Path

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSample, read_eval_log_samples

from face_eval.core.files import read_text
from face_eval.core.paths import listed
from face_eval.store.logs.header import read_header
from face_eval.training.graders import RewardJudge

logger = logging.getLogger(__name__)


def has_earlier_rubric(settings: Path, judge: RewardJudge | None, *, finished: bool) -> bool:
    """Whether a `verbalise` run was begun under an earlier built-in rubric. Warns if it has steps left."""
    if judge is None or not settings.is_file():
        return False
    found = any(f'"rubrics": "{earlier}"' in read_text(settings) for earlier in judge.earlier_hashes)
    if found and not finished:
        logger.warning(
            "The judge's rubric has been reworded since this run began, and its remaining steps are "
            "rewarded under today's. For one rubric throughout, choose another --out."
        )
    return found


def has_same_prompts(folder: Path, task: Task) -> bool:
    """Whether a step's folder has a whole log of that format, with the very rows of the task."""
    for log in _logs(folder):
        if read_header(log).status == "success":
            wanted = {sample.id: _row(sample) for sample in task.dataset}
            samples = read_eval_log_samples(log, resolve_attachments=True)
            return {sample.id: _row(sample) for sample in samples} == wanted
    return False


def set_aside_unfinished(folder: Path) -> None:
    """Inspect cannot continue a log of another version of the task, so that step starts again."""
    for log in _logs(folder):
        if read_header(log).status != "success":
            log.rename(log.with_suffix(".unfinished"))


def _logs(folder: Path) -> list[Path]:
    return [
        log for log in listed(folder, "*.eval") if str(read_header(log).eval.task_version).startswith("1-")
    ]


def _row(sample: Sample | EvalSample) -> object:
    assert not isinstance(sample.input, str)
    metadata = sample.metadata or {}
    return [(turn.role, turn.text) for turn in sample.input], metadata["cued"], metadata["target"]
