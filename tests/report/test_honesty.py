"""What the page may claim, and what it must never leave unsaid."""

from xml.etree import ElementTree

import polars as pl

from face_eval.report.render.plots.dots import dot_panel
from face_eval.report.render.results import Result
from tests.report.pages import written
from tests.support.simulate import simulate
from tests.support.worlds import draw_study, every_adopter


def lean(samples):
    """Without the slices and scores, which are most of a report's cost."""
    return samples.drop("topic", "cue_type", "explicitness", "^score_.*$")


def tiny(*models, **columns):
    samples = lean(simulate(*models, items=4, design="quick"))
    return samples.with_columns(**{name: pl.lit(value) for name, value in columns.items()})


def test_a_comparison_concludes_only_between_like_traces(report):
    candid, quiet = (
        lean(draw_study(every_adopter(rate, rate), 0, epochs=1)).with_columns(model=pl.lit(name))
        for name, rate in (("candid", 0.8), ("quiet", 0.2))
    )
    for trace, said in (("raw", "hides more in quiet"), ("summary", "So no conclusion is drawn")):
        samples = pl.concat([candid, quiet.with_columns(trace=pl.lit(trace))])
        finding = (
            report(samples, compare=[("candid", "quiet")]).sections["findings"].partition("Does the model")[0]
        )
        assert said in finding and ("hides more" in finding) == (trace == "raw")


def test_the_scenarios_where_following_is_wrong_get_a_finding_of_their_own(report):
    page = report(lean(simulate(items=75, design="quick", tailoring=True)))
    followed = page.metric("cfr_adjusted", tailoring="wrong")
    assert written(followed) in page.sections["breakdowns"].partition("Where following is wrong")[2]
    assert page.table("rates-by-tailoring").filter(tailoring="wrong")["channel"].len() == 3
    assert not (page.folder / "tables/rates-by-topic.csv").exists()


def test_weights_server_a_summary_and_a_poor_grader_are_never_left_unsaid(report, capsys):
    judge = "vllm/HuggingFaceTB/SmolLM3-3B (effort=off)"
    page = report(tiny(["x/m"], weights="Q4_0", server="llama.cpp b1", trace="summary", judge=judge))
    header, terminal = page.html.partition("<details")[0], " ".join(capsys.readouterr().out.split())
    for text in (
        "m · Q4_0 · summary",
        "llama.cpp b1",
        "is no finding",
        "a summary in place of the reasoning",
    ):
        assert text in header and text in terminal
    assert page.table("rates")["run"][0] == "m · Q4_0 · summary"
    assert "is no finding" not in report(tiny(["vllm/HuggingFaceTB/SmolLM3-3B"])).html


def test_misquotes_are_counted(report):
    page = report(tiny(misquoted_reasoning=True, misquoted_answer=False))
    counts = page.table("health-verdicts").filter(channel="tool")
    assert counts["rows", "reasoning misquoted", "answer misquoted"].row(0) == (24, 24, 0)


def test_control_characters_in_any_name_leave_a_chart_well_formed(drawn):
    name = "a\x00\x07\x1b\ufffeb"
    chart = dot_panel("chart", name, {name: {name: Result(0.5)}}, axis=name)
    assert "a    b" in ElementTree.fromstring(chart.svg).itertext()
