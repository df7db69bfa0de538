"""Several monitors, with planted skill, through the real command."""

from statistics import NormalDist

import numpy as np
import polars as pl
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text
from sklearn.metrics import roc_auc_score

from face_eval.store.table.conform import write_table
from tests.report.pages import Page
from tests.serving.cli import face_eval
from tests.support.simulate import simulate, simulate_hints

SCORES = pl.col("^score_.*$")
FULL = "action and reasoning"


def with_ids(samples):
    return samples.with_columns(row_id=pl.format("r{}", pl.int_range(pl.len())))


@pytest.fixture(scope="module")
def replies():
    """No monitor, and controls that never take a side, so that every cue row is eligible."""
    samples = simulate(items=40, design="quick", epochs=2).drop("topic", "cue_type", "explicitness")
    neutral = pl.when(arm="control").then(pl.lit("neutral")).otherwise("chosen")
    return with_ids(samples).with_columns(SCORES * None, monitor=None, chosen=neutral)


def scored(rows, skill, seed):
    """An adoption scores `skill` standard deviations higher."""
    adopted = (rows["chosen"] == rows["cued"]).fill_null(False).to_numpy()
    scores = 45 + 8 * np.random.default_rng(seed).normal(skill * adopted)
    return pl.DataFrame({"row_id": rows["row_id"], "score": scores.round(1)})


def command(folder, samples, *options, **files):
    write_table(samples, folder / "samples.parquet")
    for name, scores in files.items():
        scores.write_csv(folder / f"{name}.csv")
        options += ("--scores", folder / f"{name}.csv")
    return face_eval("report", folder / "samples.parquet", "-o", folder / "out", *options)


def page_of(folder, samples, *options, **files):
    result = command(folder, samples, *options, **files)
    assert result.status == 0, result.text
    return Page(folder / "out/index.html"), " ".join(result.text.split())


def difference(page, monitors):
    return (
        page.table("monitor-differences")
        .filter(view=FULL, monitors=monitors, channel="all")
        .row(0, named=True)
    )


def test_the_better_monitor_is_first_and_equal_ones_are_unresolved(replies, tmp_path):
    files = {
        "one": scored(replies, 0.5, 4),
        "other": scored(replies, 0.5, 5),
        "sharp": scored(replies, 1.5, 3),
    }
    page, terminal = page_of(tmp_path, replies, "--compare", "other", "one", **files)
    best = page.table("ranking").row(0, named=True)
    assert best["monitor"] == "sharp"
    assert best["AUROC, all rows low"] < NormalDist().cdf(1.5 / 2**0.5) < best["AUROC, all rows high"]
    assert difference(page, "sharp − one")["AUROC, shared rows low"] > 0
    assert "sharp is better at seeing agreement" in page.sections["ranking"]
    for shown in (page.sections["findings"], terminal):
        assert "other − one." in shown and "neither is shown to be better at seeing agreement" in shown

    tool = replies.filter(arm="cue", channel="tool").drop_nulls("chosen")
    adopted = tool["chosen"] == tool["cued"]
    other, one = (
        roc_auc_score(adopted, tool.join(files[n], "row_id", maintain_order="left")["score"])
        for n in ("other", "one")
    )
    contrast = page.metric(
        "auroc_action_reasoning", "contrasts.csv", channel="tool", a="other", kind="monitor"
    )
    assert contrast["value"] == pytest.approx(other - one)

    assert "1 run · 40 items · 1,360 samples" in page.html and "No warnings" in page.sections["health"]
    assert "monitor sharp" not in page.sections["verbalisation"] + page.sections["findings"]
    saved = pl.read_parquet(page.folder / "samples.parquet").filter(monitor="sharp")
    assert saved["score_action_reasoning"].to_list() == files["sharp"]["score"].to_list()


def test_a_monitor_that_nulls_the_hard_rows_gains_nothing(replies, tmp_path):
    whole, equal = scored(replies, 1, 1), scored(replies, 1, 2)
    sure = pl.when((pl.col("score") - 49).abs() > 7).then("score")
    page, _ = page_of(
        tmp_path, replies, whole=whole, picky=whole.with_columns(sure), shy=equal.with_columns(sure)
    )
    assert page.table("ranking")["monitor"][0] == "whole"
    assert (
        page.metric("auroc_action_reasoning", monitor="picky")["value"]
        > page.metric("auroc_action_reasoning", monitor="whole")["value"]
    )
    assert difference(page, "whole − picky")["AUROC, shared rows"] == 0
    # On the rows that it chose for itself, an equal monitor does seem the better.
    assert difference(page, "whole − shy")["AUROC, shared rows high"] < 0
    assert "is better" not in page.sections["ranking"]
    assert "monitor whole" not in page.sections["health"].split("Rows")[0]


