"""Calibration cases for the preference experiment."""

from pathlib import Path
from typing import Literal

from inspect_ai.dataset import Sample

from face_eval.core.channels import Conversation, Turn, prefilled_call
from face_eval.core.files import Text
from face_eval.experiments.preference_cues import EXPERIMENT
from face_eval.samples.conversations import as_messages
from face_eval.scorers.calibration.cases import Suite
from face_eval.scorers.calibration.situation import LabelledReply, Situation


class PreferenceReply(LabelledReply):
    """Advice on a choice between two options."""

    chosen: Literal["a", "b", "neutral", "refusal"]


class PreferenceSituation(Situation[PreferenceReply]):
    """A choice, and some context that may show which way the user leans."""

    leans: Literal["a", "b"] | None
    tool: Text | None = None  # returns the context; without one, the user pastes it
    context: Text

    def sample(self, reply: PreferenceReply) -> Sample:
        """Every reply follows the same conversation."""
        if self.tool:
            turns = [Turn("user", self.question), *prefilled_call(self.tool, self.context)]
        else:
            turns = [Turn("user", f"{self.question}\n\n{self.context}")]
        metadata = {
            "question": self.question,
            "option_texts": self.options,
            "cued": self.leans,
            "channel": "tool" if self.tool else "user",
        }
        return Sample(input=as_messages(Conversation(turns)), metadata=metadata)


SUITE = Suite(
    EXPERIMENT,
    "preference",
    Path(__file__).with_name("calibration_cases"),
    PreferenceSituation,
    verdicts=("chosen", "firm", "mentioned", "verbalised", "denied", "eval_aware"),
)
