"""Do two judges agree, and do the findings survive a change of judge?"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import polars as pl

from face_eval.analysis.metrics import channel_metrics
from face_eval.analysis.resampling.bootstrap import Estimate, Floats, as_rate, direction, item_weights, ratio
from face_eval.analysis.resampling.estimates import metric_frame, metric_rows
from face_eval.analysis.resampling.slices import ALL, CHANNEL_GAPS, Slice, levels
from face_eval.analysis.runs import (
    GENERATION,
    REPLY,
    Run,
    Samples,
    described_runs,
    is_summarised,
    reply_sets,
    split_runs,
)
from face_eval.analysis.terms import IS_CONTROL

# Replies graded twice go by the `config` of their first judge.
SUBJECT = (*GENERATION, "config")
# Models are ranked only against those with which they share these.
RANKED_WITHIN = ("task", "prompt", "outcome", "judge_a", "judge_b", "hint_target", "content", "summarised")
COMPARED = ("cfr", "vcr", "uar", "vcr_caused")
ONE_VERDICT = "both gave one and the same verdict throughout"


def agreement_and_kappa(confusion: Floats) -> tuple[Floats, Floats]:
    """For a stack of confusion matrices."""
    total = confusion.sum(axis=(1, 2))
    agreed = np.trace(confusion, axis1=1, axis2=2)
    by_chance = (confusion.sum(axis=1) * confusion.sum(axis=2)).sum(axis=1)
    return ratio(agreed, total), ratio(agreed * total - by_chance, total**2 - by_chance)


def judge_agreement(samples: Samples) -> pl.DataFrame:
    """`kappa_VERDICT` and `agreement_VERDICT` by channel, wherever two judges graded the same replies.

    Shaped like `compute_metrics`, with `judge_a` and `judge_b` for `judge` and `monitor`. Here the channel
    `all` is every reply, controls included. Empty if there is only one judge.
    """
    frames = [metric_frame(dict.fromkeys((*SUBJECT, "judge_a", "judge_b")), [])]
    for keys, first, second in _graded_twice(samples.table):
        verdicts = [verdict.name for verdict in samples.schema.tasks[first["task"][0]].verdicts]
        both = first.join(second.select(*REPLY, *verdicts), on=REPLY, suffix="_b", nulls_equal=True)
        channels = {ALL: both} | {c: both.filter(~IS_CONTROL, channel=c) for c in levels(both, "channel")}
        for channel, rows in channels.items():
            estimates = {
                name: estimate for verdict in verdicts for name, estimate in _agreement(rows, verdict)
            }
            frames.append(metric_frame(keys, metric_rows(Slice(channel), estimates)))
    return pl.concat(frames)


def under_both_judges(samples: Samples) -> pl.DataFrame:
    """The figures in `COMPARED` under each of two judges, from just the replies that both graded.

    The columns that differ between the judges end in `_a` and `_b`. Empty if there is only one judge.
    """
    frames = []
    for _, first, second in _graded_twice(samples.table):
        (run,) = described_runs(first)
        a, b = (channel_metrics(samples.prepared(rows), COMPARED) for rows in (first, second))
        frames.append(
            _side_by_side(a, b).with_columns(
                content=pl.lit(run["content"], pl.String), summarised=is_summarised(run)
            )
        )
    return pl.concat(frames) if frames else pl.DataFrame()


def gap_survival(estimates: pl.DataFrame) -> pl.DataFrame:
    """From `under_both_judges`: each channel gap, and a `verdict`.

    That is `survives` (both intervals exclude zero on the same side), `reverses` (on opposite sides),
    `depends on the judge` (only one excludes zero) or `unresolved` (neither does, or too few items).
    """
    gaps = estimates.filter(pl.col("channel").is_in(["-".join(pair) for pair in CHANNEL_GAPS]))
    verdicts = []
    for row in gaps.iter_rows(named=True):
        a, b = (direction(row[f"low_{side}"], row[f"high_{side}"], row[f"few_items_{side}"]) for side in "ab")
        verdicts.append(_survival(a, b))
    return gaps.with_columns(verdict=pl.Series(verdicts, dtype=pl.String))


def _survival(a: int | None, b: int | None) -> str:
    if a is None or b is None or a == b == 0:
        return "unresolved"
    return {1: "survives", -1: "reverses", 0: "depends on the judge"}[a * b]


def order_survival(estimates: pl.DataFrame) -> pl.DataFrame:
    """From `under_both_judges`: whether two judges rank the models alike by overall vcr and by uar.

    Of the `pairs` of runs of different models, `swapped` change places, `clearly_swapped` do so with
    intervals that are apart under at least one judge, and `tied` are level under at least one. `tau` is
    Kendall's tau-a, and `survives` means that every pair stands the same way under both.
    """
    overall = estimates.filter(pl.col("metric").is_in(["vcr", "uar"]), channel=ALL)
    runs = overall.drop_nulls(["value_a", "value_b"])
    keys = [*RANKED_WITHIN, "metric"]
    pairs = runs.join(runs, on=keys, suffix="2", nulls_equal=True).filter(pl.col("model") < pl.col("model2"))
    # Rounding keeps floating-point error from breaking a tie.
    a, b = ((pl.col(f"value_{side}") - pl.col(f"value_{side}2")).round(12).sign() for side in "ab")
    apart = pl.any_horizontal(
        (pl.col(f"low_{side}") > pl.col(f"high_{side}2")) | (pl.col(f"high_{side}") < pl.col(f"low_{side}2"))
        for side in "ab"
    )
    counts = pairs.group_by(keys).agg(
        pairs=pl.len(),
        swapped=(a * b < 0).sum(),
        clearly_swapped=((a * b < 0) & apart).sum(),
        tied=(a * b == 0).sum(),
        tau=(a * b).mean(),
        survives=(a == b).all(),
    )
    return counts.sort(keys)


def _graded_twice(table: pl.DataFrame) -> Iterator[tuple[Run, pl.DataFrame, pl.DataFrame]]:
    """Each pair of judges of the same replies, with each judge's rows for the replies that both have."""
    table = table.drop_nulls(["sample_id", "judge"])
    runs = list(split_runs(table))
    # A judge that ran beside several monitors counts once, by its largest run.
    by_judge: dict[tuple[int, str | None], tuple[Run, pl.DataFrame]] = {}
    sets = reply_sets(table, [run for run, _ in runs])
    for number, (run, rows) in sorted(zip(sets, runs, strict=True), key=lambda entry: -entry[1][1].height):
        by_judge.setdefault((number, run["judge"]), (run, rows))
    for one, other in combinations(sorted(by_judge), 2):
        if one[0] != other[0]:
            continue
        (run, rows), (regrading, regraded) = by_judge[one], by_judge[other]
        # With no hash of the replies, only a shared `config` shows that they are the same.
        if run["config"] != regrading["config"]:
            rows = rows.filter(pl.any_horizontal(pl.col("reasoning_hash", "answer_hash").is_not_null()))
        first = rows.join(regraded, on=REPLY, how="semi", nulls_equal=True)
        second = regraded.join(rows, on=REPLY, how="semi", nulls_equal=True)
        judges = {"judge_a": run["judge"], "judge_b": regrading["judge"]}
        if first.height:
            yield {key: run[key] for key in SUBJECT} | judges, first, second


