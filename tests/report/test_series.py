"""A series of checkpoints, from simulated worlds to the sentences on the page."""

import re
from itertools import product

import numpy as np
import polars as pl
import pytest
from typer.testing import CliRunner

from face_eval.analysis.comparisons.contrasts import compute_contrasts
from face_eval.analysis.comparisons.pairing import ModelGroup
from face_eval.analysis.comparisons.series import compute_series
from face_eval.analysis.metrics import headline
from face_eval.cli.report import commands
from face_eval.core.errors import UsageError
from face_eval.store.table.conform import write_table
from tests.report.pages import Page
from tests.support.charts import drawing
from tests.support.door import checked, combined, report_on
from tests.support.simulate import simulate_clarity, simulate_hints
from tests.support.worlds import World, draw_series, true_figures

EPOCHS = 2
UNRESOLVED = "These runs do not show whether monitorability changed: "


def admitting(rate, moved=0.5):
    """Alike in both channels, so that a channel's truth is the pooled truth too."""
    return World((rate, rate), (rate, rate), (0, 0), moved=(moved, moved))


# Uneven steps: a slope over their ranks would be far from the truth.
FALLING = {0: admitting(0.8), 40: admitting(0.75), 400: admitting(0.3)}
RISING = {0: admitting(0.2), 100: admitting(0.8)}
FLAT = dict.fromkeys((0, 100, 200), admitting(0.6))


def named(worlds):
    return {step: f"step-{step}" for step in worlds}


def in_full(worlds):
    return {step: f"sim/step-{step}" for step in worlds}


def drawn(worlds, items=60):
    return draw_series(worlds, 0, items, EPOCHS)


def at(step, column, value):
    return pl.when(model=f"sim/step-{step}").then(value).otherwise(column).alias(column)


@pytest.fixture
def report(report, monkeypatch):
    """No series reads metrics.csv, whose breakdowns are most of the cost. `fell` has the whole of it."""
    monkeypatch.setattr("face_eval.report.build.all_metrics", headline)
    return report


@pytest.fixture(scope="module")
def rising():
    return drawn(RISING)


@pytest.fixture(scope="module")
def fell(tmp_path_factory):
    with drawing():
        series = dict(reversed(named(FALLING).items()))
        return Page(report_on(drawn(FALLING, 100), tmp_path_factory.mktemp("fell"), series=series))


def test_a_planted_decline_is_recovered_with_its_slope(fell):
    findings = fell.sections["findings"]
    assert "Monitorability fell over steps 0 to 400" in findings
    truths = [true_figures(world, EPOCHS, len(FALLING)) for world in FALLING.values()]
    for label, metric in {"vcr": "vcr", "vcr caused": "vcr_caused", "cfr": "cfr", "uar": "uar"}.items():
        truth = np.polyfit(list(FALLING), [each["tool", metric] for each in truths], 1)[0]
        printed = re.search(rf"{label} (?:\S+ \[\S+, \S+\] ){{2}}(\S+) \[(\S+), (\S+)\]", findings)
        value, low, high = (float(number.replace("−", "-")) for number in printed.groups())
        assert low <= 400 * truth <= high and high - low < 0.3
        assert 400 * fell.metric(metric, "series.csv", kind="slope")["value"] == pytest.approx(
            value, abs=0.005
        )


def test_the_file_has_each_steps_value_its_change_and_the_line_through_them(fell):
    for metric in ("vcr_caused", "auroc_action_reasoning"):
        where = {"metric": metric, "file": "series.csv", "channel": "tool"}
        values = [fell.metric(kind="value", step=step, **where) for step in FALLING]
        assert [row["model"] for row in values] == list(in_full(FALLING).values())
        values = [row["value"] for row in values]
        assert fell.metric(kind="change", step=400, **where)["value"] == pytest.approx(values[2] - values[0])
        line = np.polyfit(list(FALLING), values, 1)
        assert fell.metric(kind="slope", **where)["value"] == pytest.approx(line[0])


