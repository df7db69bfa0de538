"""Differences between runs: system prompts against the default, and the two sides of each `--compare`."""

from collections import defaultdict
from collections.abc import Iterator

import polars as pl

from face_eval.analysis.comparisons.contrasts import Contrast
from face_eval.analysis.resampling.slices import ALL, CHANNEL_GAP
from face_eval.report.prose.differences import CAUSED, told, with_caused
from face_eval.report.prose.wording import comparison
from face_eval.report.render.blocks import Block, Chart, Section, Text, chart, section_of
from face_eval.report.render.names import gap_name, short_names, with_differing_keys
from face_eval.report.render.plots.dots import FROM_ZERO, faceted_panels
from face_eval.report.render.results import Results
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs
from face_eval.report.study.study import Study

AUROC = "auroc_action_reasoning"
COMMON_GROUND = "A contrast uses only the items and options that are eligible in every run compared."


def prompts(study: Study) -> Section | None:
    """Each system prompt against the default."""
    blocks = [block for runs in study.experiments.values() for block in _prompt_blocks(study, runs)]
    intro = f"Each system prompt against the default, on the same model. {COMMON_GROUND}"
    return section_of("prompts", "System prompts", intro, blocks)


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
            yield Text(
                _paragraph(study, runs, [contrast], results, f"For {a} against {b}", sides),
                runs.titled(label),
            )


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


def _monitor_sentences(study: Study, runs: Runs, shown: list[Contrast]) -> Iterator[str]:
    """The difference in AUROC, under each monitor if there are several."""
    compared = {_replies(runs, contrast) for contrast in shown}
    frames = defaultdict(list)
    for place, contrast in enumerate(study.contrasts):
        if contrast.shared["task"] == runs.task and _replies(runs, contrast) in compared:
            replies = runs.replies[runs.label(contrast.pairing.runs[0])]
            figures = contrast.estimates.filter(metric=AUROC).with_columns(
                run=pl.lit(str(place)), replies=replies
            )
            frames[contrast.shared["monitor"] if runs.sets else None].append(figures)
    names = short_names(filter(None, frames))
    for monitor, own in frames.items():
        aurocs = _results(runs, own).by_run(AUROC)
        if any(auroc.value is not None for auroc in aurocs):
            subject = f"The AUROC of {names[monitor]}" if monitor else "The monitor's AUROC"
            yield f"{subject}, with reasoning, is {comparison(aurocs)}."


def _results(runs: Runs, frames: list[pl.DataFrame]) -> Results:
    return Results(pl.concat(frames), runs.metrics.values(), differences=True)


def _comparisons(study: Study, runs: Runs) -> dict[str, tuple[Contrast, pl.DataFrame]]:
    """Under its label, each contrast of models, with its figures labelled likewise."""
    contrasts = _of(study, runs, "model")
    names = [f"{contrast.pairing.a.name} − {contrast.pairing.b.name}" for contrast in contrasts]
    hidden: dict[str, str | None] = {"monitor": None} if runs.sets else {}
    labels = with_differing_keys(names, [contrast.shared | hidden for contrast in contrasts])
    return {
        label: (contrast, contrast.estimates.with_columns(run=pl.lit(label)))
        for label, contrast in zip(labels, contrasts, strict=True)
    }


def _prompt_blocks(study: Study, runs: Runs) -> Iterator[Block | None]:
    contrasts = {runs.label(c.pairing.a.runs[0]): c for c in _of(study, runs, "prompt")}
    frames = {
        label: contrasts[label].estimates.with_columns(run=pl.lit(label), replies=runs.replies[label])
        for label in runs.runs
        if label in contrasts
    }
    for prompt in dict.fromkeys(runs.runs[label]["prompt"] for label in frames):
        own = [label for label in frames if runs.runs[label]["prompt"] == prompt]
        results = _results(runs, [frames[label] for label in own])
        sides = ("under this prompt", "under the default")
        text = _paragraph(
            study, runs, [contrasts[label] for label in own], results, "Against the default", sides
        )
        yield Text(text, runs.titled(f"The {prompt} prompt"))
    if frames:
        yield from _shown(_results(runs, list(frames.values())), runs, "prompts", "prompt − default")


def _paragraph(
    study: Study,
    runs: Runs,
    contrasts: list[Contrast],
    results: Results,
    opening: str,
    sides: tuple[str, str],
) -> str:
    caveats = dict.fromkeys(caveat for contrast in contrasts for caveat in contrast.caveats)
    in_doubt = any(caveat.serious for caveat in caveats)
    sentences = [told(results, runs.sections.told, opening, None if in_doubt else sides)]
    sentences += _monitor_sentences(study, runs, contrasts)
    if results.by_run("vcr", channel=CHANNEL_GAP):
        gap = with_caused(results, "vcr", channel=CHANNEL_GAP)
        sentences.append(f"The signed gap in vcr, tool − user, is {gap}.")
    sentences += [f"{caveat.text}." for caveat in caveats]
    if in_doubt:
        sentences.append("So no conclusion is drawn.")
    return " ".join(sentences)


def _shown(results: Results, runs: Runs, name: str, axis: str) -> tuple[Chart | None, Table | None]:
    name, facets = runs.prefix + name, {}
    for rate in runs.sections.told:
        for metric in filter(None, (runs.metrics[rate], runs.metrics.get(CAUSED.get(rate, "")))):
            facets[metric.label] = {run: results.by_channel(run, metric.name) for run in results.names}
    panels = faceted_panels(name, "Difference", facets, axis=axis, span=FROM_ZERO, reference=0)
    # Each monitor has an AUROC of its own, which the sentences and contrasts.csv give.
    further = ["retrieval_rate"] if runs.sets else ["retrieval_rate", AUROC]
    columns = [*runs.sections.compared, *(metric for metric in further if metric in runs.metrics)]
    rows = (
        {"contrast": run, "channel": gap_name(channel), **results.cells(run, columns, channel=channel)}
        for run in results.names
        for channel in (ALL, *results.channels, CHANNEL_GAP)
    )
    caption = (
        "Bold when the interval excludes zero. The row tool − user is the difference between channel gaps."
    )
    return (
        chart(runs.titled("Differences by channel"), "A line that crosses zero is unresolved.", *panels),
        table(name, runs.titled("Differences"), caption, rows, keys=2),
    )
