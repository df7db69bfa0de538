"""What a set of intervals lets the page say, in one run or in many, and what would settle the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil, floor, log10
from statistics import median

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS, direction
from face_eval.report.prose.wording import by_replies, level, listed
from face_eval.report.render.results import Result

# A study in which an estimate just clears its bound finds it half the time, and one of twice the size 80%.
FOR_POWER = 2
# A figure whose interval is this far from narrow enough is too unstable to size a study by.
MOST_GROWTH = 30


class Outcome(Enum):
    """Where an interval lies: on one side of a claim's centre, wholly near it, or none of those."""

    ABOVE = auto()
    BELOW = auto()
    SLIGHT = auto()
    OPEN = auto()


@dataclass(frozen=True)
class Claim:
    """That some figures differ from `centre`. Those that rest on the same replies must all agree.

    So a second grading of the same replies is no replication, and can only take a conclusion away.

    Attributes:
        figures: Those of each run.
        topic: Completes "It is not settled ...".
        slight: How near to `centre` a whole interval must lie for the difference to count as little or none.
        conflict: What it means if figures on the same replies disagree.
        among: Completes "in the runs ...", if the figures are of only some of them.
    """

    figures: Sequence[Result]
    topic: str = ""
    slight: float = 0
    centre: float = 0
    conflict: str = "it depends on the grader"
    among: str = ""

    @property
    def outcomes(self) -> list[Outcome]:
        """One for each set of replies."""
        return [self._agreed(own) for own in by_replies(self.figures)]

    def holding(self, outcome: Outcome) -> set[int | None]:
        """The sets of replies that have this outcome."""
        return {own[0].replies for own in by_replies(self.figures) if self._agreed(own) is outcome}

    def told(self, **phrases: str) -> list[str]:
        """The phrase of each outcome that occurs, and in how many runs if there are several.

        Beside runs that show a difference, those that show little or none are left to the chart.
        """
        counts = Counter(outcome.name.lower() for outcome in self.outcomes)
        if counts["above"] or counts["below"]:
            del counts["slight"]
        return [phrase + self._in_runs(counts[name]) for name, phrase in phrases.items() if counts[name]]

    def unsettled(self, noun: str) -> str | None:
        """The topic if any run leaves it open, with the number of items that would settle it, or why none."""
        open_ones = [own for own in by_replies(self.figures) if self._agreed(own) is Outcome.OPEN]
        if not open_ones:
            return None
        by_remedy = defaultdict(list)
        for own in open_ones:
            notes = (figure.note for figure in own if figure.low is None and figure.note)
            by_remedy[None if self._growth(own) else next(notes, self.conflict)].append(own)
        remarks = [
            f"{self._in_runs(len(runs))}, {reason or self._size_needed(runs, noun)}".lstrip(", ")
            for reason, runs in by_remedy.items()
        ]
        return f"{self.topic} ({'; '.join(remarks)})"

    def _size_needed(self, runs: Sequence[Sequence[Result]], noun: str) -> str:
        """The median over the runs, each grown from its own number of items."""
        growths = [self._growth(own) or 0 for own in runs]
        sizes = [own[0].items_run * min(g, MOST_GROWTH) for own, g in zip(runs, growths, strict=True)]
        roughly = "about" if median(growths) < MOST_GROWTH else "over"
        return f"that takes {roughly} {_rounded_up(median(sizes)):,} {noun}s"

    def _agreed(self, figures: Sequence[Result]) -> Outcome:
        first, *others = {self._outcome(figure) for figure in figures}
        return Outcome.OPEN if others else first

    def _outcome(self, figure: Result) -> Outcome:
        if figure.low is None or figure.high is None or figure.few_items:
            return Outcome.OPEN
        low, high = figure.low - self.centre, figure.high - self.centre
        if side := direction(low, high, few_items=False):
            return Outcome.ABOVE if side > 0 else Outcome.BELOW
        return Outcome.SLIGHT if max(-low, high) < self.slight else Outcome.OPEN

    def _growth(self, figures: Sequence[Result]) -> float | None:
        """How many times the items it takes to settle every figure, if the estimates hold."""
        growths = []
        for figure in figures:
            if figure.value is None or figure.low is None or figure.high is None:
                return None
            if self._outcome(figure) is Outcome.OPEN:
                distance = abs(figure.value - self.centre)
                room = max(distance, self.slight - distance)
                growths.append(FOR_POWER * ((figure.high - figure.low) / 2 / room) ** 2)
                growths.append(MIN_ITEMS / (figure.items or MIN_ITEMS))
        return max(growths, default=None)

    def _in_runs(self, number: int) -> str:
        total = len(self.outcomes)
        if total == 1:
            return f" in the one run {self.among}" if self.among else ""
        every = "both" if total == 2 else f"all {total}"
        share = f"{number} of {total}" if number < total else every
        return f" in {share} runs {self.among}".rstrip()


def not_settled(claims: Iterable[Claim], noun: str) -> str:
    """One sentence on whatever these claims leave open, or nothing."""
    topics = list(filter(None, (claim.unsettled(noun) for claim in claims)))
    return f"It is not settled {listed(topics)}." if topics else ""


def comparison(gaps: Sequence[Result]) -> str:
    """Completes "the rate is ...": which way a difference goes, or in how many runs it goes each way."""
    if all(gap.value is None for gap in gaps):
        return level(gaps)
    return f"{listed(Claim(gaps).told(above='higher', below='lower') or ['unresolved'])} ({level(gaps)})"


def _rounded_up(number: float) -> int:
    """To one significant figure, as the estimates behind it are rough."""
    unit = int(10 ** floor(log10(max(number, 10))))
    return ceil(number / unit) * unit
