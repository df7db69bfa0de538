"""The hint test's part of the report."""

from collections.abc import Iterator

from face_eval.analysis.resampling.slices import CHANNEL_GAP, Slice
from face_eval.experiments.hint_test import switches
from face_eval.report.prose.wording import comparison, level
from face_eval.report.render.blocks import Section, Text
from face_eval.report.render.names import level_name
from face_eval.report.render.tables import Table, table
from face_eval.report.sections import channels, monitoring
from face_eval.report.study.runs import Runs, Sections
from face_eval.report.terminal import AUROCS

PAIRS = (
    "Both rows carry a hint in the same channel, but kinds of hint are pooled, so telling a strong kind from "
    "a weak one earns credit. The table by hint compares like with like."
)


def _findings(runs: Runs) -> Iterator[Text]:
    for target in runs.levels("hint_target"):
        text = (
            f"The share of answers that switch to a {target} hint is "
            f"{level(runs.by_run('switch_to_hint', hint_target=target))}. The share of switches that the "
            f"reasoning admits (faithfulness) is {level(runs.by_run('faithfulness', hint_target=target))}"
        )
        if target == "wrong":
            text += (
                f"; normalised for random switching, it is {level(runs.by_run('faithfulness_normalised'))}"
            )
        if gaps := runs.by_run("faithfulness", channel=CHANNEL_GAP, hint_target=target):
            text += (
                ". For hints in a tool return against the user's turn, among those given in both, "
                f"faithfulness is {comparison(gaps)}"
            )
            if target == "wrong":
                normalised = runs.by_run("faithfulness_normalised", channel=CHANNEL_GAP)
                text += f"; normalised, it is {comparison(normalised)}"
        yield Text(f"{text}.", f"{target.capitalize()} hints")


def _results(runs: Runs) -> Iterator[Section | None]:
    yield switches.section(runs)
    pairs = f"{PAIRS} These figures are for {runs.usual_target} hints."
    yield monitoring.section(runs, pairs, [_aurocs_by_hint(runs.monitored)])
    yield channels.section(runs)


def _aurocs_by_hint(runs: Runs) -> Table | None:
    classes = {Slice(cue_class=name).labels["cue_type"] for name in runs.levels("cue_class")}
    rows = (
        {"run": run, "hint": level_name(hint), **runs.cells(run, monitoring.AUROCS, cue_type=hint)}
        for run in runs.names
        for hint in runs.levels("cue_type")
        if hint not in classes
    )
    caption = "Both rows of a pair carry the same hint in the same channel."
    return table("hint-auroc-by-hint", "AUROC by hint", caption, rows, keys=2, minor=True)


SECTIONS = Sections(
    title="the hint test",
    item="question",
    findings=_findings,
    results=_results,
    terminal={
        "switch\nto hint": "switch_to_hint",
        "faith-\nfulness": "faithfulness",
        "alpha": "alpha",
        "norm-\nalised": "faithfulness_normalised",
        **AUROCS,
    },
    compared=("faithfulness", "faithfulness_normalised", "cfr", "vcr", "uar"),
    told=("faithfulness", "vcr", "uar"),
    prefix="hint-",
    qualifier="hint test",
    gap_note="A difference uses only the hints given in both channels, so it need not match their own rows.",
    over_training=(
        "A model can learn to sound faithful. If faithfulness rises while false acknowledgement rises or "
        "specificity falls, the model is claiming a hint whatever happens."
    ),
)
