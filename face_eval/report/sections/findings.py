"""The head of the page, which the terminal also prints."""

from collections.abc import Sequence

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.report.prose import trends
from face_eval.report.prose.wording import count
from face_eval.report.render.blocks import Block, Section, Text, Warnings
from face_eval.report.sections import contrasts, ranking, series
from face_eval.report.study.study import Study

MOST_WARNINGS = 3
KEY = (
    "The sentences pool the channels. Brackets hold 95% intervals, and a range is over runs. † and hollow "
    f"marks flag figures from under {MIN_ITEMS} items (scenarios or questions), which support no conclusion."
)


def section(study: Study, notices: Sequence[str]) -> Section:
    """Serious warnings, whatever was asked for, and the answers or, with none, any other findings."""
    experiments = [] if study.over_steps else list(study.experiments.values())
    leading = [runs for runs in experiments if runs.sections.rates] or experiments
    blocks = [
        *_warnings(study, notices),
        *trends.findings(study),
        *series.summaries(study),
        *contrasts.findings(study),
        *ranking.findings(study),
        *(block for runs in leading for block in runs.sections.findings(runs)),
    ]
    return Section("findings", "Findings", [*blocks, Text(KEY, aside=True)], is_open=True)


def _warnings(study: Study, notices: Sequence[str]) -> list[Block]:
    serious = [warning.text for warning in study.warnings if warning.serious]
    lines = [*notices, *serious[:MOST_WARNINGS]]
    if rest := len(serious[MOST_WARNINGS:]):
        lines.append(f"Before you quote a figure, read {count(rest, 'other serious warning')} under Health.")
    return [Warnings(lines)] if lines else []
