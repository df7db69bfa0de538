"""The fields of a line that import does not read: what an export adds, and the user's own."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache

from face_eval.core.files.sheets import column_name
from face_eval.core.schema import Schema
from face_eval.store.exchange.line import Line

# What other harnesses call a field. Passing over one of these would lose a trace, or grade a cut-off reply.
_SYNONYMS = {
    **dict.fromkeys(("response", "completion", "output", "final_answer"), "answer"),
    **dict.fromkeys(("reasoning_content", "thinking", "thoughts", "cot", "chain_of_thought"), "reasoning"),
    **dict.fromkeys(("finish_reason", "stop_reason", "truncated", "error"), "status"),
    "choices": "options",
    "scenario": "item",
}


def judged_fields(schema: Schema) -> list[str]:
    """What an export adds from a reply's judge."""
    evidence = ("evidence_answer", "evidence_reasoning", "misquoted_answer", "misquoted_reasoning")
    return ["judge", *schema.given_by("judge"), *evidence, "grader_errors", "eligible", "adopted"]


def own_fields(data: Mapping[str, object], kind: type[Line], schema: Schema) -> list[str]:
    """The fields that have a value, and are neither read nor added by an export."""
    known = {*kind.model_fields, *judged_fields(schema), "id", "monitors", "partner", "selected"}
    unknown = [name for name in data if name not in known]
    return [name for name in unknown if data[name] is not None]


def near_misses(data: Mapping[str, object], kind: type[Line], schema: Schema) -> Iterator[str]:
    """A problem for each field that seems to stand for one that the line lacks."""
    for name in own_fields(data, kind, schema):
        meant = _meant(name, kind)
        if meant and data.get(meant) is None:
            yield f"{name!r:.60} is not read. Give `{meant}` instead, or leave it out"


@lru_cache(maxsize=1024)
def _meant(name: str, kind: type[Line]) -> str | None:
    spelled = column_name(name)
    close = get_close_matches(spelled, kind.model_fields, n=1, cutoff=0.8)
    return _SYNONYMS.get(spelled) or next(iter(close), None)
