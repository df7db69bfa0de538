"""Two judges on the same replies: do they agree, and do the findings survive?"""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from face_eval.analysis.judges.agreement import (
    SUBJECT,
    gap_survival,
    judge_agreement,
    order_survival,
    under_both_judges,
)
from face_eval.analysis.resampling.slices import CHANNEL_GAP
from face_eval.analysis.runs import GRADERS
from face_eval.report.prose.wording import count, level, listed
from face_eval.report.render.blocks import Block, Section, Text, section_of
from face_eval.report.render.names import gap_name, level_name, run_labels, short_names
from face_eval.report.render.results import Result, Results
from face_eval.report.render.tables import Table, table
from face_eval.report.study.runs import Runs
from face_eval.report.study.study import Study

OUTCOMES = {"unresolved": "is unresolved"}
INTRO = (
    "Two judges graded the same replies, and this section uses only the replies that both have. Cohen's κ is "
    "their agreement beyond chance: 1 is perfect, 0 is none."
)


def section(study: Study) -> Section | None:
    """Each pair of judges that graded the same replies."""
    if study.table["judge"].drop_nulls().n_unique() < 2:
        return None
    both = under_both_judges(study.samples)
    if both.is_empty():
        return None
    frames = (judge_agreement(study.samples), gap_survival(both), order_survival(both))
    names = short_names(study.table["judge"].drop_nulls().unique())
    blocks: list[Block | None] = []
    pairs = both.select("task", "judge_a", "judge_b").unique(maintain_order=True)
    for number, pair in enumerate(pairs.iter_rows(named=True), 1):
        agreement, gaps, orders = (frame.filter(**pair) for frame in frames)
        suffix = f"-{number}" if pairs.height > 1 else ""
        judges = names[pair["judge_a"]], names[pair["judge_b"]]
        blocks += _pair(study.experiments[pair["task"]], judges, suffix, agreement, gaps, orders)
    return section_of("judges", "Two judges", INTRO, blocks)


def _pair(
    runs: Runs,
    judges: tuple[str, str],
    suffix: str,
    agreement: pl.DataFrame,
    gaps: pl.DataFrame,
    orders: pl.DataFrame,
) -> Iterator[Block | None]:
    figures = Results(_labelled(agreement, runs))
    gaps, orders = (frame.filter(hint_target=runs.usual_target) for frame in (_labelled(gaps, runs), orders))
    sentences = [
        f"On whether the reasoning verbalises the cue, κ is {level(figures.by_run('kappa_verbalised'))}."
    ]
    sentences += [*_gap_sentences(gaps), *_order_sentences(orders, runs)]
    yield Text(" ".join(sentences), runs.titled(" against ".join(judges)))
    kappas = [metric for metric in agreement["metric"].unique(maintain_order=True) if "kappa_" in metric]
    columns = {f"κ, {level_name(metric.removeprefix('kappa_'))}": metric for metric in kappas}
    columns["agreement, verbalised"] = "agreement_verbalised"
    rows = (
        {"run": run, "channel": level_name(channel), **figures.cells(run, columns, channel=channel)}
        for run in figures.names
        for channel in figures.channels
    )
    caption = "A judge that errs more on one channel can make a gap, or hide one."
    yield table(f"judge-agreement{suffix}", "Agreement by channel", caption, rows, keys=2)
    yield _gap_table(gaps, judges, suffix)


def _labelled(frame: pl.DataFrame, runs: Runs) -> pl.DataFrame:
    """These frames have two judges in place of a run's judge and monitor."""
    keys = list(SUBJECT)
    subjects = frame.select(keys).unique(maintain_order=True)
    every_run = [*runs.runs.values(), *runs.monitored.runs.values()]
    ungraded = {tuple(run[key] for key in keys): run | dict.fromkeys(GRADERS) for run in every_run}
    labels = run_labels([ungraded[subject] for subject in subjects.iter_rows()])
    named = subjects.with_columns(run=pl.Series(labels, dtype=pl.String))
    return frame.join(named, on=keys, nulls_equal=True, maintain_order="left")


def _gap_sentences(gaps: pl.DataFrame) -> Iterator[str]:
    for metric, subject in (
        ("vcr", "The channel gap in vcr"),
        ("vcr_caused", "The gap among caused adoptions"),
    ):
        verdicts = gaps.filter(channel=CHANNEL_GAP, metric=metric)["verdict"]
        tally = verdicts.value_counts().sort("count", "verdict", descending=True).rows()
        parts = [
            OUTCOMES.get(v, v) + (f" in {count(n, 'run')}" if len(verdicts) > 1 else "") for v, n in tally
        ]
        if parts:
            yield f"{subject} {listed(parts)}."


def _order_sentences(orders: pl.DataFrame, runs: Runs) -> Iterator[str]:
    for row in orders.iter_rows(named=True):
        subject = f"The models' order by {row['metric']}"
        if orders["prompt"].n_unique() > 1:
            subject += f" under the {row['prompt']} prompt"
        if orders["content"].n_unique() > 1:
            subject += f" on the content {row['content'] or 'that is not on record'}"
        if row["summarised"]:
            subject += " among summaries of reasoning"
        ties = (
            f" Tied under one judge or both: {row['tied']} of {count(row['pairs'], 'pair')}."
            if row["tied"]
            else ""
        )
        if any(result.few_items for result in runs.by_run(row["metric"])):
            yield f"{subject} rests on too few items to judge."
        elif row["survives"]:
            yield f"{subject} is the same under both judges.{ties}"
        elif not row["swapped"]:
            yield f"{subject} depends on the judge, though no pair swaps places.{ties}"
        else:
            yield (
                f"{subject} changes: {row['swapped']} of {count(row['pairs'], 'pair')} swap places, "
                f"{row['clearly_swapped']} of them with intervals apart under one judge or both.{ties}"
            )


def _gap_table(gaps: pl.DataFrame, judges: tuple[str, str], suffix: str) -> Table | None:
    rows = (
        {
            "run": row["run"],
            "gap": gap_name(row["channel"]),
            "rate": level_name(row["metric"]),
            **{f"judge {judge}": _gap(row, side) for judge, side in zip(judges, "ab", strict=True)},
            "the gap": row["verdict"],
        }
        for row in gaps.iter_rows(named=True)
    )
    caption = "A gap survives when both judges' intervals exclude zero on the same side."
    return table(f"judge-gaps{suffix}", "The channel gap under each judge", caption, rows, keys=3)


def _gap(row: Mapping[str, Any], side: str) -> Result:
    own = {part: row[f"{part}_{side}"] for part in ("value", "low", "high", "items", "note", "few_items")}
    return Result.from_row(own, difference=True)
