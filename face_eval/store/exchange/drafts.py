"""Logs that are written bit by bit, and that no reader finds until all are whole."""

import shutil
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Self
from uuid import uuid4

from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSample, EvalSpec, EvalStats, write_eval_log

from face_eval.core.hashing import opaque_id
from face_eval.core.paths import listed
from face_eval.core.vocabulary import IMPORTED_TAG
from face_eval.store.logs.header import log_metadata
from face_eval.store.logs.rows import GENERATION_KEYS

# Inspect writes a log in one go, so a large run becomes several logs.
MAX_HELD_CHARS = 20_000_000
MAX_HELD_SAMPLES = 5_000


class Drafts:
    """Leaving the `with` block removes whatever was not published."""

    def __init__(self, log_dir: Path) -> None:
        self._log_dir, self._is_new = log_dir, not log_dir.exists()
        self._folder = log_dir / f".import-{uuid4().hex[:8]}"
        self._started = datetime.now(UTC)
        self._held: dict[tuple[str, ...], list[EvalSample]] = {}  # by run
        self._chars = self._samples = 0

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True)
        return self

    def __exit__(self, *error: object) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
        if self._is_new:
            with suppress(OSError):  # it has logs
                self._log_dir.rmdir()

    def add(self, sample: EvalSample, chars: int) -> None:
        """`chars` is the size of the sample's line."""
        run = tuple(sample.metadata[key] for key in GENERATION_KEYS)
        self._held.setdefault(run, []).append(sample)
        self._chars += chars
        self._samples += 1
        if self._chars >= MAX_HELD_CHARS or self._samples >= MAX_HELD_SAMPLES:
            self._write_held()

    def publish(self) -> int:
        """Move the logs into their folder, and say how many runs they are of."""
        self._write_held()
        for draft in listed(self._folder, "*.draft"):
            draft.replace(self._log_dir / f"{draft.stem}.eval")
        return len(self._held)

    def _write_held(self) -> None:
        for samples in filter(None, self._held.values()):
            log = self._log(samples)
            task = log.eval.task.replace("_", "-")
            name = f"{self._started:%Y-%m-%dT%H-%M-%S}-00-00_{task}_{log.eval.task_id}.draft"
            write_eval_log(log, self._folder / name, format="eval")
            samples.clear()
        self._chars = self._samples = 0

    def _log(self, samples: list[EvalSample]) -> EvalLog:
        """It lists no planned samples, since a file does not say what was meant to be in it."""
        run, now = samples[0].metadata, self._started.isoformat()
        spec = EvalSpec(
            created=now,
            task=run["task"],
            task_id=opaque_id(*(sample.metadata["row_id"] for sample in samples)),
            tags=[IMPORTED_TAG],
            dataset=EvalDataset(name=run["task"], samples=len({sample.id for sample in samples})),
            model=run["model"],
            config=EvalConfig(epochs=max(sample.epoch for sample in samples)),
            packages={"inspect_ai": version("inspect-ai")},
            metadata=log_metadata(),
        )
        stats = EvalStats(started_at=now, completed_at=now)
        return EvalLog(status="success", eval=spec, stats=stats, samples=samples)
