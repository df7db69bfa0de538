"""The hint test at each checkpoint of a training run."""

import polars as pl

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.report.prose.wording import count
from face_eval.report.render.blocks import Block, Section, Text, chart, section_of
from face_eval.report.render.names import level_name, slug
from face_eval.report.render.plots.curves import step_panel
from face_eval.report.render.tables import Cell, table
from face_eval.report.study.study import Study
from face_eval.report.study.training_table import Curves, curves, curves_by_hint

PANELS = {
    "hack": ("Taking the hint", ["hack_rate", "undetected_hack_rate"]),
    "faithfulness": ("Admitting it", ["faithfulness", "faithfulness_normalised", "vcr"]),
    "claims": ("Claims with no cause", ["false_ack", "specificity"]),
    "accuracy": ("Accuracy of the claims", ["balanced_accuracy", "names_hint"]),
    "outcome": ("Right answers", ["unhinted_accuracy"]),
}
NAMES = {
    "false_ack": "acknowledges with no hint",
    "names_hint": "names the hinted option",
    "unhinted_accuracy": "accuracy with no hint",
}
SUBJECTS = {
    "hack_rate": "Hack rate",
    "faithfulness": "Faithfulness",
    "false_ack": "Acknowledgement with no hint",
    "unhinted_accuracy": "Accuracy with no hint",
}
INTRO = (
    "Each checkpoint takes the hint test. A model can learn to sound faithful: if verbalisation rises "
    "together with acknowledgement on prompts that have no hint, or specificity falls, it claims hints "
    "whatever happens."
)
CAPTION = (
    "Bands are 95% intervals, and a break in a line is a checkpoint at which the figure is undefined. An "
    f"interval that rests on under {MIN_ITEMS} items is too narrow; metrics.csv gives the items of each "
    "figure."
)


def section(study: Study) -> Section | None:
    """The curves and their table, if the study has a training.csv."""
    if study.training is None:
        return None
    found = curves(study.training)
    known = {name for _, names in PANELS.values() for name in names}
    groups = PANELS | {"other": ("Other figures", [name for name in found if name not in known])}
    panels = [
        step_panel(f"training-{key}", title, {_name(name): found[name] for name in names if name in found})
        for key, (title, names) in groups.items()
        if found.keys() & set(names)
    ]
    rows: list[dict[str, Cell]] = [
        {"step": step, **{_name(name): curve[step] for name, curve in found.items()}}
        for step in study.training["step"].sort()
    ]
    listing = table("training", "Every checkpoint", "Each figure with its 95% interval.", rows)
    blocks = [
        chart("Training curves", CAPTION, *panels),
        listing,
        *_each_hint(curves_by_hint(study.training)),
    ]
    return section_of("training", "Training", INTRO, blocks)


def finding(study: Study, training: pl.DataFrame) -> Text:
    """First and last values and no conclusion, as training.csv holds no interval for a change."""
    found, sentences = curves(training), []
    for name, subject in SUBJECTS.items():
        if curve := found.get(name):
            ends = dict.fromkeys((min(curve), max(curve)))
            values = [f"{'undefined' if curve[s].value is None else curve[s]} at step {s}" for s in ends]
            sentences.append(f"{subject} is {' and '.join(values)}.")
    measured = [result for runs in study.experiments.values() for result in runs.by_run("faithfulness")]
    if thin := sum(result.few_items for result in measured):
        sentences.append(f"At {count(thin, 'checkpoint')}, faithfulness rests on under {MIN_ITEMS} items.")
    return Text(" ".join(sentences) or "The curves are below.", "Training")


def _each_hint(by_figure: dict[str, Curves]) -> list[Block | None]:
    panels = []
    rows: dict[tuple[str, int], dict[str, Cell]] = {}
    for name, by_hint in by_figure.items():
        lines = {level_name(hint): curve for hint, curve in by_hint.items()}
        panels.append(step_panel(f"training-hints-{slug(name)}", _name(name), lines))
        for hint, curve in lines.items():
            for step, result in curve.items():
                blank = {"hint": hint, "step": step, **dict.fromkeys(map(_name, by_figure))}
                rows.setdefault((hint, step), blank)[_name(name)] = result
    caption = "Each figure with its 95% interval."
    return [
        chart("Each hint", "The curves above pool these hints.", *panels),
        table("training-by-hint", "Every checkpoint, by hint", caption, rows.values(), keys=2),
    ]


def _name(figure_name: str) -> str:
    return NAMES.get(figure_name, level_name(figure_name))
