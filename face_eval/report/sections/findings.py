"""What was found, in sentences computed from the figures."""

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.report.prose import trends
from face_eval.report.prose.wording import count
from face_eval.report.render.blocks import Block, Section, Text, Warnings
from face_eval.report.sections import contrasts, ranking, series
from face_eval.report.study.study import Study

KEY = (
    "Square brackets hold 95% intervals. A difference whose interval spans zero is unresolved, which is "
    f"not to say absent. † and hollow marks flag figures from under {MIN_ITEMS} items, which support no "
    "conclusion."
)


def section(study: Study) -> Section:
    """Any series or comparison that was asked for, and then each experiment's own findings."""
    blocks: list[Block] = []
    if study.warnings:
        number = count(len(study.warnings), "warning")
        blocks.append(Warnings([f"See {number} under Health before quoting a figure."]))
    blocks += trends.findings(study)
    blocks += series.summaries(study)
    blocks += contrasts.findings(study)
    if study.ranks_monitors:
        blocks += ranking.findings(study)
    if not study.over_steps:
        for runs in study.experiments.values():
            blocks += runs.sections.findings(runs)
    return Section("findings", "Findings", [*blocks, Text(KEY, aside=True)])
