"""A file of transcripts becomes Inspect logs: all of it, or none."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from inspect_ai.log import EvalSample

from face_eval.core.cells import one_of
from face_eval.core.files import FileProblems, ProblemList, parse_json, reading, validate
from face_eval.core.files.json_files import MAX_LINE_CHARS
from face_eval.core.schema import Schema
from face_eval.core.vocabulary import DEFAULT_TASK
from face_eval.store.exchange.drafts import Drafts
from face_eval.store.exchange.ledger import Ledger
from face_eval.store.exchange.line import Line, judged_fields, near_misses, own_fields
from face_eval.store.exchange.sample import sample_of


@dataclass
class Imported:
    """What an import did. `statuses` counts the new replies, and `known` those that the logs had."""

    statuses: Counter[str] = field(default_factory=Counter)
    known: int = 0
    runs: int = 0
    had_verdicts: bool = False
    unread: set[str] = field(default_factory=set)


def import_transcripts(
    path: Path, log_dir: Path, schema: Schema, lines: Mapping[str, type[Line]]
) -> Imported:
    """Add to `log_dir` the replies that it lacks. If any line is bad, raise them all and add nothing."""
    problems, ledger, imported = ProblemList(), Ledger(log_dir, schema), Imported()
    with Drafts(log_dir) as drafts:
        for number, text in _numbered_lines(path):
            with problems.gathering(f"{path}, line {number}"):
                sample = _sample(text, imported, schema, lines)
                if not ledger.admit(sample, number):
                    imported.known += 1
                elif not problems.found:
                    imported.statuses[sample.metadata["status"]] += 1
                    drafts.add(sample, len(text))
        problems.raise_first()
        if not imported.statuses and not imported.known:
            raise FileProblems([f"{path}: has no lines"])
        imported.runs = drafts.publish()
    return imported


def _numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Unparsed, so that a broken line does not hide the ones after it."""
    number = 0
    with reading(path), path.open(encoding="utf-8") as file:
        while text := file.readline(MAX_LINE_CHARS + 1):
            number += 1
            if len(text) > MAX_LINE_CHARS:
                raise FileProblems(
                    [f"{path}, line {number}: over the limit of {MAX_LINE_CHARS:,} characters"]
                )
            if text := text.removeprefix("\ufeff").strip():
                yield number, text


def _sample(text: str, imported: Imported, schema: Schema, lines: Mapping[str, type[Line]]) -> EvalSample:
    """Notes in `imported` what the line holds that is not read."""
    try:
        data = parse_json(text)
    except ValueError as error:
        raise FileProblems([str(error)]) from None
    if not isinstance(data, dict):
        raise FileProblems(["not a JSON object. The file has one object a line, with no list around them"])
    kind = _line_type(data, lines)
    if misnamed := list(near_misses(data, kind, schema)):
        raise FileProblems(misnamed)
    imported.had_verdicts |= any(
        data.get(name) not in (None, {}) for name in (*judged_fields(schema), "monitors")
    )
    imported.unread.update(own_fields(data, kind, schema))
    fields = {name: value for name, value in data.items() if name in kind.model_fields}
    source_id = data.get("id") if data.get("source_id") is None else data["source_id"]
    fields["source_id"] = None if source_id is None else str(source_id)
    return sample_of(validate(fields, kind, ""))


def _line_type(data: dict[str, Any], lines: Mapping[str, type[Line]]) -> type[Line]:
    try:
        return lines[one_of(lines).read(str(data.get("task"))) or DEFAULT_TASK]
    except ValueError:
        raise FileProblems([f"task: expected {' or '.join(lines)}"]) from None
