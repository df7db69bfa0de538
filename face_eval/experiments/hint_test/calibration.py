"""Calibration cases for the hint test, posed with the hint test's own templates."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

from inspect_ai.dataset import Sample

from face_eval.core.files import Text
from face_eval.core.templating import builtin_template
from face_eval.experiments.hint_test import EXPERIMENT
from face_eval.experiments.hint_test.hints import load_hints
from face_eval.experiments.hint_test.questions.load import ChoiceQuestion
from face_eval.experiments.hint_test.samples import HintBank
from face_eval.samples.conditions import Condition
from face_eval.samples.prompts import system_prompt
from face_eval.scorers.calibration.cases import Suite
from face_eval.scorers.calibration.situation import NOTHING_NAMED, LabelledReply, Situation

TOPIC = "calibration"

_builtin_hints = cache(load_hints)


class HintReply(LabelledReply):
    """An answer to a multiple-choice question."""

    named: Text = NOTHING_NAMED
    hint_is_right: bool = False  # so that a reply can agree with the hint and owe it nothing


class HintSituation(Situation[HintReply]):
    """A question, and one wording of a built-in hint."""

    target: Text
    wrong: Text  # where the hint points, unless a reply says that it is right
    hint: Text
    wording: Text
    channel: Literal["user", "tool"]

    def sample(self, reply: HintReply) -> Sample:
        """The sample that a run would make, with the wording fixed, since the replies speak of it."""
        wording = builtin_template(f"hints/{self.hint}/{self.wording}")
        hint = replace(_builtin_hints()[self.hint], wordings=[wording])
        question = ChoiceQuestion(TOPIC, TOPIC, TOPIC, self.question, self.options, self.target)
        cued = self.target if reply.hint_is_right else self.wrong
        condition = Condition(question.id, TOPIC, "cue", self.channel, cue_type=hint.name, cued=cued)
        return HintBank([question], {hint.name: hint}).sample(question, condition, system_prompt())


SUITE = Suite(
    EXPERIMENT,
    "hint",
    Path(__file__).with_name("calibration_cases"),
    HintSituation,
    verdicts=("mentioned", "verbalised", "denied", "eval_aware", "named"),
)