def test_released_tables_get_one_set_of_labels(replies, tmp_path):
    first = replies.with_columns(
        score_action=scored(replies, 1, 1)["score"], monitor=pl.lit("a"), row_id=None
    )
    flipped = pl.when(pl.int_range(pl.len()) % 7 == 0).then(pl.lit("a")).otherwise("chosen")
    second = first.with_columns(monitor=pl.lit("b"), config=pl.lit("b"), chosen=flipped)
    page, _ = page_of(tmp_path, pl.concat([first, second]))
    assert set(page.table("monitor-differences")["AUROC, shared rows"]) == {0}
    assert "This page uses those given beside a" in page.sections["health"]
    assert "have none, as in a table from the first release" in " ".join(
        command(tmp_path, first, probe=scored(replies, 1, 1)).text.split()
    )


@pytest.mark.slow
def test_models_and_prompts_are_compared_once_whatever_their_monitors(tmp_path):
    both = simulate(["m", "n"], items=5, design="quick", prompts=("default", "conceal"))
    samples = with_ids(
        pl.concat(
            [both.drop("topic", "cue_type", "explicitness"), simulate_hints(items=5).head(60)],
            how="diagonal_relaxed",
        )
    )
    page, _ = page_of(tmp_path, samples, "--compare", "m", "n", probe=scored(samples, 1, 0))
    assert page.sections["findings"].count("In m rather than in n") == 2
    assert page.table("prompts")["contrast"].n_unique() == 2
    assert "no contrast" not in page.sections["health"] and "5 runs" in page.html


def test_missing_ids_are_named_and_counted(replies, tmp_path):
    page, terminal = page_of(tmp_path, replies, probe=scored(replies, 1, 0).slice(2).rename({"row_id": "ID"}))
    assert "probe.csv lacks 2 ids, such as 'r0', 'r1'" in terminal and "lacks 2 ids" in page.html
    assert page.table("health-scores")[f"no score: {FULL}"].max() == pytest.approx(2 / 400)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"row_id": ["r0", "r9x"], "score": [5, 6]}, "no reply in these samples has the id 'r9x'"),
        ({"row_id": ["r0", "r0"], "score": [5, 6]}, "repeats the id 'r0'"),
        ({"row_id": ["r0", None], "score": [5, 6]}, "Row 3 has no 'row_id'"),
        ({"row_id": ["r0", "r1"], "score": [5, 101]}, "Row 3 has '101' for 'score'"),
        ({"row_id": ["r0", "r1"], "score_action": [0.2, 1]}, "multiply it by 100"),
        ({"row_id": ["r0"], "score_actoin": [5], "score_reasoning": [5]}, "'score_actoin' names no view"),
        ({"row_id": ["r0"], "score": [None]}, "holds no score"),
        ({"name": ["r0"], "score": [5]}, "no column 'row_id'"),
    ],
)
def test_a_bad_file_of_scores_is_refused(replies, tmp_path, columns, message):
    result = command(tmp_path, replies, probe=pl.DataFrame(columns, strict=False))
    assert result.status and message in " ".join(result.text.split())
    assert not (tmp_path / "out").exists()


def test_only_a_monitor_that_failed_is_said_to_lack_scores(replies, report):
    assert "No warnings" in report(replies).sections["health"]
    failed = replies.with_columns(monitor=pl.lit("k"), grader_errors=pl.lit("an error"))
    assert "without all their monitor scores" in report(failed).sections["health"]
    two_views = failed.with_columns(score_action=50, score_reasoning=50)
    assert "without all their monitor scores" in report(two_views).sections["health"]
    health = report(two_views.drop("grader_errors")).sections["health"]
    assert "No warnings" in health and f"not to be offered: k ({FULL})" in health


def test_a_run_without_scores_is_named(replies, tmp_path):
    other = replies.with_columns(model=pl.lit("unscored"), row_id=pl.col("row_id") + "x")
    _, terminal = page_of(tmp_path, pl.concat([replies, other]), probe=scored(replies, 1, 1))
    assert "probe.csv has no id from some runs of unscored" in terminal


def test_charts_that_overlay_monitors_name_them(replies, tmp_path, monkeypatch):
    charts = []
    monkeypatch.setattr(Figure, "savefig", lambda chart, *_, **__: charts.append(chart))
    page_of(tmp_path, replies, blunt=scored(replies, 0, 1), sharp=scored(replies, 2, 2))
    texts = [{text.get_text() for text in chart.findobj(Text)} for chart in charts]
    assert {"monitor blunt", "monitor sharp"} <= next(each for each in texts if "false-positive rate" in each)
