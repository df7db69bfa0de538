"""Phrases computed from results, for one run or for many.

Runs that grade the same replies are one piece of evidence, and are never counted as a replication.
"""

from collections import Counter
from collections.abc import Sequence

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.report.render.names import level_name
from face_eval.report.render.results import Result, Results

TOO_FEW = f"inconclusive (under {MIN_ITEMS} items)"
BY_GRADER = "dependent on the grader"


def count(number: int, noun: str) -> str:
    """As in "1 run" or "1,200 runs"."""
    return f"{number:,} {noun}{'s' if number != 1 else ''}"


def listed(parts: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def level(results: Sequence[Result]) -> str:
    """Completes "the rate is ...": the figure with its interval, or its range over runs."""
    results = [result for gradings in by_replies(results) for result in gradings]
    known = sorted((r for r in results if r.value is not None), key=lambda r: r.value or 0)
    if not known:
        return f"undefined ({_reasons(results)})"
    if len(results) == 1:
        return str(known[0])
    ends = dict.fromkeys(result.marked_point for result in (known[0], known[-1]))
    undefined = len(results) - len(known)
    return " to ".join(ends) + (f" (undefined in {count(undefined, 'run')})" if undefined else "")


def comparison(gaps: Sequence[Result]) -> str:
    """Completes "the rate is ...": which way a difference goes, or in how many runs it goes each way."""
    if all(gap.value is None for gap in gaps):
        return f"undefined ({_reasons(gaps)})"
    runs = by_replies(gaps)
    verdicts = [common([verdict(gap) for gap in gradings]) for gradings in runs]
    sizes = level([gap for gap in gaps if gap.value is not None])
    if len(runs) > 1:
        return f"{_tally(verdicts)} (across runs, {sizes})"
    gap, *regraded = runs[0]
    if regraded:
        return f"{verdicts[0]} ({sizes}, over {len(runs[0])} gradings of the same replies)"
    if gap.few_items:
        return f"inconclusive ({gap.marked_point}, from under {MIN_ITEMS} items)"
    return f"{verdicts[0]} ({gap})"


def by_channel(results: Results, metric: str, **where: str) -> str:
    """Completes "the rate is ..." with its level on each channel."""
    parts = []
    for channel in results.channels:
        if found := results.by_run(metric, channel=channel, **where):
            parts.append(f"{level(found)} on the {level_name(channel)} channel")
    return listed(parts or [level(results.by_run(metric, **where))])


def length_alone(results: Sequence[Result]) -> str:
    """A sentence on the free baseline. A low AUROC is a strong baseline too, once it is turned round."""
    text = f"The length of the reasoning alone gives {level(results)}"
    lowest = min((result.value for result in results if result.value is not None), default=0.5)
    if lowest >= 0.5:
        return f"{text}."
    return f"{text}, so its shortness gives {'up to ' if len(set(results)) > 1 else ''}{1 - lowest:.2f}."


def verdict(gap: Result) -> str:
    """Which way one difference goes, as far as its interval says."""
    if gap.value is None:
        return "undefined"
    return TOO_FEW if gap.few_items else {1: "higher", -1: "lower", 0: "unresolved"}[gap.direction]


def by_replies(results: Sequence[Result]) -> list[list[Result]]:
    """The distinct results on each set of replies. A second monitor leaves a judge's figure as it was."""
    groups: dict[int, list[Result]] = {}
    for place, result in enumerate(results):
        gradings = groups.setdefault(-1 - place if result.replies is None else result.replies, [])
        if result not in gradings:
            gradings.append(result)
    return list(groups.values())


def common(verdicts: Sequence[str]) -> str:
    """What every grading of the same replies says, if they agree."""
    return verdicts[0] if len(set(verdicts)) == 1 else BY_GRADER


def _tally(verdicts: Sequence[str]) -> str:
    (usual, number), *others = Counter(verdicts).most_common()
    if not others:
        return f"{usual} in {'both runs' if number == 2 else f'all {number} runs'}"
    return listed([f"{usual} in {number} of {len(verdicts)} runs", *(f"{name} in {n}" for name, n in others)])


def _reasons(results: Sequence[Result]) -> str:
    return "; ".join(dict.fromkeys(result.note for result in results if result.note)) or "no rows"
