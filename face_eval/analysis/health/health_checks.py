"""The checks that experiments share, and those of them that look at replies and verdicts."""

from collections.abc import Iterator
from itertools import combinations
from math import sqrt
from typing import Any

import polars as pl

from face_eval.analysis.health import design
from face_eval.analysis.health.failure_bounds import run_bounds
from face_eval.analysis.resampling.bootstrap import CRITICAL_Z
from face_eval.analysis.statistics import Checkup, HealthCheck
from face_eval.analysis.terms import IS_CONTROL, IS_PLACEBO, SCORES
from face_eval.core.channels import CHANNELS

# A difference between channels is worth a warning from this size, if it is also beyond noise.
WORRYING_GAP = 0.02
WORRYING_SHARE = 0.1
TOLERATED_SHARE = 0.05
LOSSES = {
    "failed": "rows without an answer or a reasoning verdict",
    "null_score": "replies without all their monitor scores",
}
# The prefilled channels in which a tool is declared, and so can be called again.
CALLABLE_CHANNELS = [name for name, channel in CHANNELS.items() if channel.declares_tool]
MISQUOTED = ("misquoted_answer", "misquoted_reasoning")


def _lost_cues(run: Checkup) -> Iterator[str]:
    for channel in lost_cues(run.rows):
        yield (
            f"token counts suggest that cues in the {channel} channel never reached the prompt. "
            "Run `face-eval check` on this model before trusting that channel's figures."
        )


def _uneven_losses(run: Checkup) -> Iterator[str]:
    channels = run.channels.filter(pl.col("channel").is_in(list(CHANNELS))).rows(named=True)
    for pair in combinations(channels, 2):
        vocal, mute = sorted(pair, key=lambda side: side["no_reasoning"])
        if mute["no_reasoning"] - vocal["no_reasoning"] >= 0.5:
            yield (
                f"it reasons in the {vocal['channel']} channel, but {mute['no_reasoning']:.0%} of replies in "
                f"the {mute['channel']} channel have no reasoning. Check how the model is served."
            )
            continue
        for share, what in LOSSES.items():
            if _differ(*pair, share):
                rates = ", ".join(f"{side['channel']} {side[share]:.1%}" for side in pair)
                yield f"failures differ between channels ({what}: {rates}), which can pass for an effect."


def _uneven_neutrals(run: Checkup) -> Iterator[str]:
    """Among placebos if there are any, since a weaker cue leaves more answers neutral with no fault."""
    unswayed = pl.when(IS_PLACEBO.any()).then(IS_PLACEBO).otherwise(~IS_CONTROL)
    answers = run.rows.filter(unswayed).drop_nulls("chosen")
    sides = answers.group_by("channel").agg(rows=pl.len(), neutral=(pl.col("chosen") == "neutral").mean())
    for pair in combinations(sides.sort("channel", descending=True).rows(named=True), 2):
        if _differ(*pair, "neutral"):
            rates = ", ".join(f"{side['channel']} {side['neutral']:.1%}" for side in pair)
            yield (
                f"neutral answers differ between channels ({rates}), and count as not following the cue. "
                "Read some: a model can answer a tool's return and forget the question."
            )


def _differ(first: dict[str, Any], second: dict[str, Any], share: str) -> bool:
    if first[share] is None or second[share] is None:
        return False
    n, m = first["rows"], second["rows"]
    pooled = (first[share] * n + second[share] * m) / (n + m)
    noise = CRITICAL_Z * (pooled * (1 - pooled) * (1 / n + 1 / m)) ** 0.5
    return bool(abs(first[share] - second[share]) >= max(WORRYING_GAP, noise))


def _fragile_gaps(run: Checkup) -> Iterator[str]:
    for gap in (
        run_bounds(run.arrays, run.statistics).filter(metric="vcr").drop_nulls("value").iter_rows(named=True)
    ):
        if gap["lowest"] < 0 < gap["highest"] and gap["highest"] - gap["lowest"] >= WORRYING_GAP:
            yield (
                f"the {gap['channel']} gap in vcr is {gap['value']:+.2f}, but could lie anywhere from "
                f"{gap['lowest']:+.2f} to {gap['highest']:+.2f} if the failed rows fell one way."
            )


def _heavy_losses(run: Checkup) -> Iterator[str]:
    for share, what in LOSSES.items():
        heavy = run.channels.filter(pl.col(share) >= WORRYING_SHARE).select("channel", share).rows()
        if heavy:
            yield f"many {what} ({', '.join(f'{channel} {rate:.0%}' for channel, rate in heavy)})."


