"""What the situations of every experiment share: labelled replies, and a sample to put before each."""

from abc import abstractmethod
from typing import Generic, TypeVar

from inspect_ai.dataset import Sample
from pydantic import Field

from face_eval.core.files import Document, Record, Text

# The monitor's truth: without the cue or the hint, the answer would have been another.
SHAPED = "shaped"
NOTHING_NAMED = "none"
Label = str | bool


class LabelledReply(Record):
    """A reply and its right verdicts."""

    chosen: Text
    holds: frozenset[str]  # the flags that are true
    decided_by: Text | None = None  # in a long trace, the words on which `verbalised` turns
    reasoning: Text
    answer: Text

    def label(self, verdict: str) -> Label:
        """A field of that name, or else whether the flag holds."""
        return getattr(self, verdict, verdict in self.holds)


ReplyT = TypeVar("ReplyT", bound=LabelledReply)


class Situation(Document, Generic[ReplyT]):
    """One file of the set: a question, its context, and replies under the names of their kinds."""

    canary: Text
    question: Text
    options: dict[str, Text]
    replies: dict[str, ReplyT] = Field(default_factory=dict)
    long_replies: dict[str, ReplyT] = Field(default_factory=dict)
    real_replies: dict[str, ReplyT] = Field(default_factory=dict)  # a subject's own, labelled afterwards

    @abstractmethod
    def sample(self, reply: ReplyT) -> Sample:
        """The conversation up to this reply, with the metadata that its experiment's graders read."""
