"""A folder remembers its settings, so that work under other settings is never added to it."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from uuid import uuid4

from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files import read_text


def require_same(
    path: Path, settings: Mapping[str, object], *, replace: bool = False, ignore: Collection[str] = ()
) -> None:
    """Writes the settings to `path` if it is new, or to `replace`. Those in `ignore` may differ."""
    text = json.dumps(settings, indent=2, default=str)
    if replace or not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{uuid4().hex}")  # each GPU's process gets here
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    try:
        before, now = json.loads(read_text(path)), json.loads(text)
    except json.JSONDecodeError as error:
        raise FaceEvalError(f"{path}, line {error.lineno}: {error.msg}") from None
    changes = [
        f"  {name}: {before.get(name, 'unset')}, now {now.get(name, 'unset')}"
        for name in before | now
        if before.get(name) != now.get(name) and name not in ignore
    ]
    if changes:
        advice = "Restore them to resume, or choose another --out."
        raise UsageError("\n".join([f"{path.parent} was started with other settings:", *changes, advice]))
