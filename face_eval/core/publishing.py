"""Keeping this machine's folders out of the files that users publish."""

import re

from face_eval.core.hashing import short_hash

FOLDERS = re.compile(
    r"""
    (?<=')/[^']*/(?=[^'/]+/?')                                # quoted, and so may hold spaces
    | (?:(?<![^\s='"(,]) | (?<=\w/) | (?<=file://))           # starts a word, or as in hf//models/x
      /(?:[^\s/'"]+/)+
    | \b[A-Z]:\\(?:[^\s\\]+\\)+
    """,
    re.VERBOSE,
)
# A path that is a whole name or value may hold spaces too.
_IN_A_CELL = re.compile(
    rf"""(?:\A|(?<=\w/)|(?<=")) (?:/(?=[^\s/])|[A-Z]:[/\\]) [^",;\n]* [/\\](?=[^\s/\\"])"""
    f"| {FOLDERS.pattern}",
    re.VERBOSE,
)
_URL = re.compile(r"""\bhttps?://[^\s'",;()]+""")
# The columns, and an export's fields, that may hold a path. What a model read or wrote stays as it is.
NAMING = ("model", "judge", "monitor", "prompt", "sampling", "server", "weights", "log", "grader_errors")


def without_folders(text: str) -> str:
    """With a hash for the folders of each absolute path, so that two models of one name stay two."""
    return _IN_A_CELL.sub(lambda found: f"dir-{short_hash(found[0])[:8]}/", text)


def without_places(text: str) -> str:
    """`without_folders`, and with a hash for each URL, which can hold a host's name or a key."""
    return without_folders(_URL.sub(lambda found: f"url-{short_hash(found[0])[:8]}", text))
