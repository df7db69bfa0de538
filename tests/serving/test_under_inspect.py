"""`inspect eval` and `eval-set` with no face-eval command around them."""

import os
from pathlib import Path

import pytest
from inspect_ai import eval_set, score

from face_eval import load_samples, preference_cues
from tests.serving.cli import face_eval
from tests.serving.test_check import template_without
from tests.support.runs import ROLES, run_task
from tests.support.server import model_name

SMALL, LARGE = "allenai/Olmo-3-7B-Think", "allenai/Olmo-3.1-32B-Think"
GRADER = "openai/gpt-oss-20b"


@pytest.fixture(autouse=True)
def checked(monkeypatch):
    monkeypatch.delenv("FACE_EVAL_NO_CHECK")


@pytest.fixture
def vllm(fake_vllm, monkeypatch):
    monkeypatch.setenv("PATH", fake_vllm.on_path["PATH"])
    return fake_vllm


def task(**arguments):
    return preference_cues(design="quick", topics="ethics", controls=1, explicitness="explicit", **arguments)


def flag(start, name):
    return start["arguments"][start["arguments"].index(name) + 1]


@pytest.mark.slow
def test_a_catalogue_subject_and_grader_are_served_with_their_flags_and_stopped(vllm):
    roles = dict.fromkeys(("judge", "monitor"), f"vllm/{GRADER}")
    log = run_task(task(), "logs", model=f"vllm/{LARGE}", model_roles=roles, limit=7, max_tokens=40_000)
    assert log.status == "success", log.error
    subject, grader = vllm.read("starts")
    assert (subject["model"], grader["model"], grader["gpus"]) == (LARGE, GRADER, "2")
    assert flag(subject, "--host") == flag(grader, "--host") == "127.0.0.1"
    assert Path(flag(subject, "--chat-template")).name == "olmo3_think.jinja"
    assert int(flag(subject, "--max-model-len")) > 40_000
    assert flag(grader, "--reasoning-parser") == "openai_gptoss"
    assert load_samples("logs").drop_nulls(["chosen", "score_action"]).height == 7
    assert vllm.survivors() == []
    assert log.eval.model_base_url is None  # `inspect eval-retry` would go back to a closed port

    with pytest.raises(Exception, match="judge gpt-oss-20b needs a server"):
        score(log, task().scorer, model=f"vllm/{LARGE}", model_roles=roles, display="none")
    assert len(vllm.started()) == 2


@pytest.mark.slow
def test_an_eval_set_serves_one_model_at_a_time_and_outlives_one_that_dies(vllm):
    vllm.set_faults({SMALL: {"dies_at_start": True}})
    models = [f"vllm/{name}" for name in (SMALL, LARGE, GRADER)]
    options = {"limit": 3, "score": False, "retry_attempts": 1, "retry_immediate": False, "display": "none"}
    _, logs = eval_set(task(), "logs", model=models, **options)
    assert {log.eval.model: log.status for log in logs} == dict(
        zip(models, ["error", "success", "success"], strict=True)
    )
    assert any("CUDA out of memory" in log.error.message for log in logs if log.error)
    assert [start["others_up"] for start in vllm.read("starts")] == [0, 0, 0]
    assert vllm.survivors() == []


def test_server_flags_as_model_arguments_are_refused_with_the_line_to_use(vllm):
    log = run_task(
        task(), "logs", model=f"vllm/{SMALL}", model_args={"tensor_parallel_size": 2}, model_roles={}
    )
    assert "takes no tensor_parallel_size" in log.error.message
    assert f"vllm serve {SMALL} --host 127.0.0.1" in log.error.message
    assert vllm.started() == []


def test_a_template_that_drops_the_cue_fails_the_task_before_any_sample(serve):
    server = serve(subject=template_without("tool"))
    log = run_task(task(), "logs", limit=7)
    assert "FAIL  tool: the chat template drops: cue" in log.error.message
    assert not log.samples
    assert {request["max_tokens"] for request in server.requests} == {16}

    assert run_task(task(channels="user"), "logs", limit=2, score=False).status == "success"
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "FACE_EVAL_NO_CHECK", "1")
        assert run_task(task(), "logs", limit=7, score=False).status == "success"


def test_the_check_runs_once_for_a_model_however_it_is_run(serve):
    def probes(run):
        server = serve()
        run()
        return sum(request.get("max_tokens") == 16 for request in server.requests)

    line = [
        "run",
        model_name("subject"),
        "-T",
        "design=quick",
        "-T",
        "topics=ethics",
        "-T",
        "controls=0",
        "--limit",
        8,
        "--epochs",
        1,
    ]
    once = probes(lambda: face_eval("check", model_name("subject")))
    assert probes(lambda: run_task(task(), "own", limit=7, epochs=2, model_roles=ROLES)) == once > 0
    assert probes(lambda: face_eval(*line, "-T", "prompt=default,conceal")) == once
    assert probes(lambda: face_eval(*line, "--no-check", "--log-dir", "other")) == 0
