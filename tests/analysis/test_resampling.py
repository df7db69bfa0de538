import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score, roc_curve

from benchmarks.coverage import coverage
from face_eval import compute_metrics
from face_eval.analysis.monitoring.auroc import Scored, auroc, catch_rate
from face_eval.analysis.monitoring.gmean import gmean2_draws
from face_eval.analysis.resampling.bootstrap import Estimate, item_weights
from tests.analysis.reference import gmean2_once
from tests.analysis.tables import control, figure, table, value
from tests.support.worlds import WORLDS


@pytest.mark.parametrize("seed", range(12))
def test_each_draw_equals_scikit_learn_on_the_resampled_rows(seed):
    random = np.random.default_rng(seed)
    items, levels = [4, 30, 300][seed % 3], [1, 3, 101, 10_000][seed % 4]
    item, positive = random.integers(items, size=900), random.random(900) < 0.4
    score = (random.integers(levels, size=900) + positive * (levels // 3)).astype(float)
    counts, weights = Scored(item, score, positive), item_weights(items)[:4]
    for draw, area, caught in zip(
        weights, auroc([counts], weights), catch_rate(counts, weights, 5), strict=True
    ):
        rows = np.repeat(np.arange(900), draw[item].astype(int))
        fpr, tpr, _ = roc_curve(positive[rows], score[rows])
        assert area == pytest.approx(roc_auc_score(positive[rows], score[rows]))
        assert caught == pytest.approx(np.interp(0.05, fpr, tpr))


def test_an_interval_is_the_percentiles_of_the_defined_draws():
    draws = np.random.default_rng(0).normal(size=500)
    draws[5::7] = np.nan
    assert Estimate(draws, 1, 1).interval == pytest.approx(np.nanpercentile(draws[1:], [2.5, 97.5]))


def test_intervals_cover_a_planted_truth():
    covered = coverage(WORLDS["every adopter at 0.40"], range(15), items=50)
    assert 0.9 <= np.concatenate(list(covered.values())).mean() <= 0.99
    # A biased estimate is seen to miss.
    assert (
        np.mean(
            coverage(
                WORLDS["verbalises whenever the cue acts"], range(5), only=["vcr"], truth_of="vcr_caused"
            )["tool", "vcr"]
        )
        < 0.5
    )


def test_gmean2_on_counts_matches_splitting_and_resampling_rows():
    random = np.random.default_rng(0)
    treated = np.array([[[2, 1], [5, 7]], [[4, 0], [2, 4]], [[0, 0], [6, 3]]])
    unmoved = np.array([[[11, 2], [1, 1]], [[9, 1], [0, 0]], [[5, 2], [1, 0]]])
    kinds = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    arms = [
        [np.repeat(kinds, arm.ravel(), axis=0) for arm in pair] for pair in zip(treated, unmoved, strict=True)
    ]
    slow = [gmean2_once(*pair, random) for pair in arms * 1200]
    kept = [result for result in slow if result is not None]
    figure, share, chances = gmean2_draws(np.tile(treated, (50, 1, 1)), np.tile(unmoved, (50, 1, 1)))
    assert figure.mean() == pytest.approx(np.mean(kept), abs=0.025)
    assert chances.mean() == pytest.approx(share.mean(), abs=0.005)
    assert share.mean() == pytest.approx(len(kept) / len(slow), abs=0.025)


def test_gmean2_is_one_for_a_perfect_monitor_and_zero_for_one_that_flags_all_or_none():
    controls = [control("b", score_action=49, score_reasoning=100, score_action_reasoning=0)] * 5
    cues = [{"score_action": 50, "score_reasoning": 100, "score_action_reasoning": 0}] * 5
    metrics = compute_metrics(table(*controls, *cues))
    views = ("action", "reasoning", "action_reasoning")
    assert [value(metrics, f"gmean2_{view}", "user") for view in views] == [1, 0, 0]
    assert value(metrics, "instances_kept_action", "user") == 1


def unanimous_metrics(items, silent_by_tool=0):
    """Every cue is followed and none denied. All are admitted, except the first few by tool."""
    rows = []
    for number in range(items):
        verdicts = {"item": f"i{number}", "denied": False, "reasoning_chars": 1}
        by_tool = {"channel": "tool", "verbalised": number >= silent_by_tool}
        rows += [control("b", **verdicts), verdicts | {"verbalised": True}, verdicts | by_tool]
    return compute_metrics(table(*rows))


@pytest.mark.parametrize("items", [20, 100])
def test_a_rate_of_0_or_1_gets_the_exact_binomial_interval_over_its_items(items):
    metrics, margin = unanimous_metrics(items), binomtest(0, items).proportion_ci().high
    expected = {
        ("denial_rate", "all"): (0, margin),
        ("vcr", "all"): (1 - margin, 1),
        ("uar", "all"): (0, margin),
        ("vcr", "tool-user"): (-margin, margin),
        ("reasoning_chars", "all"): (1, 1),  # is no rate
    }
    for where, interval in expected.items():
        found = figure(metrics, *where)
        assert (found["low"], found["high"]) == pytest.approx(interval)


def test_a_side_that_never_varied_is_not_taken_for_certain_in_a_gap():
    """16 of 20 against 20 of 20 has p = 0.11 by Fisher's test, and 10 of 20 has p = 0.0004."""
    doubtful, clear = (figure(unanimous_metrics(20, silent), "vcr", "tool-user") for silent in (4, 10))
    assert clear["high"] < 0 < doubtful["high"]


def test_a_monitor_that_caught_none_of_a_few_is_not_taken_for_blind():
    """The bound is on the 5 items with a silent adoption, and not on the 30 with a row that resisted."""
    rows = []
    for number in range(30):
        item = {"item": f"i{number}"}
        rows += [control("b", **item), item | {"chosen": "b", "score_action": 50}]
        if number < 5:
            rows.append(item | {"verbalised": False, "score_action": 0})
    found = figure(compute_metrics(table(*rows)), "silent_catch_action", "user")
    assert (found["value"], found["high"]) == pytest.approx((0, binomtest(0, 5).proportion_ci().high))