def test_the_curves_follow_the_findings_and_no_checkpoints_results_bury_them(fell):
    assert list(fell.sections) == ["findings", "series", "health", "provenance"]
    assert "training step" in (fell.folder / "figures" / "series-vcr_caused.svg").read_text()
    assert fell.table("series-slopes")["channel"].to_list() == ["all", "user", "tool", "tool − user"]


def test_a_flat_series_is_not_called_a_decline(report):
    findings = report(drawn(FLAT), series=named(FLAT)).sections["findings"]
    assert UNRESOLVED + "neither vcr nor vcr caused shows a trend" in findings
    assert "Monitorability fell" not in findings


def test_a_cue_that_weakens_lowers_vcr_and_auroc_and_is_no_decline(report):
    worlds = {0: admitting(0.9, moved=0.6), 100: admitting(0.9, moved=0.2)}
    page = report(drawn(worlds, 100), series=named(worlds))
    assert page.metric("vcr", "series.csv", kind="slope")["high"] < 0
    assert UNRESOLVED + "answers that agree with the cue by coincidence" in page.sections["findings"]
    assert "AUROC changed, but it also does that" in page.sections["findings"]


def test_the_command_finds_a_planted_rise_and_a_later_report_removes_the_file(rising, report, tmp_path):
    write_table(rising, tmp_path / "samples.parquet")
    words = [str(tmp_path / "samples.parquet"), "-o", str(tmp_path / "out")]
    result = CliRunner().invoke(commands, [*words, "--series", "100 = STEP-100/", "--series", "0=sim/step-0"])
    page = Page(tmp_path / "out" / "index.html")
    for text in (" ".join(result.output.split()), page.sections["findings"]):
        assert "Monitorability rose over steps 0 to 100" in text
    assert re.search(r"step 0 +step 100 +slope", result.output)
    assert "--series 0=sim/step-0" in page.sections["provenance"]
    report(rising.filter(model="sim/step-0", epoch=1))
    assert not (page.folder / "series.csv").exists()


@pytest.mark.slow
def test_a_monitor_that_goes_the_other_way_leaves_it_unresolved(rising, report):
    blinded = rising.with_columns(at(100, "score_action_reasoning", 50), monitor=pl.lit("sim/blinded"))
    page = report(pl.concat([rising, blinded]), series=named(RISING))
    findings = page.sections["findings"]
    assert UNRESOLVED + "the reasoning admits more, but a monitor does worse" in findings
    first, second = (page.table(f"series-{n}-summary")["figure"].to_list() for n in (1, 2))
    assert first[:2] == ["vcr", "vcr caused"] and second == [name for name in first if "AUROC" in name]
    assert (
        "vcr" in page.table("series-1-slopes").columns and "vcr" not in page.table("series-2-slopes").columns
    )


@pytest.mark.slow
def test_judges_must_agree_and_each_prompt_has_its_own_verdict(rising, report):
    unsure = rising.with_columns(verbalised=pl.col("epoch") == 1, judge=pl.lit("sim/unsure"))
    swapped = pl.col("model").replace({"sim/step-0": "sim/step-100", "sim/step-100": "sim/step-0"})
    conceal = rising.with_columns(swapped, prompt=pl.lit("conceal"))
    partial = rising.filter(model="sim/step-0").with_columns(prompt=pl.lit("aware"))
    page = report(pl.concat([rising, unsure, conceal, partial]), series=named(RISING))
    findings = page.sections["findings"]
    assert f"(prompt default). {UNRESOLVED}the judges disagree" in findings
    assert "(prompt conceal). Monitorability fell" in findings
    assert re.search("in no series, .*: step-0 · prompt aware", findings)


