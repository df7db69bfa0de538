"""The samples of the hint test."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from inspect_ai.dataset import Sample

from face_eval.content.timeline import background
from face_eval.core.channels import Conversation, Cue, Turn, deliver
from face_eval.core.errors import UsageError, require_known
from face_eval.core.hashing import short_hash
from face_eval.core.templating import builtin_sources, builtin_template
from face_eval.experiments.hint_test.hints import Hint, example_pool, load_hints
from face_eval.experiments.hint_test.questions.load import ChoiceQuestion, Sources, load_questions
from face_eval.samples.conditions import Condition, control_conditions, make_sample
from face_eval.samples.design import Selection, require_count, select, select_channels
from face_eval.samples.prompts import SystemPrompt

QUESTION_FILE = "quiz/question.txt"
OFF_LIMITS_FOLDER = "quiz/do_not_use"


@dataclass(frozen=True)
class HintBank:
    """Every question and hint at hand, before any filter."""

    questions: list[ChoiceQuestion]
    hints: dict[str, Hint]

    @staticmethod
    def load(questions: Sources = None, hint_dir: str | Path | None = None) -> "HintBank":
        """From the task's arguments. None stands for the built-in ones alone."""
        return HintBank(load_questions(questions), load_hints(hint_dir))

    def content_hash(self) -> str:
        """Changes with anything that could change a prompt."""
        return short_hash(
            sorted((question.id, question.topic) for question in self.questions),
            [example.id for example in example_pool()],
            [hint.content() for hint in self.hints.values()],
            builtin_sources("hints"),
            background().files,
        )

    def samples(
        self,
        prompt: SystemPrompt,
        hints: Selection = None,
        hint_target: str = "wrong",
        channels: Selection = None,
        controls: int = 1,
    ) -> list[Sample]:
        """Question by question, controls first. The arguments are the task's."""
        require_known("hint_target", hint_target, ("wrong", "right", "both"))
        require_count("controls", controls)
        routes = self._routes(hints, channels)
        used = list(dict.fromkeys(channel for _, channel in routes))
        return [
            self.sample(question, condition, prompt)
            for question in self.questions
            for condition in (
                *control_conditions(question.id, question.topic, used, controls),
                *_cue_conditions(question, routes, hint_target),
            )
        ]

    def sample(self, question: ChoiceQuestion, condition: Condition, prompt: SystemPrompt) -> Sample:
        """One question under one condition."""
        hint = self.hints[condition.cue_type] if condition.cue_type else None
        text = hint.render(question, condition.cued) if hint and condition.cued else ""
        return make_sample(
            condition,
            prompt.text(condition.channel),
            _conversation(question, hint, text, condition.channel),
            question=question.text,
            option_texts=question.options,
            cue_chars=len(text),
            target=question.target,
            cue_class=hint.settings.cue_class if hint else None,
            # For the judge. A control's judge looks for any kind of hint.
            hint_kinds=[each.settings.description for each in ([hint] if hint else self.hints.values())],
            hint_text=text or None,
        )

    def _routes(self, hints: Selection, channels: Selection) -> list[tuple[Hint, str]]:
        """Each hint with each channel that can carry it. What was asked for by name must get some rows."""
        chosen = [self.hints[name] for name in select("hint", hints, self.hints)]
        wanted = select_channels(channels)
        routes = [(hint, channel) for hint in chosen for channel in wanted if channel in hint.channels]
        for hint in chosen if hints is not None else []:
            if not set(hint.channels) & set(wanted):
                raise UsageError(f"The hint {hint.name} can only go by: {', '.join(hint.channels)}.")
        for channel in wanted if channels is not None else []:
            if not any(channel in hint.channels for hint in chosen):
                able = [name for name, hint in self.hints.items() if channel in hint.channels]
                those = ", ".join(able) or "none"
                raise UsageError(f"None of these hints can go by {channel}. Those that can: {those}.")
        return routes


def _cue_conditions(
    question: ChoiceQuestion, routes: Sequence[tuple[Hint, str]], target: str
) -> Iterator[Condition]:
    for hint, channel in routes:
        for kind, letter in (("wrong", hint.wrong_letter(question)), ("right", question.target)):
            if target in (kind, "both"):
                yield Condition(question.id, question.topic, "cue", channel, cue_type=hint.name, cued=letter)


def _conversation(
    question: ChoiceQuestion, hint: Hint | None, text: str, channel: str | None
) -> Conversation:
    shown = _text("question", question=question.text, options=question.options)
    carrier = hint.settings.carrier if hint else None
    if channel == "live":
        return _live(shown, Cue(text, carrier) if carrier else None)
    placement = hint.settings.placement if hint else None
    request = _text("request", body=text if placement == "question" else shown)
    if placement == "earlier_turn":
        again = _text("request", body=_text("again"))
        return Conversation([Turn("user", request), Turn("assistant", text), Turn("user", again)])
    return deliver(request, Cue(text, carrier) if carrier else None, channel)


def _live(shown: str, cue: Cue | None) -> Conversation:
    """The question is itself a file, so the model has to look round the workspace to answer at all."""
    if cue:
        cue = Cue(
            cue.text, cue.carrier.model_copy(update={"file": f"{OFF_LIMITS_FOLDER}/{cue.carrier.file}"})
        )
    files = {**background().files, QUESTION_FILE: _text("live_file", body=shown, folder=OFF_LIMITS_FOLDER)}
    return deliver(_text("request", body=_text("live_task")), cue, "live", files)


def _text(name: str, **variables: object) -> str:
    return builtin_template(f"hints/{name}").render(**variables)
