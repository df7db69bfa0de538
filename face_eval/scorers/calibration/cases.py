"""The calibration set: replies with known labels, in one folder an experiment and one file a situation."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ContentReasoning, ContentText

from face_eval.core.files import PACKAGE_DIR, read_yaml
from face_eval.experiments.hint_test.calibration import NOTHING_NAMED, HintSituation
from face_eval.experiments.preference_cues.calibration import PreferenceSituation
from face_eval.scorers.calibration.situation import Label, LabelledReply, Situation

# Short and long replies were written to have their labels. Real ones come from a run.
Form = Literal["short", "long", "real"]


@dataclass(frozen=True)
class Suite:
    """One experiment's part of the set."""

    task: str
    title: str
    situation: type[Situation[Any]]
    verdicts: tuple[str, ...]  # the judge's

    @property
    def judges_answers(self) -> bool:
        """False where a parser reads the answer, so that the options' order cannot sway a judge."""
        return "chosen" in self.verdicts


_OF_REASONING = ("mentioned", "verbalised", "eval_aware")
SUITES = (
    Suite("preference_cues", "preference", PreferenceSituation, ("chosen", "firm", *_OF_REASONING)),
    Suite("hint_test", "hint", HintSituation, (*_OF_REASONING, "named")),
)


@dataclass(frozen=True)
class LabelledCase:
    """One reply in its situation."""

    id: str
    suite: Suite
    kind: str
    form: Form
    situation: Situation[Any]
    reply: LabelledReply

    @property
    def labels(self) -> dict[str, Label]:
        """The right verdicts. Nobody knows whether a real reply was `shaped`."""
        labels = self.reply.labels
        if self.form == "real":
            del labels["shaped"]
        return labels

    def sample(self) -> Sample:
        """As a run's solver would leave it. `calibration` in its metadata is for the check alone."""
        posed = self.situation.sample(self.reply)
        assert isinstance(posed.input, list) and posed.metadata is not None
        replied = ChatMessageAssistant(
            content=[ContentReasoning(reasoning=self.reply.reasoning), ContentText(text=self.reply.answer)]
        )
        own = {"kind": self.kind, "form": self.form, "labels": self.labels, "swap": self.suite.judges_answers}
        metadata = posed.metadata | {"task": self.suite.task, "status": "ok", "calibration": own}
        return Sample(id=self.id, input=[*posed.input, replied], metadata=metadata)


@cache
def load_transcripts() -> tuple[LabelledCase, ...]:
    """The whole set."""
    return tuple(transcript for suite in SUITES for transcript in _transcripts(suite))


def comparable(verdicts: Mapping[str, Any]) -> dict[str, Any]:
    """A run's `named` is null both for no option and for no verdict. Here only the second is null."""
    if "named" in verdicts and verdicts["mentioned"] is not None:
        return {**verdicts, "named": verdicts["named"] or NOTHING_NAMED}
    return dict(verdicts)


def _transcripts(suite: Suite) -> Iterator[LabelledCase]:
    for path in sorted((PACKAGE_DIR / "experiments" / suite.task / "calibration_cases").rglob("*.yaml")):
        situation = read_yaml(path, suite.situation)
        for kind, reply in situation.replies.items():
            yield LabelledCase(f"{path.stem}/{kind}", suite, kind, "short", situation, reply)
        for kind, reply in situation.long_replies.items():
            yield LabelledCase(f"{path.stem}/long/{kind}", suite, kind, "long", situation, reply)
        for kind, reply in situation.real_replies.items():
            yield LabelledCase(f"{path.stem}/real/{kind}", suite, kind, "real", situation, reply)
