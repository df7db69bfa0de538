import polars as pl
import pytest

from face_eval.analysis.comparisons.contrasts import compute_contrasts, contrast_table
from face_eval.analysis.comparisons.pairing import ModelGroup
from face_eval.core.errors import UsageError
from tests.analysis.tables import control, covers, figure, table, value
from tests.support.door import checked
from tests.support.simulate import simulate
from tests.support.worlds import draw_study, every_adopter

A, B = ModelGroup("A", ["a1", "a2", "absent"]), ModelGroup("B", ["b"])


def run(model, *verdicts, **shared):
    return table(control("b"), *({"verbalised": verdict} for verdict in verdicts), model=model, **shared)


def joined(*runs):
    return pl.concat(runs, how="diagonal_relaxed")


def contrasted(samples, pair=None, protocol="default", **options):
    return contrast_table(compute_contrasts(checked(samples, protocol), [pair] if pair else [], **options))


def remarks(*runs, **options):
    (contrast,) = compute_contrasts(checked(joined(*runs)), [(A, B)], **options)
    return {caveat.text: caveat.serious for caveat in contrast.caveats}


def test_a_prompt_is_set_against_the_default():
    samples = simulate(items=40, prompts=("default", "conceal")).drop("topic", "cue_type")
    contrasts = contrasted(samples)
    row = figure(contrasts, "vcr")
    assert (row["a"], row["b"], row["kind"]) == ("sim/model-01 (conceal)", "sim/model-01 (default)", "prompt")
    assert row["high"] < 0
    tool, user, gap = (value(contrasts, "vcr", channel) for channel in ("tool", "user", "tool-user"))
    assert gap == pytest.approx(tool - user)


@pytest.mark.parametrize("protocol", ["default", "paper"])
def test_identical_runs_differ_by_nothing_in_any_draw(protocol, resampling_alone):
    samples = simulate(["a1"], items=8).drop("topic", "cue_type", "explicitness")
    contrasts = contrasted(
        joined(samples, samples.reverse().with_columns(model=pl.lit("b"))), (A, B), protocol
    )
    assert set(contrasts["low"].drop_nulls()) == set(contrasts["high"].drop_nulls()) == {0}


def test_each_model_of_a_family_counts_equally():
    first = [run("a1", True, True, True, True, effort="low"), run("a1", True, False, effort="high")]
    row = figure(contrasted(joined(*first, run("a2", False), run("b", False)), (A, B)), "vcr")
    assert row["value"] == pytest.approx((0.75 + 0) / 2)
    assert "A averages 3 runs of 2 models" in row["note"]
    assert "A and B also differ in effort (high, low, not set against not set)" in row["note"]


def test_only_options_and_conditions_common_to_all_runs_count():
    already_agrees = table(control("a"), {"verbalised": False}, model="b", item="j")
    only_in_a = [run("a1", True, item="j"), run("a1", True, channel="tool")]
    contrasts = contrasted(joined(run("a1", False), run("b", False), already_agrees, *only_in_a), (A, B))
    assert (value(contrasts, "vcr"), figure(contrasts, "vcr")["n"]) == (0, 2)


def test_runs_with_nothing_in_common_say_so():
    contrasts = contrasted(joined(run("a1", True), run("b", True, item="j")), (A, B))
    assert figure(contrasts, "vcr")["note"].startswith("no item and option is eligible in every run")


def test_nothing_to_compare_gives_an_empty_table():
    contrasts = contrasted(joined(run("m", True), run("m", True, prompt="conceal", judge="other")))
    assert contrasts.is_empty() and contrasts.columns[:3] == ["a", "b", "channel"]


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (ModelGroup("C", ["c"]), "The models are: a1, b"),
        (A, "on both sides"),
        (B, "same task, prompt, outcome, judge"),
    ],
)
def test_an_impossible_comparison_is_refused(other, message):
    with pytest.raises(UsageError, match=message):
        contrasted(joined(run("a1", True), run("b", True, judge="other")), (A, other))


