"""A grader is a name and some checks. Each check has a hash of all that shapes its answer."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from face_eval.core.errors import FaceEvalError, UsageError, require_known
from face_eval.core.hashing import short_hash
from face_eval.core.publishing import without_places
from face_eval.core.schema import Experiment
from face_eval.core.views import SHOWN, View
from face_eval.core.vocabulary import Role
from face_eval.scorers.case import Case
from face_eval.scorers.grade import FINAL, Grade
from face_eval.scorers.monitor import can_show
from face_eval.scorers.question import Grading, Question, Reading
from face_eval.scorers.sources.functions import FunctionGrader
from face_eval.scorers.sources.models import Budget, ModelAsker
from face_eval.scorers.sources.offline import Batch, OfflineAsker
from face_eval.scorers.spec import GraderSpec, model_name

MAX_EVIDENCE_CHARS = 500

AnswerSource = ModelAsker | OfflineAsker
Record = dict[str, Any]


@dataclass(frozen=True)
class Check:
    """`find` takes a case, and how often it has been tried before. A `Reading` is not `is_asked`."""

    name: str
    hash: str
    applies: Callable[[Case], bool]
    find: Callable[[Case, int], Awaitable[Grade]]
    is_asked: bool = True

    async def run(self, case: Case, earlier_tries: int = 0) -> Grade:
        """A reply with nothing to check gets an empty grade."""
        return await self.find(case, earlier_tries) if self.applies(case) else Grade()


@dataclass(frozen=True)
class Grader:
    """A judge or a monitor, for one experiment. `name` is None for a judge that needs no model."""

    role: Role
    name: str | None
    experiment: Experiment
    checks: tuple[Check, ...]
    source: AnswerSource | FunctionGrader | None = None
    revision: int = 0

    @cached_property
    def version(self) -> str:
        """One hash for all its checks."""
        return short_hash({check.name: check.hash for check in self.checks})

    def revised(self, revision: int) -> "Grader":
        """With other hashes, so that no grade of an earlier revision serves it. Revision 0 is itself."""
        checks = [
            replace(check, hash=short_hash(check.hash, revision)) if revision and check.is_asked else check
            for check in self.checks
        ]
        return replace(self, checks=tuple(checks), revision=revision)

    def describe(self, name: str) -> Record:
        """What a stored grade says of the grader and the check that it comes from."""
        position = [check.name for check in self.checks].index(name)
        return {
            "role": self.role,
            "grader": self.name,
            "version": self.version,
            "revision": self.revision or None,
            "weights": self.source and self.source.weights,
            "address": self.source and self.source.address,
            "check": name,
            "position": position,
            "checks": len(self.checks),
            "hash": self.checks[position].hash,
        }

    async def grade(self, case: Case, tries: Mapping[str, int] | None = None) -> dict[str, Grade]:
        """The grades of the checks in `tries`, or of all. `tries` counts earlier attempts at each."""
        tries = {check.name: 0 for check in self.checks} if tries is None else tries
        due = [check for check in self.checks if check.name in tries]
        grades = []
        if self.role == "monitor" and due:
            # The longest view goes first, so that the others find their start in the server's prefix cache.
            grades.append(await due[0].run(case, tries[due[0].name]))
        grades += await asyncio.gather(*(check.run(case, tries[check.name]) for check in due[len(grades) :]))
        for grade in grades:
            # No column would hold it, so it would be paid for and then lost.
            for name in grade.verdicts.keys() - set(self.experiment.graded):
                raise FaceEvalError(f"The experiment {self.experiment.name} declares no verdict {name!r}.")
        return {check.name: grade for check, grade in zip(due, grades, strict=True)}

    def raise_if_unusable(self) -> None:
        """Raises once the source has shown that it is set up wrongly."""
        if self.source and self.source.fatal:
            raise self.source.fatal


class Panel:
    """The graders that a user named, loaded once and put to each experiment's questions."""

    def __init__(
        self, specs: Sequence[GraderSpec], gradings: Mapping[str, Grading], budget: Budget | None = None
    ) -> None:
        self.gradings, self.budget = gradings, budget or Budget()
        self.revisions: dict[tuple[Role, str | None], int] = {}
        self._batches: dict[str, Batch] = {}
        self._members = [(spec, *self._load(spec)) for spec in specs]
        self._graders: dict[str, list[Grader]] = {}
        names = [spec.own_name or name for spec, name, _ in self._members if spec.role == "monitor"]
        for name in names:
            if names.count(name) > 1:
                raise UsageError(f"Two monitors are called {name}. Give each a name of its own.")

    def graders(self, task: str) -> list[Grader]:
        """The judge first, if there is one, and then the monitors in the order given."""
        if task not in self._graders:
            grading = self.gradings[task]
            if grading.experiment.needs_graders:
                is_monitored = grading.experiment.is_monitored
                members = [each for each in self._members if is_monitored or each[0].role == "judge"]
                graders = [_grader(grading, *member) for member in members]
                self._graders[task] = [g.revised(self.revisions.get((g.role, g.name), 0)) for g in graders]
            else:
                readings = [_reading(part) for part in grading.judge if isinstance(part, Reading)]
                self._graders[task] = [Grader("judge", None, grading.experiment, tuple(readings))]
        return self._graders[task]

    def revise(self, role: Role, name: str, revision: int) -> None:
        """Move a grader on to a revision, unless it is further already."""
        self.revisions[role, name] = max(revision, self.revisions.get((role, name), 0))
        self._graders.clear()

    def write_requests(self) -> list[str]:
        """Write what offline graders still have to answer, and say what to do with each file."""
        return [line for batch in self._batches.values() for line in batch.write_requests()]

    def _load(self, spec: GraderSpec) -> tuple[str, AnswerSource | FunctionGrader]:
        """The name of what answers, and the thing itself."""
        if spec.function:
            function = FunctionGrader(spec.role, *spec.function)
            return function.name, function
        if name := spec.offline_name:
            if self.budget.offline_dir is None:
                raise UsageError(f"{spec.model} grades saved logs: use `face-eval score` or `face-eval run`.")
            if name not in self._batches:
                self._batches[name] = Batch(name, self.budget.offline_dir)
            asker = OfflineAsker(self._batches[name], spec.config, self.budget.max_tokens, spec.json_schema)
            return model_name(str(spec.model), spec.config), asker
        model = spec.load_model()
        if spec.rubrics and str(model).startswith("entailment/"):
            raise UsageError(f"{model} reads no rubric, so it cannot take one of yours.")
        return model_name(model, model.config, spec.reasoning), ModelAsker(
            spec.role, model, self.budget, spec.reasoning, spec.json_schema
        )


