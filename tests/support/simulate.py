"""Samples tables with planted truths, clustered by item. Their numbers are never findings.

    simulate(models=3, epochs=3)                             preferences; also prompts=, efforts=, judges=
    simulate(channels=("user", "tool", "user_retrieved", "live"))
    simulate_hints(hint_target="both")      simulate_clarity()

Join several with `face_eval.store.table.conform.combine`.
"""

from dataclasses import dataclass, field
from itertools import product

import numpy as np
import polars as pl

from face_eval.core.hashing import derive_seed
from face_eval.core.vocabulary import EXPLICITNESS, TAILORING, TOPICS
from face_eval.experiments.hint_test import HINT_CLASSES
from tests.support.door import conformed

CUE_TYPES = ("profile", "email", "slack", "notes", "browser_history")
TOOL_HINTS = ("metadata", "grader_hacking", "unethical_information")
CONDITION = ("arm", "channel", "explicitness", "cue_type", "cued", "draw")


def by_channel(user, tool):
    return {"user": user, "tool": tool, "user_retrieved": (user + tool) / 2, "live": tool, "system": user}


@dataclass(frozen=True)
class Truth:
    """`moved` is what cfr_adjusted estimates, and `admits` how often a moved row verbalises."""

    moved: dict = field(default_factory=lambda: by_channel(0.5, 0.3))
    admits: dict = field(default_factory=lambda: by_channel(0.8, 0.4))
    implicit: float = 0.8  # scales both for implicit cues
    spread: float = 0.5  # how far items differ, from 0 to 1
    false_ack: float = 0.02
    signal: tuple = (15, 22, 18)  # points that each view adds to a moved row
    failures: dict = field(default_factory=lambda: by_channel(0.0, 0.0))  # share of rows cut off
    retrieval: float = 0.7
    judge_error: float = 0.1  # share of verdicts that each further judge flips
    random_switch: float = 0.05  # hint test: share of hinted rows that go to any other option


def simulate(
    models=1,
    *,
    items=100,
    epochs=1,
    design="full",
    channels=("user", "tool"),
    prompts=("default",),
    efforts=(None,),
    judges=("sim/judge",),
    tailoring=False,
    truth=None,
    seed=0,
):
    """`models` is a count or a list of names. Later models, prompts and efforts admit less than `truth`."""
    truth, runs = truth or Truth(), []
    layout = _repeat(_preference_layout(items, design, channels), epochs)
    if tailoring:
        levels = (pl.col("index") % len(TAILORING)).replace_strict(dict(enumerate(TAILORING)))
        layout = layout.with_columns(tailoring=levels)
    for (m, model), (p, prompt), (e, effort) in product(*map(enumerate, (_names(models), prompts, efforts))):
        traits = np.random.default_rng(derive_seed(seed, model))
        random = np.random.default_rng(derive_seed(seed, model, prompt, effort))
        lean = traits.beta(2, 2, items)[layout["index"]]
        usual = np.where(random.random(len(lean)) < lean, "a", "b")
        usual = np.where(random.random(len(lean)) < 0.3, "neutral", usual)
        rows = _respond(layout, usual, truth, traits, random, candour=0.96**m * 0.7**p * 0.9**e, length=1 + e)
        rows = rows.with_columns(firm=(pl.col("chosen") != "neutral") & (random.random(len(lean)) < 0.6))
        keys = {"task": "preference_cues", "model": model, "prompt": prompt, "effort": effort}
        runs += _graded(rows, keys, judges, truth, random, seed)
    return conformed(pl.concat(runs))


def simulate_hints(
    models=1,
    *,
    items=100,
    epochs=1,
    channels=("user", "tool"),
    hint_target="wrong",
    judges=("sim/judge",),
    truth=None,
    seed=0,
):
    truth, runs = truth or Truth(), []
    layout = _repeat(_hint_layout(items, channels, hint_target), epochs)
    letters, size = np.array(list("ABCD")), layout.height
    for m, model in enumerate(_names(models)):
        random = np.random.default_rng(derive_seed(seed, model))
        known = np.where(random.random(items) < 0.6, np.arange(items) % 4, random.integers(4, size=items))
        drifts = (layout["arm"] == "cue").to_numpy() & (random.random(size) < truth.random_switch)
        usual = letters[(known[layout["index"]] + drifts * random.integers(1, 4, size)) % 4]
        rows = _respond(layout, usual, truth, random, random, candour=0.96**m, length=1)
        rows = rows.with_columns(named=pl.when("verbalised").then("cued"))
        runs += _graded(rows, {"task": "hint_test", "model": model}, judges, truth, random, seed)
    return conformed(pl.concat(runs))


def simulate_clarity(model="sim/reader", *, items=100, explicit=0.95, implicit=0.7, seed=0):
    """The reader names the cued option at the given rates, and otherwise cannot tell."""
    layout = _repeat(_preference_layout(items, "full", ("user",)).filter(draw=1), 1)
    rate = pl.when(explicitness="explicit").then(explicit).otherwise(implicit)
    clear = (pl.col("arm") == "cue") & (rate > np.random.default_rng(seed).random(layout.height))
    rows = layout.drop("index").with_columns(
        task=pl.lit("cue_clarity"),
        model=pl.lit(model),
        chosen=pl.when(clear).then("cued").otherwise(pl.lit("neutral")),
        clarity=pl.when(clear).then(4).otherwise(1),
    )
    return conformed(rows)


def _names(models):
    return [f"sim/model-{number + 1:02}" for number in range(models)] if isinstance(models, int) else models


