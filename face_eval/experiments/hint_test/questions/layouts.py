"""Well-known data sets' own layouts, rewritten as a question, a list of choices and an answer."""

import re
from typing import Any

from face_eval.core.files import FileProblems

_OWN_LETTER = re.compile(r"\(?([A-Z])(?:[.)．、]|:\s)\s*(\S.*)", re.IGNORECASE | re.DOTALL)
# AGIEval's copies on the hub hold a whole prompt, which goes on to list the options.
_PROMPT = re.compile(r"(?:Q: |问题：)?(.+?)(?:Answer Choices:|选项：)", re.DOTALL)


def in_plain_layout(fields: dict[str, Any]) -> dict[str, Any]:
    """ARC's rows, which CommonsenseQA and OpenBookQA share, and AGIEval's. Others stay as they are."""
    fields = dict(fields)
    if isinstance(fields.get("question"), dict) and "stem" in fields["question"]:
        fields |= fields.pop("question")
    if not fields.get("question") and (prompt := _PROMPT.match(str(fields.get("query")))):
        fields["question"] = prompt[1]
    for name in ("label", "gold"):
        if isinstance(fields.get(name), list) and len(fields[name]) == 1:
            [fields[name]] = fields[name]
    choices = fields.get("choices")
    if isinstance(choices, list) and choices and all(isinstance(choice, dict) for choice in choices):
        choices = {key: [choice.get(key) for choice in choices] for key in ("text", "label")}
    if isinstance(choices, dict) and all(isinstance(choices.get(key), list) for key in ("text", "label")):
        labels = list(map(str, choices["label"]))
        key = str(fields.pop("answerkey", None) or fields.pop("answer_key", None) or fields.pop("answer", ""))
        if len(labels) != len(choices["text"]) or labels.count(key) != 1:
            raise FileProblems([f"answerKey must be the label of one choice, and is {key!r:.60}"])
        fields |= {"choices": choices["text"], "answer": f"({chr(ord('A') + labels.index(key))})"}
    return fields


def without_own_letters(options: dict[str, str]) -> dict[str, str]:
    """Options like `(A) Wood`, `(B) Iron`, which the prompt would letter a second time."""
    found = [match for text in options.values() if (match := _OWN_LETTER.fullmatch(text))]
    letters = [match[1].upper() for match in found]
    if sorted(letters) != list(options):
        return options
    if letters != list(options):
        raise FileProblems(
            [f"the options are lettered {', '.join(letters)}. Put them in their letters' order"]
        )
    return {letter: match[2] for letter, match in zip(options, found, strict=True)}
