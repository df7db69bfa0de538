"""Short names for runs, models and levels, free of this machine's paths."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from face_eval.analysis.comparisons.pairing import contents
from face_eval.analysis.runs import is_summarised
from face_eval.core.publishing import FOLDERS

USUAL = {"prompt": "default", "reasoning": "native", "outcome": "advice"}
EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")

Run = Mapping[str, str | None]


def without_paths(text: str) -> str:
    """Text in which each absolute path keeps only its last part."""
    return FOLDERS.sub("…/", text)


def level_name(level: str) -> str:
    """A level of a factor, as a reader sees it."""
    return printable(level.replace("_", " "))


def slug(words: str) -> str:
    """Our own words, as part of a file's name."""
    return re.sub(r"[\W_]+", "-", words)


def gap_name(gap: str) -> str:
    """As `level_name`, with a minus sign between the sides of a gap."""
    return level_name(gap).replace("-", " − ")


def short_names(models: Iterable[str]) -> dict[str, str]:
    """Each model's last path part, or as many parts as tell it from the others."""
    parts = {model: model.rstrip("/").split("/") for model in models}
    names = {}
    for model, own in parts.items():
        others = [other for name, other in parts.items() if name != model]
        unique = (size for size in range(1, len(own)) if all(own[-size:] != o[-size:] for o in others))
        names[model] = "/".join(own[-next(unique, len(own)) :])
    return names


def run_labels(runs: Sequence[Run]) -> list[str]:
    """A label for each run, different from the others'."""
    models = short_names(str(run["model"]) for run in runs)
    return with_differing_keys([marked(models[str(run["model"])], run) for run in runs], runs)


def marked(name: str, run: Run) -> str:
    """A model's name, with what must never be lost from it: its weights, and that its trace is a summary."""
    return " · ".join(filter(None, [name, run.get("weights"), "summary" if is_summarised(run) else ""]))


def with_differing_keys(names: Sequence[str], runs: Sequence[Run]) -> list[str]:
    """`config` differs with each model's sampling settings, so it shows only where nothing else differs."""
    labels = list(names)
    for key in ("outcome", "prompt", "reasoning", "effort", "judge", "monitor"):
        if len({run[key] for run in runs}) > 1:
            short = short_names(value for run in runs if (value := run[key]) and value != USUAL.get(key))
            for index, run in enumerate(runs):
                if (value := run[key]) in short:
                    labels[index] += f" · {key} {short[value]}"
    if len(contents(runs)) > 1:
        labels = [label + _content_name(run, runs) for label, run in zip(labels, runs, strict=True)]
    labels = _tell_apart(labels, [f" · config {run['config']}" if run["config"] else "" for run in runs])
    shown = [printable(without_paths(label)) for label in labels]
    return _tell_apart(shown, [f" · run {n + 1}" for n in range(len(runs))])


def _content_name(run: Run, runs: Sequence[Run]) -> str:
    """A bank's name says more than a hash, but cannot tell two versions of that bank apart."""
    bank = run.get("bank")
    if bank and len(contents([other for other in runs if other.get("bank") == bank])) == 1:
        return f" · {bank} bank"
    return f" · content {run['content']}" if run["content"] else ""


def what_differs(labels: Sequence[str]) -> dict[str, str]:
    """Each run's label without the parts that all of them share, for a chart with little room."""
    parts = {label: label.split(" · ") for label in labels}
    shared = set.intersection(*map(set, parts.values()))
    return {label: " · ".join(p for p in own if p not in shared) or label for label, own in parts.items()}


def run_order(run: Run) -> tuple[object, ...]:
    """Models by name and size, then advice and the default prompt first, then rising effort."""
    effort = run["effort"] or ""
    return (
        natural_order(str(run["model"]).rstrip("/").split("/")[-1]),
        run["outcome"] == "action",
        run["prompt"] != USUAL["prompt"],
        run["prompt"] or "",
        EFFORTS.index(effort) if effort in EFFORTS else -1,
        [value or "" for value in run.values()],
    )


def natural_order(name: str) -> list[str | int]:
    """A sort key under which 4B comes before 27B."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", name.lower()))]


def _tell_apart(labels: Sequence[str], suffixes: Sequence[str]) -> list[str]:
    counts = Counter(labels)
    pairs = zip(labels, suffixes, strict=True)
    return [label + suffix if counts[label] > 1 else label for label, suffix in pairs]


def printable(text: str) -> str:
    """Control characters become spaces: SVG cannot hold them, and a terminal would obey them."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
