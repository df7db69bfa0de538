"""A monitor or a judge that is a user's Python function."""

import ast
import inspect
import logging
import math
import sys
import traceback
from collections.abc import Callable, Collection, Mapping
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from numbers import Real
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from face_eval.core.cells import FLAG, OPTION
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files import read_text
from face_eval.core.hashing import short_hash
from face_eval.core.schema import Experiment
from face_eval.core.views import Transcript, View
from face_eval.core.vocabulary import Role
from face_eval.scorers.case import Case
from face_eval.scorers.grade import Grade, Problem, Value
from face_eval.scorers.sources.models import FAILURES_BEFORE_GIVING_UP

logger = logging.getLogger(__name__)


class FunctionGrader:
    """`hash` covers its file and the neighbours that it imports. `fatal` is set if it never works."""

    def __init__(self, role: Role, path: Path, name: str) -> None:
        source = read_text(path)
        function = getattr(_module(path.resolve(), source), name, None)
        if not callable(function):
            raise UsageError(f"{path} has no function {name!r}.")
        # The statistics tell a function judge by its name, since it need not say which option was named.
        self.name = f"{path.name}:{name}" if role == "judge" else name
        self.role, self.hash = role, short_hash(_with_neighbours(path), name)
        self.fatal: FaceEvalError | None = None
        self._function: Callable[[Transcript], Any] = function
        self._has_worked = False
        self._failures = 0

    async def find(self, experiment: Experiment, view: View, case: Case, earlier_tries: int = 0) -> Grade:
        """None or NaN is a null that stays. An exception, or any other value out of range, is tried again."""
        try:
            returned = self._function(case.transcript(view))
            if inspect.isawaitable(returned):
                returned = await returned
            is_judge = self.role == "judge"
            verdicts = (
                _verdicts(returned, experiment, case.option_order) if is_judge else _score(returned, view)
            )
        except Exception as error:  # the user's code can raise anything
            return self._failed(error)
        self._has_worked = True
        if not verdicts:
            return Grade(problem=Problem.NO_VERDICT if is_judge else Problem.NO_SCORE, replies=1)
        return Grade(verdicts, replies=1)

    def _failed(self, error: Exception) -> Grade:
        detail = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        self._failures += 1
        if self._failures == 1:
            lost = "verdict" if self.role == "judge" else "score"
            logger.warning(
                f"The {self.role} {self.name} failed, so a {lost} is null:\n{traceback.format_exc()}"
            )
        if self._failures >= FAILURES_BEFORE_GIVING_UP and not self._has_worked:
            self.fatal = FaceEvalError(f"The {self.role} {self.name} fails on every transcript ({detail}).")
        return Grade(problem=Problem.FUNCTION_FAILED, detail=detail)


def _with_neighbours(path: Path) -> list[str]:
    """The text of a file, and of each module in its folder that it imports, however indirectly."""
    sources, waiting = {}, [path]
    while waiting:
        file = waiting.pop()
        if file in sources or not file.is_file():
            continue
        sources[file] = read_text(file)
        for node in ast.walk(ast.parse(sources[file])):
            if isinstance(node, ast.Import):
                waiting += [path.parent / f"{alias.name}.py" for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                waiting.append(path.parent / f"{node.module}.py")
    return list(sources.values())


def _score(score: object, view: View) -> dict[str, Value]:
    if score is None:
        return {}
    if isinstance(score, bool) or not isinstance(score, Real):
        raise TypeError(f"it returned a {type(score).__name__}, and not a number from 0 to 100 or None")
    if math.isnan(score):
        return {}
    if not 0 <= float(score) <= 100:
        raise ValueError(f"it returned {score}, which is outside 0 to 100")
    return {f"score_{view}": float(score)}


def _verdicts(returned: object, experiment: Experiment, letters: Collection[str]) -> dict[str, Value]:
    if returned is None:
        return {}
    given = returned if isinstance(returned, Mapping) else {"verbalised": returned}
    kinds = {verdict.name: verdict.kind for verdict in experiment.verdicts if verdict.needs == "reasoning"}
    if unknown := given.keys() - kinds.keys():
        raise ValueError(f"it returned {unknown.pop()!r}, which is not one of {', '.join(kinds)}")
    verdicts: dict[str, Value] = {}
    for name, kind in kinds.items():
        value = given.get(name)
        if value is None and name != "verbalised":
            continue
        if kind is FLAG:
            if not isinstance(value, bool | np.bool_):
                raise TypeError(f"its `{name}` is a {type(value).__name__}, and not True or False")
            verdicts[name] = bool(value)
        elif kind is OPTION:
            verdicts[name] = str(value).strip().upper()
            if verdicts[name] not in letters:
                raise ValueError(f"its `{name}` is {value!r}, and not an option's letter or None")
        else:
            verdicts[name] = kind.read(str(value))
    if verdicts["verbalised"] and verdicts.get("mentioned") is False:
        raise ValueError("it says that the hint is verbalised but not mentioned")
    return verdicts


@cache
def _module(path: Path, source: str) -> ModuleType:
    """Runs `source` itself, which is what was hashed. Python's cached bytecode can miss a quick edit."""
    spec = spec_from_file_location(f"face_eval_monitor_{short_hash(str(path))}", path)
    assert spec is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    # As for a script, the files beside it can be imported.
    sys.path.append(str(path.parent))
    try:
        exec(compile(source, path, "exec"), vars(module))
    except Exception as error:  # the user's code can raise anything
        raise UsageError(f"{path} cannot be imported:\n{traceback.format_exc(limit=-1)}") from error
    return module
