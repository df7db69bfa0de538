"""Which files a list of paths stands for, and where a log's grades are kept."""

from collections.abc import Iterable
from pathlib import Path

from face_eval.core.errors import FaceEvalError
from face_eval.core.paths import files_under
from face_eval.core.vocabulary import JSON_LOG_NAME
from face_eval.store.logs.kept import kept_files, logs_named

GRADES_DIR = "grades"
LOG_SUFFIXES = (".eval", ".json")
TABLE_SUFFIXES = (".parquet", ".csv", ".tsv", ".txt")
_LOG_PATTERNS = ("*.eval", JSON_LOG_NAME)


def find_logs(paths: Iterable[Path]) -> list[Path]:
    """Files as given, and the logs at any depth in folders, with those from which they take replies."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise FaceEvalError(f"{path}: no such file or folder.")
        if path.is_file() and path.suffix.lower() not in LOG_SUFFIXES:
            raise FaceEvalError(_wrong_kind(path))
        logs = [path]
        if path.is_dir():
            logs = [*logs_in(path), *(log for file in kept_files([path]) for log in logs_named(file))]
        if not logs:
            raise FaceEvalError(f"{path} holds no Inspect logs.")
        for log in logs:
            found.setdefault(own_path(log), log)
    return list(found.values())


def _wrong_kind(path: Path) -> str:
    suffix = path.suffix.lower()
    if suffix in TABLE_SUFFIXES:
        return f"{path} is a table, which holds no replies. Give the logs."
    if suffix == ".jsonl":
        return f"{path} is not a log. If it holds transcripts, `face-eval import` makes logs of them."
    return f"{path} is neither an Inspect log (.eval, .json) nor a table ({', '.join(TABLE_SUFFIXES)})."


def logs_in(folder: Path) -> list[Path]:
    """At any depth."""
    return [path for path in files_under(folder) if any(map(path.match, _LOG_PATTERNS))]


def own_path(log: Path) -> Path:
    """Absolute. A link keeps its name and place, since a blob has no suffix and no grades beside it."""
    return log.parent.resolve() / log.name


def grades_dir(log: Path, task_id: str) -> Path:
    """By task id, which a resumed log shares with the one that it replaces."""
    return log.parent / GRADES_DIR / Path(task_id).name
