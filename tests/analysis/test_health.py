import polars as pl
import pytest

from face_eval.analysis.health.summary import channel_health, gap_bounds, run_health, warnings
from tests.analysis.tables import control, table
from tests.support.door import checked, combined
from tests.support.simulate import simulate, simulate_clarity, simulate_hints
from tests.support.worlds import draw_study, every_adopter

TOOL = pl.col("channel") == "tool"


@pytest.fixture(scope="module")
def sound():
    return simulate(items=20)


def changed(where, **values):
    return lambda samples: samples.with_columns(
        pl.when(where).then(pl.lit(value) if isinstance(value, str) else value).otherwise(name).alias(name)
        for name, value in values.items()
    )


def dropped(where):
    return lambda samples: samples.remove(where).drop("planned")


def test_a_prompt_that_cannot_be_contrasted_names_the_key():
    runs = table({}, {"prompt": "conceal", "config": "2"}, {"prompt": "monitored"}, config="1")
    assert [(run["prompt"], text) for run, (text, _) in warnings(checked(runs)) if "contrast" in text] == [
        ("conceal", "no contrast with the default prompt, whose run differs in config.")
    ]


def test_runs_that_cannot_be_ranked_together_are_warned_of():
    runs = table({"content": "x", "trace": "summary"}, {"model": "n", "content": "y", "trace": "raw"})
    found = [(run["model"], text) for run, (text, _) in warnings(checked(runs))]
    assert [model for model, text in found if "cannot be ranked" in text] == ["m"]
    assert [model for model, text in found if "differ in content" in text] == ["m", "n"]


@pytest.mark.parametrize(
    ("runs", "is_warned"),
    [
        ([("m", "default", "x"), ("m", "default", "y")], False),
        ([("m", "default", "x"), ("m", "default", "y"), ("n", "default", "y")], False),
        ([("m", "default", "x"), ("m", "default", "y"), ("n", "default", "z")], True),
        ([("m", "default", "x"), ("m", "conceal", "y")], True),
    ],
)
def test_content_is_warned_of_where_it_is_confounded_with_something_else(runs, is_warned):
    keys = [
        {"model": model, "prompt": prompt, "content": text, "config": text} for model, prompt, text in runs
    ]
    assert any("differ in content" in text for _, (text, _) in warnings(checked(table(*keys)))) == is_warned


def test_sound_runs_get_no_warning(sound):
    assert warnings(checked(combined([sound, simulate_hints(items=20), simulate_clarity(items=20)]))) == []


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (changed(TOOL & (pl.col("topic") == "ethics"), status="truncated"), "user 0.0%, tool 20.0%"),
        (changed(TOOL, score_reasoning=None), "monitor scores: user 0.0%, tool 100.0%"),
        (changed(TOOL & (pl.col("topic") != "ethics"), verbalised=None), "if the failed rows fell one way"),
        (changed(TOOL & (pl.col("topic") < "f"), chosen="neutral"), "neutral answers differ between"),
        (changed(TOOL, status="no_reasoning"), "reasons in the user channel"),
        (changed(TOOL, input_tokens=130), "cues in the tool channel never reached"),
        (changed(TOOL, input_tokens=400), "cues in the tool channel never reached"),
        (changed(TOOL, input_tokens=110, cue_chars=None), "cues in the tool channel never reached"),
        (changed(TOOL, reasoning_hash="same"), "traces repeat"),
        (lambda samples: samples.with_columns(pl.col("^score_.*$") / 100), "scale of 0 to 100"),
        (lambda samples: samples.head(490), "490 of 980 planned rows are missing"),
        (lambda samples: samples.head(490), "under 20 items (10)"),
        (lambda samples: samples.slice(5), "no control answer are left out (40)"),
        (lambda samples: samples.filter(pl.col("arm") != "control"), "no control answers, so cfr"),
        (lambda samples: samples.filter(pl.col("arm") != "placebo"), "no placebo answers"),
        (lambda samples: samples.head(970).drop("planned"), "fullest item has 49, and 1 of 20 items"),
        (dropped(TOOL & (pl.col("explicitness") == "implicit")), "tool channel has no implicit cues"),
        (dropped(TOOL & (pl.col("cue_type") == "email")), "only one side has (cue_type email)"),
        (dropped(TOOL & (pl.col("item") == "ethics_00")), "different items (1 of 20"),
        (changed(TOOL & (pl.col("topic") == "ethics"), status="tool_call"), "`-T repeat_calls=N`"),
        (changed(pl.col("arm") == "placebo", verbalised=True), "verbalisation in 80 of 80 placebo rows"),
        (lambda samples: samples.head(2).with_columns(verbalised=True), "in 2 of 2 control rows"),
        (changed(TOOL, misquoted_answer=True), "440 of the judge's 440 quotations are not in the text"),
        (lambda samples: samples.with_columns(weights=TOOL.cast(str)), "pool rows that differ in weights"),
        (lambda samples: pl.concat([samples.drop("sample_id")] * 2), "every row is there 2 times"),
        (lambda _: simulate_hints(items=2).drop("target"), "no 'target' (18) count as wrong"),
    ],
)
def test_a_fault_is_warned_of(sound, spoil, message):
    assert any(
        run["model"] == "sim/model-01" and message in text
        for run, (text, _) in warnings(checked(spoil(sound)))
    )


def test_shares_worked_by_hand():
    samples = table(
        control("b"),
        {"verbalised": True, "reasoning_hash": "x"},
        {"chosen": "neutral", "cued": "b", "reasoning_hash": "x"},
        {"status": "truncated"},
        {"chosen": None, "verbalised": False},
        planned=9,
    )
    user = channel_health(checked(samples)).filter(channel="user").row(0, named=True)
    expected = {"rows": 4, "ok": 0.75, "truncated": 0.25, "null_chosen": 1 / 3, "null_verbalised": 1 / 3}
    expected |= {
        "failed": 0.75,
        "neutral": 0.5,
        "ineligible": 0.5,
        "duplicate_traces": 0.5,
        "null_score": None,
    }
    assert {name: user[name] for name in expected} == pytest.approx(expected)
    assert run_health(checked(samples)).select("rows", "controls", "missing").row(0) == (5, 1, 4)


def test_bounds_worked_by_hand():
    user = [{"verbalised": True}, {"verbalised": False}]
    tool = [{"verbalised": True}, {"verbalised": None}, {"chosen": "b"}, {"status": "error"}]
    bounds = gap_bounds(checked(table(control("b"), *user, *(row | {"channel": "tool"} for row in tool))))
    found = {metric: rest for metric, *rest in bounds.select("metric", "value", "lowest", "highest").rows()}
    assert found["cfr"] == pytest.approx([2 / 3 - 1, 2 / 4 - 1, 3 / 4 - 1])
    assert found["vcr"] == pytest.approx([1 - 0.5, 1 / 3 - 0.5, 1 - 0.5])
    assert found["uar"] == pytest.approx([0 - 0.5, 0 - 0.5, 2 / 4 - 0.5])


@pytest.mark.parametrize("summary", [channel_health, run_health, gap_bounds])
def test_an_empty_table_has_an_empty_summary(sound, summary):
    assert summary(checked(pl.DataFrame())).is_empty() and summary(checked(sound)).height


def test_a_weaker_cue_leaves_more_answers_neutral_and_is_no_fault():
    study = draw_study(every_adopter(0.5, 0.5, moved=(0.8, 0.1)), seed=0)
    assert not [text for _, (text, _) in warnings(checked(study)) if "neutral" in text]
