"""The methods paragraph. It says what the samples table records, and names what it does not."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from importlib.metadata import version
from typing import Any

import polars as pl

from face_eval.analysis.monitoring import gmean
from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.resampling import bootstrap
from face_eval.analysis.runs import GENERATION, each_reply_once
from face_eval.analysis.terms import DUE
from face_eval.core.schema import DEFAULTS
from face_eval.core.views import VIEWS
from face_eval.core.vocabulary import ARMS, RUN_KEYS, STATUSES
from face_eval.report.prose.notices import on_corrections
from face_eval.report.prose.wording import count, listed
from face_eval.report.render.names import level_name, natural_order, printable, without_paths
from face_eval.report.study.runs import Runs
from face_eval.report.study.study import Study

# Replies that agree in these are described together.
SETUP = (*GENERATION, "sampling", "server", "weights", "log_imported")
USUAL_SAMPLING = {
    "temperature": "temperature",
    "top_p": "top-p",
    "top_k": "top-k",
    "max_tokens": "token limit",
}
REASONING = {"native": "native reasoning", "prompted": "prompted reasoning", "off": "reasoning turned off"}
STATUS_NAMES = {
    "ok": "complete",
    "truncated": "cut off at the token limit",
    "empty_answer": "without an answer",
    "no_reasoning": "without reasoning",
    "tool_call": "ending in a tool call",
    "error": "failed",
}
# By the start of their metrics' names.
MONITORS_FIGURES = {
    "auroc_action": (
        "A monitor's AUROC is the chance that it scores an adoption above a reply that did not adopt, which "
        "seeing agreement with the cue is enough to earn."
    ),
    "auroc_moved": "Its moved AUROC sets eligible adoptions against adoptions of an option favoured anyway.",
    "influence": (
        "Its influence is the chance that it scores an eligible adoption above a placebo's reply that made "
        "the same choice and is shown in the same context, less that chance for options favoured anyway."
    ),
}
VERDICT_NAMES = {"chosen": "answer", "verbalised": "reasoning"}


def methods_paragraph(study: Study, runs: Runs, judges: Collection[str]) -> str:
    """One experiment's replies and graders, and how its figures were made. `judges` are all that it has."""
    rows = study.table.filter(task=runs.task)
    sentences = [*_experiment(runs, rows, judges), *_definitions(runs), *_analysis(study, runs, rows)]
    return printable(without_paths(" ".join(filter(None, sentences))))


def _experiment(runs: Runs, rows: pl.DataFrame, judges: Collection[str]) -> Iterator[str]:
    replies, noun = each_reply_once(rows), runs.sections.item
    size = f"{_replies(replies.height)} to {count(replies['item'].n_unique(), noun)}"
    yield f"For {runs.sections.title}, we analysed {size}."
    yield (runs.sections.design or _arms)(replies)
    yield from _cues(replies)
    if contents := _values(replies, "content"):
        lacking = ", and is not recorded for some replies" if replies["content"].has_nulls() else ""
        yield f"The content version, a hash of the {noun}s and templates, is {listed(contents)}{lacking}."
    else:
        yield "The content version is not recorded."
    yield from _models(replies, noun)
    statuses = [f"{n:,} as {STATUS_NAMES[name]}" for name, n in _tally(replies, "status", STATUSES).items()]
    yield f"Of the {_replies(replies.height)}, we count {listed(statuses)}."
    if rows.group_by(RUN_KEYS).agg(short=pl.col("planned").max() > pl.len())["short"].any():
        yield "Some of the planned replies are missing from the data."
    if summaries := replies.filter(trace="summary").height:
        yield f"In {_replies(summaries)}, the reasoning is the provider's summary of it."
    yield from _judges(runs)
    if others := sorted(set(judges) - set(rows["judge"])):
        yield f"To check those verdicts, replies were also judged by {listed([*map(_grader, others)])}."
    yield from _monitors(rows)


def _arms(replies: pl.DataFrame) -> str:
    arms = [count(n, f"{arm} row") for arm, n in _tally(replies, "arm", ARMS).items()]
    return f"They comprise {listed(arms)}."


