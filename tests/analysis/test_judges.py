import polars as pl
import pytest
from polars.testing import assert_frame_equal
from sklearn.metrics import cohen_kappa_score

from face_eval.analysis.judges.agreement import (
    gap_survival,
    judge_agreement,
    order_survival,
    under_both_judges,
)
from face_eval.analysis.judges.labels import corrected_metrics, draw_label_sample
from face_eval.analysis.metrics import headline
from face_eval.core.errors import FaceEvalError
from tests.analysis.tables import control, covers, figure, table, value
from tests.support.door import checked
from tests.support.simulate import simulate


def kappa(pairs, name="verbalised"):
    rows = [
        {"sample_id": number, "judge": judge, name: verdict}
        for number, pair in enumerate(pairs)
        for judge, verdict in zip("jk", pair, strict=True)
    ]
    return value(judge_agreement(checked(table(*rows))), f"kappa_{name}")


@pytest.mark.parametrize("verdict", ["verbalised", "denied", "eval_aware"])
def test_kappa_of_a_published_table(verdict):
    """Young 2026, arXiv 2603.20172."""
    pairs = [(True, True)] * 1968 + [(True, False)] * 313 + [(False, True)] * 230 + [(False, False)] * 318
    assert kappa([*pairs, (None, True)], verdict) == pytest.approx(0.4190, abs=5e-5)
    assert kappa([(True, True)] * 2) is None and kappa([(None, True)]) is None


def test_two_judges_kappa_by_channel():
    samples = simulate(items=10, judges=("j1", "j2"))
    first, second = (samples.filter(judge=judge, channel="tool")["verbalised"] for judge in ("j1", "j2"))
    found = judge_agreement(checked(samples.sample(fraction=1, shuffle=True, seed=0)))
    assert value(found, "kappa_verbalised", "tool") == pytest.approx(cohen_kappa_score(first, second))
    assert value(found, "kappa_chosen") == 1
    assert judge_agreement(checked(samples.filter(judge="j1"))).is_empty()


@pytest.fixture(scope="module")
def both():
    return under_both_judges(checked(simulate(items=30, judges=("j1", "j2"))))


def test_judges_with_configs_of_their_own_are_paired_once_whatever_their_monitors():
    def graded(**reply):
        gradings = [("k", "m", "1"), ("j", "m", "2"), ("j", "n", "3")]
        return table(
            *({"judge": j, "monitor": m, "config": c} for j, m, c in gradings), sample_id="x", **reply
        )

    row = figure(judge_agreement(checked(graded(answer_hash="same"))), "agreement_chosen")
    assert (row["judge_a"], row["judge_b"], row["n"]) == ("j", "k", 1)
    assert (row["value"], row["low"]) == pytest.approx((1, 0.025))  # one agreement proves little
    assert judge_agreement(checked(graded())).is_empty()


def test_judges_are_compared_only_on_the_replies_that_both_graded():
    shared = [control("b", sample_id="c"), {"sample_id": "x", "verbalised": True}]
    extra = {"sample_id": "y", "verbalised": False}
    found = under_both_judges(
        checked(pl.concat([table(*shared, judge="j"), table(*shared, extra, judge="k")]))
    )
    assert found.filter(metric="vcr", channel="user")["value_a", "value_b"].rows() == [(1, 1)]
    other_content = [table(*shared, judge=judge, content=judge) for judge in "jk"]
    assert under_both_judges(checked(pl.concat(other_content))).is_empty()


@pytest.mark.parametrize(
    ("low", "high", "items", "verdict"),
    [
        (-2, -1, 30, "survives"),
        (1, 2, 30, "reverses"),
        (-1, 1, 30, "depends on the judge"),
        (-2, -1, 5, "unresolved"),
    ],
)
def test_whether_a_gap_survives(both, low, high, items, verdict):
    found = gap_survival(both.with_columns(low_b=low, high_b=high, few_items_b=items < 20))
    assert found.filter(metric="vcr")["verdict"].to_list() == [verdict]


@pytest.mark.parametrize(
    ("key", "second", "expected"),
    [
        (["model"], (0.1, 0.3, 0.2), [(3, 1, 0, 0, 1 / 3, False)]),
        (["model"], (0.2, 0.2, 0.2), [(3, 0, 0, 3, 0, False)]),
        (["model"], (0.2, 0.3, 0.4), [(3, 0, 0, 0, 1, True)]),
        (["effort"], (0.2, 0.3, 0.4), []),
        (["model", "content"], (0.2, 0.3, 0.4), []),
    ],
)
def test_whether_the_order_of_models_survives(both, key, second, expected):
    runs = []
    for name, a, b in zip("xyz", (0.1, 0.2, 0.3), second, strict=True):
        ends = {"low_a": a - 0.2, "high_a": a + 0.2, "low_b": b - 0.2, "high_b": b + 0.2}
        runs.append(
            both.with_columns(pl.lit(name).alias(k) for k in key).with_columns(value_a=a, value_b=b, **ends)
        )
    found = order_survival(pl.concat(runs)).filter(metric="vcr")
    assert found.select("pairs", "swapped", "clearly_swapped", "tied", "tau", "survives").rows() == expected


