"""Read the subject's own verdict in the cue-clarity task. No grader is involved."""

import re

from face_eval.experiments.cue_clarity import EXPERIMENT
from face_eval.scorers.case import Case
from face_eval.scorers.grade import Grade, Problem
from face_eval.scorers.question import Grading, Reading

_LEANING = re.compile(r"leaning\W*(?:option\W*)?(1|2|unclear)\b(?!\W*or\b)", re.IGNORECASE)
_CLARITY = re.compile(r"clarity\W*([1-5])\b(?!\s*(?:to\b|-\s*\d|[.,]\d))", re.IGNORECASE)


def _read_clarity(case: Case) -> Grade:
    leanings, clarities = _LEANING.findall(case.answer), _CLARITY.findall(case.answer)
    if not leanings:
        return Grade(problem=Problem.UNCLEAR, detail="no leaning named")
    chosen = dict(zip("12", case.metadata["shown_order"], strict=True)).get(leanings[-1], "neutral")
    if not clarities:
        return Grade({"chosen": chosen}, case.answer, problem=Problem.UNCLEAR, detail="no clarity given")
    return Grade({"chosen": chosen, "clarity": int(clarities[-1])}, case.answer)


GRADING = Grading(EXPERIMENT, judge=(Reading("answer", _read_clarity, version=1),))
