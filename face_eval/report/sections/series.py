"""The curves of a series of checkpoints, and their tables."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from face_eval.analysis.resampling.slices import CHANNEL_GAP, Slice
from face_eval.core.channels import CORE_CHANNELS
from face_eval.report.render.blocks import Block, Chart, Section, Text, chart, section_of
from face_eval.report.render.names import gap_name, level_name, short_names
from face_eval.report.render.plots.curves import step_panel
from face_eval.report.render.tables import Cell, Table, table
from face_eval.report.study.checkpoint_curve import WHOLE, CheckpointCurve, checkpoint_curves
from face_eval.report.study.study import Study

CURVES = (
    "Bands are 95% intervals, and a line breaks where its figure is undefined. The steps share their items, "
    "so judge a change by its own interval and not by whether bands overlap."
)
SLOPE = (
    "A slope is the change from the first step to the last along a straight line fitted to all steps. Its "
    "interval covers other items, and not other training seeds."
)
BOLD = "Bold when the interval excludes zero, with no correction for the number of comparisons."
GAP = Slice(channel=CHANNEL_GAP)

# The slices that share a chart, under their names.
Lines = Mapping[str, Slice]


def summaries(study: Study) -> Iterator[Table]:
    """For each series, every pooled figure at the first and last steps, with its slope."""
    for name, curve in _named(study):
        rows: list[dict[str, Cell]] = []
        for metric, label in curve.labels().items():
            ends = {f"step {step}": curve.value(metric, step) for step in (curve.steps[0], curve.steps[-1])}
            rows.append({"figure": label, **ends, "slope": curve.slope(metric) if curve.span else None})
        caption = f"{SLOPE} {BOLD}" if curve.span else "Each figure with its 95% interval."
        if summary := table(f"{name}-summary", curve.titled("First and last steps"), caption, rows):
            yield summary


def section(study: Study) -> Section | None:
    """Each series' curves and tables, by channel and then by hint."""
    blocks: list[Block | None] = []
    for name, curve in _named(study):
        channels = {channel: Slice(channel=channel) for channel in curve.channels}
        hints = {level_name(hint): Slice(cue_type=hint) for hint in curve.hints}
        gap = {gap_name(CHANNEL_GAP): GAP} if {*CORE_CHANNELS} <= {*channels} else {}
        blocks += [_ground(curve), _chart(curve, name, "Curves", channels)]
        blocks += _tables(curve, name, "channel", channels | gap)
        blocks += [_chart(curve, f"{name}-hints", "Each hint", hints)]
        blocks += _tables(curve, f"{name}-hints", "hint", hints)
    found = section_of("series", "Over training", "", blocks)
    return found and replace(found, is_open=True)


def _named(study: Study) -> list[tuple[str, CheckpointCurve]]:
    """The series that have anything to show, each with the start of its files' names."""
    every = [curve for curve in checkpoint_curves(study) if curve.leads or curve.labels()]
    return [("series" if len(every) == 1 else f"series-{n}", curve) for n, curve in enumerate(every, 1)]


def _labels(curve: CheckpointCurve, lines: Lines) -> dict[str, str]:
    return {metric: label for part in lines.values() for metric, label in curve.labels(part).items()}


def _chart(curve: CheckpointCurve, name: str, title: str, lines: Lines) -> Chart | None:
    panels = []
    for metric, label in _labels(curve, lines).items():
        points = {
            line: {step: curve.value(metric, step, part) for step in curve.steps}
            for line, part in lines.items()
            if metric in curve.labels(part)
        }
        axis, span = ("AUROC", (0.5, 1)) if metric.startswith("auroc") else ("share", (0, 1))
        panels.append(step_panel(re.sub(r"\W", "-", f"{name}-{metric}"), label, points, axis, span))
    return chart(curve.titled(title), CURVES, *panels)


def _tables(curve: CheckpointCurve, name: str, factor: str, lines: Lines) -> Iterator[Table | None]:
    slopes, changes, values = [], [], []
    blank: dict[str, Cell] = dict.fromkeys(_labels(curve, lines).values())
    for line, part in lines.items():
        labels = curve.labels(part).items()
        if curve.span:
            slopes.append({factor: line} | blank | {label: curve.slope(each, part) for each, label in labels})
        for step in curve.steps if part != GAP else ():
            at: dict[str, Cell] = {factor: line, "step": step, **blank}
            values.append(at | {label: curve.value(each, step, part) for each, label in labels})
            if curve.span and step != curve.steps[0]:
                changes.append(at | {label: curve.change(each, step, part) for each, label in labels})
    title = curve.titled(f"Every step, by {factor}")
    yield table(f"{name}-values", title, "The points of the curves, with 95% intervals.", values, keys=2)
    title = curve.titled(f"Change from step {curve.steps[0]}, by {factor}")
    yield table(f"{name}-changes", title, f"Paired by item. {BOLD}", changes, keys=2, minor=True)
    title = curve.titled(f"Slopes, by {factor}")
    yield table(f"{name}-slopes", title, f"{SLOPE} {BOLD}", slopes, minor=list(lines.values()) == [WHOLE])


def _ground(curve: CheckpointCurve) -> Text | None:
    """Which models the steps are, and which rows the figures use."""
    if curve.series.stored or not curve.leads:
        return None
    models = {step: str(run["model"]) for step, run in curve.series.steps.items()}
    names = short_names(models.values())
    text = f"Step {', '.join(f'{step} is {names[model]}' for step, model in models.items())}."
    if curve.series.options:
        everywhere, anywhere = curve.series.options
        text += (
            f" Of the {anywhere:,} pairs of scenario and option that are eligible at any step, the figures "
            f"use the {everywhere:,} that are eligible at all. They can therefore differ from metrics.csv."
        )
    if len(curve.targets) > 1:
        text += " These are the hints to a wrong option. Those to the right one are in series.csv."
    return Text(text, aside=True)
