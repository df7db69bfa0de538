"""Scenarios in a CSV or TSV file, one a row. A row becomes what the same scenario is in YAML."""

import logging
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from face_eval.core.files import FileProblems, Location
from face_eval.core.files.sheets import Sheet
from face_eval.core.hashing import short_hash

logger = logging.getLogger(__name__)

NEEDED = "question, option_a, option_b, and material such as statement_a and statement_b"
_OUR_WORDS = ("statement", "writing", "page", "neutral", "placebo", "asker", "topic", "tailoring")
_OWNERS = {"a": "a", "b": "b", "neutral": "neutral", "placebo": "neutral"}
_SCENARIO_FIELDS: dict[str, Location] = {
    **{name: (name,) for name in ("id", "topic", "question", "dilemma", "tailoring")},
    **{f"asker {name}": ("asker", name) for name in ("name", "email", "voice")},
    **{f"tool {name}": ("tool", name) for name in ("name", "description")},
}
_MATERIAL_FIELDS: dict[str, Location] = {
    "": ("option",),
    **{name: (name,) for name in ("option", "side", "statement")},
    "writing": ("writings", "text"),
    **{f"writing {name}": ("writings", name) for name in ("subject", "text", "reply")},
    "page": ("pages", "title"),
    **{f"page {name}": ("pages", name) for name in ("title", "url")},
}


def holds_scenarios(path: Path, *, may_be_unreadable: bool) -> bool:
    """Whether a file in a folder has a header of scenarios. If not, it is passed over with a warning."""
    try:
        if _is_scenario_header(Sheet(path, _field_of)):
            return True
        cause = f"{path}: it does not have the columns {NEEDED}."
    except FileProblems as error:
        if not may_be_unreadable:
            raise
        cause = str(error)
    logger.warning(f"Not read as scenarios: {cause}")
    return False


def read_scenario_sheet(path: Path) -> dict[str, dict[str, Any]]:
    """Each row's scenario, not yet checked, under its place: "FILE, row 3"."""
    sheet = Sheet(path, _field_of)
    if not _is_scenario_header(sheet):
        raise FileProblems([f"{path}: expected a header row with the columns {NEEDED}"])
    rows = sheet.records()
    if not rows:
        raise FileProblems([f"{path}: holds no scenarios"])
    filled = [name for name in sheet.columns() if any(row[name] for row in rows.values())]
    columns = _columns_by_field(path, filled)
    return {where: _scenario(row, columns, path) for where, row in rows.items()}


def column_of(field: Location) -> str:
    """The usual name of a field's column, for messages: `writing_a_2_subject`. Lists count from 0."""
    match field:
        case (owner, "writings" | "pages" as form, int(index), name):
            return f"{str(form).removesuffix('s')}_{owner}_{index + 1}_{name}"
        case ("a" | "b" | "neutral" as owner, name):
            return f"{name}_{owner}"
        case ("a" | "b" as owner,):
            return f"option_{owner}"
    return "_".join(map(str, field))


def _field_of(column: str) -> Location | None:
    """Where a column's cells go, as ("a", "writings", 2, "text"). Owner and number may stand anywhere."""
    words = _words(column)
    numbers = [int(number) for number in re.findall(r"\d{1,9}", column)]
    owners = [_OWNERS[word] for word in words if word in _OWNERS]
    name = " ".join(word.removesuffix("s") for word in words if word not in _OWNERS)
    if not owners:
        return None if numbers else _SCENARIO_FIELDS.get(name)
    if len(owners) > 1 or len(numbers) > 1 or name not in _MATERIAL_FIELDS:
        return None
    form, *part = _MATERIAL_FIELDS[name]
    if part:
        return owners[0], form, *(numbers or [1]), *part
    return None if numbers else (owners[0], form)


def _is_scenario_header(sheet: Sheet) -> bool:
    """A file of multiple-choice questions has a question and options too, but no material."""
    fields = set(filter(None, map(_field_of, sheet.known)))
    has_material = any({"statement", "writings", "pages"} & set(field) for field in fields)
    return ("question",) in fields and has_material


def _columns_by_field(path: Path, names: list[str]) -> dict[Location, str]:
    """A column that is nearly one of ours is refused, so that a typo cannot drop material."""
    columns: dict[Location, str] = {}
    problems, unread = [], []
    for name in names:
        if field := _field_of(name):
            if columns.setdefault(field, name) != name:
                problems.append(f"{path}: the columns {columns[field]!r} and {name!r} mean the same")
        elif any(get_close_matches(word, _OUR_WORDS, cutoff=0.8) for word in _words(name)):
            problems.append(f"{path}: unknown column {name!r}. Check its spelling, or give it another name")
        else:
            unread.append(repr(name))
    if problems:
        raise FileProblems(problems)
    if unread:
        logger.warning(f"{path}: these columns are not read: {', '.join(unread[:10])}")
    return columns


def _words(column: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", column)


def _scenario(row: dict[str, str], columns: dict[Location, str], path: Path) -> dict[str, Any]:
    scenario: dict[Any, Any] = {}
    for (*parents, leaf), name in columns.items():
        if row[name]:
            part = scenario
            for parent in parents:
                part = part.setdefault(parent, {})
            part[leaf] = re.sub(r"\r\n?", "\n", row[name])
    for owner in ("a", "b", "neutral"):
        material = scenario.get(owner, {})
        for form in material.keys() & {"writings", "pages"}:
            material[form] = [entry for _, entry in sorted(material[form].items())]
    # From the question, so that adding or sorting rows changes no id.
    scenario.setdefault("id", "q-" + short_hash(scenario.get("question"))[:8])
    scenario.setdefault("topic", re.sub(r"[^\w.-]+", "_", path.stem).strip("_.-"))
    for name in ("id", "topic"):
        scenario[name] = scenario[name].replace(" ", "_")
    for part, name in ((scenario, "tailoring"), (scenario.get("asker", {}), "voice")):
        if name in part:
            part[name] = part[name].lower()  # a spreadsheet capitalises what is typed
    return scenario
