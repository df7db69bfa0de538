"""JSON, and files with one JSON object a line."""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from face_eval.core.files.problems import FileProblems
from face_eval.core.files.text import MAX_DEPTH, reading

MAX_LINE_CHARS = 50_000_000

_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def json_lines(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object of a JSONL file of any size, with its place: "FILE, line 3". The first bad line raises."""
    with reading(path), path.open(encoding="utf-8-sig") as file:
        lines = iter(lambda: file.readline(MAX_LINE_CHARS + 1), "")
        for number, line in enumerate(lines, 1):
            where = f"{path}, line {number}"
            if len(line) > MAX_LINE_CHARS:
                raise FileProblems([f"{where}: longer than the limit of {MAX_LINE_CHARS:,} characters"])
            if line.isspace():
                continue
            try:
                value = parse_json(line.removeprefix("\ufeff"))  # files joined end to end repeat the mark
            except ValueError as error:
                raise FileProblems([f"{where}: {error}"]) from None
            if not isinstance(value, dict):
                raise FileProblems([f"{where}: not a JSON object"])
            yield where, value


def parse_json(text: str) -> Any:
    """Like `json.loads`, but deep nesting, a key with two values and broken text are a ValueError too."""
    too_deep = ValueError(f"nested more than {MAX_DEPTH} deep")
    try:
        value = json.loads(text, object_pairs_hook=_without_conflicts)
    except json.JSONDecodeError as error:
        raise ValueError(f"not one whole JSON object ({error.msg})") from None
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in _children(parent) if isinstance(child, dict | list)]
    if level:
        raise too_deep
    if _ESCAPED_SURROGATE.search(text) and _SURROGATE.search(json.dumps(value, ensure_ascii=False)):
        raise ValueError("holds half of a character (a lone surrogate), which cannot be sent or saved")
    return value


def _children(value: object) -> Collection[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if value is not found[key] and value != found[key]:
                raise ValueError(f"the key {key!r:.60} appears twice")
    return found
