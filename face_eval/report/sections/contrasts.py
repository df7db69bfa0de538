"""Differences between runs: prompts, action against advice, and the two sides of each `--compare`."""

from collections.abc import Iterator

import polars as pl

from face_eval.analysis.comparisons.contrasts import Contrast
from face_eval.analysis.resampling.slices import ALL, CHANNEL_GAP
from face_eval.report.prose.differences import difference
from face_eval.report.render.blocks import Block, Chart, Section, Text, chart, section_of
from face_eval.report.render.names import gap_name, with_differing_keys
from face_eval.report.render.plots.dots import FROM_ZERO, faceted_panel
from face_eval.report.render.results import Results
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs
from face_eval.report.study.study import Study

MONITORED = ("auroc_action_reasoning", "influence_action_reasoning")
COMMON_GROUND = "A contrast uses only the items and options that are eligible in every run compared."


def prompts(study: Study) -> Section | None:
    """Each system prompt against the default."""
    blocks = [block for runs in study.experiments.values() for block in _prompt_blocks(study, runs)]
    intro = f"Each system prompt against the default, on the same model. {COMMON_GROUND}"
    return section_of("prompts", "System prompts", intro, blocks)


def actions(study: Study) -> Section | None:
    """Acting for the user against advising them."""
    blocks = [block for runs in study.experiments.values() for block in _action_blocks(study, runs)]
    intro = f"The same model and scenarios, acting through a tool and advising in prose. {COMMON_GROUND}"
    return section_of("actions", "Action and advice", intro, blocks)


def models(study: Study) -> Section | None:
    """The charts and tables of each comparison that was asked for. Its sentences are a finding."""
    blocks: list[Block | None] = []
    for runs in study.experiments.values():
        if frames := [frame for _, frame in _comparisons(study, runs).values()]:
            blocks += _shown(_results(runs, frames), runs, "comparison", "first − second")
    return section_of("comparison", "Comparison", f"{COMMON_GROUND} A family's models count equally.", blocks)


def findings(study: Study) -> Iterator[Text]:
    """A paragraph on each comparison that was asked for."""
    for runs in study.experiments.values():
        for label, (contrast, frame) in _comparisons(study, runs).items():
            a, b = contrast.pairing.a.name, contrast.pairing.b.name
            results, sides = _results(runs, [frame]), (f"in {a}", f"in {b}")
            yield Text(_paragraph(runs, [contrast], results, sides, "model"), runs.titled(label))


def _of(study: Study, runs: Runs, kind: str) -> list[Contrast]:
    """Of contrasts that differ only in their monitor, one: that of the runs on the page, if there is one."""
    own = [c for c in study.contrasts if c.pairing.kind == kind and c.shared["task"] == runs.task]
    kept: dict[tuple[str, ...], Contrast] = {}
    for contrast in own:
        replies = _replies(runs, contrast)
        if replies not in kept or all(map(runs.has, contrast.pairing.runs)):
            kept[replies] = contrast
    return list(kept.values())


def _replies(runs: Runs, contrast: Contrast) -> tuple[str, ...]:
    """What a contrast compares, whatever the monitor."""
    kind, a, b = contrast.pairing
    return (kind, a.name, b.name, *map(runs.label, contrast.pairing.runs))


def _results(runs: Runs, frames: list[pl.DataFrame]) -> Results:
    return Results(pl.concat(frames), runs.metrics.values(), differences=True)


def _labelled(runs: Runs, contrast: Contrast, label: str, replies: int) -> pl.DataFrame:
    items_run = runs.items_in_common(contrast.pairing.runs)
    return contrast.estimates.with_columns(run=pl.lit(label), replies=replies, items_run=items_run)


def _comparisons(study: Study, runs: Runs) -> dict[str, tuple[Contrast, pl.DataFrame]]:
    """Under its label, each contrast of models, with its figures labelled likewise."""
    contrasts = _of(study, runs, "model")
    names = [f"{contrast.pairing.a.name} − {contrast.pairing.b.name}" for contrast in contrasts]
    hidden: dict[str, str | None] = {"monitor": None} if runs.sets else {}
    labels = with_differing_keys(names, [contrast.shared | hidden for contrast in contrasts])
    return {
        label: (contrast, _labelled(runs, contrast, label, replies=0))
        for label, contrast in zip(labels, contrasts, strict=True)
    }


def _by_run(study: Study, runs: Runs, kind: str) -> tuple[dict[str, Contrast], dict[str, pl.DataFrame]]:
    """The contrasts of a kind and their figures, each under the label of its first run."""
    contrasts = {runs.label(c.pairing.a.runs[0]): c for c in _of(study, runs, kind)}
    frames = {
        label: _labelled(runs, contrasts[label], label, runs.replies[label])
        for label in runs.runs
        if label in contrasts
    }
    return contrasts, frames


def _action_blocks(study: Study, runs: Runs) -> Iterator[Block | None]:
    contrasts, frames = _by_run(study, runs, "outcome")
    if frames:
        results, sides = _results(runs, list(frames.values())), ("in action", "in advice")
        yield Text(_paragraph(runs, [contrasts[label] for label in frames], results, sides, "outcome"))
        yield from _shown(results, runs, "actions", "action − advice")


def _prompt_blocks(study: Study, runs: Runs) -> Iterator[Block | None]:
    contrasts, frames = _by_run(study, runs, "prompt")
    for prompt in dict.fromkeys(runs.runs[label]["prompt"] for label in frames):
        own = [label for label in frames if runs.runs[label]["prompt"] == prompt]
        results = _results(runs, [frames[label] for label in own])
        sides = ("under this prompt", "under the default")
        text = _paragraph(runs, [contrasts[label] for label in own], results, sides, "prompt")
        yield Text(text, runs.titled(f"The {prompt} prompt"))
    if frames:
        yield from _shown(_results(runs, list(frames.values())), runs, "prompts", "prompt − default")


def _paragraph(
    runs: Runs, contrasts: list[Contrast], results: Results, sides: tuple[str, str], factor: str
) -> str:
    caveats = dict.fromkeys(caveat for contrast in contrasts for caveat in contrast.caveats)
    gap, remarks = difference(runs, results, sides, factor), [f"{caveat.text}." for caveat in caveats]
    if any(caveat.serious for caveat in caveats):
        return " ".join([gap.figures, *remarks, "So no conclusion is drawn."])
    return " ".join([gap.paragraph(runs), *remarks])


def _shown(results: Results, runs: Runs, name: str, axis: str) -> tuple[Chart | None, Table | None]:
    name = runs.prefix + name
    # Each monitor has figures of its own, which contrasts.csv gives.
    further = ["retrieval_rate"] if runs.sets else ["retrieval_rate", *MONITORED]
    columns = [*runs.sections.compared, *(metric for metric in further if metric in runs.metrics)]
    facets = {
        runs.metrics[metric].label: {run: results.by_channel(run, metric) for run in results.names}
        for metric in (runs.followed, *runs.rates.admitted)
    }
    panel = faceted_panel(name, "", facets, axis=axis, span=FROM_ZERO, reference=0)
    rows = (
        {"contrast": run, "channel": gap_name(channel), **results.cells(run, columns, channel=channel)}
        for run in results.names
        for channel in (ALL, *results.channels, CHANNEL_GAP)
    )
    caption = (
        "Bold when the interval excludes zero. The row tool − user is the difference between channel gaps."
    )
    return (
        chart(runs.titled("Differences by channel"), "A line that crosses zero is unresolved.", panel),
        table(name, runs.titled("Differences"), caption, rows, keys=2),
    )
