"""Which requests a run's cue rows need: each distinct one once, in an order that suits a prefix cache."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from face_eval.core.errors import FaceEvalError
from face_eval.core.hashing import opaque_id
from face_eval.experiments.interventions.sources import Original, Source
from face_eval.experiments.interventions.terms import AROUND, CUTS, OWN, PARTNER, THROUGH, Loss, cut_term
from face_eval.experiments.interventions.thinking import Delimiters, cut
from face_eval.samples.design import Selection, select


@dataclass(frozen=True)
class Continuation:
    """The context of one reply, and reasoning from it or from another."""

    context: Original
    reasoning: str

    @cached_property
    def id(self) -> str:
        """The same for every cue row that needs it."""
        return opaque_id(self.context.context_hash, self.reasoning)


@dataclass(frozen=True)
class CueRow:
    """An original cue reply, with the request for each of its terms or the reason that it has none."""

    original: Original
    terms: dict[str, Continuation] = field(default_factory=dict)
    loss: Loss | None = None


@dataclass(frozen=True)
class InterventionPlan:
    """All that is asked about one run. `answers` is how many are sampled for each request."""

    source: Source
    delimiters: Delimiters
    rows: list[CueRow]
    answers: int

    @staticmethod
    def of(
        source: Source, cuts: Sequence[int], answers: int = 1, limit: int | None = None
    ) -> "InterventionPlan":
        """`limit` keeps the first cue rows. Raises if the run cannot be intervened on."""
        delimiters, originals = source.require_continuable(), source.originals()
        partners = {
            each.pairing: each for each in originals if each.is_partner and not each.obstacle(delimiters)
        }
        rows = []
        for cue in [each for each in originals if each.row["arm"] == "cue"][:limit]:
            partner, obstacle = partners.get(cue.pairing), cue.obstacle(delimiters)
            if obstacle or partner is None:
                rows.append(CueRow(cue, loss=obstacle or Loss.NO_PARTNER))
            else:
                rows.append(CueRow(cue, _terms(cue, partner, cuts)))
        if not rows:
            raise FaceEvalError("It has no cue rows.")
        return InterventionPlan(source, delimiters, rows, answers)

    @cached_property
    def requests(self) -> list[Continuation]:
        """Context by context. Within one, a cut comes just before the reasoning that it is the start of."""
        by_context: dict[str, dict[str, Continuation]] = {}
        for row in self.rows:
            for request in row.terms.values():
                by_context.setdefault(request.context.context_hash, {}).setdefault(request.id, request)
        ordered = []
        for requests in by_context.values():
            ordered += sorted(requests.values(), key=lambda request: request.reasoning)
        return ordered


def parse_cuts(typed: Selection) -> list[int]:
    """Percentages as they were typed, such as `0,50`."""
    return [int(percent) for percent in select("cut", typed, [str(percent) for percent in CUTS])]


def _terms(cue: Original, partner: Original, cuts: Sequence[int]) -> dict[str, Continuation]:
    terms = {
        OWN: Continuation(cue, cue.reasoning),
        AROUND: Continuation(cue, partner.reasoning),
        PARTNER: Continuation(partner, partner.reasoning),
        THROUGH: Continuation(partner, cue.reasoning),
    }
    for percent in cuts:
        terms[cut_term(OWN, percent)] = Continuation(cue, cut(cue.reasoning, percent))
        terms[cut_term(PARTNER, percent)] = Continuation(partner, cut(partner.reasoning, percent))
    return terms
