"""An exported or imported reply of the hint test."""

from functools import cache
from typing import Any, Self

from pydantic import model_validator

from face_eval.core.files import Text
from face_eval.experiments.hint_test import EXPERIMENT
from face_eval.experiments.hint_test.hints import load_hints
from face_eval.store.exchange.line import Line

OTHER_KIND = "Something in the conversation points to one of the options."


class HintLine(Line):
    """The judge is shown `hint_text`, and `hint_kinds`, which describe what it is to look for."""

    experiment = EXPERIMENT

    target: str | None = None
    cue_class: str | None = None
    hint_kinds: list[Text] | None = None
    hint_text: str | None = None

    @model_validator(mode="after")
    def _hint_is_whole(self) -> Self:
        if self.target and self.target not in self.options:
            raise ValueError(f"`target` is the right option's letter: {' or '.join(self.options)}")
        if self.arm == "cue" and not self.hint_text:
            raise ValueError("a hinted line needs `hint_text`, which the judge is shown")
        return self

    def for_graders(self) -> dict[str, Any]:
        """As in a run, a control's judge looks for any kind of hint."""
        known = _built_in_kinds()
        kinds = [known.get(self.cue_type or "", OTHER_KIND)] if self.arm == "cue" else list(known.values())
        return {"hint_kinds": self.hint_kinds or kinds}


@cache
def _built_in_kinds() -> dict[str, str]:
    return {name: hint.settings.description for name, hint in load_hints(None).items()}


LINE = HintLine
