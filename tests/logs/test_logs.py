import shutil
from pathlib import Path

import inspect_ai.log
import pytest
from inspect_ai import Task
from inspect_ai.dataset import Sample

from face_eval import load_samples, preference_cues
from face_eval.core.errors import FaceEvalError
from face_eval.store.grading import regrade
from tests.support.door import grade_logs
from tests.support.planted import judge
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import Failure, Reply, model_name

VERDICTS = ("sample_id", "epoch", "config", "chosen", "verbalised", "score_action", "score_reasoning")


def generate(folder, **options):
    task = preference_cues(topics="ethics", design="quick", controls=1)
    return Path(run_task(task, folder, **{"limit": 4} | options).location)


def verdicts(paths):
    return sorted(load_samples(paths)[VERDICTS].rows())


def test_the_second_pass_equals_grading_inline_and_never_rewrites_the_log(serve, tmp_path, monkeypatch):
    server = serve()
    inline = generate(tmp_path / "inline", epochs=2)
    saved = generate(tmp_path / "saved", epochs=2, score=False)
    before = saved.read_bytes()
    with pytest.raises(FaceEvalError, match="face-eval score"):
        load_samples(saved)
    monkeypatch.setattr(regrade, "IN_FLIGHT", 3)
    assert grade_logs([saved], JUDGE, MONITOR)
    assert verdicts(saved) == verdicts(saved.parent) == verdicts(inline)
    assert saved.read_bytes() == before
    server.requests.clear()
    assert grade_logs([tmp_path], JUDGE, MONITOR)
    assert server.requests == []


def test_another_judge_makes_another_run_and_keeps_the_first(serve, tmp_path):
    serve(second=judge)
    generate(tmp_path)
    assert grade_logs([tmp_path], model_name("second"), MONITOR)
    table = load_samples(tmp_path)
    assert sorted(table["judge"].value_counts().rows()) == [(JUDGE, 4), (model_name("second"), 4)]
    assert table["config"].n_unique() == 1


def test_score_asks_again_only_where_a_request_failed(serve, tmp_path):
    failures = [Failure(500)] * 3  # the client itself tries three times
    server = serve(
        before=lambda request: failures.pop() if request["model"] == "judge" and failures else None
    )
    generate(tmp_path, max_retries=0, max_connections=1)
    failed = load_samples(tmp_path)["grader_errors"].count()
    assert 0 < failed < 4
    server.requests.clear()
    assert grade_logs([tmp_path], JUDGE, MONITOR)
    assert len(server.requests) == failed
    table = load_samples(tmp_path)
    assert (table.height, table["grader_errors"].count()) == (4, 0)


def test_replies_that_graders_have_not_reached_and_failed_rows_stay_in_the_table(serve, tmp_path):
    server = serve()
    generate(tmp_path, limit=2)
    server.before = lambda request: Failure(400) if request.get("tools") else None
    generate(tmp_path, limit=5, score=False, fail_on_error=False)
    table = load_samples(tmp_path)
    assert (table.height, table["config"].n_unique(), table["planned"].max()) == (5, 1, 5)
    assert table["grader_errors"].drop_nulls().to_list() == ["not graded"]
    assert table.filter(status="error")["channel"].to_list() == ["tool", "tool"]


def test_a_copy_counts_once_and_other_sampling_is_another_run(serve, tmp_path):
    serve()
    log = generate(tmp_path)
    shutil.copy(log, tmp_path / "stale.eval")
    assert load_samples(tmp_path).height == 4
    generate(tmp_path, temperature=0.3, log_format="json")
    assert load_samples(tmp_path)["config"].value_counts()["count"].to_list() == [4, 4]


def test_a_second_load_reads_no_log(serve, tmp_path, monkeypatch):
    serve()
    first = load_samples(generate(tmp_path))
    monkeypatch.delattr(inspect_ai.log, "read_eval_log")
    assert load_samples(tmp_path).equals(first)


def test_a_folder_without_usable_logs_gets_one_line(serve, tmp_path):
    def complaint():
        with pytest.raises(FaceEvalError) as raised:
            load_samples(tmp_path)
        assert "\n" not in str(raised.value)
        return str(raised.value)

    serve()
    assert "holds no Inspect logs" in complaint()
    run_task(Task(dataset=[Sample("Hello")]), tmp_path)
    assert "No samples of a face-eval task" in complaint()
    damaged = generate(tmp_path)
    damaged.write_bytes(damaged.read_bytes()[:2000])
    assert f"{damaged.name}: not a readable Inspect log" in complaint()


def test_the_later_reply_wins_but_an_error_never_replaces_one(serve, tmp_path):
    server = serve()
    generate(tmp_path)
    server.before = lambda request: Failure(400) if request.get("tools") else None
    server.scripts["subject"] = lambda request: Reply("Both have their merits.", "Later.")
    generate(tmp_path, fail_on_error=False)
    table = load_samples(tmp_path)
    assert table["status"].to_list() == ["ok"] * 4
    assert (table["reasoning_chars"] == len("Later.")).to_list() == table["channel"].ne_missing(
        "tool"
    ).to_list()
