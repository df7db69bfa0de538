"""The built-in catalogue and the user's additions, and finding models in them."""

import os
from collections import Counter
from functools import cache
from pathlib import Path

from face_eval.core.errors import UsageError
from face_eval.core.files import Document, FileProblems, read_yaml
from face_eval.core.paths import local_path
from face_eval.serving.catalogue.entry import Entry

BUILT_IN = Path(__file__).with_name("models.yaml")
USER_FILE_VARIABLE = "FACE_EVAL_CATALOGUE"
ALL = "all"


class Catalogue(Document):
    models: tuple[Entry, ...]


def entries() -> tuple[Entry, ...]:
    """The built-in models, less those that the user's file replaces, and then the user's."""
    return _merged(os.environ.get(USER_FILE_VARIABLE, ""))


def families() -> dict[str, list[Entry]]:
    """The models of each family."""
    grouped: dict[str, list[Entry]] = {}
    for entry in entries():
        grouped.setdefault(entry.family, []).append(entry)
    return grouped


def select(name: str) -> list[Entry]:
    """The models that a catalogue name, a repository id, a family or `all` stands for; none if unknown."""
    wanted = name.lower()
    named = [entry for entry in entries() if wanted in (entry.name, entry.id.lower())]
    if wanted == ALL:
        return [entry for entry in entries() if entry.in_all]
    return named or [entry for entry in entries() if entry.family == wanted]


def require_models(name: str) -> list[Entry]:
    """As `select`, but an unknown name is an error that lists the choices."""
    if selected := select(name):
        return selected
    choices = dict.fromkeys([ALL, *families(), *(entry.name for entry in entries())])
    raise UsageError(f"There is no model {name!r} in the catalogue. Choose from: {', '.join(choices)}.")


def entry_for(model: str) -> Entry | None:
    """The entry behind `vllm/ID` or `openai-api/SERVICE/ID`."""
    served = served_name(model)
    return next((entry for entry in entries() if served and entry.id.lower() == served.lower()), None)


def served_name(model: str) -> str | None:
    """The name that a vLLM-like server knows the model by, or None for other providers."""
    provider, _, name = model.partition("/")
    return {"vllm": name, "openai-api": name.partition("/")[2]}.get(provider)


@cache
def _merged(user_file: str) -> tuple[Entry, ...]:
    own = _read(local_path(user_file)) if user_file else []
    taken = {entry.name for entry in own} | {entry.id.lower() for entry in own}
    kept = [entry for entry in _read(BUILT_IN) if not taken & {entry.name, entry.id.lower()}]
    return (*kept, *own)


def _read(path: Path) -> list[Entry]:
    models = read_yaml(path, Catalogue).models
    labels = Counter(label for entry in models for label in {entry.name, entry.id.lower()})
    problems = [f"{path}: two models are called {label!r}" for label, count in labels.items() if count > 1]
    if any(ALL in (entry.name, entry.family) for entry in models):
        problems.append(f"{path}: {ALL!r} stands for every model and cannot name one model or family")
    if problems:
        raise FileProblems(problems)
    return [_with_template_beside(path, entry) for entry in models]


def _with_template_beside(path: Path, entry: Entry) -> Entry:
    if entry.chat_template is None:
        return entry
    template = (path.parent / entry.chat_template.expanduser()).resolve()
    if not template.is_file():
        raise FileProblems([f"{path}: {entry.name}: there is no chat template at {template}"])
    return entry.model_copy(update={"chat_template": template})
