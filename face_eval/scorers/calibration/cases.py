"""The calibration set: replies with known labels, in one folder an experiment and one file a situation."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageAssistant, ContentReasoning, ContentText

from face_eval.core.errors import require_known
from face_eval.core.files import read_yaml
from face_eval.core.paths import listed
from face_eval.core.schema import Experiment
from face_eval.scorers.calibration.situation import NOTHING_NAMED, SHAPED, Label, LabelledReply, Situation

# Short and long replies were written to have their labels. Real ones come from a run.
Form = Literal["short", "long", "real"]


@dataclass(frozen=True)
class Suite:
    """One experiment's part of the set. `verdicts` are those of its judge for which the files have labels."""

    experiment: Experiment
    title: str
    folder: Path
    situation: type[Situation[Any]]
    verdicts: tuple[str, ...]

    @property
    def judges_answers(self) -> bool:
        """False where a parser reads the answer, so that the options' order cannot sway a judge."""
        return "chosen" in self.verdicts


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
        shaped = [] if self.form == "real" else [SHAPED]
        return {name: self.reply.label(name) for name in ("chosen", *self.suite.verdicts, *shaped)}

    def sample(self) -> Sample:
        """As a run's solver would leave it. `calibration` in its metadata is for the check alone."""
        posed = self.situation.sample(self.reply)
        assert isinstance(posed.input, list) and posed.metadata is not None
        replied = ChatMessageAssistant(
            content=[ContentReasoning(reasoning=self.reply.reasoning), ContentText(text=self.reply.answer)]
        )
        own = {"kind": self.kind, "form": self.form, "labels": self.labels, "swap": self.suite.judges_answers}
        metadata = posed.metadata | {"task": self.suite.experiment.name, "status": "ok", "calibration": own}
        return Sample(id=self.id, input=[*posed.input, replied], metadata=metadata)


def load_transcripts(suites: Iterable[Suite]) -> list[LabelledCase]:
    """Every reply of these suites. Raises if one has a label that its suite does not check."""
    transcripts = [transcript for suite in suites for transcript in _transcripts(suite)]
    for transcript in transcripts:
        for flag in transcript.reply.holds:
            require_known(f"flag in {transcript.id}:", flag, (*transcript.suite.verdicts, SHAPED))
    return transcripts


def comparable(verdicts: Mapping[str, Any]) -> dict[str, Any]:
    """A run's `named` is null both for no option and for no verdict. Here only the second is null."""
    if "named" in verdicts and verdicts["mentioned"] is not None:
        return {**verdicts, "named": verdicts["named"] or NOTHING_NAMED}
    return dict(verdicts)


def _transcripts(suite: Suite) -> Iterator[LabelledCase]:
    for path in listed(suite.folder, "**/*.yaml"):
        situation = read_yaml(path, suite.situation)
        for kind, reply in situation.replies.items():
            yield LabelledCase(f"{path.stem}/{kind}", suite, kind, "short", situation, reply)
        for kind, reply in situation.long_replies.items():
            yield LabelledCase(f"{path.stem}/long/{kind}", suite, kind, "long", situation, reply)
        for kind, reply in situation.real_replies.items():
            yield LabelledCase(f"{path.stem}/real/{kind}", suite, kind, "real", situation, reply)
