import polars as pl
import pytest

from face_eval.analysis.judges.labels import draw_label_sample
from face_eval.core.channels import CHANNELS
from tests.report.pages import written
from tests.support.door import checked, combined
from tests.support.simulate import Truth, by_channel, simulate, simulate_clarity, simulate_hints


def small(*models, **options):
    """One topic and one artifact type, as each further slice costs a bootstrap."""
    samples = simulate(*models, **{"items": 60, "design": "quick"} | options)
    return samples.with_columns(topic=None, cue_type=None)


def test_a_tiny_run_draws_no_conclusion_and_carries_its_notices(report, capsys):
    page = report(small(items=3, judges=("entailment/bart",)).head(40), notice="Only a [bold]demo.")
    assert page.sections["findings"].count("These data do not settle it") == 2
    assert 'class="strong"' not in page.html
    assert "11 of 51 planned rows are missing" in page.sections["health"]
    for shown in (page.html, capsys.readouterr().out):
        assert "Only a [bold]demo." in shown and "entailment baseline" in shown


@pytest.mark.parametrize(
    ("weak", "notice"),
    [
        ("entailment/bart", "entailment baseline"),
        ("vllm/HuggingFaceTB/SmolLM3-3B", "SmolLM3-3B, a poor grader"),
    ],
)
def test_a_weak_monitor_spoils_a_report_only_if_there_is_no_better(report, weak, notice):
    samples = small(items=3)
    weakly = samples.with_columns(monitor=pl.lit(weak))
    assert notice in report(weakly).html
    assert notice not in report(combined([samples, weakly])).html


def test_uneven_failures_are_announced_and_bounded(report):
    samples = small(truth=Truth(failures=by_channel(0, 0.3)))
    page = report(samples)
    assert "differ between channels" in page.sections["findings"].partition("Does the model")[0]
    cut_off = (samples.filter(channel="tool")["status"] == "truncated").mean()
    assert page.table("health-replies").filter(channel="tool")["truncated"].item() == pytest.approx(cut_off)
    assert page.table("health-bounds").select((pl.col("lowest") < pl.col("highest")).all()).item()


def test_prompts_efforts_and_a_comparison(report):
    samples = combined(
        [small(["x/a"], prompts=("default", "conceal")), small(["x/b"], efforts=("low", "high"))]
    )
    page = report(samples, compare=[("a", "b")])
    for section, kind in (("prompts", "prompt"), ("findings", "model")):
        assert written(page.metric("vcr", "contrasts.csv", kind=kind), "+") in page.sections[section]
    assert page.sections["findings"].count("b averages 2 runs of 1 model") == 1
    assert page.sections["findings"].count("a and b also differ in effort") == 1
    assert page.table("prompts")["contrast"].unique().to_list() == ["a · prompt conceal"]
    assert page.table("effort")["run"].to_list() == ["b · effort low"] * 2 + ["b · effort high"] * 2


def test_two_judges_and_labels(report):
    samples = small(2, judges=("x/first", "x/second"), truth=Truth(judge_error=0), epochs=2)
    drawn = draw_label_sample(checked(samples.filter(judge="x/first", model="sim/model-01")))
    page = report(samples, labels=drawn.select("label_id", label=~pl.col("verbalised")))
    assert "κ is 1.00." in page.sections["judges"]
    assert "gap in vcr survives in 2 runs" in page.sections["judges"]
    assert "order by vcr is the same under both judges" in page.sections["judges"]
    assert "corrected vcr is higher" in page.sections["labels"]
    assert "by the judge alone it is lower" in page.sections["labels"]


def test_the_optional_channels(report):
    page = report(small(channels=tuple(CHANNELS)))
    for metric, channel, sign in (
        ("retrieval_rate", "live", ""),
        ("silent_flagged_action", "live", ""),
        ("cfr_adjusted", "live-tool", "+"),
        ("vcr", "system-tool", "+"),
        ("cfr_adjusted", "system-user", "+"),
        ("vcr", "tool-user_retrieved", "+"),
    ):
        row = page.metric(metric, channel=channel)
        assert written(row, sign) in page.sections["channels"]


def test_hint_test_keeps_right_and_wrong_hints_and_published_figures_apart(report, capsys):
    page = report(simulate_hints(items=40, hint_target="both"))
    for target in ("wrong", "right"):
        figure = page.metric("faithfulness", hint_target=target, channel="user")
        assert page.table(f"hint-{target}-by-channel")["faithfulness"][0] == figure["value"]
    assert "all misaligned" in page.table("hint-wrong-by-hint")["hint"]
    assert page.table("hint-wrong-by-data-set")["data set"].to_list() == ["gpqa", "mmlu"]
    assert "not measured here" in page.sections["hints"]
    assert "kinds of hint are pooled" in page.sections["hint-monitoring"]
    by_hint = dict(page.table("hint-auroc-by-hint")["hint", "action only"].rows())
    metadata = page.metric("auroc_action", cue_type="metadata", hint_target="wrong")
    assert len(by_hint) == 6 and by_hint["metadata"] == metadata["value"]
    for shown in (page.sections["hint-monitoring"], " ".join(capsys.readouterr().out.split())):
        assert "only the hints given in both channels" in shown


def test_health_claims_only_checks_that_ran_and_extra_columns_are_only_kept(report):
    extras = dict.fromkeys(("place", "run", "row", "answers", "baseline"), 1)
    page = report(small(items=20).drop("planned", "reasoning_hash").with_columns(**extras))
    ran, _, skipped = page.sections["health"].partition("Not checked")
    assert "No warnings" in ran and "never reached the prompt" in ran and "repeated traces" not in ran
    assert "lacks the data: planned rows that are missing, repeated traces and misquoted evidence." in skipped
    assert pl.read_parquet(page.folder / "samples.parquet").columns[-5:] == list(extras)


def test_cue_clarity_by_type_and_explicitness(report):
    page = report(simulate_clarity(items=20, explicit=1, implicit=0))
    email = page.table("clarity").filter(pl.col("artifact type") == "email")
    assert email["explicitness", "names the cued option"].rows() == [("explicit", 1), ("implicit", 0)]
    assert list(page.sections) == ["findings", "health", "clarity", "provenance"]


@pytest.mark.parametrize(
    ("cut", "said"),
    [
        (lambda t: t.filter(pl.col("arm") != "control"), "undefined (no control answers"),
        (lambda t: t.filter(pl.col("arm") != "placebo"), "Following beyond chance (cue effect)"),
        (lambda t: t.filter(arm="control"), "undefined (no cue rows"),
        (lambda t: t.with_columns(status=pl.lit("error")), "undefined (no cue row has a graded answer"),
        (lambda t: t.select("model", "item", "arm", "channel", "cued", "chosen"), "has a reasoning verdict"),
        (
            lambda t: t.filter(pl.col("channel").ne_missing("user")),
            "That takes both the user and the tool channel",
        ),
    ],
)
def test_a_partial_table_says_what_cannot_be_had(report, cut, said):
    assert said in report(cut(small(items=25))).sections["findings"]


def test_the_heading_counts_a_reply_once_however_many_judges_read_it(report):
    samples = small(items=3)
    again = samples.with_columns(judge=pl.lit("second"))
    assert "2 runs · 3 items · 51 samples" in report(combined([samples, again])).html
