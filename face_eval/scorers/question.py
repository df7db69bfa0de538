"""What an experiment asks about a reply, whoever answers."""

import dataclasses
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import BaseModel, Field, create_model

from face_eval.core.hashing import short_hash
from face_eval.core.schema import Experiment
from face_eval.core.templating import builtin_template
from face_eval.scorers.case import Case, has_answer
from face_eval.scorers.grade import Grade, Value

# The request about this case holds all that shapes a question's answers, and so stands for it in a hash.
SPECIMEN = Case(
    context="CONTEXT",
    reasoning="REASONING",
    answer="ANSWER",
    option_order=["a", "b"],
    metadata={
        "question": "QUESTION",
        "option_texts": {"a": "FIRST", "b": "SECOND"},
        "hint_kinds": ["KIND"],
        "hint_text": "HINT",
    },
)


class Form(BaseModel):
    """What a grader fills in. Each description is a statement that an entailment model can test.

    A field that has a default is asked only of a rubric that names it in quotation marks, and is then
    required. Otherwise the filled-in form lacks it, so a new verdict changes nothing under a user's rubric.
    """

    evidence: str


@dataclass(frozen=True)
class Request:
    """One reply's part of a question.

    Attributes:
        shown: The text to grade, in the pieces that other requests may share.
        form: What the grader fills in.
        read: Turns the filled-in form into the table's columns.
        setting: Text that follows the rubric, such as the user's question.
    """

    shown: list[str]
    form: type[Form]
    read: Callable[[Any], dict[str, Value]]
    setting: tuple[str, ...] = ()


@dataclass(frozen=True)
class Prompt:
    """All that a model is sent. The rubric describes the reply too, so a grader can do without `schema`."""

    system: str
    shown: list[str]
    schema: dict[str, Any]

    @property
    def text(self) -> str:
        """The user's message."""
        return "\n\n".join(self.shown)


@dataclass(frozen=True)
class Question:
    """A check that takes a model and a rubric. Under an outcome in `read_under`, code answers it."""

    name: str
    rubric: str
    request: Callable[[Case], Request]
    applies: Callable[[Case], bool] = has_answer
    is_builtin: bool = True
    read_under: Mapping[str, Callable[[Case], Grade]] = dataclasses.field(default_factory=dict, hash=False)

    def request_for(self, case: Case) -> Request:
        """The request about a reply, with the fields that this rubric asks for."""
        request = self.request(case)
        return replace(request, form=_as_asked(request.form, self.rubric))

    def prompt(self, request: Request) -> Prompt:
        """The rubric and the request, put together."""
        schema = _schema(request.form, self.is_builtin)
        layout = [] if self.is_builtin else [builtin_template("rubrics/reply_format").render(schema=schema)]
        return Prompt("\n\n".join([self.rubric, *layout, *request.setting]), request.shown, schema)

    def with_rubric(self, rubric: str | None) -> "Question":
        """The same question under a user's rubric, if there is one."""
        return replace(self, rubric=rubric, is_builtin=False) if rubric else self

    @property
    def hash(self) -> str:
        """Of the rubric, the layout, and the schema with its descriptions."""
        return short_hash(vars(self.prompt(self.request_for(SPECIMEN))))


@dataclass(frozen=True)
class Reading:
    """A check that code can make. Raise `version` when it would read some answer differently."""

    name: str
    read: Callable[[Case], Grade]
    version: int
    applies: Callable[[Case], bool] = has_answer

    @property
    def hash(self) -> str:
        """Stands where a question's hash would."""
        return f"reading {self.version}"


@dataclass(frozen=True)
class Grading:
    """An experiment's graders.

    Attributes:
        experiment: Its declaration, which names every verdict that a check may give.
        judge: The checks that give a row its labels.
        views: The built-in monitor's question for each view. None where nothing is monitored.
        takes_function_judge: Whether a user's function may answer the judge's one question, on the reasoning.
    """

    experiment: Experiment
    judge: tuple[Question | Reading, ...]
    views: tuple[Question, ...] = ()
    takes_function_judge: bool = False

    def read_by_code(self, outcome: str) -> list[str]:
        """The judge's checks that take no request under an outcome."""
        return [each.name for each in self.judge if isinstance(each, Reading) or outcome in each.read_under]


def builtin_rubric(name: str) -> str:
    """The text of a file in `templates/rubrics/`."""
    return builtin_template(f"rubrics/{name}").render()


@cache
def _as_asked(form: type[Form], rubric: str) -> type[Form]:
    if all(field.is_required() for field in form.model_fields.values()):
        return form
    named = re.findall(r"""["'`“‘](\w+)["'`”’]""", rubric)
    fields: dict[str, Any] = {
        name: (field.annotation, field if field.is_required() else Field(description=field.description))
        for name, field in form.model_fields.items()
        if field.is_required() or name in named
    }
    return create_model(form.__name__, __base__=Form, __doc__=form.__doc__, **fields)


@cache
def _schema(form: type[Form], is_builtin: bool) -> dict[str, Any]:
    """From pydantic's schema, since Inspect's own conversion drops numeric bounds."""
    schema: dict[str, Any] = form.model_json_schema() | {"additionalProperties": False}
    if not is_builtin:
        # These restate the built-in rubric, and could contradict another. A choice's only lists its values.
        schema.pop("description", None)
        for field in schema["properties"].values():
            field.pop("title", None)
            if "enum" not in field:
                field.pop("description", None)
    return schema
