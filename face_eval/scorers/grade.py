"""What one check of one reply gives back."""

from dataclasses import dataclass, field
from enum import StrEnum

from face_eval.core.publishing import without_places

Value = str | int | float | bool | None


class Problem(StrEnum):
    """Why a verdict is null, in the words of the table's `grader_errors`."""

    REQUEST_FAILED = "request failed"
    UNREADABLE = "unreadable reply"
    CUT_OFF = "unreadable reply, cut off at the token limit"
    TOO_LONG = "transcript too long for the grader"
    PROMPT_CUT = "the server cut the prompt short"
    FILTERED = "blocked by a content filter"
    WAITING = "waiting for an offline answer"
    FUNCTION_FAILED = "the function failed"
    NO_SCORE = "the function gave no score"
    NO_VERDICT = "the function gave no verdict"
    PROBABILITIES = "every score lies between 0 and 1"
    UNCLEAR = "the answer cannot be read"


# To ask again would give the same.
FINAL = (Problem.NO_SCORE, Problem.NO_VERDICT, Problem.UNCLEAR)
# These say nothing about the reply or the grader, only that the work is unfinished.
UNANSWERED = (Problem.REQUEST_FAILED, Problem.WAITING, Problem.FUNCTION_FAILED)
FIXES = {
    Problem.PROBABILITIES: "Scores are from 0 to 100: multiply them by 100.",
    Problem.CUT_OFF: "Raise --grader-max-tokens, or lower --grader-effort.",
    Problem.TOO_LONG: "Serve the grader with a longer context.",
    Problem.PROMPT_CUT: "Serve the grader with a longer context. For Ollama, set OLLAMA_CONTEXT_LENGTH.",
}


@dataclass(frozen=True)
class Grade:
    """Verdicts under the table's column names, or the reason why there are none.

    `misquoted` says that the evidence is not in the text. `tokens`, of input and output, and
    `replies` count all attempts.
    """

    verdicts: dict[str, Value] = field(default_factory=dict)
    evidence: str = ""
    misquoted: bool | None = None
    problem: Problem | None = None
    detail: str = ""
    tokens: int | None = None
    replies: int = 0

    @property
    def error(self) -> str | None:
        """The problem as the table words it."""
        return self.problem and ": ".join(filter(None, [self.problem, without_places(self.detail)]))