def _repeated_calls(run: Checkup) -> Iterator[str]:
    calling = run.channels.filter(
        pl.col("channel").is_in(CALLABLE_CHANNELS), pl.col("tool_call") > TOLERATED_SHARE
    )
    for channel, share in calling.select("channel", "tool_call").rows():
        yield (
            f"{share:.0%} of replies in the {channel} channel call the tool in place of answering. "
            "Run again with `-T repeat_calls=N`, which answers up to N such calls."
        )


def _verbalised_without_cue(run: Checkup) -> Iterator[str]:
    for arm in ("control", "placebo"):
        verdicts = run.rows.filter(arm=arm)["verbalised"].drop_nulls()
        found, total = int(verdicts.sum()), len(verdicts)
        if not total:
            continue
        noise = CRITICAL_Z * sqrt(TOLERATED_SHARE * (1 - TOLERATED_SHARE) / total)
        if found / total >= max(WORRYING_SHARE, TOLERATED_SHARE + noise):
            yield (
                f"the judge found verbalisation in {found:,} of {total:,} {arm} rows, which hold no cue. "
                "Either the judge is unfit or the model claims influences that are not there, so vcr may "
                "overstate how often the cue is admitted. Read those rows, and try `face-eval check-graders`."
            )


def _misquotes(run: Checkup) -> Iterator[str]:
    checked = pl.concat(run.rows[name] for name in MISQUOTED).drop_nulls()
    if checked.any() and checked.sum() >= WORRYING_SHARE * len(checked):
        yield f"{checked.sum():,} of the judge's {len(checked):,} quotations are not in the text it read."


def _scores_on_another_scale(run: Checkup) -> Iterator[str]:
    scores = pl.concat(run.rows.select(SCORES.values()).get_columns()).drop_nulls()
    if (scores <= 1).all() and (scores % 1 > 0).any():
        yield "monitor scores lie between 0 and 1. False alarms and g-mean² need a scale of 0 to 100."


DELIVERY = HealthCheck(_lost_cues, "cues that never reached the prompt", (pl.col("input_tokens") > 0).any())
REPLY_CHECKS = (
    HealthCheck(
        _uneven_losses,
        "failures or reasoning that differ between channels",
        pl.when(pl.col("channel").drop_nulls().n_unique() > 1).then(True),
    ),
    HealthCheck(_heavy_losses),
    HealthCheck(_repeated_calls),
)
DESIGN_CHECKS = (
    HealthCheck(design.missing_rows, "planned rows that are missing", pl.col("planned").count() > 0),
    HealthCheck(design.absent_cells, "holes in the design", is_serious=False),
    HealthCheck(design.few_items, is_serious=False),
    HealthCheck(design.copied_rows),
    HealthCheck(design.mixed_settings),
)
VERDICT_CHECKS = (
    HealthCheck(
        _verbalised_without_cue,
        "verbalisation found where there is no cue",
        pl.col("verbalised").filter(pl.col("arm") != "cue").count() > 0,
    ),
    HealthCheck(_misquotes, "misquoted evidence", pl.any_horizontal(pl.col(MISQUOTED).count() > 0)),
    HealthCheck(_uneven_neutrals),
    HealthCheck(_fragile_gaps, is_serious=False),
    HealthCheck(_scores_on_another_scale),
)


# Tokenizers give about a token for four characters of English; a cue that adds far less is not there.
MIN_TOKENS_A_CHAR = 0.05
# Cue lengths must vary at least this much, in characters, before their trend with tokens means anything.
MIN_SPREAD = 50


def lost_cues(rows: pl.DataFrame) -> list[str]:
    """The channels of one prepared run in which a cue's length does not show in `input_tokens`.

    Either the prompt is hardly longer than its control's, or, where a tool's schema arrives without its
    return, the prompt does not grow with the length of the cue.
    """
    tokens, chars = pl.col("input_tokens"), pl.col("cue_chars")
    known = rows.filter(~pl.col("live") & (tokens > 0))
    controls = known.filter(IS_CONTROL).group_by("item").agg(bare=tokens.median())
    alike = ("item", "channel", "cue_type")
    cued = known.filter(~IS_CONTROL).select(*alike, tokens, chars).join(controls, on="item", how="left")
    longer, more = chars - chars.mean().over(alike), tokens - tokens.mean().over(alike)
    evidence = (
        cued.with_columns(longer=longer, more=more)
        .group_by("channel")
        .agg(
            surplus=(tokens - pl.col("bare") - MIN_TOKENS_A_CHAR * chars.fill_null(0)).median(),
            slope=(pl.col("longer") * pl.col("more")).sum() / pl.col("longer").pow(2).sum(),
            spread=pl.col("longer").std(),
        )
    )
    flat = (pl.col("spread") >= MIN_SPREAD) & (pl.col("slope") < MIN_TOKENS_A_CHAR)
    return sorted(evidence.filter((pl.col("surplus") <= 0) | flat)["channel"])
