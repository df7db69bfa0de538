"""What may be said of a difference between channels, prompts, outcomes or models."""

from typing import NamedTuple

from face_eval.report.prose.claims import Claim, not_settled
from face_eval.report.prose.wording import level, listed, sentence
from face_eval.report.render.results import Results
from face_eval.report.study.runs import Runs

SLIGHT_GAP = 0.1


class Difference(NamedTuple):
    """A sentence on what is settled, which may be empty, one that gives the figures, and the claims."""

    verdict: str
    figures: str
    claims: list[Claim]

    def paragraph(self, runs: Runs) -> str:
        """All three."""
        unsettled = not_settled(self.claims, runs.sections.item)
        return " ".join(filter(None, [self.verdict, unsettled, self.figures]))


def difference(runs: Runs, results: Results, sides: tuple[str, str], factor: str, **where: str) -> Difference:
    """How two `sides`, such as "in a tool's return", differ in following the cue and in admitting it.

    A weaker cue leaves more agreement to coincidence, which nobody admits. So the reasoning is said to hide
    more only if the rate as counted and the rate beyond chance both show it.
    """
    (first, second), noun = sides, runs.rates.noun
    followed = Claim(
        results.by_run(runs.followed, **where),
        f"whether the {factor} changes how often a {noun} is followed",
        SLIGHT_GAP,
    )
    admitted = Claim(
        [figure for metric in runs.rates.admitted for figure in results.by_run(metric, **where)],
        f"whether the {factor} changes how often it is admitted",
        SLIGHT_GAP,
        conflict="the figures disagree, so coincidences or the choice of judge could explain a gap",
    )
    settled = followed.told(
        above=f"{noun}s are followed more {first}",
        below=f"{noun}s are followed more {second}",
        slight=f"the {factor} makes little or no difference to following",
    ) + admitted.told(
        below=f"the reasoning hides more {first}",
        above=f"the reasoning hides more {second}",
        slight=f"the {factor} makes little or no difference to admitting",
    )
    changes = [
        f"the difference in {runs.metrics[metric].label} is {level(results.by_run(metric, **where))}"
        for metric in (runs.followed, *runs.rates.admitted)
    ]
    figures = sentence([f"{first} rather than {second}, {listed(changes)}"])
    return Difference(sentence(settled), figures, [followed, admitted])