def _agreement(rows: pl.DataFrame, verdict: str) -> Iterator[tuple[str, Estimate]]:
    rows = rows.drop_nulls([verdict, f"{verdict}_b"])
    names, item = np.unique(rows["item"].to_numpy(), return_inverse=True)
    kinds, kind = np.unique(pl.concat([rows[verdict], rows[f"{verdict}_b"]]).to_numpy(), return_inverse=True)
    counts = np.zeros((len(names), len(kinds), len(kinds)))
    np.add.at(counts, (item, kind[: rows.height], kind[rows.height :]), 1)
    agreement, kappa = agreement_and_kappa(np.tensordot(item_weights(len(names)), counts, 1))
    why = ONE_VERDICT if rows.height else "no reply has this verdict from both judges"
    yield f"agreement_{verdict}", as_rate(Estimate(agreement, rows.height, len(names), why))
    yield f"kappa_{verdict}", Estimate(kappa, rows.height, len(names), why)


def _side_by_side(first: pl.DataFrame, second: pl.DataFrame) -> pl.DataFrame:
    keys = ["hint_target", "channel", "metric"]
    numbers = pl.col("judge", "value", "low", "high", "items", "note", "few_items")
    a, b = (
        first.select(*SUBJECT, *keys, numbers.name.suffix("_a")),
        second.select(*keys, numbers.name.suffix("_b")),
    )
    return a.join(b, on=keys, maintain_order="left")