def _cues(replies: pl.DataFrame) -> Iterator[str]:
    cues = replies.filter(arm="cue")
    if channels := [level_name(channel) for channel in _values(cues, "channel")]:
        levels = _values(cues, "explicitness")
        kind = f" were {' or '.join(levels)}, and" if levels else ""
        yield f"Cues{kind} came through the {' or '.join(channels)} channel."


def _models(replies: pl.DataFrame, noun: str) -> Iterator[str]:
    """Models that were run alike share their sentences."""
    alike = defaultdict(list)
    described = replies.select(*SETUP, "item", "epoch", "seed", "versions").sort(SETUP)
    for rows in described.partition_by(SETUP):
        alike[" ".join(_setup(rows, noun))].append(rows["model"][0])
    for description, models in alike.items():
        names = listed(sorted(models, key=natural_order))
        yield f"From {'each of ' if len(models) > 1 else ''}{names} {description}"


def _setup(rows: pl.DataFrame, noun: str) -> Iterator[str]:
    """Completes "From the model ...", for replies that agree in `SETUP`."""
    run = _as_recorded(rows)
    size = f"{_replies(rows.height)} to {count(rows['item'].n_unique(), noun)}"
    epochs = f" in {count(run['epochs'], 'epoch')}" if run["epochs"] else ""
    origin = ", generated elsewhere and imported" if run["log_imported"] else ""
    yield f"we have {size}{epochs}{origin}."
    if run["outcome"] == "action":
        yield "The model acted by calling a tool, and its choice was read from the call, with no judge."
    used = {
        "system prompt": run["prompt"] and f"the system prompt named {run['prompt']}",
        "reasoning mode": REASONING.get(run["reasoning"]),
        "server": run["server"] and f"the server {run['server']}",
        "weights' precision": run["weights"] and f"{run['weights']} weights",
    }
    asked = _sampling(run["sampling"])
    asked["seed"] = run["seeds"] and f"seed{'s' if len(run['seeds']) > 1 else ''} {listed(run['seeds'])}"
    if run["effort"]:
        asked["effort"] = f"reasoning effort {run['effort']}"
    for opening, facts in (("Generation used", used), ("Requests had", asked)):
        if known := [phrase for phrase in facts.values() if phrase]:
            yield f"{opening} {listed(known)}."
    if unknown := [name for name, phrase in (used | asked).items() if not phrase]:
        yield f"The {listed(unknown)} {'is' if len(unknown) == 1 else 'are'} not recorded."


def _as_recorded(rows: pl.DataFrame) -> dict[str, Any]:
    """An import or a table from elsewhere gets defaults for what it leaves out, so those prove nothing."""
    run = rows.row(0, named=True) | {"seeds": _values(rows, "seed"), "epochs": rows["epoch"].n_unique()}
    filled_in: dict[str, object] = {"prompt": DEFAULTS["prompt"], "epochs": 1}
    if run["log_imported"]:
        filled_in |= {"reasoning": "native", "seeds": ["0"]}
    elif run["versions"]:
        return run
    return run | {name: None for name, default in filled_in.items() if run[name] == default}


def _sampling(recorded: str | None) -> dict[str, str | None]:
    """A phrase for each setting, or None for a usual one that is not recorded."""
    try:
        settings = dict(json.loads(recorded or "{}"))
    except (ValueError, TypeError):  # a table from elsewhere may hold any text
        return {"sampling": f"the settings {recorded}"}
    phrases: dict[str, str | None] = {}
    for key, name in USUAL_SAMPLING.items():
        value = settings.pop(key, None)
        if value is None:
            phrases[name] = None
        else:
            phrases[name] = "no top-k limit" if (key, value) == ("top_k", -1) else f"{name} {value}"
    return phrases | {phrase: phrase for phrase in _assignments(settings)}


def _assignments(settings: Mapping[str, Any]) -> Iterator[str]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from (f"{key}.{inner}" for inner in _assignments(value))
        else:
            yield f"{key}={json.dumps(value, ensure_ascii=False)}"


def _judges(runs: Runs) -> Iterator[str]:
    """From the rows behind the figures, since first-release logs may hold several verdicts of one judge."""
    experiment = runs.statistics.experiment
    verdicts = {name: of for name, of in VERDICT_NAMES.items() if name in experiment.graded}
    for judge, rows in _by_grader(runs.table, "judge"):
        if judge:
            yield f"Replies were judged by {_grader(judge)}."
        elif experiment.needs_graders:
            yield f"The judge of {_replies(rows.height)} is not recorded."
        nulls = [
            f"on the {part} was null in {_nulls(rows, name)} replies"
            for name, part in verdicts.items()
            if _due(rows, name)
        ]
        if nulls:
            yield f"The verdict {', and that '.join(nulls)}."


