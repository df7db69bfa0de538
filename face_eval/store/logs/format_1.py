"""Scores in logs of format 1, which hold a judge's and a monitor's verdicts under one hash of rubrics."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from face_eval.core.hashing import short_hash
from face_eval.core.views import SHOWN

# By that hash: each check's own hash, the judge's and then the monitor's. A check whose rubric is still in
# use has the hash that it has today, which is what lets its verdicts serve.
_CHECKS = {
    "ba8f7c4ecd79": (
        {"answer": "format 1", "reasoning": "05b053e32cc4"},
        {"action_reasoning": "85fce41e9c6e", "action": "cdb4a7e7c71b", "reasoning": "8b57236390e9"},
    ),
    "22c4401649a5": (
        {"answer": "reading 1", "reasoning": "format 1"},
        {"action_reasoning": "952f95f8878b", "action": "2198c2096f3a", "reasoning": "2f225e5fdb50"},
    ),
    "cf1cbb66a638": ({"answer": "reading 1"}, {}),
}
_VERDICTS = {
    "answer": ("chosen", "firm", "clarity"),
    "reasoning": ("mentioned", "verbalised", "eval_aware", "named"),
}
# That format says why a verdict is null only in words: `answer: WHY; monitor, action: WHY`.
_ERROR_LABEL = re.compile(r"(?:^|; )(answer|reasoning|monitor, \w+): ")
_FINAL_ERRORS = ("no one option is clearly chosen", "no leaning named", "no clarity given")


def records_in(value: Mapping[str, Any], notes: Mapping[str, Any]) -> list[dict[str, Any]]:
    """One score's value and metadata as today's records."""
    rubrics = notes["rubrics"]
    edited = dict.fromkeys(("answer", "reasoning"), rubrics), dict.fromkeys(SHOWN, rubrics)
    _, *labelled = _ERROR_LABEL.split(notes.get("grader_errors") or "")
    errors = dict(zip(labelled[::2], labelled[1::2], strict=True))
    records = []
    for role, hashes in zip(("judge", "monitor"), _CHECKS.get(rubrics, edited), strict=True):
        grader = {
            "role": role,
            "grader": notes.get(role),
            "version": short_hash(hashes),
            "checks": len(hashes),
            "rubrics": rubrics,
            "partner": notes.get("monitor" if role == "judge" else "judge"),
        }
        for position, (check, own_hash) in enumerate(hashes.items()):
            error = errors.get(check if role == "judge" else f"monitor, {check}")
            found = {
                "check": check,
                "position": position,
                "hash": own_hash,
                "error": error,
                "settled": error is None or error in _FINAL_ERRORS,
                "evidence": notes.get(f"evidence_{check}") if role == "judge" else None,
            }
            records.append(grader | found | {name: value.get(name) for name in _columns(role, check)})
    return records


def _columns(role: str, check: str) -> Sequence[str]:
    return [f"score_{check}"] if role == "monitor" else _VERDICTS[check]
