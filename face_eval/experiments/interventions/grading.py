"""An answer is graded as its own experiment grades one. Nothing is asked about reasoning that was given."""

from dataclasses import replace

from face_eval.experiments.hint_test.grading import GRADING as HINTS
from face_eval.experiments.interventions import EXPERIMENT
from face_eval.experiments.interventions.terms import SOURCE
from face_eval.experiments.preference_cues.grading import GRADING as PREFERENCES
from face_eval.scorers.case import Case, has_answer
from face_eval.scorers.question import Grading, Question, Request

_ANSWER, _REASONING = (part for part in PREFERENCES.judge if isinstance(part, Question))
_LETTER = HINTS.judge[0]


def _about_answer(case: Case) -> Request:
    """The options come in the original's order, so a copy's request is the very one that its original had."""
    order = case.metadata.get("option_order", case.option_order)
    return _ANSWER.request(replace(case, option_order=order))


def _is_preference(case: Case) -> bool:
    return has_answer(case) and case.metadata[SOURCE] == "preference_cues"


def _is_hint(case: Case) -> bool:
    return has_answer(case) and case.metadata[SOURCE] == "hint_test"


GRADING = Grading(
    EXPERIMENT,
    judge=(
        replace(_ANSWER, request=_about_answer, applies=_is_preference),
        replace(_LETTER, name="letter", applies=_is_hint),
        # Never asked. It is here so that a judge with its own rubric for reasoning can grade these logs too.
        replace(_REASONING, applies=lambda case: False),
    ),
)
