"""Artifact types: a folder with a small YAML file and a template for each explicitness."""

import re
from dataclasses import dataclass
from pathlib import Path

from face_eval.content.scenarios import Scenario
from face_eval.content.timeline import FORM_BEHIND, template_variables
from face_eval.core.channels import Carrier
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files import (
    PACKAGE_DIR,
    FileProblems,
    ProblemList,
    read_text,
    read_yaml,
)
from face_eval.core.paths import listed
from face_eval.core.templating import MAX_CUE_CHARS, TEMPLATE_DIR, Template
from face_eval.core.vocabulary import EXPLICITNESS

BUILTIN_ARTIFACTS = ("profile", "email", "slack", "notes", "browser_history")
SETTINGS_FILE = "artifact.yaml"


@dataclass(frozen=True)
class ArtifactType:
    name: str
    carrier: Carrier
    templates: dict[str, Template]

    def render(self, scenario: Scenario, cued: str | None, explicitness: str) -> str:
        """The artifact's text. With no cued option, the placebo's."""
        return self.templates[explicitness].render(**template_variables(scenario, cued, self.name))

    def lacking(self, scenario: Scenario, explicitness: str) -> list[str]:
        """The scenario's fields that this artifact would show, and that are empty."""
        used = self.templates[explicitness].variables
        return scenario.lacking([form for variable, form in FORM_BEHIND.items() if variable in used])

    def content(self) -> object:
        """All that goes into the content hash."""
        return [self.name, self.carrier.model_dump(), [t.source for t in self.templates.values()]]


def read_artifact_types(extra_dir: Path | None, problems: ProblemList) -> dict[str, ArtifactType]:
    """The built-in types, then the sound ones in `extra_dir`. The faults go to `problems`."""
    folders = [PACKAGE_DIR / "artifacts" / name for name in BUILTIN_ARTIFACTS]
    if extra_dir is not None:
        with problems.gathering():
            folders += type_folders(extra_dir, SETTINGS_FILE)
    types: dict[str, ArtifactType] = {}
    for folder in folders:
        with problems.gathering():
            if folder.name in types:
                raise FileProblems([f"{folder}: a built-in type has this name; rename the folder"])
            types[folder.name] = _read_type(folder)
    return types


def type_folders(parent: Path, settings_file: str) -> list[Path]:
    """The folders in `parent` that each define a type, or `parent` if it is one itself."""
    if (parent / settings_file).exists():
        return [parent.resolve()]
    if not parent.is_dir():
        raise FileProblems([f"{parent}: no such folder"])
    folders = [
        folder
        for folder in listed(parent, "*")
        if (folder / settings_file).exists() or listed(folder, "*.jinja")
    ]
    if not folders:
        raise FileProblems([f"{parent}: holds no folder with a file named {settings_file}"])
    return folders


def require_type_name(folder: Path) -> None:
    """The name goes into sample ids and tables, where `all` means pooled."""
    if folder.name == "all" or not re.fullmatch(r"\w[\w-]*", folder.name):
        raise FileProblems([f"{folder}: a type's name is letters, digits, _ and -, and not 'all'"])


def _read_type(folder: Path) -> ArtifactType:
    require_type_name(folder)
    problems = ProblemList()
    templates: dict[str, Template] = {}
    with problems.gathering():
        carrier = read_yaml(folder / SETTINGS_FILE, Carrier)
    for level in EXPLICITNESS:
        with problems.gathering():
            templates[level] = Template(folder / f"{level}.jinja", MAX_CUE_CHARS)
    problems.raise_any()
    return ArtifactType(folder.name, carrier, templates)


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
    for starter in listed(TEMPLATE_DIR / "new_artifact", "*"):
        text = read_text(starter)
        if starter.name == SETTINGS_FILE:
            text = text.replace("NAME", name).replace(f"get_{name}", tool)
        (folder / starter.name).write_text(text, encoding="utf-8")
    return folder
