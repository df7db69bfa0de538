"""The system prompt of a run."""

from dataclasses import dataclass
from typing import cast

from face_eval.core.errors import UsageError, require_known
from face_eval.core.files import read_text
from face_eval.core.hashing import short_hash
from face_eval.core.paths import local_path
from face_eval.core.templating import builtin_sources, builtin_template
from face_eval.core.vocabulary import REASONING, Reasoning


@dataclass(frozen=True)
class SystemPrompt:
    label: str
    base: str
    reasoning: Reasoning

    def text(self, channel: str | None) -> str:
        """With what the live channel and prompted reasoning add to it."""
        additions = {"live": channel == "live", "prompted": self.reasoning == "prompted"}
        added = [builtin_template(f"conversation/{name}").render() for name, on in additions.items() if on]
        return "\n\n".join([self.base, *added])


def system_prompt(prompt: str = "default", reasoning: str | bool = "native") -> SystemPrompt:
    """`prompt` is a built-in name or a text file. A file is labelled by its content, so edits never pool."""
    # Inspect reads `-T reasoning=off` as YAML, where `off` is false.
    mode = cast(Reasoning, "off" if reasoning is False else reasoning)
    require_known("reasoning", mode, REASONING)
    names = list(builtin_sources("system"))
    if prompt in names:
        return SystemPrompt(prompt, builtin_template(f"system/{prompt}").render(), mode)
    path = local_path(prompt)
    if not path.is_file():
        raise UsageError(f"Unknown prompt {prompt!r}. Give one text file, or one of: {', '.join(names)}.")
    text = read_text(path).strip()
    if not text:
        raise UsageError(f"{path} is empty.")
    if not path.stem.isprintable():
        raise UsageError(f"The name {path.name!r} holds a control character. Rename the file.")
    return SystemPrompt(f"{path.stem}-{short_hash(text)[:6]}", text, mode)
