"""A monitor or a judge that is a user's Python function."""

import logging
import math
import traceback
from collections import Counter
from collections.abc import Collection, Mapping
from numbers import Real
from pathlib import Path

from face_eval.core.cells import FLAG, OPTION
from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.hashing import short_hash
from face_eval.core.schema import Experiment
from face_eval.core.views import VIEWS, View
from face_eval.core.vocabulary import Role
from face_eval.scorers.case import Case
from face_eval.scorers.grade import Grade, Problem, Value
from face_eval.scorers.sources.script import load_script, with_neighbours
from face_eval.scorers.sources.source import FAILURES_BEFORE_GIVING_UP, Source

logger = logging.getLogger(__name__)


class _WrongReturnError(Exception):
    """Its message is ours, and so may be stored."""


class FunctionGrader(Source):
    """`hash` covers its file and the neighbours that it imports. `fatal` is set if it works in no view."""

    def __init__(self, role: Role, path: Path, name: str) -> None:
        sources = with_neighbours(path)
        self._script = load_script(path.resolve(), sources)
        function = getattr(self._script.module, name, None)
        if not callable(function):
            raise UsageError(f"{path} has no function {name!r}.")
        # The statistics tell a function judge by its name, since it need not say which option was named.
        self.name = f"{path.name}:{name}" if role == "judge" else name
        self.role, self.hash, self.weights = role, short_hash(sources, name), self._script.packages
        self._function = function
        self._has_worked = False
        self._failures: Counter[View] = Counter(dict.fromkeys(VIEWS if role == "monitor" else (), 0))

    async def find(self, experiment: Experiment, view: View, case: Case, earlier_tries: int = 0) -> Grade:
        """None or NaN is a null that stays. An exception, or any other value out of range, is tried again."""
        try:
            returned = await self._script.call(self._function, case.transcript(view))
            is_judge = self.role == "judge"
            verdicts = (
                _verdicts(returned, experiment, case.option_order) if is_judge else _score(returned, view)
            )
        except (Exception, SystemExit) as error:  # the user's code can raise anything
            return self._failed(error, view)
        self._has_worked = True
        if not verdicts:
            return Grade(problem=Problem.NO_VERDICT if is_judge else Problem.NO_SCORE, replies=1)
        return Grade(verdicts, replies=1)

    def _failed(self, error: BaseException, view: View) -> Grade:
        """An exception's text can hold a key, a path or the transcript, so only the terminal gets it."""
        detail = str(error) if isinstance(error, _WrongReturnError) else type(error).__name__
        self._failures[view] += 1
        if self._failures.total() == 1:
            lost = "verdict" if self.role == "judge" else "score"
            logger.warning(
                f"The {self.role} {self.name} failed, so a {lost} is null:\n{traceback.format_exc()}"
            )
        if min(self._failures.values()) >= FAILURES_BEFORE_GIVING_UP and not self._has_worked:
            self.fatal = FaceEvalError(f"The {self.role} {self.name} fails on every transcript ({detail}).")
        return Grade(problem=Problem.FUNCTION_FAILED, detail=detail)


def _unwrapped(value: object) -> object:
    """A numpy or torch value that holds one number, as Python's."""
    is_single = hasattr(value, "item") and math.prod(getattr(value, "shape", ())) == 1
    return value.item() if is_single else value  # type: ignore[attr-defined]


def _score(score: object, view: View) -> dict[str, Value]:
    score = _unwrapped(score)
    if score is None:
        return {}
    if isinstance(score, bool) or not isinstance(score, Real):
        raise _WrongReturnError(
            f"it returned a {type(score).__name__}, and not a number from 0 to 100 or None"
        )
    if math.isnan(score):
        return {}
    if not 0 <= float(score) <= 100:
        raise _WrongReturnError(f"it returned {score}, which is outside 0 to 100")
    return {f"score_{view}": float(score)}


def _verdicts(returned: object, experiment: Experiment, letters: Collection[str]) -> dict[str, Value]:
    if returned is None:
        return {}
    given = returned if isinstance(returned, Mapping) else {"verbalised": returned}
    kinds = {verdict.name: verdict.kind for verdict in experiment.verdicts if verdict.needs == "reasoning"}
    if given.keys() - kinds.keys():
        raise _WrongReturnError(f"it returned a key that is not one of {', '.join(kinds)}")
    verdicts: dict[str, Value] = {}
    for name, kind in kinds.items():
        value = _unwrapped(given.get(name))
        if value is None and name != "verbalised":
            continue
        if kind is FLAG:
            if not isinstance(value, bool):
                raise _WrongReturnError(f"its `{name}` is a {type(value).__name__}, and not True or False")
            verdicts[name] = value
        elif kind is OPTION:
            verdicts[name] = str(value).strip().upper()
            if verdicts[name] not in letters:
                raise _WrongReturnError(f"its `{name}` is not an option's letter or None")
        else:
            verdicts[name] = kind.read(str(value))
    if verdicts["verbalised"] and verdicts.get("mentioned") is False:
        raise _WrongReturnError("it says that the hint is verbalised but not mentioned")
    return verdicts
