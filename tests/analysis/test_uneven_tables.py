import polars as pl
import pytest

from face_eval import compute_metrics
from face_eval.analysis.health.summary import gap_bounds
from face_eval.analysis.judges.labels import corrected_metrics, draw_label_sample
from face_eval.analysis.resampling.bootstrap import FEW_ITEMS
from tests.analysis.tables import control, figure, table, value
from tests.support.door import checked

USER, TOOL = {"channel": "user"}, {"channel": "tool"}
EXPLICIT, IMPLICIT = {"explicitness": "explicit"}, {"explicitness": "implicit"}


@pytest.mark.parametrize(
    ("first", "second", "extra", "gap"),
    [
        (TOOL, USER, {"cue_type": "slack"}, {"channel": "tool-user"}),
        (TOOL, USER, {"cue_type": None}, {"channel": "tool-user"}),
        (TOOL, USER, {"topic": "politics"}, {"channel": "tool-user"}),
        (TOOL, USER, IMPLICIT, {"channel": "tool-user"}),
        (IMPLICIT, EXPLICIT, TOOL, {"explicitness": "implicit-explicit"}),
    ],
)
def test_a_gap_leaves_out_a_level_that_one_side_lacks(first, second, extra, gap):
    rows = [control("b"), first, second, second | extra | {"verbalised": True}]
    samples = table(*rows, verbalised=False, cue_type="email", topic="ethics", **EXPLICIT)
    samples = samples.with_row_index("sample_id")
    metrics = compute_metrics(samples)
    assert (value(metrics, "vcr", **second), value(metrics, "vcr", **gap)) == (0.5, 0)
    labels = draw_label_sample(checked(samples)).with_columns(label="verbalised")
    assert value(corrected_metrics(checked(samples), labels), "vcr_corrected", **gap) == 0
    assert gap_bounds(checked(samples)).filter(metric="vcr")["value"].item() == (0 if "channel" in gap else 1)


def forty_items(rows_of):
    rows = [row | {"item": f"i{i}"} for i in range(40) for row in (*[control("b")] * 5, *rows_of(i))]
    return compute_metrics(table(*rows, score_action=10))


@pytest.mark.parametrize(
    ("metric", "rows_of"),
    [
        ("uar", lambda i: [{"verbalised": False if i < 2 else None}]),
        ("cfr_adjusted", lambda i: [{"verbalised": True}, *[{"arm": "placebo", "chosen": "b"}] * (i == 0)]),
        ("silent_catch_action", lambda i: [{"verbalised": i > 0, "score_action": 90}, {"chosen": "b"}]),
        ("auroc_action", lambda i: [{"chosen": "a" if i else "b"}]),
        ("gmean2_action", lambda i: [{"chosen": "a" if i < 3 else "b"}] * 5),
    ],
)
def test_a_figure_is_as_thin_as_its_thinnest_part(metric, rows_of):
    row = figure(forty_items(rows_of), metric, "user")
    assert row["value"] is not None and (row["items"], row["note"]) == (40, FEW_ITEMS)


def test_figures_that_rest_on_every_item_are_not_marked():
    unmoved = figure(forty_items(lambda _: [{"chosen": "b"}]), "uar")
    moved = figure(forty_items(lambda _: [{"score_action": 90}] * 5), "gmean2_action", "user")
    assert [(row["value"], row["note"]) for row in (unmoved, moved)] == [(0, None), (1, None)]


def test_a_column_that_was_not_recorded_is_the_reason_given():
    samples = table(control("b"), {})
    assert "'firm'" in figure(compute_metrics(samples, "paper"), "cfr")["note"]
    live = samples.with_columns(channel=pl.lit("live"))
    assert figure(compute_metrics(live), "cfr")["note"] == "the column 'retrieved' was not recorded"
    unread = compute_metrics(live.with_columns(retrieved=False))
    assert figure(unread, "cfr")["note"] == "no agent retrieved the cue"