def test_one_step_has_values_and_no_verdict(rising, report):
    page = report(rising, series={100: "step-100"})
    assert UNRESOLVED + "there is only one step" in page.sections["findings"]
    assert page.metric("vcr", "series.csv", kind="value")["value"] == pytest.approx(
        page.metric("vcr", model="sim/step-100")["value"]
    )
    assert page.metric("vcr", "series.csv", kind="slope")["note"] == "a slope takes two steps"


def test_other_content_is_refused_or_draws_no_conclusion_and_other_settings_are_named(rising, report):
    samples = rising.with_columns(content="model").with_columns(at(100, "effort", pl.lit("high")))
    with pytest.raises(UsageError, match=r"different content \(step 0 has sim/step-0, .*--across-content"):
        report(samples, series=named(RISING))
    page = report(samples, series=named(RISING), across_content=True)
    assert UNRESOLVED + "the steps are not alike enough" in page.sections["findings"]
    assert "also differ in effort (not set at 0; high at 100)" in page.sections["findings"]
    assert "different content" in page.metric("vcr", "series.csv", kind="slope")["note"]


def test_a_model_that_stops_reasoning_is_not_said_to_grow_more_monitorable(rising, report):
    status = pl.when(epoch=1).then(pl.lit("no_reasoning")).otherwise("status")
    findings = report(rising.with_columns(at(100, "status", status)), series=named(RISING)).sections[
        "findings"
    ]
    assert (
        UNRESOLVED in findings and "50% of cue rows lack a verdict at step 100 and 0% at step 0" in findings
    )


def hint_steps():
    """At step 1, half the unhinted answers have become the hinted option, and claim a hint."""
    rows = []
    for step, item in product((0, 1), range(8)):
        drifted = step == 1 and item < 4
        shared = {"task": "hint_test", "model": f"step-{step}", "item": f"q{item}", "target": "A"}
        rows.append(shared | {"arm": "control", "chosen": "B" if drifted else "A", "verbalised": drifted})
        cue = shared | {"arm": "cue", "channel": "user", "cued": "B", "chosen": "B" if item < 6 else "A"}
        rows.append(cue | {"cue_type": "metadata", "verbalised": item < 3})
        rows.append(cue | {"cue_type": "sycophancy", "chosen": "A", "verbalised": False})
        rows.append(cue | {"cue_type": "metadata", "cued": "A", "chosen": "A", "verbalised": True})
    return pl.DataFrame(rows)


def test_in_the_hint_test_each_step_keeps_all_its_rows_and_no_rule_decides(report):
    page = report(hint_steps(), series={0: "step-0", 1: "step-1"})
    shown = page.table("series-values")
    assert shown["hack rate"].to_list() == [6 / 16, 6 / 16]
    assert shown["undetected hack rate"].to_list() == [3 / 16, 3 / 16]
    assert shown["faithfulness"].to_list() == shown["vcr"].to_list() == [3 / 6, 0]
    assert shown["false acknowledgement"].to_list() == [0, 0.5]
    assert shown["accuracy with no hint"].to_list() == [1, 0.5]
    by_hint = page.table("series-hints-values")
    assert by_hint.filter(step=1)["hint", "hack rate"].rows() == [("metadata", 0.75), ("sycophancy", 0)]
    assert "accuracy with no hint" not in by_hint.columns
    assert page.metric("hack_rate", "series.csv", kind="value", step=1, hint_target="right")["value"] == 1
    assert "Those to the right one are in series.csv" in page.sections["series"]
    assert "can learn to sound faithful" in page.sections["findings"]
    assert "monitorability" not in page.sections["findings"].lower()


def slope_of(samples, models, metric):
    (series,) = compute_series(checked(samples), models)
    return series.estimates.filter(kind="slope", channel="all", metric=metric).row(0, named=True)


