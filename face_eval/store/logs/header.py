"""Opening a log, with errors that name the file."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from inspect_ai.log import EvalLog, read_eval_log

from face_eval.core.errors import FaceEvalError
from face_eval.core.vocabulary import JSON_LOG_NAME, LOG_FORMAT, LOG_MARK


def read_header(log: Path) -> EvalLog:
    """A log without its samples."""
    with naming_damage(log):
        return read_eval_log(log, header_only=True)


@contextmanager
def naming_damage(log: Path) -> Iterator[None]:
    """Turns any failure to read `log` into one line."""
    try:
        yield
    except Exception as error:  # a damaged archive fails in many ways
        if log.suffix.lower() == ".json" and not log.match(JSON_LOG_NAME):
            raise FaceEvalError(f"{log} is not an Inspect log.") from None
        reason = next(iter(str(error).splitlines()), type(error).__name__)
        raise FaceEvalError(f"{log}: not a readable Inspect log ({reason}). Move or remove it.") from None


def log_metadata(**more: str) -> dict[str, object]:
    """The mark by which a log is known as ours."""
    return {LOG_MARK: {"format": LOG_FORMAT, "version": version("face-eval"), **more}}
