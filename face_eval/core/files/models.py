"""The types from which the schemas of users' files are built."""

import re
from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from face_eval.core.files.problems import FileProblems

Location = tuple[int | str, ...]
FieldName = Callable[[Location], str]


def _without_control_characters(text: str) -> str:
    if found := re.search(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", text):
        raise ValueError(f"a name cannot hold the control character {found[0]!r}")
    return text


Text = Annotated[str, StringConstraints(min_length=1)]
Label = Annotated[str, AfterValidator(_without_control_characters)]
NAME_PATTERN = r"^\w[\w.-]*$"
Name = Annotated[str, StringConstraints(pattern=NAME_PATTERN)]


class Record(BaseModel):
    """A part of a file. Unknown keys are refused, so a typo cannot pass for a default."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: object) -> object:
        """The null of a required field stays, so that its error can say how to write the word."""
        if not isinstance(data, dict) or None not in data.values():
            return data
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {key: value for key, value in data.items() if value is not None or key not in optional}


class Document(Record):
    """A whole YAML file."""

    format: Literal[1, "1"] = 1


RecordT = TypeVar("RecordT", bound=Record)


def dotted(location: Location) -> str:
    """A field's name as YAML nests it: `a.writings.0.text`."""
    return ".".join(map(str, location))


def validate(data: object, model: type[RecordT], where: str, field_name: FieldName = dotted) -> RecordT:
    """The data as a record, or a problem for each faulty field, which `field_name` names."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [(where, field_name(item["loc"]), _cause(item)) for item in error.errors()]
        raise FileProblems([": ".join(filter(None, fault)) for fault in faults]) from None


def _cause(error: ErrorDetails) -> str:
    if error["input"] is None and error["type"] != "extra_forbidden":
        return 'needs a value, and is empty or null. If you mean the word, write "null" in quotation marks'
    if error.get("ctx", {}).get("pattern") == NAME_PATTERN:
        return f"a name is letters, digits, _, . and -, and {error['input']!r:.60} is not"
    return error["msg"]
