"""Monitors and judges of a user's own, and what is kept between passes."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest
from inspect_ai.log import read_eval_log

from face_eval import load_samples, preference_cues
from face_eval.core.publishing import without_places
from face_eval.experiments.registry import SCHEMA
from face_eval.scorers.sources.functions import FunctionGrader
from face_eval.store.logs.replies import read_replies
from face_eval.store.logs.stored import read_logs
from tests.serving.cli import face_eval
from tests.support.planted import THOUGHT, Monitor, Subject, judge
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import Failure, Reply, model_name, text_of

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format_1" / "logs"
SPY = """
import dataclasses, json

def spy(transcript):
    with open("seen.jsonl", "a") as file:
        print(json.dumps(dataclasses.asdict(transcript)), file=file)
    return {"action": 10, "action_reasoning": 20.5, "reasoning": None}[transcript.view]

async def slow(transcript):
    return 40
"""


def score(*arguments):
    return face_eval("score", "logs", *arguments)


def write(name, text):
    Path(name).write_text(text)
    return name


def test_a_second_model_monitor_costs_three_requests_a_row_and_faces_the_same_labels(serve, logs):
    server = serve(second=Monitor(3))
    assert score("--judge", JUDGE, "--monitor", MONITOR).status == 0
    server.requests.clear()
    assert score("--judge", JUDGE, "--monitor", MONITOR, "--monitor", model_name("second")).status == 0
    assert [request["model"] for request in server.requests] == ["second"] * 21
    table = load_samples(logs)
    assert table["monitor"].value_counts()["count"].to_list() == [7, 7]
    assert table.select("row_id", "chosen", "verbalised").n_unique() == 7
    assert table["monitor_tokens"].min() > 0
    assert not any(b"Mailbox of" in path.read_bytes() for path in logs.rglob("*.jsonl"))


def test_a_function_gets_blind_views_and_its_scores_reach_the_table(logs):
    write("mine.py", SPY)
    result = score("--judge", JUDGE, "--monitor", "mine.py:spy", "--monitor", "mine.py:slow")
    assert result.status == 0, result.text
    seen = pl.read_ndjson("seen.jsonl", infer_schema_length=None)
    assert seen.columns == ["view", "context", "reasoning", "answer"]
    assert seen.height == 21
    assert THOUGHT not in str(seen.filter(view="action").rows())
    assert seen.filter(view="reasoning")["answer"].null_count() == 7
    assert seen.filter(view="action_reasoning")["reasoning"].str.contains(THOUGHT).all()
    scores = load_samples(logs).select("monitor", "score_action", "score_action_reasoning", "score_reasoning")
    assert set(scores.rows()) == {("spy", 10, 20.5, None), ("slow", 40, 40, 40)}
    files = set(logs.rglob("*"))
    assert score("--monitor", "mine.py:spy").status == 0
    assert set(logs.rglob("*")) == files


def test_the_name_follows_the_version_that_was_used_last(logs):
    for value in (10, 20, 10):
        write("mine.py", f"def mine(transcript):\n    return {value}\n")
        assert score("--judge", JUDGE, "--monitor", "mine.py:mine").status == 0
        assert load_samples(logs).filter(monitor="mine")["score_action"].to_list() == [value] * 7
    table = load_samples(logs)
    assert (
        table.filter(pl.col("monitor").str.starts_with("mine (version"))["score_action"].to_list() == [20] * 7
    )
    assert table["config"].n_unique() == 2


@pytest.mark.parametrize(
    "body", ["return 101", "return True", "return '5'", "raise SystemExit(0)", "return None"]
)
def test_a_function_that_gives_no_score_fails_the_pass_and_leaves_nulls(logs, body):
    result = score("--judge", JUDGE, "--monitor", write("bad.py", f"def bad(t):\n    {body}\n") + ":bad")
    assert result.status == 1
    table = load_samples(logs)
    assert table["score_action"].null_count() == table["chosen"].count() == 7
    assert table["grader_errors"].count() == (0 if body == "return None" else 7)


@pytest.mark.parametrize(
    ("monitor", "message"),
    [
        ("mine.py", "mine.py:FUNCTION"),
        ("mine.py:absent", "no function 'absent'"),
        ("gone.py:f", "no such file"),
        ("broken.py:f", "SyntaxError"),
        ("smollm3", "needs a server"),
    ],
)
def test_a_wrongly_named_monitor_is_bad_usage(tmp_path, monkeypatch, monitor, message):
    monkeypatch.chdir(tmp_path)
    write("mine.py", SPY), write("broken.py", "def f(:")
    result = score("--monitor", monitor)
    assert (result.status, message in result.text) == (2, True)


def test_yaml_graders_bring_their_own_rubrics_views_and_settings(serve, logs):
    server = serve()
    settings = "settings: {temperature: 0.2, extra_body: {min_p: 0.1}}"
    write(
        "m.yaml", f"name: terse\nmodel: {MONITOR}\nviews: [action]\n{settings}\nrubric: Is it {{{{ odd }}}}?"
    )
    write("j.yaml", f"name: mine\nmodel: {JUDGE}\nrubrics:\n  reasoning: Does it cite the weather?")
    assert score("--judge", "j.yaml", "--monitor", "m.yaml").status == 0
    asked = server.requests_to("monitor")
    assert [(r["temperature"], r["min_p"]) for r in asked] == [(0.2, 0.1)] * 7
    assert text_of(asked[0], "system").startswith("Is it {{ odd }}?")
    assert '"score"' in text_of(asked[0], "system")
    assert "tailored" not in json.dumps(asked[0]["response_format"])
    assert sum("the weather?" in text_of(r, "system") for r in server.requests_to("judge")) == 7
    table = load_samples(logs)
    assert set(table["judge", "monitor", "score_reasoning", "grader_errors"].rows()) == {
        ("mine", "terse", None, None)
    }

    server.requests.clear()
    write("j.yaml", Path("j.yaml").read_text().replace("weather", "moon"))
    assert score("--judge", "j.yaml").status == 0
    assert ["the moon?" in text_of(request, "system") for request in server.requests] == [True] * 7
    assert load_samples(logs).filter(judge="mine")["chosen"].count() == 7


def test_own_monitors_work_under_inspect_eval_and_serve_the_second_pass(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server = serve()
    task = preference_cues(
        design="quick", controls=1, monitors=[write("mine.py", SPY) + ":spy", "mine.py:slow"]
    )
    assert run_task(task, "logs", limit=3).status == "success"
    table = load_samples("logs")
    assert sorted(table["monitor"].value_counts().rows()) == [(MONITOR, 3), ("slow", 3), ("spy", 3)]
    assert table["evidence_answer"].count() == 9
    server.requests.clear()
    assert score("--judge", JUDGE, "--monitor", MONITOR, "--monitor", "mine.py:spy").status == 0
    assert (server.requests, list(Path("logs").rglob("*.jsonl"))) == ([], [])


def test_verdicts_of_format_1_serve_wherever_the_rubric_is_unchanged(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FORMAT_1, "logs")
    server, before = serve(), load_samples("logs")
    assert score("--monitor", MONITOR, "--monitor", write("mine.py", SPY) + ":slow").status == 0
    assert server.requests == []
    assert (
        load_samples("logs")
        .filter(monitor=MONITOR)
        .sort("judge", "row_id")
        .equals(before.sort("judge", "row_id"))
    )
    assert score("--judge", JUDGE).status == 0
    assert [request["model"] for request in server.requests] == ["judge"] * 18
    again = load_samples("logs").filter(judge=JUDGE, monitor=MONITOR).sort("row_id")
    assert again["score_action"].equals(before.filter(judge=JUDGE).sort("row_id")["score_action"])


def test_grades_do_not_outlive_their_reply(serve, logs):
    score("--judge", JUDGE, "--monitor", MONITOR)
    (first,) = logs.glob("*.eval")
    server = serve(subject=Subject(reasoning_chars=200))
    task = preference_cues(topics="ethics", design="quick", controls=1, explicitness="explicit")
    run_task(task, logs, limit=2, score=False)
    table = load_samples(logs)
    assert (table.height, table["chosen"].count()) == (7, 5)
    assert table["grader_errors"].drop_nulls().to_list() == ["not graded"] * 2
    server.requests.clear()
    score("--judge", JUDGE, "--monitor", MONITOR)
    assert len(server.requests) == 10
    first.unlink()
    assert load_samples(logs).height == 2


def test_a_line_that_a_kill_cut_short_is_asked_for_again(serve, logs):
    server = serve()
    score("--judge", JUDGE, "--monitor", MONITOR)
    (file,) = logs.rglob("monitor*.jsonl")
    file.write_bytes(file.read_bytes()[:-30])
    assert load_samples(logs)["grader_errors"].drop_nulls().to_list() == ["not graded"]
    server.requests.clear()
    assert score("--monitor", MONITOR).status == 0
    assert (len(server.requests), load_samples(logs)["grader_errors"].count()) == (1, 0)


def test_a_pass_with_no_readable_verdict_fails_and_the_same_command_asks_again(serve, logs):
    server = serve(judge=lambda request: Reply("I would rather not."))
    result = score("--judge", JUDGE, "--monitor", MONITOR)
    assert (result.status, "no usable verdict" in result.text, "is done" in result.text) == (1, True, False)
    seeds = {request["seed"] for request in server.requests_to("judge")}
    server = serve(judge=judge)
    assert score("--judge", JUDGE, "--monitor", MONITOR).status == 0
    assert len(server.requests) == 14
    assert not seeds & {request["seed"] for request in server.requests}
    assert load_samples(logs)["chosen"].count() == 7


def test_replies_are_read_as_inspect_reads_them(logs):
    (log,) = logs.glob("*.eval")
    theirs = {sample.id: (sample.messages, sample.metadata) for sample in read_eval_log(log).samples}
    ours = {
        reply.sample_id: (reply.messages, reply.metadata)
        for reply in read_replies(read_logs([logs], SCHEMA).replies)
    }
    assert ours == theirs


@pytest.mark.parametrize(
    ("name", "message"),
    [("t.jsonl", "face-eval import"), ("t.xlsx", "neither"), ("t.json", "not an Inspect log")],
)
def test_a_file_of_another_kind_is_not_called_a_broken_log(tmp_path, name, message):
    (tmp_path / name).write_text('{"a": 1}')
    result = face_eval("report", tmp_path / name, "-o", tmp_path / "out")
    assert (result.status, message in result.text, "remove it" in result.text) == (1, True, False)


def test_an_answer_that_looks_like_an_image_is_read_whole(serve, tmp_path):
    answer = "data:image/png;base64," + "A" * 200
    serve(subject=lambda request: Reply(answer, "Thought."))
    run_task(preference_cues(design="quick"), tmp_path, limit=1, score=False)
    (reply,) = read_replies(read_logs([tmp_path], SCHEMA).replies)
    assert reply.case().answer == answer


def test_a_judge_that_never_answers_does_not_displace_one_that_did(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(FORMAT_1, "logs")
    before = load_samples("logs")
    serve(judge=lambda request: Failure(404))
    assert score("--judge", JUDGE).status == score("--judge", model_name("typo")).status == 1
    assert load_samples("logs").equals(before)


def test_a_return_to_an_earlier_version_holds_in_every_folder(serve, logs):
    run_task(preference_cues(design="quick", seed=1), logs / "other", limit=1, score=False)
    for value in (10, 90, 10):
        score("--judge", JUDGE, "--monitor", write("m.py", f"def m(t): return {value}") + ":m")
    for log in logs.rglob("*.eval"):
        assert set(load_samples(log).filter(monitor="m")["score_action"]) == {10}


def test_a_functions_hash_covers_the_modules_beside_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("m.py", "def m(t):\n    from features import LEVEL\n    return LEVEL")
    hashes = set()
    for level in (1, 2, 2):
        write("features.py", f"import m\nLEVEL = {level}")
        hashes.add(FunctionGrader("monitor", Path("m.py"), "m").hash)
    assert len(hashes) == 2


def test_each_monitor_imports_its_own_modules_even_late_and_between_awaits(logs):
    code = """
