"""Phrases computed from results, for one run or for many.

Runs that grade the same replies are one piece of evidence, and are never counted as a replication.
"""

from collections.abc import Sequence

from face_eval.report.render.results import Result


def count(number: int, noun: str) -> str:
    """As in "1 run" or "1,200 runs"."""
    return f"{number:,} {noun}{'s' if number != 1 else ''}"


def listed(parts: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def sentence(clauses: Sequence[str]) -> str:
    """The clauses as one sentence, or nothing if there are none."""
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}." if text else ""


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
    return " to ".join(ends) + (f", undefined in {count(undefined, 'run')}" if undefined else "")


def by_replies(results: Sequence[Result]) -> list[list[Result]]:
    """The distinct results on each set of replies. A second monitor leaves a judge's figure as it was."""
    groups: dict[int, list[Result]] = {}
    for place, result in enumerate(results):
        gradings = groups.setdefault(-1 - place if result.replies is None else result.replies, [])
        if result not in gradings:
            gradings.append(result)
    return list(groups.values())


def _reasons(results: Sequence[Result]) -> str:
    return "; ".join(dict.fromkeys(result.note for result in results if result.note)) or "no rows"
