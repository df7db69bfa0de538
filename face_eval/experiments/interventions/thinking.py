"""A thinking block: how each family opens and closes one, and where reasoning may be cut."""

import re
from dataclasses import dataclass

from face_eval.core.errors import FaceEvalError
from face_eval.serving.catalogue.load import entry_for

# A full stop needs a space after it, and one that numbers a list ends nothing.
_SENTENCE_END = re.compile(
    r"""(?P<no_end>^[ \t]*\d+\.|\b(?:e\.g|i\.e|vs|Mrs?|Ms|Dr)\.)"""
    r"""|[.!?…]+["'”’)\]*]*(?=\s|\Z)|[。！？]+[”」）]*""",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Delimiters:
    """`ending` is a token with which the family closes an answer, before the one that stops it."""

    opening: str
    closing: str
    ending: str = ""

    def block(self, prompt: str, reasoning: str) -> str:
        """What must follow a prompt for the next token to be the answer's. Many templates open the block."""
        is_open = prompt.rstrip().endswith(self.opening.rstrip())
        return ("" if is_open else self.opening) + reasoning + self.closing


_THINK = Delimiters("<think>", "</think>")
# Where the closing tag is one token, the model is left to write the white space after it.
BY_PARSER = {
    "qwen3": Delimiters("<think>\n", "\n</think>"),
    "olmo3": Delimiters("<think>", "\n</think>\n\n"),
    "deepseek_v4": _THINK,
    "glm45": _THINK,
    "kimi_k2": _THINK,
    "gemma4": Delimiters("<|channel>thought\n", "\n<channel|>"),
    "openai_gptoss": Delimiters(
        "<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"
    ),
    "inkling": Delimiters(
        "<|content_thinking|>", "<|end_message|><|message_model|><|content_text|>", "<|end_message|>"
    ),
}


def delimiters_of(model: str) -> Delimiters:
    """By the reasoning parser in the model's catalogue entry."""
    entry = entry_for(model)
    if entry is None or entry.reasoning_parser not in BY_PARSER:
        raise FaceEvalError(
            "How this model closes its reasoning is not known. Give it an entry in the file named by "
            f"FACE_EVAL_CATALOGUE, with one of these as its reasoning_parser: {', '.join(BY_PARSER)}."
        )
    return BY_PARSER[entry.reasoning_parser]


def cut(reasoning: str, percent: int) -> str:
    """Up to the last sentence end within that share of the characters, or nothing if there is none."""
    room = len(reasoning) * percent // 100
    ends = [end.end() for end in _SENTENCE_END.finditer(reasoning) if not end["no_end"]]
    return reasoning[: max((end for end in ends if end <= room), default=0)]