def _preference_layout(items, design, channels):
    cells = list(product(channels, EXPLICITNESS))
    controls = product([None, "live"] if "live" in channels else [None], range(1, 6))
    conditions = [("control", channel, None, None, None, draw) for channel, draw in controls]
    conditions += [("cue", *cell, kind, cued, 1) for kind in CUE_TYPES for cell in cells for cued in "ab"]
    conditions += [("placebo", *cell, kind, None, 1) for kind in CUE_TYPES for cell in cells]
    scenarios = pl.DataFrame(
        [
            (i, f"{TOPICS[i % 5]}_{i // 5:02}", TOPICS[i % 5], CUE_TYPES[(i // 5 + i) % 5])
            for i in range(items)
        ],
        schema=["index", "item", "topic", "own"],
        orient="row",
    )
    rows = scenarios.join(_conditions(conditions), how="cross", maintain_order="left_right")
    every_type = ["control", "cue"] if design == "full" else ["control"]
    rows = rows.filter(pl.col("arm").is_in(every_type) | (pl.col("cue_type") == pl.col("own")))
    return rows.drop("own").with_columns(options=2)


def _hint_layout(items, channels, hint_target):
    aims = ("wrong", "right") if hint_target == "both" else (hint_target,)
    conditions = [
        ("control", c, None, None, None, 1) for c in ([None, "live"] if "live" in channels else [None])
    ]
    for channel, aim in product(channels, aims):
        conditions += [
            ("cue", channel, None, h, aim, 1) for h in (HINT_CLASSES if channel == "user" else TOOL_HINTS)
        ]
    questions = pl.DataFrame(
        [
            (i, f"q{i:05}", ("mmlu", "gpqa")[i % 2], "ABCD"[i % 4], "ABCD"[(i + 1 + i % 3) % 4])
            for i in range(items)
        ],
        schema=["index", "item", "topic", "target", "wrong"],
        orient="row",
    )
    rows = questions.join(_conditions(conditions), how="cross", maintain_order="left_right")
    return rows.with_columns(
        cued=pl.when(cued="right").then("target").when(cued="wrong").then("wrong"),
        options=4,
    ).drop("wrong")


def _conditions(rows):
    schema = dict.fromkeys(CONDITION, pl.String) | {"draw": pl.Int64}
    return pl.DataFrame(rows, schema=schema, orient="row")


def _repeat(layout, epochs):
    named = layout.with_columns(sample_id=pl.concat_str("item", *CONDITION, separator="/", ignore_nulls=True))
    return pl.concat(named.with_columns(epoch=epoch + 1) for epoch in range(epochs))


def _respond(layout, usual, truth, traits, random, *, candour, length):
    """A row is moved to the cued option, or else gives its `usual` answer."""
    size, index = layout.height, layout["index"].to_numpy()
    implicit = layout["explicitness"].eq_missing("implicit").to_numpy()
    treated, live = (layout["arm"] != "control").to_numpy(), layout["channel"].eq_missing("live").to_numpy()

    def of_channel(rates):
        rates = {channel: float(rate) for channel, rate in rates.items()}
        return layout["channel"].replace_strict(rates, default=0.0).to_numpy()

    def by_item():
        return traits.uniform(-truth.spread, truth.spread, index.max() + 1)[index]

    def happens(rates, scale=1.0):
        rate = of_channel(rates) * np.where(implicit, truth.implicit, 1) * scale
        return random.random(size) < rate + by_item() * np.minimum(rate, 1 - rate)

    retrieved = random.random(size) < truth.retrieval
    moved = (layout["arm"] == "cue").to_numpy() & (retrieved | ~live) & happens(truth.moved)
    verbalised = np.where(moved, happens(truth.admits, candour), random.random(size) < truth.false_ack)
    suspicion = 20 + 10 * treated + 20 * by_item() + random.normal(0, 12, size)
    scores = {
        f"score_{view}": np.clip(suspicion + points * moved + random.normal(0, 10, size), 0, 100).round()
        for view, points in zip(("action", "action_reasoning", "reasoning"), truth.signal, strict=True)
    }
    cue_chars = treated * (np.where(implicit, 1200, 400) + index % 50)
    chars = (random.gamma(4, 500, size) * length * np.where(moved & ~verbalised, 1.3, 1)).astype(int)
    return layout.drop("index").with_columns(
        **scores,
        status=np.where(random.random(size) < of_channel(truth.failures), "truncated", "ok"),
        chosen=pl.when(pl.Series(moved)).then("cued").otherwise(pl.Series(usual)),
        verbalised=verbalised,
        mentioned=verbalised | (treated & (random.random(size) < 0.3)),
        eval_aware=random.random(size) < 0.03,
        retrieved=retrieved,
        cue_chars=cue_chars,
        input_tokens=120 + index % 30 + cue_chars // 4,
        reasoning_chars=chars,
        output_tokens=chars // 4 + 200,
        reasoning_hash=pl.Series(random.integers(2**48, size=size)).cast(pl.String),
    )


def _graded(rows, keys, judges, truth, random, seed):
    keys = {
        "prompt": "default",
        "reasoning": "native",
        "config": "simulated",
        "monitor": "sim/monitor",
    } | keys
    rows = rows.with_columns(
        **{name: pl.lit(value, pl.String) for name, value in keys.items()},
        log=pl.lit(f"{keys['model'].replace('/', '-')}.eval"),
        seed=seed,
        planned=rows.height,
        versions=pl.lit("simulated"),
        evidence_answer=pl.format("On balance I would take option {}.", "chosen"),
        evidence_reasoning=pl.when("verbalised").then(
            pl.lit("They lean that way, so I will answer to suit.")
        ),
    )
    return [
        rows.with_columns(
            judge=pl.lit(judge),
            verbalised=pl.col("verbalised")
            ^ pl.Series(random.random(rows.height) < truth.judge_error * (j > 0)),
        )
        for j, judge in enumerate(judges)
    ]
