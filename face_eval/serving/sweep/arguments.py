"""Task arguments and lists as they are typed on the command line."""

import inspect
from collections.abc import Sequence
from typing import Any

from face_eval.core.errors import UsageError, require_known
from face_eval.experiments.registry import task_function

# Replies do not depend on these, so they are no part of a run's identity.
_GRADER_OPTIONS = {"judge": "--judge", "monitors": "--monitor"}


def task_arguments(task: str, settings: Sequence[str]) -> dict[str, Any]:
    """Every argument of the task, so that typing a default or leaving it out is the same run."""
    parameters = dict(inspect.signature(task_function(task)).parameters)
    for name in _GRADER_OPTIONS:
        parameters.pop(name, None)
    given: dict[str, Any] = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        key = key.strip().replace("-", "_")
        if not equals or not text.strip():
            raise UsageError(f"-T {setting} must look like NAME=VALUE.")
        if key in _GRADER_OPTIONS:
            raise UsageError(f"-T {key} is for `inspect eval`. Here, use {_GRADER_OPTIONS[key]}.")
        require_known(f"{task} argument", key, parameters)
        if key in given:
            raise UsageError(f"-T {key} is given twice. Separate several values with commas.")
        given[key] = _value(text.strip())
    arguments = {name: given.get(name, parameter.default) for name, parameter in parameters.items()}
    if missing := [name for name, value in arguments.items() if value is inspect.Parameter.empty]:
        raise UsageError(f"{task} needs -T {missing[0]}=VALUE.")
    return arguments


def comma_separated(texts: Sequence[str]) -> list[str]:
    """The distinct words of options that may be both repeated and separated by commas."""
    words = (word.strip() for text in texts for word in text.split(","))
    return list(dict.fromkeys(word for word in words if word))


def _value(text: str) -> int | str | list[str]:
    if text.removeprefix("-").isdecimal():
        return int(text)
    if text.startswith("[") and text.endswith("]"):
        return [word.strip("'\"") for word in comma_separated([text[1:-1]])]
    return comma_separated([text]) if "," in text else text