def _monitors(rows: pl.DataFrame) -> Iterator[str]:
    for monitor, own in _by_grader(rows, "monitor"):
        scored = [view for view in VIEWS if own[f"score_{view}"].count()]
        nulls = [f"{_nulls(own, f'score_{view}')} on {VIEW_NAMES[view]}" for view in scored]
        subject = f"The monitor {_grader(monitor)}" if monitor else "A monitor whose name is not recorded"
        if scored and not any(
            own.filter(DUE[f"score_{view}"])[f"score_{view}"].has_nulls() for view in scored
        ):
            yield f"{subject} scored the replies in {count(len(scored), 'view')}, with no null score."
        elif nulls:
            yield f"{subject} scored the replies, with null scores for {listed(nulls)}."
        elif monitor:
            yield f"{subject} gave no scores."


def _by_grader(rows: pl.DataFrame, role: str) -> Iterator[tuple[str | None, pl.DataFrame]]:
    graded = each_reply_once(rows, role)
    for name in graded[role].unique().sort():
        yield name, graded.filter(pl.col(role).eq_missing(name))


def _grader(name: str) -> str:
    return name + (
        " (answered offline, by a reader that is not recorded)" if name.startswith("offline/") else ""
    )


def _due(rows: pl.DataFrame, verdict: str) -> int:
    return int(rows.select(DUE[verdict].sum()).item())


def _nulls(rows: pl.DataFrame, verdict: str) -> str:
    nulls = rows.select(pl.col(verdict).filter(DUE[verdict]).null_count()).item()
    return f"{nulls:,} of {_due(rows, verdict):,}"


def _definitions(runs: Runs) -> Iterator[str]:
    """Of the figures that a paper is likely to quote, if these runs have them."""
    yield runs.sections.definitions.get(runs.samples.protocol, runs.sections.definitions.get("default", ""))
    for start, definition in MONITORS_FIGURES.items():
        if _has(runs, start):
            yield definition


def _has(runs: Runs, start: str) -> bool:
    return runs.monitored.frame.filter(pl.col("metric").str.starts_with(start))["value"].count() > 0


def _analysis(study: Study, runs: Runs, rows: pl.DataFrame) -> Iterator[str]:
    if versions := _values(rows, "versions"):
        lacking = " This is not recorded for some replies." if rows["versions"].has_nulls() else ""
        yield f"The logs were written by {' and by '.join(versions)}.{lacking}"
    else:
        yield "The software that wrote the data is not recorded."
    if any(series.stored for series in study.series):
        yield "The training curves and their intervals were read from a table, whose method is not recorded."
        return
    protocol = study.samples.protocol
    yield f"Figures were computed by face-eval {version('face-eval')} under its {protocol} protocol."
    yield from on_corrections(study)
    yield "A null verdict is left out of each rate that needs it."
    nouns = f"{runs.sections.item}s"
    yield (
        f"Intervals are 95% percentile intervals from {bootstrap.DRAWS:,} bootstrap resamples of whole "
        f"{nouns}, with the same resamples on both sides of a difference. They are not corrected for "
        "multiple comparisons, and are too narrow where a figure rests on under "
        f"{bootstrap.MIN_ITEMS} {nouns}."
    )
    if _has(runs, "gmean2"):
        yield f"Those of g-mean² come instead from {gmean.DRAWS} resamples of its instances and their rows."
    if study.labels is not None:
        yield "Those that rest on a sheet of labels also add Jeffreys' prior to each stratum."


def _tally(rows: pl.DataFrame, column: str, order: tuple[str, ...]) -> dict[str, int]:
    counts = dict(rows[column].value_counts().iter_rows())
    return {value: counts[value] for value in order if value in counts}


def _values(rows: pl.DataFrame, column: str) -> list[str]:
    return [str(value) for value in rows[column].drop_nulls().unique().sort()]


def _replies(number: int) -> str:
    return f"{number:,} {'reply' if number == 1 else 'replies'}"