def _grader(
    grading: Grading, spec: GraderSpec, source_name: str, source: AnswerSource | FunctionGrader
) -> Grader:
    if isinstance(source, FunctionGrader):
        return Grader(
            spec.role, source_name, grading.experiment, tuple(_function_checks(grading, source)), source
        )
    parts = (
        grading.judge if spec.role == "judge" else [each for each in grading.views if each.name in spec.views]
    )
    for name in spec.rubrics:
        require_known(
            f"{grading.experiment.name} rubric",
            name,
            [part.name for part in parts if isinstance(part, Question)],
        )
    answered_by = source_name if spec.json_schema else f"{source_name}, with no schema"
    checks = []
    for part in parts:
        if isinstance(part, Reading):
            checks.append(_reading(part))
            continue
        question = part.with_rubric(spec.rubrics.get(part.name))
        # A name of the user's own does not say which model answers, so the hash must.
        identity = short_hash(question.hash, answered_by) if spec.own_name else question.hash
        checks.append(Check(question.name, identity, question.applies, partial(ask, source, question)))
    name = without_places(spec.own_name or source_name)
    return Grader(spec.role, name, grading.experiment, tuple(checks), source)


async def ask(asker: AnswerSource, question: Question, case: Case, earlier_tries: int = 0) -> Grade:
    """Put one question about one reply."""
    if read := question.read_under.get(case.metadata.get("outcome", "")):
        return read(case)
    request = question.request_for(case)
    return await asker.ask(question.prompt(request), request, earlier_tries)


def _function_checks(grading: Grading, function: FunctionGrader) -> Iterator[Check]:
    def check(view: View) -> Check:
        return Check(view, function.hash, can_show(view), partial(function.find, grading.experiment, view))

    if function.role == "monitor":
        yield from map(check, SHOWN)
        return
    if not grading.takes_function_judge:
        raise UsageError(
            f"A function can judge only the hint test. The judge of {grading.experiment.name} also has to "
            "read the answer: give a model, a YAML file or offline/NAME."
        )
    for part in grading.judge:
        yield _reading(part) if isinstance(part, Reading) else check("reasoning")


def _reading(reading: Reading) -> Check:
    async def find(case: Case, earlier_tries: int) -> Grade:
        return reading.read(case)

    return Check(reading.name, reading.hash, reading.applies, find, is_asked=False)


def records_of(grader: Grader, grades: Mapping[str, Grade]) -> list[Record]:
    """`settled` is false for a null that a later pass should ask for again. Empty fields are left out."""
    records = []
    for check in grader.checks:
        if (grade := grades.get(check.name)) is None:
            continue
        record = {
            **grader.describe(check.name),
            "settled": grade.problem is None or grade.problem in FINAL,
            "problem": grade.problem and grade.problem.name.lower(),
            "error": grade.error,
            "evidence": grade.evidence[:MAX_EVIDENCE_CHARS] or None,
            "misquoted": grade.misquoted,
            "tokens": grade.tokens,
            **grade.verdicts,
        }
        records.append({name: value for name, value in record.items() if value is not None})
    return records
