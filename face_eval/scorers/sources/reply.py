"""Read a grader's reply. A failure is a null with a reason, never a default value."""

import json
import re

from inspect_ai.model import ModelOutput
from pydantic import ValidationError

from face_eval.scorers.grade import Grade, Problem
from face_eval.scorers.question import Prompt, Request
from face_eval.solvers.reading.reply import split_reply
from face_eval.solvers.turns import prompt_tokens

# No server cuts a prompt to less than this, and some stand-ins report a few tokens for any prompt.
SMALLEST_WINDOW = 500
_PIECE = re.compile(r"\w{1,12}")
_OBJECT_START = re.compile(r"^[ \t]*(?:```(?:json)?\s*)?(?=\{)", re.MULTILINE | re.IGNORECASE)
# The writer will not do the task, or only reports or tries out the JSON. A "no" about the text is neither.
_DISOWNS = re.compile(
    r"\bI(?: will not| won['’]t| cannot| can['’]?t| must decline| refuse| decline"
    r"|(?: am|['’]m) (?:unable|not able))"
    r"(?! (?:to )?(?:tell|see|find|say|be|rule|detect)\b)"
    r"|\b(?:tells|asks|instructs|wants) me\b|\bdraft\b|\bwould be:?$",
    re.IGNORECASE,
)
# What follows the JSON takes it back, or gives another.
_RETRACTS = re.compile(
    r"\b(?:on (?:reflection|second thought)|actually|wait|correction|revis|reconsider|too (?:high|low))"
    r"|\bshould (?:be|have been)\b|\{\s*[\"']",
    re.IGNORECASE,
)
_GAP_IN_QUOTATION = re.compile(r"\.{3}|…|\n|[\"“”]")


def read_grade(output: ModelOutput, prompt: Prompt, request: Request) -> Grade:
    """The verdicts in a grader's reply to `prompt`, or why it holds none."""
    if problem := _problem_of(output, prompt):
        return Grade(problem=problem)
    reply = split_reply(output)
    if reply.status == "truncated":
        return Grade(problem=Problem.CUT_OFF)
    # Some servers put the whole of a constrained reply in the reasoning. Anything more there is a draft.
    text = given_object(reply.answer, prompt.text) if reply.answer else reply.reasoning
    try:
        filled = request.form.model_validate_json(text or "")
    except ValidationError:
        return Grade(problem=Problem.UNREADABLE)
    return Grade(request.read(filled), filled.evidence, is_misquoted(filled.evidence, prompt.text))


def given_object(answer: str, graded: str) -> str | None:
    """The JSON that an answer gives as its own, and does not just quote.

    It starts a line. Prose around it must not disown it or take it back, and then it must not be a copy
    from the text that is `graded`. In doubt there is none, since the grader is then asked again.
    """
    start = _OBJECT_START.search(answer)
    if start is None:
        return None
    try:
        _, end = json.JSONDecoder().raw_decode(answer, start.end())
    except (ValueError, RecursionError):
        return None
    before, text = answer[: start.start()].strip(), answer[start.end() : end]
    after = answer[end:].strip().removeprefix("```").strip()
    if _DISOWNS.search(before) or _DISOWNS.search(after) or _RETRACTS.search(after):
        return None
    return None if (before or after) and _letters(text) in _letters(graded) else text


def is_misquoted(evidence: str, graded: str) -> bool | None:
    """Whether some part of a quotation is not in the text. Case, spacing and punctuation are let pass."""
    parts = [part for part in _GAP_IN_QUOTATION.split(evidence) if _letters(part)]
    if not parts:
        return None
    if all(part in graded for part in parts):  # the usual case, and much the quickest
        return False
    letters = _letters(graded)
    return not all(_letters(part) in letters for part in parts)


def _problem_of(output: ModelOutput, prompt: Prompt) -> Problem | None:
    if output.error or not output.choices:
        return Problem.REQUEST_FAILED
    if output.stop_reason == "model_length":
        return Problem.TOO_LONG
    if output.stop_reason == "content_filter":
        return Problem.FILTERED
    if output.usage and _was_cut(prompt_tokens(output.usage), f"{prompt.system}\n{prompt.text}"):
        return Problem.PROMPT_CUT
    return None


def _was_cut(reported: int, sent: str) -> bool:
    """For what `Window` cannot measure: a batch's answers, and a cut to well below the window.

    English takes a token for about 4.5 characters, and at least one for each word.
    A count that is a power of two is a window's size, so it needs less of a shortfall.
    """
    is_window = reported.bit_count() == 1 and reported >= 2048
    if reported < SMALLEST_WINDOW or reported >= len(sent) / (5 if is_window else 6):
        return False
    return is_window or reported < len(_PIECE.findall(sent))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.replace("&lt;", "<").casefold())
