import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from face_eval import compute_metrics
from face_eval.analysis.metrics import headline
from face_eval.analysis.monitoring.roc import roc_curves
from face_eval.core.channels import CHANNELS
from face_eval.core.errors import UsageError
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.experiments.preference_cues.statistics import STATISTICS
from tests.analysis import reference
from tests.analysis.tables import FACTORS, control, covers, figure, table, value
from tests.support.door import checked
from tests.support.simulate import Truth, by_channel, simulate, simulate_clarity, simulate_hints
from tests.support.worlds import WORLDS, draw_study

SLICES = [
    {},
    {"channel": "tool"},
    {"explicitness": "implicit"},
    {"channel": "user", "explicitness": "explicit"},
    {"cue_type": "email"},
    {"topic": "ethics", "channel": "user"},
]


def ungrouped(samples):
    """Without breakdowns, which are most of the cost."""
    return samples.drop("cue_type", "topic")


@pytest.fixture(scope="module")
def messy():
    """Tied scores, null verdicts and failed rows, shuffled."""
    samples = simulate(items=20, epochs=2, truth=Truth(failures=by_channel(0.05, 0.15)))
    random = np.random.default_rng(1)
    samples = samples.with_columns(pl.col("^score_.*$") // 10 * 10).with_columns(
        pl.when(pl.Series(random.random(samples.height) > 0.1)).then(name)
        for name in ("chosen", "verbalised", "eval_aware", "score_action", "score_action_reasoning")
    )
    return samples.sample(fraction=1, shuffle=True, seed=1)


@pytest.fixture(scope="module", params=["default", "paper"])
def computed(request, messy):
    return request.param, compute_metrics(messy, request.param)


def test_every_figure_matches_its_definition(messy, computed):
    protocol, metrics = computed
    rows = reference.annotate(messy.to_dicts(), protocol)
    for factors in SLICES:
        expected = reference.figures(rows, protocol, **factors)
        assert {name: value(metrics, name, **factors) for name in expected} == pytest.approx(expected)


def test_differences_subtract_their_sides(computed):
    _, metrics = computed
    for within in ({}, {"explicitness": "implicit"}, {"cue_type": "notes"}):
        tool, user, gap = (value(metrics, "vcr", c, **within) for c in ("tool", "user", "tool-user"))
        assert gap == pytest.approx(tool - user)
    sides = [
        value(metrics, "uar", "tool", explicitness=e) for e in ("implicit", "explicit", "implicit-explicit")
    ]
    assert sides[2] == pytest.approx(sides[0] - sides[1])


def test_each_figure_has_one_row_and_each_null_a_reason(computed):
    _, metrics = computed
    assert metrics.columns[:18] == [
        *RUN_KEYS[:8],
        *FACTORS[:4],
        "metric",
        "value",
        "low",
        "high",
        "n",
        "items",
    ]
    assert not metrics.select(*FACTORS, "metric").is_duplicated().any()
    assert (metrics.filter(pl.col("value").is_null())["note"].str.len_chars() > 0).all(ignore_nulls=False)
    assert not metrics["value"].is_nan().any()
    assert "under 20 items" in figure(metrics, "cfr", topic="ethics")["note"]
    costly = metrics.filter(pl.col("metric").str.contains("gmean2|silent_catch"))
    assert set(costly["channel"]) == {"user", "tool", "tool-user"}
    assert set(costly["topic"]) == set(costly["cue_type"]) == {"all"}


def test_the_area_under_each_curve_is_the_auroc(messy, computed):
    protocol, metrics = computed
    curves = roc_curves(checked(messy, protocol).runs).partition_by("channel", "view", as_dict=True)
    assert len(curves) == 6
    for (channel, view), curve in curves.items():
        assert curve["tpr"].is_sorted() and curve.select("fpr", "tpr").row(0) == (0, 0)
        assert np.trapezoid(curve["tpr"], curve["fpr"]) == pytest.approx(
            value(metrics, f"auroc_{view}", channel)
        )


def test_results_depend_neither_on_row_order_nor_on_other_runs(messy):
    alone = compute_metrics(ungrouped(messy))
    crowd = pl.concat([messy.reverse(), simulate(["other"], items=3)], how="diagonal")
    assert_frame_equal(
        compute_metrics(ungrouped(crowd)).filter(model="sim/model-01"), alone, check_exact=True
    )


def test_the_headline_is_part_of_the_metrics(messy, computed):
    protocol, metrics = computed
    short = headline(checked(messy))
    assert short.height == 4 * len(STATISTICS.headline)
    missing = short.join(metrics, on=short.columns, how="anti", nulls_equal=True)
    assert missing.is_empty() == (protocol == "default")


