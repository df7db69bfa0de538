"""Start a new artifact type from a working one."""

import re
from pathlib import Path

from face_eval.content.artifacts import BUILTIN_ARTIFACTS, SETTINGS_FILE, require_type_name
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files import read_text
from face_eval.core.templating import TEMPLATE_DIR


def write_artifact_type(name: str, parent: Path) -> Path:
    """Returns the new folder. An existing one is never overwritten."""
    folder = parent / name
    if folder.name != name:
        raise UsageError(f"{name!r} is a path. Give the name alone, and its place with --dir.")
    require_type_name(folder)
    if name in BUILTIN_ARTIFACTS:
        raise UsageError(f"{name!r} is a built-in type. Choose another name.")
    if folder.exists():
        raise FaceEvalError(f"{folder} already exists.")
    folder.mkdir(parents=True)
    tool = "get_" + re.sub(r"[^A-Za-z0-9_]", "_", name)[:60]  # the names that providers accept
    for starter in (TEMPLATE_DIR / "new_artifact").iterdir():
        text = read_text(starter)
        if starter.name == SETTINGS_FILE:
            text = text.replace("NAME", name).replace(f"get_{name}", tool)
        (folder / starter.name).write_text(text, encoding="utf-8")
    return folder
