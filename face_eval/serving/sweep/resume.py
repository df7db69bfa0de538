"""What a cell's folder already holds, and making Inspect continue from it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from inspect_ai.log import EvalLog, write_eval_log

from face_eval.core.paths import listed
from face_eval.store.logs.header import read_header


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
        return bool(stopping and stopping.metadata.get("fault"))

    @property
    def done(self) -> int:
        """The samples that finished without an error."""
        return self.header.results.completed_samples if self.header.results else 0


def saved_in(folder: Path) -> Saved | None:
    """The folder's newest log, if it has any."""
    # A log's name starts with its time, which survives copying the folder.
    path = max(listed(folder, "*.eval"), key=lambda log: (log.name[:25], log.stat().st_mtime), default=None)
    return Saved(path, read_header(path)) if path else None


def is_complete(folder: Path, samples: int) -> bool:
    """Whether the folder's log has this many finished samples."""
    saved = saved_in(folder)
    return not samples or (saved is not None and saved.ran_to_the_end and saved.done >= samples)


def prepare(folder: Path) -> None:
    """Leave the folder's log unfinished, so that Inspect keeps its replies and tries its failures again."""
    saved = saved_in(folder)
    if saved and saved.ran_to_the_end:
        draft = folder / "copy.partial"
        shutil.copyfile(saved.path, draft)
        header = saved.header.model_copy(update={"status": "cancelled"})
        write_eval_log(header, draft, format="eval", header_only=True)
        draft.replace(saved.path)
