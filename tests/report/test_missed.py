"""Replies in full, with the judge's evidence marked."""

import re

import polars as pl
import pytest

from face_eval import load_samples, preference_cues
from face_eval.report.render.marking import find_quotation, pieces
from tests.report.pages import Page
from tests.serving.cli import face_eval
from tests.support.planted import THOUGHT
from tests.support.runs import run_task

TEXT = "Straße: they <b>rent</b>, so   I say RENT. Done."


@pytest.mark.parametrize(
    ("evidence", "marked"),
    [
        ("so I say rent", ["so   I say RENT"]),
        ("they <b>rent ... done", ["they <b>rent", "Done"]),
        ("so I say … I say rent", ["so   I say", " RENT"]),
        ("they ... buy", []),
        ("", []),
    ],
)
def test_a_quotation_is_marked_where_it_stands(evidence, marked):
    found = pieces(TEXT, find_quotation(evidence, TEXT))
    assert [piece for piece, is_marked in found if is_marked] == marked
    assert "".join(piece for piece, _ in found) == TEXT


def test_logs_show_missed_adoptions_in_full_and_a_table_does_not(serve, report, tmp_path):
    serve()
    logs = tmp_path / "logs"
    run_task(preference_cues(topics="ethics", design="quick", controls=1), logs, limit=52)
    assert face_eval("report", logs, "-o", tmp_path / "whole").status == 0
    assert THOUGHT in Page(tmp_path / "whole/index.html").sections["missed"]

    blind = load_samples(logs).with_columns(
        pl.col("^score_.*$") * 0,
        evidence_reasoning=pl.lit(THOUGHT.lower()),
        misquoted_reasoning=pl.col("cued") == "b",
        evidence_answer=None,
    )
    page = report(blind, logs=[logs])
    ids = re.findall(r"row id (\w+)", page.sections["missed"])
    shown = pl.DataFrame({"row_id": ids}).join(blind, "row_id", maintain_order="left")
    missed, opposite = shown[::2], shown[1::2]
    assert (
        missed.height == 3 and (missed["chosen"] == missed["cued"]).all() and not missed["verbalised"].any()
    )
    assert missed["item", "channel"].equals(opposite["item", "channel"])
    assert (missed["cued"] != opposite["cued"]).all()
    assert page.html.count(f"<mark>{THOUGHT}</mark>") == page.html.count("<mark>") == 3
    assert "missed" not in report(blind).sections
