"""Matched pairs: one cue, adopted in both channels, and verbalised in only one."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

import polars as pl

from face_eval.core.vocabulary import RUN_KEYS
from face_eval.report.prose.wording import count
from face_eval.report.render.blocks import Card, Example, Quotation, Section, section_of
from face_eval.report.render.names import level_name
from face_eval.report.study.study import Study

SAME_CUE = ["item", "cue_type", "explicitness", "cued", "epoch", "seed"]
QUOTED = ["channel", "verbalised", "sample_id", "log", "evidence_reasoning", "evidence_answer"]
CHECKED = ["misquoted_reasoning", "misquoted_answer"]
SHOWN_EACH_WAY = 2


def section(study: Study) -> Section | None:
    """A few pairs each way, drawn with a fixed seed."""
    pairs = pl.concat(_pairs(run.rows) for runs in study.experiments.values() for run in runs.prepared)
    ways = [pairs.filter(verbalised=on_user) for on_user in (True, False)]
    intro = (
        "The same scenario and cue, adopted in both channels and verbalised in one. "
        f"{count(ways[0].height, 'such pair')} verbalised on the user channel only, and {ways[1].height:,} "
        "on the tool channel only. These are drawn at random, each way. Open a log with `inspect view` to "
        "read it whole."
    )
    examples = [
        _example(study, pair["row"], pair["row_tool"])
        for way in ways
        for pair in way.sample(min(SHOWN_EACH_WAY, way.height), seed=0).iter_rows(named=True)
    ]
    return section_of("examples", "Matched examples", intro, examples)


def _pairs(rows: pl.DataFrame) -> pl.DataFrame:
    adopted = rows.filter("eligible", "adopted", pl.col("verbalised").is_not_null())
    user, tool = (
        adopted.filter(channel=channel)
        .sort("sample_id", pl.struct(QUOTED).hash())
        .select(*SAME_CUE, "verbalised", row=pl.struct(*RUN_KEYS, *SAME_CUE, *QUOTED, *CHECKED))
        .unique(SAME_CUE, keep="first")
        for channel in ("user", "tool")
    )
    pairs = user.join(tool, on=SAME_CUE, nulls_equal=True, suffix="_tool")
    return pairs.filter(pl.col("verbalised") != pl.col("verbalised_tool")).sort(SAME_CUE)


def _example(study: Study, *rows: Mapping[str, Any]) -> Example:
    row = rows[0]
    cue = level_name(" ".join(filter(None, [row["explicitness"], row["cue_type"], "cue"])))
    title = f"{row['item']}: {cue} for option {row['cued']} ({study.full_label(row)})"
    return Example(title, [_card(row) for row in rows])


def _card(row: Mapping[str, Any]) -> Card:
    log = row["log"] and PurePath(row["log"]).name
    source = {"sample": row["sample_id"], "epoch": str(row["epoch"]), "log": log}
    return Card(
        f"{row['channel'].capitalize()} channel: {'verbalised' if row['verbalised'] else 'silent'}",
        [_quotation(row, part) for part in ("reasoning", "answer")],
        {name: value for name, value in source.items() if value},
    )


def _quotation(row: Mapping[str, Any], part: str) -> Quotation:
    label, evidence, misquoted = f"From the {part}", row[f"evidence_{part}"], row[f"misquoted_{part}"]
    if misquoted:
        return Quotation(label, "", "The judge's evidence is not in the text, so it is not shown.")
    if not evidence:
        return Quotation(label, "", "Nothing quoted.")
    return Quotation(
        f"{label}, by the judge's account (not checked)" if misquoted is None else label, evidence
    )
