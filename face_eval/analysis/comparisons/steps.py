"""Which runs make a series: one at each training step, alike in prompt and graders."""

from collections.abc import Mapping, Sequence
from numbers import Integral

from face_eval.analysis.comparisons.pairing import ALIKE, contents, grouped
from face_eval.analysis.runs import Run, Samples
from face_eval.core.errors import UsageError

# A checkpoint that was run at several values of one of these is in a series for each.
VARIANTS = ("content", "reasoning", "effort", "weights", "sampling", "config")

Steps = dict[int, Run]


def step_runs(samples: Samples, models: Mapping[int, str], *, across_content: bool) -> list[Steps]:
    """A series for each task, prompt, judge and monitor that the model of every step was run with."""
    models = _in_order(models)
    own = [run for run in samples.runs if run.keys["model"] in models.values()]
    runs, followed = [run.keys for run in own], [run.described for run in own if run.statistics.series]
    for step, model in models.items():
        if not any(run["model"] == model for run in followed):
            tasks = ", ".join(sorted({str(run["task"]) for run in runs if run["model"] == model}))
            raise UsageError(
                f"Step {step} ({model}) has no run of an experiment with a series: it has {tasks}."
            )
    found = []
    for alike in grouped(followed, ALIKE):
        for members in _variants(alike):
            by_model = {run["model"]: run for run in members}
            if len(by_model) == len(models):
                found.append({step: by_model[model] for step, model in models.items()})
    if not found:
        raise UsageError(f"No series has a run at every step: {_obstacles(followed, models)}.")
    if not across_content:
        for steps in found:
            if not samples.sent_alike(list(steps.values())):
                _require_one_content(steps)
    return found


def _in_order(models: Mapping[int, str]) -> dict[int, str]:
    first_steps: dict[str, int] = {}
    for step, model in models.items():
        if not isinstance(step, Integral) or step < 0:
            raise UsageError(f"A step is a whole number from 0, not {step!r}.")
        if first_steps.setdefault(model, step) != step:
            raise UsageError(f"{model} is given for both step {first_steps[model]} and step {step}.")
    return {int(step): models[step] for step in sorted(models)}


def _variants(runs: list[Run], keys: Sequence[str] = VARIANTS) -> list[list[Run]]:
    """Groups with at most one run of each model, told apart by as few settings as that takes."""
    for place, key in enumerate(keys):
        if len(grouped(runs, ["model", key])) > len(grouped(runs, ["model"])):
            parts = [_variants(group, keys[place + 1 :]) for group in grouped(runs, [key])]
            return [group for part in parts for group in part]
    return [runs]


def _obstacles(runs: Sequence[Run], models: Mapping[int, str]) -> str:
    """The first key in which the steps' runs differ, with each step's values."""
    for key in (*ALIKE, *VARIANTS):
        values = {}
        for step, model in models.items():
            values[step] = sorted({run[key] or "none" for run in runs if run["model"] == model})
        is_obstacle = key in ALIKE or any(len(own) > 1 for own in values.values())
        if is_obstacle and not set.intersection(*map(set, values.values())):
            each = "; ".join(f"step {step} has {' and '.join(own)}" for step, own in values.items())
            return f"they share no {key} ({each})"
    return "they share no one combination of prompt, judge, monitor and settings"


def _require_one_content(steps: Steps) -> None:
    if len(contents(list(steps.values()))) > 1:
        each = ", ".join(
            f"step {step} has {run['content'] or 'none on record'}" for step, run in steps.items()
        )
        raise UsageError(
            f"The steps were run on different content ({each}), so a change could come from the scenarios or "
            "templates. Run all on the same, or add --across-content to draw the series anyway."
        )
