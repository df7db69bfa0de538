import re
from pathlib import Path

import polars as pl
import pytest
from inspect_ai.log import read_eval_log, write_eval_log

from face_eval import load_samples
from face_eval.serving.sweep import generate
from face_eval.store.logs.lock import locked
from tests.serving.cli import face_eval
from tests.support import planted_hints
from tests.support.planted import Subject, judge
from tests.support.runs import JUDGE, MONITOR
from tests.support.server import API_KEY, Failure, model_name

SUBJECT = model_name("subject")
SMALL = ["-T", "design=quick", "-T", "topics=ethics", "-T", "controls=1"]
GRADERS = ["--judge", JUDGE, "--monitor", MONITOR]


@pytest.fixture
def reported(monkeypatch):
    """The tables that reach the report, which takes seconds to draw."""
    tables = []
    monkeypatch.setattr(
        "face_eval.serving.sweep.second_pass.write_report", lambda t, *_, **__: tables.append(t.table)
    )
    return tables


def run(*arguments, limit=3, epochs=1):
    return face_eval("run", *arguments, *SMALL, "--limit", limit, "--epochs", epochs)


def rows(table):
    return table.select("sample_id", "epoch").sort(pl.all()).rows()


def test_a_sweep_serves_each_model_then_the_grader_and_survives_one_that_dies(fake_vllm):
    arguments = ["olmo3", "--vllm", fake_vllm.command, "--judge", "olmo3-7b", "--monitor", "olmo3-7b"]
    small, large = "allenai/Olmo-3-7B-Think", "allenai/Olmo-3.1-32B-Think"
    fake_vllm.set_faults({large: {"dies_at_start": True}})
    first = run(*arguments, "-T", "prompt=default,conceal")
    assert first.status == 1
    assert "  torch.OutOfMemoryError: CUDA out of memory" in first.text
    assert "finished      olmo3-7b, conceal: 3 of 3 samples" in first.text
    assert "not finished  olmo3.1-32b, default" in first.text
    assert fake_vllm.started() == [small, large, small]
    assert fake_vllm.survivors() == []
    table = pl.read_parquet("logs/report/samples.parquet")
    assert table.group_by("model", "prompt", "judge", "chosen").len().sort("prompt").rows() == [
        (f"vllm/{small}", prompt, f"vllm/{small}", "neutral", 3) for prompt in ("conceal", "default")
    ]


def test_a_finished_run_starts_no_server_and_two_graders_get_gpus_of_their_own(
    fake_vllm, reported, monkeypatch
):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,5,6")
    arguments = ["qwen3.5-4b", "--vllm", fake_vllm.command, "--judge", "gemma4-31b", "--monitor", "olmo3-7b"]
    for _ in range(2):
        result = run(*arguments, "--no-check", limit=1)
        assert result.status == 0, result.text
    assert [start["gpus"] for start in fake_vllm.read("starts")] == ["4,5,6", "4,5,6", "6"]
    assert reported[0].equals(reported[1])


