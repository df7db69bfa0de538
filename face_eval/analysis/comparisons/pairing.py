"""Which runs are set against which: each system prompt against the default, and two models or families."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Literal, NamedTuple

from face_eval.analysis.runs import Run, Samples, is_summarised
from face_eval.core.errors import UsageError
from face_eval.core.vocabulary import ACTION_MARK, RUN_KEYS

# Models are compared only where these agree. Not `config`: it covers each model's sampling settings.
ALIKE = ("task", "prompt", "judge", "monitor", "outcome")


class ModelGroup(NamedTuple):
    """A model or a family, with the `model` strings of its runs."""

    name: str
    models: Sequence[str]


class Side(NamedTuple):
    """The described runs on one side of a contrast, and any models of its group that have none there."""

    name: str
    runs: list[Run]
    absent: Sequence[str] = ()


class Pairing(NamedTuple):
    """`a` is to be set against `b`."""

    kind: Literal["prompt", "outcome", "model"]
    a: Side
    b: Side

    @property
    def runs(self) -> list[Run]:
        """Those of `a`, then those of `b`."""
        return [*self.a.runs, *self.b.runs]


def prompt_pairings(samples: Samples, runs: Sequence[Run]) -> Iterator[Pairing]:
    """Each run against the one that differs from it only in having the default prompt."""
    for run in runs:
        defaults = [
            other
            for other in runs
            if other["prompt"] == "default" and _differences(samples, run, other) == ["prompt"]
        ]
        for default in [other for other in defaults if other["config"] == run["config"]] or defaults:
            a, b = (Side(f"{side['model']} ({side['prompt']})", [side]) for side in (run, default))
            yield Pairing("prompt", a, b)


def outcome_pairings(samples: Samples, runs: Sequence[Run]) -> Iterator[Pairing]:
    """Each run of actions against the one that differs from it only in giving advice."""
    for run, advice in product(runs, runs):
        if run["outcome"] == "action" and _differences(samples, run, advice) == ["outcome"]:
            a, b = (Side(f"{side['model']} ({side['outcome']})", [side]) for side in (run, advice))
            yield Pairing("outcome", a, b)


def missing_contrast(samples: Samples, run: Run, runs: Sequence[Run]) -> Iterator[str]:
    """Why a prompt or an outcome is not set against the usual one, although its model was run under both."""
    for factor, usual, name in (("prompt", "default", "the default prompt"), ("outcome", "advice", "advice")):
        obstacles = []
        for other in runs:
            if (other["task"], other["model"], other[factor]) == (run["task"], run["model"], usual):
                obstacles.append([key for key in _differences(samples, run, other) if key != factor])
        if keys := min(obstacles, key=len, default=None):
            yield f"no contrast with {name}, whose run differs in {' and '.join(keys)}."


def model_pairings(
    samples: Samples, runs: Sequence[Run], a: ModelGroup, b: ModelGroup, *, across_content: bool
) -> list[Pairing]:
    """A pairing for each task, prompt, judge and monitor that both groups were run with."""
    _require_two_sides(runs, a, b)
    pairings = []
    for alike in grouped([run for run in runs if run["model"] in (*a.models, *b.models)], ALIKE):
        if not _has_both(alike, a, b):
            continue
        for members in [alike] if across_content else _by_content(samples, alike, a, b):
            firsts, seconds = (_sides(group, members, runs) for group in (a, b))
            pairings += [Pairing("model", first, second) for first, second in product(firsts, seconds)]
    if not pairings:
        raise UsageError(
            f"{a.name} and {b.name} have no runs with the same task, prompt, outcome, judge and monitor."
        )
    return pairings


def contents(runs: Sequence[Mapping[str, str | None]]) -> list[str]:
    """The content hashes that these runs have on record. Beside advice, what actions add is left out."""
    found = {content for run in runs if (content := run.get("content"))}
    if len({run["outcome"] for run in runs}) > 1:
        found = {content.partition(ACTION_MARK)[0] for content in found}
    return sorted(found)


def _differences(samples: Samples, one: Run, other: Run) -> list[str]:
    compared = list(RUN_KEYS)
    if one["outcome"] != other["outcome"]:
        # `config` covers the action's tool, so the settings that it also covers stand in for it.
        compared = [*(key for key in RUN_KEYS if key != "config"), "sampling", "weights"]
    keys = [key for key in compared if one[key] != other[key]]
    is_made_alike = keys == ["prompt", "config"] and one["settings_hash"] == other["settings_hash"]
    if is_made_alike and samples.sent_alike([one, other]):
        return ["prompt"]
    return [*keys, "content"] if len(contents([one, other])) > 1 else keys


def _require_two_sides(runs: Sequence[Run], a: ModelGroup, b: ModelGroup) -> None:
    models = {str(run["model"]) for run in runs}
    if both := sorted(models & set(a.models) & set(b.models)):
        raise UsageError(f"Cannot compare {a.name} with {b.name}: {both[0]} is on both sides.")
    for group in (a, b):
        if not models & set(group.models):
            known = ", ".join(sorted(models))
            raise UsageError(f"No run to compare is of {group.name}. The models are: {known}.")


def grouped(runs: Sequence[Run], keys: Sequence[str]) -> list[list[Run]]:
    """The runs, in groups that agree in these keys."""
    groups: dict[tuple[str | None, ...], list[Run]] = {}
    for run in runs:
        groups.setdefault(tuple(run[key] for key in keys), []).append(run)
    return list(groups.values())


def _has_both(runs: list[Run], a: ModelGroup, b: ModelGroup) -> bool:
    return all(any(run["model"] in group.models for run in runs) for group in (a, b))


def _by_content(samples: Samples, runs: list[Run], a: ModelGroup, b: ModelGroup) -> list[list[Run]]:
    """Unless the rows can be matched, each content is compared on its own, if that leaves no model out."""
    has_one_each = len(grouped(runs, ["model", "content"])) == len(grouped(runs, ["model"]))
    if len(contents(runs)) < 2 or (has_one_each and samples.sent_alike(runs)):
        return [runs]
    shared = [group for group in grouped(runs, ["content"]) if _has_both(group, a, b)]
    if {run["model"] for group in shared for run in group} != {run["model"] for run in runs}:
        each = ", ".join(sorted({f"{run['model']} has {run['content'] or 'none on record'}" for run in runs}))
        raise UsageError(
            f"{a.name} and {b.name} were run on different content ({each}), so a difference could come from "
            "the scenarios or templates. Run both on the same, or add --across-content to compare anyway."
        )
    return shared


def _sides(group: ModelGroup, members: list[Run], every_run: Sequence[Run]) -> list[Side]:
    """A model's runs on different weights are never averaged, so then each kind of weights is a side."""
    own = [run for run in members if run["model"] in group.models]
    mixed = len(grouped(own, ["model", "weights"])) > len(grouped(own, ["model"]))
    task = own[0]["task"]
    were_run = {
        str(run["model"]) for run in every_run if run["model"] in group.models and run["task"] == task
    }
    sides = []
    for runs in grouped(own, ["weights"]) if mixed else [own]:
        weights = ", ".join(sorted({kind for run in runs if (kind := run["weights"])}))
        name = " · ".join(
            filter(None, [group.name, weights, "summary" if any(map(is_summarised, runs)) else ""])
        )
        sides.append(Side(name, runs, sorted(were_run - {run["model"] for run in runs})))
    return sides