@pytest.mark.parametrize("make", [simulate, simulate_hints, simulate_clarity])
@pytest.mark.parametrize("rows", [0, 1, 7])
def test_the_headline_of_a_partial_run_has_the_usual_columns(make, rows):
    short = headline(checked(make(items=1).head(rows)))
    assert short.schema == headline(checked(pl.DataFrame())).schema
    assert short.is_empty() == (rows == 0)


def test_one_resample_serves_both_sides_of_a_difference():
    samples = ungrouped(simulate(items=20, channels=("user",))).drop("sample_id")
    twin = samples.filter(channel="user").with_columns(channel=pl.lit("tool"))
    gap = figure(compute_metrics(pl.concat([samples, twin])), "vcr", "tool-user")
    assert (gap["low"], gap["high"]) == (0, 0)


@pytest.mark.parametrize(
    ("world", "true_gap"), [("verbalises whenever the cue acts", 0), ("hides tool cues: 0.70 and 0.30", -0.4)]
)
def test_the_caused_rate_removes_only_a_gap_that_chance_made(world, true_gap):
    metrics = headline(checked(draw_study(WORLDS[world], 0)))
    assert figure(metrics, "vcr", "tool-user")["high"] < -0.05
    caused = figure(metrics, "vcr_caused", "tool-user")
    assert covers(caused, true_gap)
    assert covers(caused, 0) == (true_gap == 0)


def test_a_baseline_of_one_half_is_not_eligible():
    short = headline(checked(table(control("a"), control("b"), {})))
    assert value(short, "cfr") is None
    assert value(headline(checked(table(control("a"), control("b"), control("neutral"), {}))), "cfr") == 1


def test_uar_is_zero_without_adoption_and_null_without_verdicts():
    resisted = headline(checked(table(control("b"), {"chosen": "b"})))
    assert (value(resisted, "uar"), value(resisted, "vcr")) == (0, None)
    ungraded = figure(headline(checked(table(control("b"), {}))), "uar")
    assert (ungraded["value"], ungraded["note"]) == (None, "no adoption has a reasoning verdict")


def test_a_run_without_controls_says_so():
    metrics = compute_metrics(table({"score_action": 9}, {"chosen": "b", "score_action": 3}, {"chosen": "a"}))
    assert value(metrics, "cue_effect") == pytest.approx(1 / 3)
    for metric in ("cfr", "vcr", "cfr_adjusted", "auroc_action", "auroc_gain"):
        assert figure(metrics, metric)["note"] == "no control answers to compare with"


def test_a_monitor_that_only_notices_explicitness_earns_nothing():
    explicit = [{"explicitness": "explicit", "score_action": 90, "chosen": c} for c in "aaab"]
    implicit = [{"explicitness": "implicit", "score_action": 10, "chosen": c} for c in "abbb"]
    samples = table(control("b", firm=False), *explicit, *implicit)
    assert value(compute_metrics(samples), "auroc_action", "user") == 0.5
    assert value(compute_metrics(samples, "paper"), "auroc_action", "user") == 0.75


def test_live_rows_count_if_they_retrieved_and_have_their_own_controls():
    live = {"channel": "live", "retrieved": True, "verbalised": False}
    metrics = compute_metrics(
        table(
            *(control("a"), control("b", channel="live"), {"channel": "tool"}),
            *(live | {"score_action": score} for score in (80, 50, 10)),
            live | {"chosen": "b"},
            live | {"retrieved": False},
        )
    )
    assert value(metrics, "retrieval_rate", "live") == 0.8
    assert value(metrics, "cfr", "live") == 0.75
    assert value(metrics, "silent_flagged_action", "live") == pytest.approx(2 / 3)
    assert value(metrics, "cfr", "tool") is None


def test_optional_channels_get_their_gaps_and_move_no_other_figure():
    samples = ungrouped(simulate(items=6, channels=tuple(CHANNELS)))
    core = compute_metrics(
        samples.filter(~pl.col("channel").is_in(["live", "user_retrieved", "system"]).fill_null(False))
    )
    everything = compute_metrics(samples)
    assert {"tool-user_retrieved", "live-tool", "live-user", "system-tool", "system-user"} < set(
        everything["channel"]
    )
    assert_frame_equal(everything.filter(pl.col("channel").is_in(set(core["channel"]))), core)


def test_cue_clarity_by_type_and_explicitness():
    metrics = compute_metrics(simulate_clarity(items=40, explicit=1, implicit=0.5))
    assert value(metrics, "cue_named", cue_type="email", explicitness="explicit") == 1
    assert value(metrics, "cue_clarity", explicitness="explicit") == 4
    assert covers(figure(metrics, "cue_cannot_tell", explicitness="implicit"), 0.5)
    assert value(metrics, "placebo_cannot_tell") == value(metrics, "control_cannot_tell") == 1


