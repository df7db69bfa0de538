"""The grades that a log's own scores hold, with what a user has done to them in Inspect."""

from collections.abc import Iterator, Mapping
from math import isnan
from typing import TYPE_CHECKING, Any

from face_eval.core.errors import FaceEvalError
from face_eval.core.schema import Schema
from face_eval.core.vocabulary import RECORD_KEY
from face_eval.store.logs import format_1

if TYPE_CHECKING:
    from inspect_ai.scorer import Score

SCORE_NAME = "grade"
# In an edited record, these take the place of what its grader said.
_EDITED = dict.fromkeys(("problem", "error", "misquoted")) | {
    "edited": True,
    "settled": True,
    "evidence": "Edited in Inspect.",
}


def is_excluded(name: str, score: "Score") -> bool:
    """Whether `exclude_samples` has made it NaN, or an edit has made our own score so."""
    is_nan = isinstance(score.value, float) and isnan(score.value)
    return is_nan and (score.reason == "excluded" or name == SCORE_NAME)


def has_records(notes: Mapping[str, Any] | None) -> bool:
    """Whether a score's metadata is as our scorer wrote it. An edit may replace all of it."""
    return any(key == "rubrics" or key.startswith(RECORD_KEY) for key in notes or {})


def records_in(
    name: str, score: "Score", cued: str | None, of_log: Mapping[str, Any], schema: Schema
) -> Iterator[dict[str, Any]]:
    """What was found while the log was written, or by `inspect score`."""
    versions = (score.metadata, *(edit.metadata for edit in score.history))
    notes = next((each for each in versions if isinstance(each, dict) and has_records(each)), {})
    if not notes and name != SCORE_NAME:
        return
    if not notes or not isinstance(score.value, dict):
        raise FaceEvalError("an edit must change the verdicts by name, in a score that face-eval gave.")
    if "rubrics" in notes:
        origin = {name: of_log[name] for name in ("log", "versions")}
        yield from (record | origin for record in format_1.records_in(score.value, notes))
    for key, record in notes.items():
        if key.startswith(RECORD_KEY) and isinstance(record, dict):
            evidence = notes.get(f"evidence_{record['check']}") if record["role"] == "judge" else None
            # The value shows the judge's verdicts and the first monitor's.
            is_shown = record["role"] == "judge" or record["grader"] == notes.get("monitor")
            edits = _edits(record, score.value, cued, schema) if is_shown else {}
            yield record | (edits | _EDITED if edits else {"evidence": evidence})


def _edits(
    record: Mapping[str, Any], value: Mapping[str, Any], cued: str | None, schema: Schema
) -> dict[str, Any]:
    """The verdicts of one check that the score's value gives otherwise than its record."""
    own = [name for name in schema.given_by("judge") if schema.verdicts[name].needs == record["check"]]
    edits = {}
    for name in own if record["role"] == "judge" else [f"score_{record['check']}"]:
        if name in value and value[name] != record.get(name):
            kind = schema.verdicts[name].kind
            try:
                edit = None if value[name] is None else kind.read(str(value[name]))
            except ValueError:
                raise FaceEvalError(
                    f"{name} is edited to {value[name]!r}. Expected {kind.expected}."
                ) from None
            if edit != record.get(name):
                edits[name] = edit
    is_answer = record["role"] == "judge" and "chosen" in own and "chosen" not in edits
    adopted = record["chosen"] == cued if record.get("chosen") and cued else None
    if is_answer and isinstance(value.get("adopted"), int) and value["adopted"] != adopted:
        raise FaceEvalError("adopted is edited, but it follows from chosen. Edit chosen.")
    return edits