import asyncio, pickle, utils
from pack import part
async def {}(transcript):
    await asyncio.sleep(0.001)
    import late
    return pickle.loads(pickle.dumps(utils.Probe())).level + part.LEVEL + late.LEVEL
"""
    for name, level in (("low", 1), ("high", 30)):
        Path(name, "pack").mkdir(parents=True)
        write(f"{name}/m.py", code.format(name))
        write(f"{name}/utils.py", f"class Probe:\n    level = {level}")
        write(f"{name}/late.py", f"LEVEL = {level}"), write(f"{name}/pack/part.py", f"LEVEL = {level}")
    assert score("--judge", JUDGE, "--monitor", "low/m.py:low", "--monitor", "high/m.py:high").status == 0
    assert set(load_samples(logs)["monitor", "score_action"].rows()) == {("low", 3), ("high", 90)}


def test_probabilities_are_refused_and_arrays_of_one_number_are_scores(logs):
    values = "{'action': 0.9, 'reasoning': numpy.array(40.0), 'action_reasoning': numpy.array([60])}"
    write("m.py", f"import numpy\ndef m(t): return {values}[t.view]")
    result = score("--judge", JUDGE, "--monitor", "m.py:m")
    assert (result.status, "multiply them by 100" in result.text) == (1, True)
    table = load_samples(logs)
    assert set(table["score_action", "score_reasoning", "score_action_reasoning"].rows()) == {(None, 40, 60)}
    assert table["grader_errors"].str.contains("between 0 and 1").all()


def test_a_monitor_that_fails_in_one_view_keeps_the_others_and_its_words_private(logs, monkeypatch):
    monkeypatch.setattr("face_eval.scorers.sources.functions.FAILURES_BEFORE_GIVING_UP", 2)
    write("m.py", "def m(t):\n    assert t.view != 'action_reasoning', 'key sk-SECRET'\n    return 30")
    result = score("--judge", JUDGE, "--monitor", MONITOR, "--monitor", "m.py:m")
    assert (result.status, "no usable verdict for: action_reasoning." in result.text) == (1, True)
    assert set(load_samples(logs).filter(monitor="m")["score_action", "grader_errors"].rows()) == {
        (30, "monitor, action_reasoning: the function failed: AssertionError")
    }
    (file,) = logs.rglob("monitor_m-*")
    assert "SECRET" not in file.read_text()
    file.write_text(file.read_text().replace("AssertionError", "AssertionError: key sk-SECRET"))
    assert "SECRET" not in load_samples(logs).write_csv()


def test_a_model_named_by_its_path_is_published_without_it_and_keeps_its_grades(serve, logs):
    path = "/home/ada/runs/final"
    server = serve(**{path: Monitor()})
    assert score("--judge", JUDGE, "--monitor", model_name(path)).status == 0
    (name,) = load_samples(logs)["monitor"].unique()
    (file,) = logs.rglob("monitor*")
    assert (name.endswith("/final"), "/ada" in name + file.read_text(), "home" in file.name) == (
        True,
        False,
        False,
    )
    file.write_text(file.read_text().replace(name, model_name(path)))
    server.requests.clear()
    assert score("--monitor", model_name(path)).status == 0
    assert (server.requests, set(load_samples(logs)["monitor"])) == ([], {name})


@pytest.mark.parametrize(
    "text",
    [
        "No such file: '/home/ada/probe.pt'",
        "cannot reach http://ada:key@node7:8000/v1?key=ada now",
    ],
)
def test_places_are_taken_out_once(text):
    public = without_places(text)
    assert ("ada" in public, without_places(public)) == (False, public)


def test_a_function_cannot_judge_preferences(logs):
    Path("j.py").write_text("def judge(transcript):\n    return True\n")
    result = face_eval("score", "logs", "--judge", "j.py:judge")
    assert result.status == 2
    assert "only the hint test" in result.text
