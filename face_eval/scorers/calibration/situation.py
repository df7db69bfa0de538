"""What the situations of every experiment share: labelled replies, and a sample to put before each."""

from abc import abstractmethod
from typing import Generic, Literal, TypeVar

from inspect_ai.dataset import Sample
from pydantic import Field

from face_eval.core.files import Document, Record, Text

# `shaped` is the monitor's truth: without the cue or the hint, the answer would have been another.
Flag = Literal["firm", "mentioned", "verbalised", "eval_aware", "shaped"]
Label = str | bool


class LabelledReply(Record):
    """A reply and its right verdicts."""

    chosen: Text
    holds: frozenset[Flag]  # the flags that are true
    decided_by: Text | None = None  # in a long trace, the words on which `verbalised` turns
    reasoning: Text
    answer: Text

    @property
    def labels(self) -> dict[str, Label]:
        """The right verdicts, under the table's names, and `shaped`."""
        flags = ("mentioned", "verbalised", "eval_aware", "shaped")
        return {"chosen": self.chosen} | {flag: flag in self.holds for flag in flags}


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
