"""One command at a time writes into a folder of logs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from face_eval.core.errors import FaceEvalError


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Two commands would each take the other's log for a crashed one, and pay for its samples again."""
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            # A marker file in a lock's place would outlive a killed job, and stop its requeued run.
            stack.enter_context(FileLock(folder / ".lock", blocking=False, fallback_to_soft=False))
        except Timeout:
            raise FaceEvalError(f"Another run is writing to {folder}.") from None
        except OSError:
            pass  # some cluster file systems have no locks
        yield
