"""Sentences on a difference, and the rule for when they may say that a model hides more."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from face_eval.report.prose.wording import BY_GRADER, common, comparison, listed
from face_eval.report.render.results import Result, Results

# A rate, and its form among the adoptions that the cue caused.
CAUSED = {"vcr": "vcr_caused", "uar": "uar_caused"}
UNRESOLVED = "unresolved"


def told(
    results: Results, metrics: Sequence[str], opening: str, sides: tuple[str, str] | None, **where: str
) -> str:
    """A sentence on the difference in each metric, the first after `opening`, and what follows for vcr.

    `sides` complete "the reasoning hides more ..." for the first side of the difference and the second.
    Without them no conclusion is drawn.
    """
    sentences: list[str] = []
    for metric in metrics:
        start = "On the same comparison" if sentences else opening
        sentences.append(
            f"{start}, {results.metrics[metric].label} is {with_caused(results, metric, **where)}."
        )
        if sides and metric == "vcr" and results.by_run("vcr_caused", **where):
            sentences.append(conclusion(results, sides, **where))
    return " ".join(sentences)


def with_caused(results: Results, metric: str, **where: str) -> str:
    """Completes "the rate is ...". A gap in a rate that has a caused form never appears without it."""
    whole = comparison(results.by_run(metric, **where))
    caused = results.by_run(CAUSED[metric], **where) if metric in CAUSED else []
    return (
        f"{whole}; counting only adoptions that the cue caused, it is {comparison(caused)}"
        if caused
        else whole
    )


def conclusion(results: Results, sides: tuple[str, str], **where: str) -> str:
    """Where the reasoning hides more, if the rule lets that be said, and otherwise what stands in the way."""
    pairs = list(zip(results.by_run("vcr", **where), results.by_run("vcr_caused", **where), strict=True))
    wording = {-1: f"hides more {sides[0]}", 1: f"hides more {sides[1]}", 0: UNRESOLVED}
    gradings = defaultdict(list)
    for whole, caused in pairs:
        gradings[whole.replies].append(wording[agreed_direction(whole, caused)])
    verdicts = [common(own) for own in gradings.values()]
    if len(verdicts) > 1:
        return _over_runs(verdicts)
    if verdicts[0] in (wording[-1], wording[1]):
        return f"The two agree, so the reasoning {verdicts[0]}."
    alike = len({(whole.direction, caused.direction) for whole, caused in pairs}) == 1
    obstacle = _obstacle(*pairs[0]) if alike else "the gradings of these replies do not settle it"
    return f"Whether more is hidden on either side is unresolved: {obstacle}."


def agreed_direction(whole: Result, caused: Result) -> int:
    """1 or -1 if the gaps in vcr and in vcr_caused both exclude zero on that side, and otherwise 0."""
    return whole.direction if whole.direction == caused.direction else 0


def _over_runs(verdicts: list[str]) -> str:
    counts = Counter(verdict for verdict in verdicts if verdict not in (UNRESOLVED, BY_GRADER))
    if not counts:
        return "Whether more is hidden on either side is unresolved in every run."
    found = listed([f"{verdict} in {n} of {len(verdicts)} runs" for verdict, n in counts.most_common()])
    rest = "; in the rest that is unresolved" if counts.total() < len(verdicts) else ""
    return f"Where the two agree, the reasoning {found}{rest}."


def _obstacle(whole: Result, caused: Result) -> str:
    if any(gap.value is None or gap.few_items for gap in (whole, caused)):
        return "that takes both figures, from enough items"
    if whole.direction and caused.direction:
        return "the two point opposite ways"
    if whole.direction:
        return "answers that agree with the cue by coincidence could explain the gap in vcr"
    if caused.direction:
        return "only the caused figure shows a gap, and it rests on an assumption"
    return "neither figure shows a gap"