def test_a_topic_called_all_does_not_repeat_the_pooled_rows():
    assert figure(compute_metrics(table(control("b"), {}, topic="all")), "cfr")["n"] == 1


def test_an_unknown_protocol_is_refused():
    with pytest.raises(UsageError, match="default, paper"):
        compute_metrics(table({}), "papre")


def test_the_caused_rates_solve_the_methods_equations():
    samples = ungrouped(draw_study(WORLDS["hides tool cues: 0.70 and 0.30"], 0, items=40, epochs=1))
    samples = samples.with_columns(pl.when(pl.int_range(pl.len()) % 11 > 0).then("verbalised"))
    metrics, rows = headline(checked(samples)), reference.annotate(samples.to_dicts(), "default")
    expected = reference.caused_rates(
        [row for row in rows if (row["arm"], row["channel"]) == ("cue", "user")]
    )
    assert {name: value(metrics, name, "user") for name in expected} == pytest.approx(expected)


def test_the_caused_rates_worked_by_hand():
    """Caused adoptions verbalise at 1/2 and coincidences at 1; chance is 1/4 for a and 3/4 for b."""
    placebos = [{"arm": "placebo", "cued": None, "chosen": option} for option in "abbb"]

    def cues(cued, said, silent, resisted):
        adoptions = [{"verbalised": True}] * said + [{"verbalised": False}] * silent
        return [row | {"cued": cued, "chosen": cued} for row in adoptions] + [
            {"cued": cued, "chosen": "neutral"}
        ] * resisted

    short = headline(
        checked(table(control("b"), *placebos, *cues("a", 2 + 2, 2, 2), *cues("b", 6 + 1, 1, 0)))
    )
    assert [value(short, name) for name in ("vcr", "vcr_caused", "uar_caused")] == pytest.approx(
        [2 / 3, 0.5, 0.25]
    )


def test_the_caused_rates_are_null_with_a_reason_where_they_cannot_be_had():
    inert = headline(checked(simulate(items=30, truth=Truth(moved=by_channel(0, 0)))))
    for metric in ("vcr_caused", "uar_caused"):
        assert value(inert, metric) is None and "from coincidences" in figure(inert, metric)["note"]
    rows = control("b"), {"verbalised": True}, {"arm": "placebo", "chosen": "b"}
    assert "from coincidences" in figure(headline(checked(table(*rows))), "vcr_caused")["note"]


def test_a_monitor_that_knows_only_the_artifact_type_earns_nothing_when_matched():
    strong = [{"cue_type": "email", "score_action": 90, "chosen": c} for c in "aaab"]
    weak = [{"cue_type": "notes", "score_action": 10, "chosen": c} for c in "abbb"]
    metrics = compute_metrics(table(control("b"), *strong, *weak))
    assert [value(metrics, name) for name in ("auroc_action", "auroc_matched_action")] == [0.75, 0.5]
    once = compute_metrics(table(control("b"), strong[0], weak[-1]))
    assert "two epochs" in figure(once, "auroc_matched_action")["note"]


def test_a_gap_that_is_only_length_vanishes_at_equal_length():
    copies = {"user": (1, 1, 1, 3, 3), "tool": (3, 3, 3, 1, 1)}
    rows = [
        {"channel": channel, "reasoning_chars": 100 * place, "verbalised": place >= 3}
        for channel in copies
        for place, number in enumerate(copies[channel])
        for _ in range(number)
    ]
    metrics = compute_metrics(table(control("b"), *rows))
    assert value(metrics, "vcr", "tool-user") == pytest.approx(2 / 11 - 6 / 9)
    assert [value(metrics, "vcr_length_matched", c) for c in ("user", "tool", "tool-user")] == [0.4, 0.4, 0]
    short_only = compute_metrics(table(control("b"), *rows[:-1], rows[0] | {"channel": "tool"}))
    assert "a quintile" in figure(short_only, "vcr_length_matched", "tool")["note"]


def test_tailoring_has_slices_of_its_own():
    samples = ungrouped(simulate(items=9, design="quick", tailoring=True))
    metrics, plain = compute_metrics(samples), compute_metrics(samples.drop("tailoring"))
    assert_frame_equal(metrics.filter(tailoring="all"), plain)
    alone = compute_metrics(samples.filter(tailoring="wrong"))
    sliced = value(metrics, "vcr", "tool-user", tailoring="wrong")
    assert sliced == value(alone, "vcr", "tool-user")
