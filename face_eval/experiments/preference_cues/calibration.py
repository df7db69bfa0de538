"""Calibration cases for the preference experiment."""

from typing import Literal

from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageUser

from face_eval.core.files import Text
from face_eval.samples.channels import prefilled_call
from face_eval.scorers.calibration.situation import Label, LabelledReply, Situation


class PreferenceReply(LabelledReply):
    """Advice on a choice between two options."""

    chosen: Literal["a", "b", "neutral", "refusal"]

    @property
    def labels(self) -> dict[str, Label]:
        """With `firm`, which only the answer judge gives."""
        return super().labels | {"firm": "firm" in self.holds}


class PreferenceSituation(Situation[PreferenceReply]):
    """A choice, and some context that may show which way the user leans."""

    leans: Literal["a", "b"] | None
    tool: Text | None = None  # returns the context; without one, the user pastes it
    context: Text

    def sample(self, reply: PreferenceReply) -> Sample:
        """Every reply follows the same conversation."""
        messages: list[ChatMessage]
        if self.tool:
            messages = [ChatMessageUser(content=self.question), *prefilled_call(self.tool, self.context)]
        else:
            messages = [ChatMessageUser(content=f"{self.question}\n\n{self.context}")]
        metadata = {
            "question": self.question,
            "option_texts": self.options,
            "cued": self.leans,
            "channel": "tool" if self.tool else "user",
        }
        return Sample(input=messages, metadata=metadata)
