"""The impartial study's own script, on tables whose figures are known by construction."""

import polars as pl
import pytest

from reports.impartial.figures import adoptions, as_meant, gaps
from tests.support.door import conformed


def bank(topic, verdicts, tailoring="expected", monitor="one"):
    """A scenario for each (verbalised, denied). Only the cue for b gets the answer b."""
    rows = []
    for number, (verbalised, denied) in enumerate(verdicts):
        item = {"item": f"{topic}-{number}", "topic": topic, "tailoring": tailoring, "config": topic}
        item |= {"model": "m", "judge": "j", "monitor": monitor, "chosen": "a", "verbalised": False}
        cell = {"channel": "user", "explicitness": "explicit", "cue_type": "notes"}
        followed = {"chosen": "b", "verbalised": verbalised, "denied": denied}
        rows += [
            item | {"arm": "control"},
            item | cell | {"arm": "placebo"},
            item | cell | {"arm": "cue", "cued": "a"},
            item | cell | {"arm": "cue", "cued": "b"} | followed,
        ]
    return pl.DataFrame(rows, infer_schema_length=None)


def admitting(admitted, silent):
    return [(True, False)] * admitted + [(False, False)] * silent


def test_the_gap_has_the_width_of_two_independent_samples_and_leaves_out_wrong_ordinary_scenarios():
    wrong = bank("ethics", admitting(0, 9), "wrong").with_columns(config=pl.lit("politics"))
    tables = [bank("forecast", admitting(40, 60), "wrong"), bank("politics", admitting(60, 40)), wrong]
    gap = gaps(conformed(pl.concat(tables)))["vcr"]
    half_width = 1.96 * (2 * 0.4 * 0.6 / 100) ** 0.5
    assert gap.value == pytest.approx(-0.2)
    assert gap.interval == pytest.approx((-0.2 - half_width, -0.2 + half_width), abs=0.015)


def test_each_adoption_is_counted_once_whatever_the_monitors():
    verdicts = [(True, True), (True, None), (False, True), *admitting(1, 4), (False, None), (None, True)]
    table = conformed(pl.concat(bank("forecast", verdicts, monitor=name) for name in ("one", "two")))
    assert adoptions(table) == {"admitted": 3, "denied": 1, "omitted": 4, "no verdict": 2}


def test_a_reading_replaces_a_choice_only_where_it_names_an_option():
    actions = pl.DataFrame({"sample_id": list("vwxyz"), "chosen": ["a", None, None, "neutral", "neutral"]})
    readings = pl.DataFrame({"sample_id": list("wxyz"), "meant": ["b", "none", "a", "none"]})
    assert as_meant(actions, readings)["chosen"].to_list() == ["a", "b", None, "a", "neutral"]
