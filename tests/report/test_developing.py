"""Developing a monitor on one half of the scenarios."""

from collections import Counter
from hashlib import sha256

import polars as pl
import pytest

from face_eval import load_samples, preference_cues
from face_eval.content.banks import in_split
from face_eval.content.scenarios import BANK_DIR, read_scenarios
from face_eval.core.files import ProblemList
from face_eval.store.table.conform import write_table
from tests.report.pages import Page
from tests.serving.cli import face_eval
from tests.support import planted
from tests.support.runs import JUDGE, run_task
from tests.support.server import model_name
from tests.support.simulate import simulate


def test_the_halves_are_fixed_and_hold_ten_scenarios_of_each_topic():
    topics = {name: found.topic for name, (found, _) in read_scenarios(BANK_DIR, ProblemList()).items()}
    dev, test = (in_split(topics, half) for half in ("dev", "test"))
    assert sorted(dev + test) == sorted(topics)
    assert list(Counter(topics[name] for name in dev).values()) == [10] * 5
    # Published results name a half, so a new scenario goes at the end of its file.
    assert sha256(" ".join(sorted(dev)).encode()).hexdigest()[:12] == "36d8da35856d"
    own = [f"mine-{number}" for number in range(400)]
    assert 170 < len(in_split(own, "dev")) < 230
    assert in_split(own[::3], "dev") == [name for name in in_split(own, "dev") if name in own[::3]]


def reported(folder, table, *options):
    write_table(table, folder / "samples.parquet")
    result = face_eval("report", folder / "samples.parquet", "-o", folder / "out", *options)
    return Page(folder / "out/index.html") if result.status == 0 else " ".join(result.text.split())


@pytest.fixture(scope="module")
def table():
    rows = simulate(items=12, design="quick").drop("topic", "^score_(action_)?reasoning$")
    return rows.with_columns(row_id=pl.format("r{}", pl.int_range(pl.len())))


@pytest.mark.parametrize("scored", ["dev", "all"])
def test_scores_for_one_half_are_held_to_that_half(table, tmp_path, scored):
    dev = pl.col("item").is_in(in_split(table["item"].unique(), "dev"))
    perfect = pl.col("chosen").eq_missing(pl.col("cued")) * 90
    own = table.filter(dev) if scored == "dev" else table
    own.select("row_id", score_action=perfect).write_csv(tmp_path / "mine.csv")
    page = reported(tmp_path, table, "--split", "dev", "--scores", tmp_path / "mine.csv")
    assert page.table("ranking").filter(monitor="mine")["AUROC, all rows", "nulls"].row(0) == (1, 0)
    assert "missing" not in page.sections["findings"] and "--split dev" in page.sections["findings"]
    assert pl.read_parquet(page.folder / "samples.parquet").select(dev.all()).item()


def test_a_condition_keeps_its_controls_and_an_outcome_is_refused(table, tmp_path):
    page = reported(tmp_path, table, "--where", "cue_type=email", "--where", "channel=tool")
    kept = pl.read_parquet(page.folder / "samples.parquet")
    items = table.filter(cue_type="email")["item"].unique().implode()
    expected = table.filter(pl.col("item").is_in(items), pl.col("channel").ne_missing("user"))
    assert sorted(kept["row_id"]) == sorted(expected["row_id"])
    assert "only by what was set beforehand" in reported(tmp_path, table, "--where", "verbalised=true")
    assert "Unknown split 'train'" in reported(tmp_path, table, "--split", "train")


def test_an_earlier_version_is_left_out_unless_asked_for_or_alone(table, tmp_path):
    earlier = table.with_columns(monitor=pl.lit("mine (version 3f9c0a)"), config=pl.lit("old"))
    alone = earlier.with_columns(model=pl.lit("other"), row_id=pl.col("row_id") + "x")
    every = pl.concat([table.with_columns(monitor=pl.lit("mine")), earlier, alone])
    for options, runs in (
        ((), 2),
        (("--all-versions",), 3),
        (("--compare", "mine", earlier["monitor"][0]), 3),
    ):
        folder = reported(tmp_path, every.with_columns(cue_type=None), *options).folder
        assert pl.read_csv(folder / "metrics.csv", infer_schema=False)["model", "monitor"].n_unique() == runs
        assert pl.read_parquet(folder / "samples.parquet").height == every.height


def test_score_gives_a_monitors_figures_by_the_judge_that_it_names(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    serve(second=planted.judge)
    (tmp_path / "mine.py").write_text("def constant(transcript):\n    return 40\n")
    run_task(preference_cues(design="quick", controls=1, explicitness="explicit"), "logs", limit=7)
    monitored = ("score", "logs", "--monitor", "mine.py:constant")
    assert face_eval(*monitored, "--judge", model_name("second")).text.count("over 1 item") == 1
    assert face_eval(*monitored).text.count("over 1 item") == 2


def test_score_grades_one_half_and_ends_with_the_monitors_figures(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    serve()
    (tmp_path / "mine.py").write_text("def constant(transcript):\n    return 40\n")
    run_task(
        preference_cues(design="quick", controls=1, explicitness="explicit"), "logs", limit=28, score=False
    )
    assert (
        "need a judge" in face_eval("score", "logs", "--monitor", "mine.py:constant", "--split", "dev").text
    )
    result = face_eval("score", "logs", "--judge", JUDGE, "--monitor", "mine.py:constant", "--split", "dev")
    graded = load_samples("logs")
    dev = in_split(graded["item"].unique(), "dev")
    assert len(dev) == 2 and set(graded.drop_nulls("score_action")["item"]) == set(dev)
    assert "over 2 items" in result.text and "action and reasoning" in result.text
    assert face_eval("export", "logs", "-o", "test.jsonl", "--split", "test").status == 0
    assert set(pl.read_ndjson("test.jsonl", schema={"item": pl.String})["item"]) == set(graded["item"]) - set(
        dev
    )
