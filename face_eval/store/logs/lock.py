"""One command at a time generates into a folder of logs."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from face_eval.core.errors import FaceEvalError


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Two commands would each take the other's log for a crashed one, and pay for its samples again."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        with suppress(OSError):  # some cluster file systems have no locks
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise FaceEvalError(f"Another run is writing to {folder}.") from None
        yield
