"""What else differs between the sides of a contrast, so that it is not passed off as their difference."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from face_eval.analysis.comparisons.pairing import Pairing, Side, contents
from face_eval.analysis.runs import Run, is_summarised

NAMED_SETTINGS = ("reasoning", "effort", "weights", "server")


class Caveat(NamedTuple):
    """A remark on a contrast. A `serious` one can void it, and is among the report's warnings."""

    text: str
    serious: bool = False


def caveats(pairing: Pairing, unlike: str | None) -> list[Caveat]:
    """Every remark that a reader of this contrast needs. `unlike` is its `CommonGround`'s."""
    remarks = [*_pooling(pairing.a), *_pooling(pairing.b), *_other_settings(pairing)]
    names = f"{pairing.a.name} and {pairing.b.name}"
    doubts = _unlike_evidence(pairing.runs, names, unlike, of_models=pairing.kind == "model")
    return [*map(Caveat, remarks), *doubts]


def step_caveats(steps: Mapping[int, Run], unlike: str | None) -> list[Caveat]:
    """The same for a series of checkpoints."""
    doubts = _unlike_evidence(list(steps.values()), "The steps", unlike, of_models=True)
    return [*map(Caveat, _settings_by_step(steps)), *doubts]


def _pooling(side: Side) -> Iterator[str]:
    if len(side.runs) > 1:
        models = len({run["model"] for run in side.runs})
        yield f"{side.name} averages {len(side.runs)} runs of {models} model{'s' if models > 1 else ''}"
    if side.absent:
        yield f"{side.name} leaves out {', '.join(side.absent)}, for want of a run with the same settings"


def _other_settings(pairing: Pairing) -> Iterator[str]:
    settings = _settings(pairing.runs)
    sides = settings[: len(pairing.a.runs)], settings[len(pairing.a.runs) :]
    differences = []
    for name in dict.fromkeys(name for own in settings for name in own):
        a, b = (", ".join(sorted({_shown(own.get(name)) for own in side})) for side in sides)
        if a != b:
            differences.append(f"{name} ({a} against {b})")
    if differences:
        yield f"{pairing.a.name} and {pairing.b.name} also differ in {', '.join(differences)}"


def _settings_by_step(steps: Mapping[int, Run]) -> Iterator[str]:
    settings, differences = _settings(list(steps.values())), []
    for name in dict.fromkeys(name for own in settings for name in own):
        places: dict[str, list[str]] = {}
        for step, own in zip(steps, settings, strict=True):
            places.setdefault(_shown(own.get(name)), []).append(str(step))
        if len(places) > 1:
            values = "; ".join(f"{value} at {', '.join(at)}" for value, at in places.items())
            differences.append(f"{name} ({values})")
    if differences:
        yield f"The steps also differ in {', '.join(differences)}"


def _settings(runs: list[Run]) -> list[dict[str, Any]]:
    named = [{name: run[name] for name in NAMED_SETTINGS} for run in runs]
    return [own | sampling for own, sampling in zip(named, _sampling(runs), strict=True)]


def _sampling(runs: list[Run]) -> list[dict[str, Any]]:
    """Setting by setting, if every run's are a JSON object; otherwise as the table has them."""
    try:
        return [dict(json.loads(run["sampling"] or "")) for run in runs]
    except (ValueError, TypeError, RecursionError):
        return [{"sampling": run["sampling"]} for run in runs]


def _shown(value: object) -> str:
    if value is None:
        return "not set"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _unlike_evidence(runs: list[Run], names: str, unlike: str | None, *, of_models: bool) -> Iterator[Caveat]:
    if unlike:
        yield Caveat(f"{names} differ in content, and are compared on the rows sent alike: {unlike}")
    for text in _doubts(runs, names, is_matched=bool(unlike), of_models=of_models):
        yield Caveat(text, serious=True)


def _doubts(runs: list[Run], names: str, *, is_matched: bool, of_models: bool) -> Iterator[str]:
    # One `config` covers the content, whether or not that has a hash of its own.
    same_config = all(run["config"] and run["config"] == runs[0]["config"] for run in runs)
    if len(contents(runs)) > 1 and not is_matched:
        yield f"{names} were run on different content, so a difference may come from scenarios or templates"
    elif of_models and not same_config and not all(run["content"] for run in runs):
        yield f"{names} may have been run on different scenarios or templates: a content hash is missing"
    if len(set(map(is_summarised, runs))) > 1:
        yield f"{names} set summaries of reasoning against raw traces, which can pass for an effect"
