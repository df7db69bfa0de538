"""The models or the monitor that a name in `--compare` or `--series` stands for."""

from collections.abc import Collection, Mapping, Sequence

from face_eval.analysis.comparisons.pairing import ModelGroup
from face_eval.analysis.monitoring.monitor_sets import MonitorSet
from face_eval.core.errors import UsageError
from face_eval.report.render.names import short_names
from face_eval.serving.catalogue.load import select


def find_sides(
    compare: Sequence[tuple[str, str]], models: Collection[str], sets: Sequence[MonitorSet]
) -> tuple[list[tuple[ModelGroup, ModelGroup]], list[tuple[str, str]]]:
    """The pairs of models and the pairs of monitors. Two names that could be either are models."""
    of_models, of_monitors = [], []
    monitors = {name for each in sets for name in each.monitors}
    for a, b in dict.fromkeys(compare):
        try:
            of_models.append((find_group(a, models), find_group(b, models)))
        except UsageError as error:
            if not monitors:
                raise
            if not (_ending_in(a, monitors) and _ending_in(b, monitors)):
                known = ", ".join(sorted(monitors))
                raise UsageError(f"{error} Or give two of the monitors: {known}.") from None
            of_monitors.append(_two_monitors(_only(a, monitors), _only(b, monitors), sets))
    return of_models, list(dict.fromkeys(of_monitors))


def _two_monitors(a: str, b: str, sets: Sequence[MonitorSet]) -> tuple[str, str]:
    if a == b:
        raise UsageError(f"Cannot compare the monitor {a} with itself.")
    if not any(a in each.monitors and b in each.monitors for each in sets):
        raise UsageError(f"The monitors {a} and {b} did not score the same replies under one judge.")
    return a, b


def _only(name: str, names: Collection[str]) -> str:
    matches = [name] if name in names else _ending_in(name, names)
    if len(matches) > 1:
        raise UsageError(f"{name!r} could be {' or '.join(matches)}. Give the full name.")
    return matches[0]


def find_group(name: str, models: Collection[str]) -> ModelGroup:
    """`name` is a model in full, the end of its path, a catalogue name or a family."""
    if _ending_in(name, models):
        model = _only(name, models)
        return ModelGroup(short_names(models)[model], [model])
    if members := [model for entry in select(name) for model in _ending_in(entry.id, models)]:
        return ModelGroup(name, members)
    raise UsageError(
        f"No run is of the model or family {name!r}. The models are: {', '.join(sorted(models))}."
    )


def find_steps(series: Mapping[int, str], models: Collection[str]) -> dict[int, str]:
    """The model of each step, in full."""
    found = {}
    for step, name in series.items():
        # A shell completes a checkpoint's folder with a slash.
        group = find_group(name if name in models else name.rstrip("/"), models)
        if len(group.models) > 1:
            raise UsageError(f"A step is one model, but {name!r} is {' and '.join(group.models)}.")
        found[step] = group.models[0]
    return found


def _ending_in(name: str, models: Collection[str]) -> list[str]:
    return sorted(model for model in models if f"/{model}".lower().endswith(f"/{name}".lower()))
