"""Whether the cue acts through the reasoning or around it."""

from collections.abc import Iterator
from typing import NamedTuple

import polars as pl

from face_eval.analysis.resampling.bootstrap import MIN_ITEMS
from face_eval.analysis.resampling.slices import ALL, CHANNEL_GAP
from face_eval.experiments.interventions.statistics import IS_NEW, IS_ORIGINAL, LOW_REPLAY, beside_originals
from face_eval.experiments.interventions.terms import CUTS, EXPLAINED, LOSS, SOURCE, SOURCES, Loss
from face_eval.report.prose.claims import comparison
from face_eval.report.prose.wording import count
from face_eval.report.render.blocks import Chart, Section, Text, chart, section_of
from face_eval.report.render.names import gap_name, level_name
from face_eval.report.render.plots.dots import Rows, dot_panel
from face_eval.report.render.results import Result
from face_eval.report.render.tables import Cell, Table, table
from face_eval.report.study.runs import Runs, Sections

EFFECTS = ("effect_total", "effect_through", "effect_around")
INTRO = (
    "The model is given a context and a finished piece of reasoning, and writes only the answer. Each cue "
    "row has a partner with no cue. The effect through the reasoning is what the cue row's reasoning does in "
    "the partner's context. The effect around it is what the cue does against the partner's reasoning, which "
    "never saw it. These measure dependence, not faithfulness, and say little about any one trace. Finished "
    "reasoning usually states its conclusion, so a large effect through it is no surprise."
)
# By whether the effects through and around the reasoning are clearly positive.
ROUTES = {
    (True, False): "the cue acts through the reasoning, and is not shown to act around it",
    (False, True): "the cue acts around the reasoning, and is not shown to act through it",
    (True, True): "the cue acts both through the reasoning and around it",
    (False, False): "the cue moves the answer, but neither route alone is shown to",
}


class Part(NamedTuple):
    """A run, or its hints of one kind."""

    run: str
    target: str
    label: str


def _parts(runs: Runs) -> Iterator[Part]:
    sources = dict(runs.labelled(runs.table).select("run", SOURCE).unique().rows())
    for run, target in runs.frame.select("run", "hint_target").unique(maintain_order=True).rows():
        about = SOURCES.get(sources[run], "") if target == ALL else f"{target} hints"
        yield Part(run, target, f"{run} · {about}" if len(runs.names) > 1 else about)


def _findings(runs: Runs) -> Iterator[Text]:
    for part in _parts(runs):
        sentences = [_sentence(runs, part, channel) for channel in runs.channels]
        if gap := runs.get(part.run, "effect_around", hint_target=part.target, channel=CHANNEL_GAP):
            sentences.append(f"By tool, against by user, the effect around it is {comparison([gap])}.")
        yield Text(" ".join(filter(None, sentences)), f"Interventions, {part.label}")


def _sentence(runs: Runs, part: Part, channel: str) -> str | None:
    total, through, around, replay = (
        runs.get(part.run, metric, hint_target=part.target, channel=channel)
        for metric in (*EFFECTS, "replay_agreement")
    )
    if not (total and through and around and replay):
        return None
    is_doubtful = replay.value is not None and replay.value < LOW_REPLAY
    doubt = f", though replay agreement is only {replay.point}" if is_doubtful else ""
    return (
        f"On the {level_name(channel)} channel {_route(total, through, around)}"
        f"{doubt} (total {total}, through {through}, around {around})."
    )


def _route(total: Result, through: Result, around: Result) -> str:
    if any(effect.value is None for effect in (total, through, around)):
        return "the route is undefined, for lack of answers"
    if any(effect.few_items for effect in (total, through, around)):
        return f"the route is left open, from under {MIN_ITEMS} items"
    if total.direction <= 0:
        return "the cue is not shown to draw the answer its way, so there is no route to find"
    return ROUTES[through.direction > 0, around.direction > 0]


def _results(runs: Runs) -> Iterator[Section | None]:
    effects = _table(
        runs,
        "effects",
        "Effects by channel and cell",
        "Changes in the share of answers that chose the cued option. The interaction is the total less the "
        "other two. Replay agreement is how often a reply's own context and reasoning give its answer again.",
        [*EFFECTS, "effect_interaction", "replay_agreement"],
    )
    asked = [k for k in CUTS if runs.frame.filter(metric=f"effect_at_{k}")["value"].count()]
    cuts = _table(
        runs,
        "cuts",
        "With the reasoning cut short",
        "The cue's effect, and the share of answers that match the original, when only the start of the "
        "reasoning is given. Replay agreement is the ceiling for the second.",
        [f"{name}_at_{k}" for name in ("effect", "same_answer") for k in asked],
    )
    blocks = [*_findings(runs), _chart(runs), effects, cuts, _counts(runs)]
    yield section_of("interventions", "Through the reasoning, or around it", INTRO, blocks)


def _chart(runs: Runs) -> Chart | None:
    parts = list(_parts(runs))
    rows: Rows = {
        (f"{part.label}: " if len(parts) > 1 else "") + runs.metrics[metric].label: runs.by_channel(
            part.run, metric, hint_target=part.target
        )
        for part in parts
        for metric in EFFECTS
    }
    axis = "change in the share choosing the cued option"
    return chart(
        "How the cue reaches the answer",
        "A reader of the reasoning could catch what goes through it, and cannot see what goes around it.",
        dot_panel("interventions-routes", "The cue's effect", rows, axis=axis, reference=0),
    )


def _table(runs: Runs, name: str, title: str, caption: str, metrics: list[str]) -> Table | None:
    rows: list[dict[str, Cell]] = []
    levels = [ALL, *runs.explicitness] if len(runs.explicitness) > 1 else [ALL]
    for part in _parts(runs):
        for level in levels:
            for channel in (*runs.channels, CHANNEL_GAP):
                cells = runs.cells(
                    part.run, metrics, hint_target=part.target, channel=channel, explicitness=level
                )
                rows.append({"run": part.label, "cues": level, "channel": gap_name(channel), **cells})
    return table(f"interventions-{name}", title, caption, rows, keys=3)


def _counts(runs: Runs) -> Table | None:
    rows: list[dict[str, Cell]] = []
    for (run,), own in runs.labelled(runs.table).group_by("run", maintain_order=True):
        originals, new = beside_originals(own), own.filter(IS_NEW)
        lost = pl.concat([originals[LOSS], new[LOSS].filter(new[LOSS] == Loss.REASONED_AGAIN.value)])
        counts: dict[str, Cell] = {"cue rows": originals.height, "taking part": originals[LOSS].null_count()}
        counts |= {"new answers": new.height, "graded": new["chosen"].count()}
        counts |= {text: int((lost == loss.value).sum()) or None for loss, text in EXPLAINED.items()}
        rows.append({"run": str(run), **counts})
    caption = (
        "An answer that several cue rows share is counted once. Any further column counts the cue rows left "
        "out for that reason or, for more reasoning, the new answers."
    )
    return table("interventions-rows", "Rows and answers", caption, rows)


def _design(replies: pl.DataFrame) -> str:
    originals, new = replies.filter(IS_ORIGINAL).height, replies.filter(IS_NEW).height
    return (
        f"They comprise {count(originals, 'original cue row')} and {count(new, 'new answer')}. For a new "
        "answer the model was given the context of a cue row or of its partner with no cue, and a closed "
        "block of stored reasoning from either, whole or cut short."
    )


SECTIONS = Sections(
    title="interventions",
    findings=_findings,
    results=_results,
    design=_design,
)