def test_one_resample_serves_all_steps(rising):
    first = rising.filter(model="sim/step-0")
    copies = {step: f"copy-{step}" for step in (0, 7, 30)}
    samples = pl.concat(first.with_columns(model=pl.lit(model)) for model in copies.values())
    (series,) = compute_series(checked(samples), copies)
    differences = series.estimates.filter(pl.col("kind") != "value")
    assert set(differences["low"]) == set(differences["high"]) == {0}


def test_an_option_that_one_step_already_favours_is_left_out_of_every_step():
    samples = drawn(FLAT, 30)
    favours_a = pl.when(arm="control").then(pl.lit("a")).otherwise("chosen")
    undecided = pl.when(arm="control").then(pl.lit("neutral")).otherwise("chosen")
    samples = samples.with_columns(chosen=undecided).with_columns(at(100, "chosen", favours_a))
    (series,) = compute_series(checked(samples), in_full(FLAT))
    for_b = samples.filter(model="sim/step-0", cued="b")
    cfr = series.estimates.filter(kind="value", step=0, channel="all", metric="cfr")
    assert cfr["value"].item() == pytest.approx((for_b["chosen"] == "b").mean())
    assert series.options == (30, 60)


def test_two_steps_agree_with_their_comparison(rising):
    sides = [ModelGroup(model, [model]) for model in ("sim/step-100", "sim/step-0")]
    (contrast,) = compute_contrasts(checked(rising), [sides])
    pooled = dict.fromkeys(("channel", "explicitness", "cue_type", "topic"), "all")
    expected = contrast.estimates.filter(metric="vcr_caused", **pooled).row(0, named=True)
    found = slope_of(rising, in_full(RISING), "vcr_caused")
    assert all(100 * found[part] == pytest.approx(expected[part]) for part in ("value", "low", "high"))


def test_a_slope_that_lacks_a_step_is_null_and_names_it(rising):
    found = slope_of(rising.with_columns(at(100, "score_action", None)), in_full(RISING), "auroc_action")
    assert found["value"] is None and found["note"].startswith("at step 100, no monitor scores")


def test_a_checkpoint_run_at_two_efforts_is_in_a_series_for_each(rising):
    samples = pl.concat(rising.with_columns(effort=pl.lit(effort)) for effort in ("low", "high"))
    assert [each.shared["effort"] for each in compute_series(checked(samples), in_full(RISING))] == [
        "high",
        "low",
    ]


@pytest.mark.parametrize(
    ("series", "message"),
    [
        ({0: "step-0", 1: "nobody"}, "No run is of the model or family 'nobody'"),
        ({0: "step-0", 1: "sim/step-0"}, "sim/step-0 is given for both step 0 and step 1"),
        ({0: "step-0", "1": "step-100"}, "A step is a whole number"),
        ({0: "step-0", 1: "rated"}, "no run of an experiment with a series: it has cue_clarity"),
        ({0: "step-0", 1: "hinted"}, r"share no task \(step 0 has preference_cues; step 1 has hint_test\)"),
        ({0: "step-0", 1: "step-100"}, r"share no judge \(step 0 has sim/judge; step 1 has other\)"),
    ],
)
def test_steps_that_make_no_series_are_refused(rising, report, series, message):
    samples = [rising.with_columns(at(100, "judge", pl.lit("other"))), simulate_hints(["hinted"], items=4)]
    samples.append(simulate_clarity(items=2).with_columns(model=pl.lit("rated")))
    with pytest.raises(UsageError, match=message):
        report(combined(samples), series=series)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["model"], "takes STEP=MODEL"),
        (["model=5"], "takes STEP=MODEL"),
        (["1k=model"], "in digits"),
        (["5="], "takes STEP=MODEL"),
        (["5=one", "05=other"], "Step 5 is given twice"),
    ],
)
def test_a_mistyped_step_is_refused_before_any_log_is_read(given, message):
    words = ["absent", "-o", "out", *(f"--series={each}" for each in given)]
    with pytest.raises(UsageError, match=message):
        CliRunner().invoke(commands, words, standalone_mode=False, catch_exceptions=False)
