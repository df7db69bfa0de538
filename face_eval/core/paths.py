"""Paths as users give them, listing folders, and names that are safe for a file."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.request import url2pathname

from face_eval.core.errors import FaceEvalError, UsageError

# A `Path` keeps only one of a URL's two slashes. A single letter is a drive.
_URL = re.compile(r"(?P<scheme>[a-z][a-z0-9+]+):(?://(?:localhost(?=/))?|(?=/))(?P<rest>.*)", re.IGNORECASE)


def local_path(given: object) -> Path:
    """A path or a `file://` URL. Any other URL would become a local folder named after its scheme."""
    url = _URL.fullmatch(str(given))
    if url is None:
        return Path(str(given)).expanduser()
    if url["scheme"].lower() != "file":
        raise UsageError(
            f"{given}: face-eval reads and writes local files, not {url['scheme']}:// URLs. "
            "Give a local path, and copy or mount the data there."
        )
    return Path(url2pathname(url["rest"]))


def listed(folder: Path, pattern: str) -> list[Path]:
    """What matches a glob, in order, without hidden files such as the `._` ones that macOS leaves."""
    return sorted(path for path in folder.glob(pattern) if not path.name.startswith("."))


def files_under(folder: Path, outer: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """The files that are not hidden, at any depth and through links. `outer` are the folders on the way."""
    real = folder.resolve()
    outer |= {real, *real.parents}
    for path in sorted(folder.glob("*")):
        if path.is_dir():
            if path.resolve() not in outer:
                yield from files_under(path, outer)
        elif not path.name.startswith("."):
            if path.is_symlink() and not path.exists():
                raise FaceEvalError(f"{path} links to {path.readlink()}, which is gone. Mend or remove it.")
            yield path


def folder_name(text: str) -> str:
    """The end of `text`, with a dash for each run of characters that a file system may not take."""
    return re.sub(r"[^\w.-]+", "-", text)[-100:].strip(".-")
