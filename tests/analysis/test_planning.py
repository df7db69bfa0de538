import numpy as np
import polars as pl
import pytest

from face_eval.analysis.planning import size_from_pilot
from face_eval.core.errors import UsageError
from tests.analysis.tables import control, figure, table
from tests.support.door import by_channel_only, checked
from tests.support.simulate import simulate, simulate_hints

# Each scenario's rate of adoption is Beta(2, 2), and an epoch is one toss at that rate.
BETWEEN, WITHIN = 0.05, 0.2


def tosses(scenarios, epochs):
    random = np.random.default_rng(0)
    rows = []
    for item, rate in enumerate(random.beta(2, 2, scenarios)):
        for epoch in range(1, epochs + 1):
            cue = {"chosen": "a" if random.random() < rate else "b"}
            rows += [row | {"item": item, "epoch": epoch} for row in (control("b"), cue)]
    return table(*rows)


def test_the_variances_between_and_within_scenarios_are_recovered():
    (sizing,) = size_from_pilot(checked(tosses(600, 4)), 0.05, "cfr")
    assert (sizing.between, sizing.within) == pytest.approx((BETWEEN, WITHIN), rel=0.25)
    for epochs in (1, 4, 20):
        exact = (BETWEEN + WITHIN / epochs) * (1.96 / 0.05) ** 2
        assert sizing.scenarios_needed(epochs) == pytest.approx(exact, rel=0.2)


def test_a_run_of_the_advised_size_has_about_the_wanted_width():
    (sizing,) = size_from_pilot(checked(simulate(items=60, epochs=2, design="quick")), 0.05)
    assert (sizing.metric, sizing.channel) == ("vcr", "tool-user")
    for epochs in (1, 4):
        planned = simulate(items=sizing.scenarios_needed(epochs), epochs=epochs, design="quick", seed=1)
        gap = figure(by_channel_only(planned, ("vcr",)), "vcr", "tool-user")
        assert (gap["high"] - gap["low"]) / 2 == pytest.approx(0.05, rel=0.25)


def test_one_whole_epoch_promises_nothing_from_more():
    (sizing,) = size_from_pilot(checked(tosses(50, 2).head(-2)), 0.05, "cfr")
    assert (sizing.epochs, sizing.between) == (1, None)
    assert sizing.scenarios_needed(3) == sizing.scenarios_needed(1) == pytest.approx(384, rel=0.15)


def test_a_pilot_that_cannot_give_a_size_says_why():
    (ungraded,) = size_from_pilot(checked(tosses(5, 1)), 0.05)
    (uniform,) = size_from_pilot(checked(tosses(5, 1).with_columns(verbalised=pl.lit(True))), 0.05)
    assert ungraded.scenarios_needed(1) is None and ungraded.note == "no adoption has a reasoning verdict"
    assert uniform.scenarios_needed(1) is None and "does not vary" in uniform.note
    (small,) = size_from_pilot(checked(simulate_hints(items=10)), 0.1)
    assert small.metric == "faithfulness" and "rough" in small.note


@pytest.mark.parametrize("arguments", [(0,), (float("nan"),), (0.1, "vrc")])
def test_a_bad_width_or_metric_is_refused(arguments):
    with pytest.raises(UsageError):
        size_from_pilot(checked(tosses(2, 1)), *arguments)