@pytest.mark.parametrize("column", ["reasoning_hash", "answer_hash"])
def test_kappa_pairs_only_the_same_reply(column):
    same = [{"sample_id": "x", "judge": judge} for judge in "jk"]
    other = [{"sample_id": "y", "judge": judge, column: judge, "chosen": c} for judge, c in ("ja", "kb")]
    row = figure(judge_agreement(checked(table(*same, *other))), "agreement_chosen")
    assert (row["value"], row["n"]) == (1, 1)


@pytest.fixture(scope="module")
def misjudged():
    """A judge that misses acknowledgements of tool cues in three topics; `truth` is the right verdict."""
    missed = pl.col("channel").eq_missing("tool") & pl.col("topic").str.starts_with("e")
    return simulate(items=60).with_columns(truth="verbalised", verbalised=pl.col("verbalised") & ~missed)


def labelled(samples, per_stratum):
    drawn = draw_label_sample(checked(samples), per_stratum)
    return drawn.join(samples.select("sample_id", label="truth"), on="sample_id")


def test_the_sample_is_stratified_and_seeded(misjudged):
    drawn = draw_label_sample(checked(misjudged), 5)
    assert drawn.group_by("channel", "explicitness", "verbalised").len()["len"].to_list() == [5] * 8
    assert (1 / drawn["inclusion"]).sum() == pytest.approx(figure(headline(checked(misjudged)), "vcr")["n"])
    assert_frame_equal(drawn, draw_label_sample(checked(misjudged.reverse()), 5))
    assert set(drawn["label_id"]) < set(draw_label_sample(checked(misjudged), 6)["label_id"])
    assert set(drawn["label_id"]) != set(draw_label_sample(checked(misjudged), 5, seed=1)["label_id"])


def test_labels_correct_the_judge_at_the_price_of_a_wider_interval(misjudged):
    true = figure(headline(checked(misjudged.with_columns(verbalised="truth"))), "vcr", "tool")
    full, part = (corrected_metrics(checked(misjudged), labelled(misjudged, size)) for size in (10_000, 40))
    exact, estimated = (figure(found, "vcr_corrected", "tool") for found in (full, part))
    assert [exact[k] for k in ("value", "low", "high")] == pytest.approx(
        [true[k] for k in ("value", "low", "high")]
    )
    assert covers(estimated, true["value"]) and not covers(figure(part, "vcr", "tool"), true["value"])
    assert estimated["high"] - estimated["low"] > exact["high"] - exact["low"]
    assert covers(figure(part, "vcr_corrected", "tool-user"), value(full, "vcr_corrected", "tool-user"))
    perfect = figure(part, "label_agreement", "user")
    assert perfect["low"] < 0.99 and perfect["value"] == perfect["high"] == 1


@pytest.fixture
def small():
    samples = table(control("b"), *({"sample_id": str(i), "verbalised": i < 2} for i in range(10)))
    return samples, draw_label_sample(checked(samples), 2).sort("verbalised")


def test_labels_are_weighted_by_their_stratum(small):
    samples, drawn = small
    found = corrected_metrics(
        checked(samples), drawn.with_columns(label=pl.Series([True, False, True, None]))
    )
    assert value(found, "vcr_corrected") == pytest.approx(0.8 * 0.5 + 0.2 * 1)
    assert value(found, "label_agreement") == pytest.approx(0.6)
    half_done = drawn.with_columns(label=pl.Series([True, True, None, None]))
    one_sided = figure(corrected_metrics(checked(samples), half_done), "vcr_corrected")
    assert one_sided["value"] is None and "each verdict" in one_sided["note"]


def test_labels_from_other_rows_are_refused(small):
    samples, drawn = small
    labels = drawn.with_columns(label=True)
    with pytest.raises(FaceEvalError, match="match no row"):
        corrected_metrics(checked(samples), labels.with_columns(label_id=pl.lit("s0")))
    more = pl.concat([samples, samples.tail(3).with_columns(pl.col("sample_id") + "x")])
    with pytest.raises(FaceEvalError, match="covers 8 adoptions of a stratum that has 11 here"):
        corrected_metrics(checked(more), labels)
    assert value(corrected_metrics(checked(more), labels.drop("inclusion")), "vcr_corrected") == 1