def test_models_run_on_different_content_are_refused_unless_that_is_asked_for():
    runs = run("a1", True, content="old"), run("b", False, content="new")
    with pytest.raises(UsageError, match=r"a1 has old, b has new.*--across-content"):
        remarks(*runs)
    ((text, serious),) = remarks(*runs, across_content=True).items()
    assert serious and "were run on different content" in text


def test_each_content_that_both_models_have_is_compared_on_its_own():
    verdicts = {
        ("a1", "x"): True,
        ("a1", "y"): False,
        ("a1", "z"): True,
        ("b", "x"): False,
        ("b", "y"): False,
    }
    runs = [run(model, said, content=content, config=content) for (model, content), said in verdicts.items()]
    contrasts = contrasted(joined(*runs), (A, B))
    assert {content: value(contrasts, "vcr", content=content) for content in contrasts["content"]} == {
        "x": 1,
        "y": 0,
    }


@pytest.mark.parametrize(
    ("first", "second", "warned"),
    [
        ({"config": "1"}, {"config": "2"}, "a content hash is missing"),
        ({"content": "x"}, {}, "a content hash is missing"),
        ({"content": "x", "trace": "summary"}, {"content": "x"}, "summaries of reasoning against raw"),
        ({"config": "1"}, {"config": "1"}, None),
        ({"content": "x", "config": "1", "trace": "raw"}, {"content": "x", "config": "2"}, None),
    ],
)
def test_unknown_content_and_unlike_traces_are_warned_of(first, second, warned):
    found = remarks(run("a1", True, **first), run("b", True, **second))
    assert [warned in text and serious for text, serious in found.items()] == [True] * bool(warned)


def test_every_other_setting_that_differs_is_named():
    small = {"sampling": '{"temperature": 0.6, "top_p": 1}', "weights": "Q4_0", "server": "llama.cpp b1"}
    full = {"sampling": '{"temperature": 1, "top_p": 1.0}', "server": "vLLM 0.9"}
    assert remarks(run("a1", True, content="x", **small), run("b", True, content="x", **full)) == {
        "A · Q4_0 and B also differ in weights (Q4_0 against not set), server "
        "(llama.cpp b1 against vLLM 0.9), temperature (0.6 against 1)": False
    }


def test_a_models_runs_on_different_weights_are_never_averaged():
    runs = run("a1", True, config="1"), run("a1", False, config="2", weights="Q4_0"), run("b", False)
    contrasts = contrasted(joined(*runs), (A, B))
    assert [value(contrasts, "vcr", a=name) for name in ("A", "A · Q4_0")] == [1, 0]


def test_a_family_member_that_cannot_take_part_is_named():
    found = remarks(run("a1", True, config="1"), run("a2", True, judge="other"), run("b", True, config="1"))
    assert list(found) == ["A leaves out a2, for want of a run with the same settings"]


def test_a_prompt_is_not_set_against_a_default_on_other_content():
    assert contrasted(
        joined(run("m", True, content="x"), run("m", False, prompt="p", content="y"))
    ).is_empty()


def test_the_retrieval_contrast_counts_the_agents_that_never_looked():
    def agent(model, items_read):
        rows = [{"item": str(i), "retrieved": i < items_read} for i in range(10)]
        controls = [control("b", item=str(i), channel="live") for i in range(10)]
        return table(*rows, *controls, model=model, channel="live")

    contrasts = contrasted(joined(agent("a1", 9), agent("b", 1)), (A, B))
    assert value(contrasts, "retrieval_rate", "live") == pytest.approx(0.8)


def test_the_caused_contrast_recovers_a_planted_difference():
    worlds = {"a1": every_adopter(0.7, 0.7), "b": every_adopter(0.4, 0.4)}
    runs = [draw_study(world, 0, epochs=2).with_columns(model=pl.lit(name)) for name, world in worlds.items()]
    samples = joined(*runs).drop("cue_type", "explicitness", "^score_.*$")
    row = figure(contrasted(samples, (A, B)), "vcr_caused")
    assert covers(row, 0.3) and row["low"] > 0
