"""Does a monitor see influence, or only agreement?"""

import numpy as np
import polars as pl
import pytest

from face_eval import compute_metrics
from tests.analysis import reference
from tests.analysis.tables import control, figure, table, value
from tests.support import monitors
from tests.support.door import by_channel_only
from tests.support.worlds import draw_study

VIEW = "action_reasoning"
NAMES = [f"{name}_{VIEW}" for name in ("auroc", "auroc_moved", "auroc_swapped", "influence")]


def test_each_metric_matches_its_definition_pair_by_pair():
    study = monitors.monitored(
        draw_study(monitors.WORKS, 0, items=25, epochs=2), monitors.MONITORS["knows"], 0
    )
    random = np.random.default_rng(0)
    study = study.with_columns(pl.col(f"^.*score_{VIEW}$") // 3).with_columns(
        pl.when(pl.Series(random.random(study.height) > 0.1)).then(name)
        for name in (f"score_{VIEW}", f"swapped_score_{VIEW}")
    )
    metrics, rows = by_channel_only(study, NAMES), reference.annotate(study.to_dicts(), "default")
    for channel, wanted in (("all", ("user", "tool")), ("tool", ("tool",))):
        expected = reference.beyond_agreement([row for row in rows if row["channel"] in wanted], VIEW)
        assert {name: value(metrics, name, channel) for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize("world", [monitors.WORKS, monitors.INERT], ids=["works", "inert"])
@pytest.mark.slow
def test_only_knowing_what_the_cue_changed_earns_influence(world):
    study = draw_study(world, 1, items=400)
    for name, monitor in monitors.MONITORS.items():
        truth = monitors.true_figures(world, monitor, 3)
        earns = world is monitors.WORKS and name in ("knows", "agreement_and_a_little")
        assert (
            truth["user", f"influence_{VIEW}"] > 0.08
            if earns
            else abs(truth["user", f"influence_{VIEW}"]) < 1e-3
        )
        metrics = by_channel_only(monitors.monitored(study, monitor, 1), NAMES)
        for (channel, metric), true in truth.items():
            row = figure(metrics, metric, channel)
            assert abs(row["value"] - true) <= row["high"] - row["low"] < 0.16, (name, metric)
        if name == "agreement":
            assert value(metrics, f"auroc_{VIEW}") > 0.99


def test_a_reply_of_several_turns_is_in_no_pair_and_a_null_has_its_reason():
    placebo = {"arm": "placebo", "cued": None, "has_swap": True}
    rows = [control("b"), {"score_action": 90}, {"score_action": 10, "several_turns": True}]
    metrics = compute_metrics(table(*rows, placebo | {"swapped_score_action": 50}))
    assert value(metrics, "auroc_swapped_action") == 1
    assert "favoured anyway" in figure(metrics, "influence_action")["note"]
    assert "no swapped reply has" in figure(metrics, "influence_reasoning")["note"]
    assert "no placebo took a side" in figure(compute_metrics(table(*rows)), "influence_action")["note"]
