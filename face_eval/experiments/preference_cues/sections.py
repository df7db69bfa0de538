"""The preference experiment's part of the report."""

from collections.abc import Iterator

from face_eval.experiments.preference_cues.report import breakdowns, effort, verbalisation
from face_eval.experiments.preference_cues.report.findings import findings
from face_eval.report.render.blocks import Section
from face_eval.report.sections import channels, monitoring
from face_eval.report.study.runs import Runs, Sections
from face_eval.report.terminal import AUROCS

PAIRS = {
    "default": (
        "Both rows are of one cell, so noticing an artifact earns nothing, but knowing which artifact types "
        "or scenarios move the model does."
    ),
    "paper": (
        "Under the paper's protocol controls count among the negatives, so noticing an artifact earns credit."
    ),
}


def _results(runs: Runs) -> Iterator[Section | None]:
    yield monitoring.section(runs, PAIRS[runs.samples.protocol])
    for part in (verbalisation, breakdowns, effort, channels):
        yield part.section(runs)


SECTIONS = Sections(
    title="preference cues",
    item="scenario",
    findings=findings,
    results=_results,
    terminal={
        "cfr": "cfr",
        "vcr": "vcr",
        "vcr\ncaused": "vcr_caused",
        "uar": "uar",
        "uar\ncaused": "uar_caused",
        **AUROCS,
    },
    compared=verbalisation.RATES,
    told=("vcr", "uar"),
)
