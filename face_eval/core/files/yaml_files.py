"""YAML files, read as they were typed."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from face_eval.core.files.models import RecordT, validate
from face_eval.core.files.problems import FileProblems
from face_eval.core.files.text import MAX_DEPTH, read_text
from face_eval.core.vocabulary import require_readable_format

MAX_KEYS = 1_000
_NULL_TAG = "tag:yaml.org,2002:null"


class _Loader(yaml.CBaseLoader):
    """Every scalar but null stays text, so `no`, `1.10` and `12:30` reach pydantic as they were typed."""


_Loader.add_implicit_resolver(_NULL_TAG, re.compile(r"(null|Null|NULL|~|)\Z"), ["n", "N", "~", ""])
_Loader.add_constructor(_NULL_TAG, lambda _loader, _node: None)


def read_yaml(path: Path, model: type[RecordT]) -> RecordT:
    """A YAML file, checked against its schema."""
    return validate(load_yaml(path), model, str(path))


def load_yaml(path: Path) -> Any:
    """The mapping in a YAML file, as text, None, lists and dicts."""
    text = read_text(path)
    try:
        _check_structure(text, path)
        data = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise FileProblems([f"{path}{line}: {error.problem}"]) from None
    except yaml.YAMLError as error:
        raise FileProblems([f"{path}: {str(error).splitlines()[0]}"]) from None
    if not isinstance(data, dict):
        raise FileProblems([f"{path}: expected `key: value` lines at the top level, as in the docs"])
    if re.fullmatch(r"\d{1,9}", str(data.get("format"))):
        require_readable_format(int(data["format"]), path)
    return data


@dataclass
class _OpenMapping:
    """A mapping that the parser is in the middle of. Its nodes come as key, value, key and so on."""

    keys: set[object] = field(default_factory=set)
    expects_key: bool = True

    def add(self, node: yaml.NodeEvent) -> str | None:
        """Take the next node, and say what is wrong with it."""
        is_key, self.expects_key = self.expects_key, not self.expects_key
        if not is_key:
            return None
        key = getattr(node, "value", node)
        if key in self.keys:
            return f"the key {key!r} appears twice"
        self.keys.add(key)
        return (
            f"a mapping has more than the limit of {MAX_KEYS:,} keys" if len(self.keys) > MAX_KEYS else None
        )


def _check_structure(text: str, path: Path) -> None:
    """Refuse deep nesting, aliases (which can expand without bound), and too many or repeated keys."""
    parents: list[_OpenMapping | None] = []  # None for a sequence
    for event in yaml.parse(text, _Loader):
        problem = None
        if isinstance(event, yaml.AliasEvent):
            problem = "aliases (*name) are not supported; write the value out"
        elif isinstance(event, yaml.NodeEvent) and parents and (mapping := parents[-1]):
            problem = mapping.add(event)
        if isinstance(event, yaml.CollectionStartEvent):
            parents.append(_OpenMapping() if isinstance(event, yaml.MappingStartEvent) else None)
            if len(parents) > MAX_DEPTH:
                problem = f"nested more than {MAX_DEPTH} deep"
        elif isinstance(event, yaml.CollectionEndEvent):
            parents.pop()
        if problem and event.start_mark:
            raise FileProblems([f"{path}, line {event.start_mark.line + 1}: {problem}"])