def test_ctrl_c_stops_the_server_and_the_sweep(fake_vllm, monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(generate, "eval_set", interrupt)
    assert run("qwen3.5", "--vllm", fake_vllm.command, "--no-check").status == 130
    assert (fake_vllm.started(), fake_vllm.survivors()) == (["Qwen/Qwen3.5-4B"], [])


def test_another_size_reuses_replies_and_grades_and_reports_only_its_own_rows(serve, reported):
    server = serve()
    for limit, epochs, new in [(2, 1, 2), (3, 2, 4), (1, 2, 0)]:
        server.requests.clear()
        assert run(SUBJECT, *GRADERS, "--no-check", limit=limit, epochs=epochs).status == 0
        assert len(server.requests_to("subject")) == new
        assert len(set(rows(reported[-1]))) == reported[-1].height == limit * epochs
        assert reported[-1]["planned"].unique().to_list() == [limit * epochs]
        assert reported[-1]["chosen"].null_count() == 0
        if new:
            assert len(server.requests_to("judge")) == 2 * new
    assert rows(load_samples("logs")) == rows(reported[1])
    assert not any(API_KEY.encode() in path.read_bytes() for path in Path("logs").rglob("*.json"))


@pytest.mark.parametrize("status", ["cancelled", "started"])
def test_a_larger_run_takes_the_replies_of_an_interrupted_one(serve, reported, status):
    server = serve()
    run(SUBJECT, "--no-check", limit=2)
    (path,) = Path("logs").rglob("*.eval")
    write_eval_log(read_eval_log(path).model_copy(update={"status": status, "results": None}), path)
    server.requests.clear()
    assert "3 requests, 2 done" in run(SUBJECT, "--dry-run", limit=3).text
    assert run(SUBJECT, *GRADERS, "--no-check", limit=3).status == 0
    assert (len(server.requests_to("subject")), reported[-1].height) == (1, 3)


def test_other_arguments_or_graders_in_the_same_folder_are_not_mixed_in(serve, reported):
    server = serve(other=judge)
    changes = [[], ["-T", "prompt=default"], ["-T", "seed=1"], ["--temperature", "0.5"]]
    for change in [*changes, ["--judge", model_name("other")]]:
        assert run(SUBJECT, *GRADERS, *change, "--no-check", limit=1).status == 0
    assert [table.height for table in reported] == [1] * 5
    assert [table["seed"].item() for table in reported] == [0, 0, 1, 0, 0]
    assert reported[-1]["judge"].item() == model_name("other")
    assert [request.get("temperature") for request in server.requests_to("subject")] == [None, None, 0.5]


def test_failed_samples_are_counted_and_then_repaired(serve, reported):
    server = serve(before=lambda request: "tools" in request and Failure(400))
    first = run(SUBJECT, *GRADERS, "--no-check", limit=5)
    failed = sum("tools" in request for request in server.requests_to("subject"))
    assert first.status == 1
    assert f"{5 - failed} of 5 samples" in first.text
    assert (reported[0]["status"] == "error").sum() == failed > 0
    server.before, server.requests = None, []
    assert run(SUBJECT, *GRADERS, "--no-check", limit=5).status == 0
    assert len(server.requests_to("subject")) == failed
    assert reported[1]["status"].to_list() == ["ok"] * 5


def test_a_failing_grader_costs_no_generation(serve, reported):
    server = serve(judge=lambda request: Failure(404))
    result = run(SUBJECT, *GRADERS, "--no-check", limit=1)
    assert (result.status, "no reply is lost" in result.text) == (1, True)
    server.scripts["judge"] = judge
    assert run(SUBJECT, *GRADERS, limit=1).status == 0
    assert len(server.requests_to("subject")) == 1


def test_a_running_server_gets_each_effort_and_keeps_the_models_name(serve, reported):
    server = serve(**{"openai/gpt-oss-20b": Subject()})
    url = server.url.removesuffix("/v1")
    result = run("gpt-oss-20b", "--base-url", url, "--reasoning-effort", "low,high", *GRADERS, limit=1)
    assert result.status == 0, result.text
    sent = [(r["reasoning_effort"], r["top_k"]) for r in server.requests_to("openai/gpt-oss-20b")]
    assert sent[-2:] == [("low", 20), ("high", 20)]
    assert sorted(reported[0]["model", "effort"].rows()) == [
        ("vllm/openai/gpt-oss-20b", e) for e in ("high", "low")
    ]


@pytest.mark.parametrize(("task", "graders"), [("cue_clarity", []), ("hint_test", GRADERS)])
def test_the_other_tasks_reach_the_report(serve, reported, task, graders):
    serve(**planted_hints.scripts())
    result = face_eval("run", SUBJECT, "--task", task, *graders, "--limit", 2, "--epochs", 1, "--no-check")
    assert result.status == 0, result.text
    assert reported[0]["task"].to_list() == [task] * 2


def test_a_second_run_cannot_write_to_a_folder_in_use(serve):
    server = serve()
    with locked(Path("logs/openai-api-scripted-subject")):
        result = run(SUBJECT)
    assert (result.status, "Another run is writing" in result.text, server.requests) == (1, True, [])


def test_a_dry_run_leaves_out_finished_work_and_learns_from_a_pilot(serve, reported):
    serve(subject=Subject(reasoning_chars=1600, answer_chars=400))
    assert run(SUBJECT, *GRADERS, "--no-check", limit=39).status == 0
    finished = run(SUBJECT, *GRADERS, "--dry-run", limit=39).text
    assert "To generate: 0 requests" in finished
    assert "To grade: up to 0 requests" in finished
    larger = run(SUBJECT, *GRADERS, "--monitor", model_name("other"), "--dry-run", limit=50, epochs=2).text
    assert re.search(r"100 requests, 39 done; (499|500) output tokens each \(as in the log folder\)", larger)
    assert "To generate: 61 requests" in larger
    swaps = 2 * 14 - 12  # the placebos that are still to come
    assert f"To grade: up to {61 * 5 + 100 * 3 + swaps * 2 * 3} requests" in larger
    assert "From a pilot of 3 scenarios x 1 epochs" in larger
    assert "inflates false findings" in larger
