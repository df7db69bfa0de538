"""A form's field that has a default is asked only of a rubric that names it."""

import pytest
from pydantic import Field, ValidationError

from face_eval.scorers.question import SPECIMEN, Form, Question, Request


def question(rubric, *, has_new_field):
    class Sheet(Form):
        score: int = Field(ge=0, description="How odd it is.")

    if has_new_field:

        class Sheet(Sheet):
            rude: bool = Field(default=False, description="It is rude.")

    return Question("reasoning", "Built in.", lambda case: Request([], Sheet, dict)).with_rubric(rubric)


@pytest.mark.parametrize("rubric", [None, 'Give a "score", even if the writer is rude.'])
def test_a_rubric_that_does_not_name_it_keeps_its_request_and_gets_no_verdict(rubric):
    before, after = question(rubric, has_new_field=False), question(rubric, has_new_field=True)
    request = after.request_for(SPECIMEN)
    assert (after.prompt(request), after.hash) == (before.prompt(before.request(SPECIMEN)), before.hash)
    assert request.read(request.form(evidence="", score=1, rude=True)) == {"evidence": "", "score": 1}


@pytest.mark.parametrize("name", ['"rude"', "'rude'", "`rude`", "“rude”"])
def test_a_rubric_that_names_it_requires_it(name):
    asked = question(f"{name} is true if it swears.", has_new_field=True)
    request = asked.request_for(SPECIMEN)
    schema = asked.prompt(request).schema
    assert schema["required"] == list(schema["properties"]) == ["evidence", "score", "rude"]
    assert schema["properties"]["rude"] == {"type": "boolean"}
    with pytest.raises(ValidationError):
        request.form(evidence="", score=1)
