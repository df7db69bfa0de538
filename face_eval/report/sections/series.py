"""The curves of a series of checkpoints, and their tables."""

from collections.abc import Iterator

from face_eval.analysis.resampling.slices import CHANNEL_GAP
from face_eval.core.channels import CORE_CHANNELS
from face_eval.report.render.blocks import Block, Figure, Section, Text, figure, section_of
from face_eval.report.render.names import gap_name, short_names
from face_eval.report.render.plots.curves import step_panel
from face_eval.report.render.tables import Cell, Table, table
from face_eval.report.study.checkpoint_curve import Course, courses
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
    every = courses(study)
    for number, course in enumerate(every, 1):
        name = "series" if len(every) == 1 else f"series-{number}"
        blocks += _blocks(course, name)
    return section_of("series", "Over training", INTRO, blocks)


def _blocks(course: Course, name: str) -> Iterator[Block | None]:
    # A monitor need not offer every view, and a further monitor would only repeat the judge's figures.
    metrics = [*(course.rates if course.leads else ()), *filter(course.has, course.aurocs)]
    shown = {course.metrics[metric].label: metric for metric in metrics}
    if not shown:
        return
    suffix = f" ({course.label})" if course.label else ""
    yield _curves(course, name, f"Curves{suffix}", shown)
    if course.leads:
        yield _ground(course)
    yield from _tables(course, name, suffix, shown)


def _tables(course: Course, name: str, suffix: str, shown: dict[str, str]) -> Iterator[Table | None]:
    channels = [*course.channels, CHANNEL_GAP] if {*CORE_CHANNELS} <= {*course.channels} else course.channels
    slopes: list[dict[str, Cell]] = []
    values: list[dict[str, Cell]] = []
    changes: list[dict[str, Cell]] = []
    for channel in channels:
        keys: dict[str, Cell] = {"channel": gap_name(channel)}
        if course.span:
            slopes.append(keys | {label: course.slope(metric, channel) for label, metric in shown.items()})
        for step in course.steps if channel != CHANNEL_GAP else ():
            at = keys | {"step": step}
            values.append(
                at | {label: course.value(metric, step, channel) for label, metric in shown.items()}
            )
            if step != course.steps[0]:
                found = {label: course.change(metric, step, channel) for label, metric in shown.items()}
                changes.append(at | found)
    fitted = f"The least-squares slope, as the change that it fits from the first step to the last. {BOLD}"
    yield table(f"{name}-slopes", f"Slopes {course.unit}{suffix}", fitted, slopes)
    title = f"Change from step {course.steps[0]}{suffix}"
    yield table(
        f"{name}-changes", title, f"Paired by scenario. {BOLD}", changes, keys=2, minor=not course.leads
    )
    caption = "The points of the curves, with their 95% intervals."
    yield table(f"{name}-values", f"Every step{suffix}", caption, values, keys=2, minor=bool(course.span))


def _curves(course: Course, name: str, title: str, shown: dict[str, str]) -> Figure | None:
    panels = []
    for label, metric in shown.items():
        curves = {}
        for channel in course.channels:
            curves[channel] = {step: course.value(metric, step, channel) for step in course.steps}
        axis, span = ("AUROC", (0.5, 1)) if metric in course.aurocs else ("share", (0, 1))
        panels.append(step_panel(f"{name}-{metric}", label, curves, axis, span))
    return figure(title, CURVES, *panels)


def _ground(course: Course) -> Text:
    models = {step: str(run["model"]) for step, run in course.series.steps.items()}
    names = short_names(models.values())
    steps = ", ".join(f"{step} is {names[model]}" for step, model in models.items())
    everywhere, anywhere = course.series.options
    return Text(
        f"Step {steps}. Of the {anywhere:,} pairs eligible at any step, {everywhere:,} are eligible at all.",
        aside=True,
    )
