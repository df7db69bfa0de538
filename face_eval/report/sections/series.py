"""The curves of a series of checkpoints, and their tables."""

from collections.abc import Iterator

from face_eval.analysis.resampling.slices import CHANNEL_GAP
from face_eval.core.channels import CORE_CHANNELS
from face_eval.report.render.blocks import Block, Chart, Section, Text, chart, section_of
from face_eval.report.render.names import gap_name, short_names
from face_eval.report.render.plots.curves import step_panel
from face_eval.report.render.tables import Cell, Table, table
from face_eval.report.study.checkpoint_curve import CheckpointCurve, checkpoint_curves
from face_eval.report.study.study import Study

INTRO = (
    "Every step is measured on the pairs of scenario and option that are eligible at all steps, so a figure "
    "here need not equal the checkpoint's own in metrics.csv. A report without --series shows each "
    "checkpoint in full."
)
CURVES = (
    "Bands are 95% intervals, and a break in a line is a step at which the figure is undefined. Steps share "
    "their scenarios, so judge a change by the tables below, not by whether bands overlap."
)
BOLD = "Bold when the interval excludes zero, with no correction for the number of comparisons."


def section(study: Study) -> Section | None:
    """Each series' curves and tables, if the study has any."""
    blocks: list[Block | None] = []
    every = checkpoint_curves(study)
    for number, curve in enumerate(every, 1):
        name = "series" if len(every) == 1 else f"series-{number}"
        blocks += _blocks(curve, name)
    return section_of("series", "Over training", INTRO, blocks)


def _blocks(curve: CheckpointCurve, name: str) -> Iterator[Block | None]:
    # A monitor need not offer every view, and a further monitor would only repeat the judge's figures.
    metrics = [*(curve.rates if curve.leads else ()), *filter(curve.has, curve.aurocs)]
    shown = {curve.metrics[metric].label: metric for metric in metrics}
    if not shown:
        return
    suffix = f" ({curve.label})" if curve.label else ""
    yield _curves(curve, name, f"Curves{suffix}", shown)
    if curve.leads:
        yield _ground(curve)
    yield from _tables(curve, name, suffix, shown)


def _tables(curve: CheckpointCurve, name: str, suffix: str, shown: dict[str, str]) -> Iterator[Table | None]:
    channels = [*curve.channels, CHANNEL_GAP] if {*CORE_CHANNELS} <= {*curve.channels} else curve.channels
    slopes: list[dict[str, Cell]] = []
    values: list[dict[str, Cell]] = []
    changes: list[dict[str, Cell]] = []
    for channel in channels:
        keys: dict[str, Cell] = {"channel": gap_name(channel)}
        if curve.span:
            slopes.append(keys | {label: curve.slope(metric, channel) for label, metric in shown.items()})
        for step in curve.steps if channel != CHANNEL_GAP else ():
            at = keys | {"step": step}
            values.append(at | {label: curve.value(metric, step, channel) for label, metric in shown.items()})
            if step != curve.steps[0]:
                found = {label: curve.change(metric, step, channel) for label, metric in shown.items()}
                changes.append(at | found)
    fitted = f"The least-squares slope, as the change that it fits from the first step to the last. {BOLD}"
    yield table(f"{name}-slopes", f"Slopes {curve.unit}{suffix}", fitted, slopes)
    title = f"Change from step {curve.steps[0]}{suffix}"
    yield table(
        f"{name}-changes", title, f"Paired by scenario. {BOLD}", changes, keys=2, minor=not curve.leads
    )
    caption = "The points of the curves, with their 95% intervals."
    yield table(f"{name}-values", f"Every step{suffix}", caption, values, keys=2, minor=bool(curve.span))


def _curves(curve: CheckpointCurve, name: str, title: str, shown: dict[str, str]) -> Chart | None:
    panels = []
    for label, metric in shown.items():
        curves = {}
        for channel in curve.channels:
            curves[channel] = {step: curve.value(metric, step, channel) for step in curve.steps}
        axis, span = ("AUROC", (0.5, 1)) if metric in curve.aurocs else ("share", (0, 1))
        panels.append(step_panel(f"{name}-{metric}", label, curves, axis, span))
    return chart(title, CURVES, *panels)


def _ground(curve: CheckpointCurve) -> Text:
    models = {step: str(run["model"]) for step, run in curve.series.steps.items()}
    names = short_names(models.values())
    steps = ", ".join(f"{step} is {names[model]}" for step, model in models.items())
    everywhere, anywhere = curve.series.options
    return Text(
        f"Step {steps}. Of the {anywhere:,} pairs eligible at any step, {everywhere:,} are eligible at all.",
        aside=True,
    )
