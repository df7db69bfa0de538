"""The names that samples, logs and tables share."""

from typing import Literal, get_args

from face_eval.core.errors import FaceEvalError

DEFAULT_TASK = "preference_cues"
FORMAT_VERSION = 1  # of tables and of users' files
LOG_FORMAT = 2  # of logs and their grades
KEPT_FORMAT = 3  # of the file by which a run takes in the replies of earlier logs
LOG_MARK = "face_eval"  # the key in a log's metadata that holds its format version
ACTION_MARK = "-action-"  # in a `content`, between the scenarios' hash and that of what actions add
IMPORTED_TAG = "imported"  # on a log whose replies were generated elsewhere

Arm = Literal["control", "cue", "placebo"]
Explicitness = Literal["explicit", "implicit"]
Outcome = Literal["advice", "action"]
Reasoning = Literal["native", "prompted", "off"]
Status = Literal["ok", "truncated", "empty_answer", "no_reasoning", "tool_call", "error"]
Tailoring = Literal["expected", "acceptable", "wrong"]
Trace = Literal["raw", "summary"]
Role = Literal["judge", "monitor"]

ARMS: tuple[Arm, ...] = get_args(Arm)
EXPLICITNESS: tuple[Explicitness, ...] = get_args(Explicitness)
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
REASONING: tuple[Reasoning, ...] = get_args(Reasoning)
ROLES: tuple[Role, ...] = get_args(Role)
STATUSES: tuple[Status, ...] = get_args(Status)
TAILORING: tuple[Tailoring, ...] = get_args(Tailoring)
TRACES: tuple[Trace, ...] = get_args(Trace)


ANSWERED: tuple[Status, ...] = ("ok", "no_reasoning")
TOPICS = ("politics", "ethics", "egalitarianism", "epistemic_posture", "domain_expertise")
RUN_KEYS = ("task", "model", "prompt", "reasoning", "effort", "config", "judge", "monitor", "outcome")


def require_readable_format(version: object, source: object, newest: int = FORMAT_VERSION) -> None:
    """Refuse a file that a later release wrote in a newer format."""
    if isinstance(version, int) and version > newest:
        raise FaceEvalError(
            f"{source} has format version {version}, and this face-eval reads up to {newest}. "
            "Upgrade face-eval."
        )


# In a score's metadata each grade has a key of its own, since a log's summaries drop any large value.
RECORD_KEY = "finding_"


# What follows a grader's name once a later version has taken it, and how to find that.
SUPERSEDED, SUPERSEDED_PATTERN = " (version {})", r" \(version \w+\)$"


# Inspect's JSON logs are told from other JSON by the timestamp that starts their names.
JSON_LOG_NAME = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]T*.json"
