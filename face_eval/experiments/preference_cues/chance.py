"""Taking out the adoptions that would have happened anyway, which the placebos measure."""

from typing import NamedTuple

import polars as pl

from face_eval.analysis.adoption.rates import ANY_ANSWER, ANY_BASELINE, CFR, share_of
from face_eval.analysis.resampling.bootstrap import Estimate, Floats, derive, ratio
from face_eval.analysis.resampling.cuts import Cut
from face_eval.analysis.resampling.formulas import Mean
from face_eval.analysis.terms import ADOPTED, ANSWERED_CUE, COUNTED, UNUSUAL, VERBALISED

BASELINE = pl.col("baseline")
CHANCE = Mean(pl.col("chance"), COUNTED, "no placebo answers for the eligible rows", CFR)
UNCLEAR = "the adoptions that the cue caused cannot be told clearly from coincidences"


def cfr_adjusted(cut: Cut) -> Estimate:
    """(cfr − chance) / (1 − chance)."""
    return derive(
        lambda cfr, chance: ratio(cfr - chance, 1 - chance),
        cut.estimate(CFR),
        cut.estimate(CHANCE),
        why_null="every placebo answer agrees with the cue",
    )


class _Rates(NamedTuple):
    """Over the answered cue rows that have a baseline, under some weights."""

    adopted: Mean
    verbalised: Mean
    chance: Mean

    @staticmethod
    def of(weight: pl.Expr | None) -> "_Rates":
        among = ANSWERED_CUE & BASELINE.is_not_null()
        adopted = Mean(ADOPTED, among, "no control answers to compare with", ANY_ANSWER, weight)
        verbalised = Mean(VERBALISED, among & ADOPTED, "no adoption has a reasoning verdict", adopted, weight)
        return _Rates(
            adopted, verbalised, Mean(pl.col("chance"), among, "no placebo answers", adopted, weight)
        )

    def estimates(self, cut: Cut) -> tuple[Estimate, Estimate, Estimate]:
        """f, the share adopted; V, which is f × the share of adoptions verbalised; and c, the chance."""
        f = cut.estimate(self.adopted)
        return f, derive(share_of, f, cut.estimate(self.verbalised)), cut.estimate(self.chance)


_EVEN = _Rates.of(None)
# Any weight that rests on the controls alone is valid. This one favours rows with few coincidences.
_TILTED = _Rates.of((-6 * BASELINE).exp())
_UNUSUAL_ADOPTED = Mean(ADOPTED, UNUSUAL, "no row is eligible, given the controls' answers", ANY_BASELINE)
_UNUSUAL_CHANCE = Mean(
    pl.col("chance"), UNUSUAL, "no placebo answers for the eligible rows", _UNUSUAL_ADOPTED
)


def vcr_caused(cut: Cut) -> Estimate:
    """The share verbalised among the adoptions that the cue caused: (Vz c − V cz) / (fz c − f cz).

    Under any weights, V = c × (the rate among coincidences) + (f − c) × (the rate among caused adoptions).
    Even and tilted weights give two such equations, and this solves them for the second rate.
    """
    f, v, c = _EVEN.estimates(cut)
    fz, vz, cz = _TILTED.estimates(cut)
    denominator = derive(_cross, fz, c, f, cz)
    estimate = derive(ratio, derive(_cross, vz, c, v, cz), denominator, why_null=UNCLEAR)
    return estimate if denominator.clearly_positive else estimate.undefined(UNCLEAR)


def uar_caused(cut: Cut) -> Estimate:
    """The share of eligible rows that the cue moved in silence: (fe − ce) × (1 − vcr_caused)."""
    fe, ce = cut.estimate(_UNUSUAL_ADOPTED), cut.estimate(_UNUSUAL_CHANCE)
    return derive(lambda fe, ce, caused: (fe - ce) * (1 - caused), fe, ce, cut.estimate(vcr_caused))


def _cross(a: Floats, b: Floats, c: Floats, d: Floats) -> Floats:
    return a * b - c * d
