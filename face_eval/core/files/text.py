"""Finding files and reading their text."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from face_eval.core.errors import UsageError
from face_eval.core.files.problems import FileProblems
from face_eval.core.paths import files_under, local_path

PACKAGE_DIR = Path(__file__).parents[2]
MAX_FILE_BYTES = 50_000_000
MAX_DEPTH = 20


def one_path(name: str, value: object) -> Path:
    """A task argument as a path. Inspect makes a list of text with commas, and a number of digits."""
    if isinstance(value, list | tuple):
        raise UsageError(f"{name} takes one path, with no comma in it. Put several files in one folder.")
    return local_path(value)


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """The files at any depth, but not in hidden folders, where editors keep stale copies."""
    files = {
        path.resolve(): path
        for path in files_under(folder)
        if path.suffix.lower() in suffixes
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    }
    if not files:
        raise FileProblems([f"{folder}: holds no {', '.join(suffixes)} files"])
    return sorted(files.values())


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn a failure to open or decode a file into a problem that names it."""
    try:
        yield
    except UnicodeDecodeError:
        raise FileProblems([f"{path}: not UTF-8 text. Save it again as UTF-8."]) from None
    except OSError as error:
        raise FileProblems([f"{path}: {error.strerror or error}"]) from None


def read_text(path: Path) -> str:
    """The whole of a UTF-8 file, without its byte-order mark."""
    with reading(path):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise FileProblems([f"{path}: larger than the limit of {MAX_FILE_BYTES // 10**6} MB"])
        return path.read_text(encoding="utf-8-sig")
