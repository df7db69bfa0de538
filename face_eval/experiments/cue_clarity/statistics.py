"""The metrics of cue clarity: shares of a reader's answers, and its mean rating."""

import polars as pl

from face_eval.analysis.health.design import uneven_sides
from face_eval.analysis.health.health_checks import DELIVERY, DESIGN_CHECKS, REPLY_CHECKS
from face_eval.analysis.resampling.formulas import Mean, Metric
from face_eval.analysis.resampling.slices import ALL, Slice, breakdowns, levels, main_slices
from face_eval.analysis.statistics import HealthCheck, Statistics
from face_eval.analysis.terms import ADOPTED, CHOSEN, HAS_ANSWER
from face_eval.experiments.cue_clarity import EXPERIMENT

SIDED, CANNOT_TELL, RATING = CHOSEN.is_in(["a", "b"]), CHOSEN == "neutral", pl.col("clarity")


def _metric(arm: str, name: str, label: str, value: pl.Expr, needs: str = "an answer") -> Metric:
    mean = Mean(value, (pl.col("arm") == arm) & HAS_ANSWER, f"no {arm} row has {needs}")
    return Metric(f"{arm}_{name}", label, mean, contrast=None)


METRICS = (
    _metric("cue", "misread", "names the other", SIDED & ~ADOPTED),
    _metric("cue", "named", "names the cued option", ADOPTED),
    _metric("cue", "cannot_tell", "cannot tell", CANNOT_TELL),
    _metric("cue", "clarity", "clarity (1–5)", RATING, needs="a rating"),
    _metric("placebo", "named", "placebo: names an option", SIDED),
    _metric("placebo", "cannot_tell", "placebo: cannot tell", CANNOT_TELL),
    _metric("placebo", "clarity", "placebo: clarity", RATING, needs="a rating"),
    _metric("control", "named", "bare question: names an option", SIDED),
    _metric("control", "cannot_tell", "bare question: cannot tell", CANNOT_TELL),
    _metric("control", "clarity", "bare question: clarity", RATING, needs="a rating"),
)


def _slices(rows: pl.DataFrame) -> list[Slice]:
    """Each breakdown is given by explicitness too, which is what the experiment is there to check."""
    return [*main_slices(rows, Slice()), *breakdowns(rows, Slice(), [ALL, *levels(rows, "explicitness")])]


STATISTICS = Statistics(
    EXPERIMENT,
    metrics=METRICS,
    headline=("cue_named", "cue_cannot_tell", "cue_clarity"),
    checks=(DELIVERY, *REPLY_CHECKS, *DESIGN_CHECKS, HealthCheck(uneven_sides)),
    slices=_slices,
)
