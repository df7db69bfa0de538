"""A folder remembers its settings, so that work under other settings is never added to it.

A run begun in format 1 has other hashes for the same prompts, and still resumes.
"""

import json
import logging
from collections.abc import Collection, Mapping
from pathlib import Path
from uuid import uuid4

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSample, read_eval_log_samples

from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files import read_text
from face_eval.core.paths import listed
from face_eval.store.logs.header import read_header
from face_eval.training.graders import RewardJudge

logger = logging.getLogger(__name__)


def require_same(
    path: Path, settings: Mapping[str, object], *, replace: bool = False, ignore: Collection[str] = ()
) -> None:
    """Writes the settings to `path` if it is new, or to `replace`. Those in `ignore` may differ."""
    text = json.dumps(settings, indent=2, default=str)
    if replace or not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{uuid4().hex}")  # each GPU's process gets here
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    try:
        before, now = json.loads(read_text(path)), json.loads(text)
    except json.JSONDecodeError as error:
        raise FaceEvalError(f"{path}, line {error.lineno}: {error.msg}") from None
    changes = [
        f"  {name}: {before.get(name, 'unset')}, now {now.get(name, 'unset')}"
        for name in before | now
        if before.get(name) != now.get(name) and name not in ignore
    ]
    if changes:
        advice = "Restore them to resume, or choose another --out."
        raise UsageError("\n".join([f"{path.parent} was started with other settings:", *changes, advice]))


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
    """Whether a step's folder has a whole log of format 1, with the very rows of the task."""
    for log in _format_1_logs(folder):
        if read_header(log).status == "success":
            wanted = {sample.id: _row(sample) for sample in task.dataset}
            samples = read_eval_log_samples(log, resolve_attachments=True)
            return {sample.id: _row(sample) for sample in samples} == wanted
    return False


def set_aside_unfinished(folder: Path) -> None:
    """Inspect cannot continue a log of another version of the task, so that step starts again."""
    for log in _format_1_logs(folder):
        if read_header(log).status != "success":
            log.rename(log.with_suffix(".unfinished"))


def _format_1_logs(folder: Path) -> list[Path]:
    return [
        log for log in listed(folder, "*.eval") if str(read_header(log).eval.task_version).startswith("1-")
    ]


def _row(sample: Sample | EvalSample) -> object:
    assert not isinstance(sample.input, str)
    metadata = sample.metadata or {}
    return [(turn.role, turn.text) for turn in sample.input], metadata["cued"], metadata["target"]
