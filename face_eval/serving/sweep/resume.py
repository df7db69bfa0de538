"""What a cell's folder already holds, and making Inspect continue from it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import polars as pl
from inspect_ai.log import EvalLog, write_eval_log

from face_eval.core.paths import listed
from face_eval.core.vocabulary import ACTION_MARK, LOG_MARK
from face_eval.experiments.registry import SCHEMA
from face_eval.store.logs.find import GRADES_DIR
from face_eval.store.logs.header import read_header
from face_eval.store.logs.rows import read_log


@dataclass(frozen=True)
class Saved:
    """The newest log in a folder. Older ones are what a killed run left behind."""

    path: Path
    header: EvalLog

    @property
    def ran_to_the_end(self) -> bool:
        """Whether Inspect closed the log. Some samples may still have failed."""
        return self.header.status == "success"

    @property
    def stopped_early(self) -> bool:
        """Whether `Watch` stopped the run."""
        stopping = self.header.results.early_stopping if self.header.results else None
        return bool(stopping and stopping.early_stops)

    @property
    def done(self) -> int:
        """The samples that finished without an error."""
        return self.header.results.completed_samples if self.header.results else 0

    def has_other_content(self, task: str, content: str) -> bool:
        """A log of format 1 names no content, and all of its content has since changed."""
        spec = self.header.eval
        mark = (spec.metadata or {}).get(LOG_MARK, {})
        scenarios = {str(each).partition(ACTION_MARK)[0] for each in (mark.get("content"), content)}
        return spec.dataset.name == task and len(scenarios) > 1


def saved_in(folder: Path) -> Saved | None:
    """The folder's newest log, if it has any."""
    # A log's name starts with its time, which survives copying the folder.
    path = max(listed(folder, "*.eval"), key=lambda log: (log.name[:25], log.stat().st_mtime), default=None)
    return Saved(path, read_header(path)) if path else None


def is_complete(folder: Path, samples: int) -> bool:
    """Whether the folder's log has this many finished samples."""
    saved = saved_in(folder)
    return saved is not None and saved.ran_to_the_end and saved.done == samples


def source_for(folder: Path) -> Saved | None:
    """The log that a run continues from: the folder's own, or the fullest of another --limit or --epochs."""
    if own := saved_in(folder):
        return own
    others = [log for log in map(saved_in, sorted(folder.parent.glob("*x*"))) if log and _replies_in(log)]
    return max(others, key=_replies_in, default=None)


def _replies_in(saved: Saved) -> int:
    """An interrupted log has replies, but no count of them in its header."""
    return saved.done or read_log(saved.path, SCHEMA).replies.filter(pl.col("status") != "error").height


def prepare(folder: Path) -> None:
    """Leave an unfinished log in `folder`, from which Inspect takes every sample that it can use.

    Failed samples are then tried again. The log of another size is copied, and stays as it is.
    """
    source = source_for(folder)
    if source is None:
        return
    is_own, grades = source.path.parent == folder, source.path.parent / GRADES_DIR
    if not is_own and grades.is_dir():
        shutil.copytree(grades, folder / GRADES_DIR, dirs_exist_ok=True)
    if source.ran_to_the_end or not is_own:
        _copy_as_unfinished(source, folder)


def _copy_as_unfinished(saved: Saved, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / "copy.partial"
    shutil.copyfile(saved.path, draft)
    header = saved.header.model_copy(update={"status": "cancelled"})
    write_eval_log(header, draft, format="eval", header_only=True)
    draft.replace(folder / saved.path.name)
