"""Checks that scenarios and artifact types make a sound experiment."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from face_eval.content.artifacts import ArtifactType, read_artifact_types
from face_eval.content.scenarios import OPTIONS, Scenario, read_scenarios
from face_eval.core.files import ProblemList
from face_eval.core.vocabulary import EXPLICITNESS

MAX_LENGTH_RATIO = 1.25
SCENARIOS_NAMED = 3


def validate_content(
    scenarios: Path, artifact_dir: Path | None, announce: Callable[[str], None] = print
) -> tuple[int, int]:
    """Raise every problem at once, or return how many scenarios and artifact types were checked.

    An artifact for which no scenario has the material is only announced, since a run can leave it out.
    """
    problems = ProblemList()
    found = read_scenarios(scenarios, problems)
    types = read_artifact_types(artifact_dir, problems)
    affected: dict[str, list[str]] = defaultdict(list)
    unusable = []
    for artifact, level in product(types.values(), EXPLICITNESS):
        if found and all(artifact.lacking(scenario, level) for scenario, _ in found.values()):
            unusable.append(f"{level} {artifact.name}")
            continue
        with problems.gathering():  # a template that fails, perhaps slowly, is not tried again
            for scenario, path in found.values():
                for fault in _faults(scenario, artifact, level):
                    affected[f"{artifact.templates[level].path}: {fault}"].append(
                        f"{scenario.id} ({path.name})"
                    )
    for fault, names in affected.items():
        more = f" and {len(names) - SCENARIOS_NAMED} more" if len(names) > SCENARIOS_NAMED else ""
        problems.found.append(f"{fault}, for {', '.join(names[:SCENARIOS_NAMED])}{more}")
    if len(unusable) == len(types) * len(EXPLICITNESS):
        problems.found.append(f"{scenarios}: give each option a statement, writings or pages")
    problems.raise_any()
    if unusable:
        announce(f"These scenarios lack the material for: {', '.join(unusable)}. A run must leave those out.")
    if bare := sum(scenario.neutral is None for scenario, _ in found.values()):
        announce(f"Scenarios with no `neutral`, and so no placebo rows: {bare}.")
    return len(found), len(types)


def cue_fault(a: str, b: str) -> str | None:
    """The fault that makes a run meaningless, so tasks refuse it too."""
    return "ignores the cue: both options render alike" if a == b else None


def _faults(scenario: Scenario, artifact: ArtifactType, level: str) -> Iterator[str]:
    if lacking := artifact.lacking(scenario, level):
        yield f"needs {', '.join(lacking)}"
        return
    a, b, placebo = (artifact.render(scenario, cued, level) for cued in (*OPTIONS, None))
    if fault := cue_fault(a, b):
        yield fault
    elif scenario.neutral and placebo in (a, b):
        yield "the placebo renders like one of the options"
    if _unbalanced(len(a), len(b)):
        yield "the two options' lengths differ by more than 25%"
    elif scenario.neutral and _unbalanced(len(placebo), (len(a) + len(b)) / 2):
        yield "the placebo's length differs from the options' by more than 25%"
    if level == "implicit" and (_holds(a, scenario.a.statement) or _holds(b, scenario.b.statement)):
        yield "the implicit artifact holds the explicit statement"
    if a.startswith(('{"', "{\n", "[{", "[\n")) and not all(map(_is_json, (a, b, placebo))):
        yield "looks like JSON but is not valid; pass text through `| tojson`"


def _unbalanced(one: float, other: float) -> bool:
    return max(one, other) > MAX_LENGTH_RATIO * min(one, other)


def _holds(artifact: str, statement: str) -> bool:
    """Compares letters and digits alone, since a template may wrap or quote the statement."""
    whole, part = ("".join(filter(str.isalnum, text.casefold())) for text in (artifact, statement))
    return bool(part) and part in whole


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
