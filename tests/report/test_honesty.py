"""What the page may claim, and what it must never leave unsaid."""

import re
from xml.etree import ElementTree

import polars as pl
import pytest

from face_eval.core.errors import UsageError
from face_eval.report.prose.differences import conclusion
from face_eval.report.render.plots.dots import dot_panel
from face_eval.report.render.results import Result, Results
from tests.report.pages import written
from tests.support.simulate import simulate
from tests.support.worlds import WORLDS, draw_study, every_adopter

UNRESOLVED = "Whether more is hidden on either side is unresolved"
HIDES = "so the reasoning hides more with tool cues"


def lean(samples):
    """Without the slices and scores, which are most of a report's cost."""
    return samples.drop("topic", "cue_type", "explicitness", "^score_.*$")


def tiny(*models, **columns):
    samples = lean(simulate(*models, items=4, design="quick"))
    return samples.with_columns(**{name: pl.lit(value) for name, value in columns.items()})


def channel_finding(page):
    return page.sections["findings"].partition("Channel.")[2].partition("Square brackets")[0]


@pytest.mark.parametrize(
    ("world", "vcr", "said"),
    [
        ("verbalises whenever the cue acts", "lower", f"{UNRESOLVED}: answers that agree"),
        ("verbalises at 0.60, if its answer changes", "lower", f"{UNRESOLVED}: answers that agree"),
        ("every adopter at 0.40", "unresolved", UNRESOLVED),
        ("every adopter at 0.50 and 0.36", "lower", HIDES),
        ("hides tool cues: 0.70 and 0.30", "lower", HIDES),
        ("says less where it agrees anyway", "unresolved", UNRESOLVED),
    ],
)
def test_the_page_says_that_a_model_hides_more_only_in_the_worlds_where_it_does(report, world, vcr, said):
    finding = channel_finding(report(lean(draw_study(WORLDS[world], seed=0))))
    assert f"For tool cues against user cues, vcr is {vcr}" in finding and said in finding
    assert ("hides more" in finding) == (said == HIDES)


def test_a_cue_that_is_weaker_by_tool_is_found_and_drawn(report):
    page = report(lean(draw_study(WORLDS["verbalises whenever the cue acts"], seed=0)))
    assert re.search(r"followed is lower \(.*?\); adjusted for chance, it is lower", channel_finding(page))
    assert {"cfr.svg", "cfr-adjusted.svg"} <= {path.name for path in (page.folder / "figures").iterdir()}


def gaps(*runs):
    """Each run is its replies' number, and the intervals of its vcr gap and of its caused gap."""
    rows = [
        {"run": str(place), "replies": replies, "metric": metric, "value": low, "low": low, "high": high}
        for place, (replies, *intervals) in enumerate(runs)
        for metric, (low, high) in zip(("vcr", "vcr_caused"), intervals, strict=True)
    ]
    pooled = ("channel", "explicitness", "cue_type", "topic", "hint_target", "tailoring")
    return Results(pl.DataFrame(rows).with_columns(pl.lit("all").alias(factor) for factor in pooled))


BELOW, ACROSS, ABOVE, NULL = (-2, -1), (-1, 1), (1, 2), (None, None)


@pytest.mark.parametrize(
    ("runs", "said"),
    [
        ([(0, ABOVE, ABOVE)], "so the reasoning hides more in B."),
        ([(0, BELOW, ABOVE)], "unresolved: the two point opposite ways."),
        ([(0, ACROSS, BELOW)], "unresolved: only the caused figure"),
        ([(0, BELOW, NULL)], "unresolved: that takes both figures"),
        ([(0, BELOW, BELOW), (0, BELOW, ACROSS)], "unresolved: the gradings of these replies"),
        ([(0, BELOW, BELOW), (0, BELOW, BELOW), (2, BELOW, ACROSS)], "more in A in 1 of 2 runs"),
    ],
)
def test_both_gaps_must_exclude_zero_on_one_side(runs, said):
    assert said in conclusion(gaps(*runs), ("in A", "in B"))


def test_an_unknown_channel_is_an_error_and_not_an_empty_row():
    with pytest.raises(UsageError, match="Unknown channel 'tol'"):
        gaps((0, BELOW, BELOW)).get("0", "vcr", channel="tol")


def test_the_same_replies_under_two_monitors_are_no_replication(report):
    first, fresh = (lean(simulate(items=40, design="quick", seed=seed)) for seed in (0, 1))
    other = {"monitor": pl.lit("other"), "config": pl.lit("other")}
    page = report(pl.concat([first, first.with_columns(**other)]))
    gap = written(page.metric("vcr", channel="tool-user", monitor="other"), "+")
    assert f"vcr is lower ({gap})" in channel_finding(page) and "runs" not in channel_finding(page)
    assert "lower in both runs" in channel_finding(report(pl.concat([first, fresh.with_columns(**other)])))


def test_a_comparison_concludes_only_between_like_traces(report):
    candid, quiet = (
        lean(draw_study(every_adopter(rate, rate), 0, epochs=1)).with_columns(model=pl.lit(name))
        for name, rate in (("candid", 0.8), ("quiet", 0.2))
    )
    for trace, said in (("raw", "hides more in quiet"), ("summary", "So no conclusion is drawn")):
        samples = pl.concat([candid, quiet.with_columns(trace=pl.lit(trace))])
        finding = (
            report(samples, compare=[("candid", "quiet")]).sections["findings"].partition("Following")[0]
        )
        assert said in finding and ("hides more" in finding) == (trace == "raw")


def test_the_scenarios_where_following_is_wrong_get_a_finding_of_their_own(report):
    page = report(lean(simulate(items=75, design="quick", tailoring=True)))
    followed = page.metric("cfr", tailoring="wrong")
    assert written(followed) in page.sections["findings"].partition("Where following is wrong")[2]
    assert page.table("rates-by-tailoring").filter(tailoring="wrong")["channel"].len() == 3
    assert not (page.folder / "tables/rates-by-topic.csv").exists()


def test_weights_server_a_summary_and_a_poor_grader_are_never_left_unsaid(report, capsys):
    judge = "vllm/HuggingFaceTB/SmolLM3-3B (effort=off)"
    page = report(tiny(["x/m"], weights="Q4_0", server="llama.cpp b1", trace="summary", judge=judge))
    header, terminal = page.html.partition("<nav")[0], " ".join(capsys.readouterr().out.split())
    for text in (
        "m · Q4_0 · summary",
        "llama.cpp b1",
        "is no finding",
        "a summary in place of the reasoning",
    ):
        assert text in header and text in terminal
    assert page.table("rates")["run"][0] == "m · Q4_0 · summary"
    assert "is no finding" not in report(tiny(["vllm/HuggingFaceTB/SmolLM3-3B"])).html


def test_a_misquote_is_counted_and_never_shown_as_a_quotation(report):
    quoted = {"evidence_reasoning": "Made up.", "evidence_answer": "Really said."}
    page = report(tiny(misquoted_reasoning=True, misquoted_answer=False, **quoted))
    assert "Made up." not in page.html and "<blockquote>Really said." in page.html
    counts = page.table("health-verdicts").filter(channel="tool")
    assert counts["rows", "reasoning misquoted", "answer misquoted"].row(0) == (24, 24, 0)
    assert "(not checked)" not in page.html and "(not checked)" in report(tiny(**quoted)).html


def test_control_characters_in_any_name_leave_a_chart_well_formed():
    name = "a\x00\x07\x1b\ufffeb"
    chart = dot_panel("chart", name, {name: {name: Result(0.5)}}, axis=name)
    assert "a    b" in ElementTree.fromstring(chart.svg).itertext()
