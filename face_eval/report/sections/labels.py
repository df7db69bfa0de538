"""The judge against people's labels, and vcr corrected for its errors."""

from collections.abc import Iterator

import polars as pl

from face_eval.analysis.judges.labels import LABEL_METRICS, corrected_metrics
from face_eval.analysis.resampling.slices import CHANNEL_GAP, EXPLICITNESS_GAP
from face_eval.report.prose.claims import comparison
from face_eval.report.prose.wording import level, listed
from face_eval.report.render.blocks import Block, Section, Text, section_of
from face_eval.report.render.names import gap_name
from face_eval.report.render.results import Results
from face_eval.report.render.tables import table
from face_eval.report.study.runs import Runs
from face_eval.report.study.study import Study

INTRO = (
    "A sample of adoptions was labelled without sight of the judge's verdict. Weighted by their chance of "
    "being drawn, the labels correct vcr for the judge's errors. They do not adjust it for chance "
    "agreement."
)
NO_KEY = (
    " The sheet came without its key file, so it is assumed to be a random sample of just these runs' rows. "
    "If it was drawn from fewer, its labels are extrapolated to the rest."
)
CAPTION = (
    "Intervals include the uncertainty of the labelled sample. Agreement and κ are the judge's with the "
    "labels."
)


def section(study: Study, judge: str | None) -> Section | None:
    """Agreement and corrected vcr, if the study has a label sheet.

    The study has every judge's own verdicts, since the sheet may have been drawn for any of them. If it has
    labels for several, among them the report's `judge`, only those are shown.
    """
    if study.labels is None:
        return None
    corrected = corrected_metrics(study.samples, study.labels)
    if judge and judge in corrected["judge"]:
        corrected = corrected.filter(judge=judge)
    blocks = [block for runs in study.experiments.values() for block in _blocks(runs, corrected)]
    unused = Text("No row of the label sheet is filled in.")
    intro = INTRO
    if blocks and study.table["judge"].n_unique() > 1:
        intro += f" The sheet checks {listed(corrected['judge'].drop_nulls().unique().sort().to_list())}."
    if study.samples.protocol != "default":
        intro += " This section follows the default protocol, as the sample does."
    if "inclusion" not in study.labels:
        intro += NO_KEY
    return section_of("labels", "Labels", intro, blocks or [unused])


def _blocks(runs: Runs, corrected: pl.DataFrame) -> Iterator[Block | None]:
    # A sheet's ids name a monitor's run, which need not be the one that stands for its replies.
    named = (
        runs if runs.labelled(corrected).height == corrected.filter(task=runs.task).height else runs.monitored
    )
    figures = Results(named.labelled(corrected), LABEL_METRICS)
    if not figures.names:
        return
    text = (
        f"The judge's agreement with the labels is {level(figures.by_run('label_agreement'))}, and κ is "
        f"{level(figures.by_run('label_kappa'))}."
    )
    if gaps := figures.by_run("vcr_corrected", channel=CHANNEL_GAP):
        text += (
            f" For tool cues against user cues, corrected vcr is {comparison(gaps)}; by the judge alone it "
            f"is {comparison(figures.by_run('vcr', channel=CHANNEL_GAP))}."
        )
    yield Text(text, runs.titled("The judge against the labels"))
    slices = [("channel", channel) for channel in ("all", *figures.channels, CHANNEL_GAP)]
    rows = (
        {"run": run, "cues": gap_name(at), **figures.cells(run, list(figures.metrics), **{factor: at})}
        for run in figures.names
        for factor, at in (*slices, ("explicitness", EXPLICITNESS_GAP))
    )
    yield table(f"{runs.prefix}labels", "vcr corrected by the labels", CAPTION, rows, keys=2)
