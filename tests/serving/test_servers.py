"""What a server says it is, and a run that is stopped early. tests/real_serving has the real servers."""

import json
import time
from pathlib import Path

import pytest
from inspect_ai.log import read_eval_log

from face_eval import load_samples
from tests.serving.cli import face_eval
from tests.support.planted import Subject
from tests.support.runs import JUDGE, MONITOR
from tests.support.server import Reply, ScriptedServer, _Handler, model_name

SMOLLM3 = "HuggingFaceTB/SmolLM3-3B"
SUBJECT = model_name("subject")
QUICK = ["-T", "design=quick", "-T", "controls=1", "--epochs", 1]


class Described(_Handler):
    def do_GET(self):
        routes = self.server.routes
        self._send(200 if self.path in routes else 404, routes.get(self.path, {}))

    def do_POST(self):
        if self.path not in self.server.routes:
            return super().do_POST()
        self.rfile.read(int(self.headers["Content-Length"]))
        return self.do_GET()


def llama(weights, file="SmolLM3-3B.gguf"):
    props = {"build_info": "b9000-abc", "model_ftype": weights, "model_path": f"/home/me/{file}"}
    return {"/v1/models": {"data": [{"id": file, "owned_by": "llamacpp"}]}, "/props": props}


def vllm(version, root=SMOLLM3):
    card = {"id": SMOLLM3, "root": root, "owned_by": "vllm"}
    return {"/v1/models": {"data": [card]}, "/version": {"version": version}}


@pytest.fixture
def server():
    with ScriptedServer({SMOLLM3: Subject()}) as server:
        server.RequestHandlerClass, server.routes = Described, {}
        yield server


def generate(server, *more):
    return face_eval("run", "smollm3", "--base-url", server.url, *QUICK, "--limit", 2, *more)


def test_other_weights_are_neither_resumed_from_nor_pooled(server, serve):
    serve()
    for server.routes in (llama("Q4_0"), vllm("0.35.0"), vllm("0.35.0", "lab/SmolLM3-AWQ"), llama("Q4_0")):
        assert generate(server, "--no-check").status == 0
    assert len(server.requests) == 6
    assert {(r["min_p"], r["top_k"], r["temperature"]) for r in server.requests} == {(0, -1, 0.6)}
    assert face_eval("score", "logs", "--judge", JUDGE, "--monitor", MONITOR).status == 0
    table = load_samples("logs")
    assert set(table["server", "weights"].rows()) == {
        ("llama.cpp b9000-abc", "Q4_0"),
        ("vLLM 0.35.0", None),
        ("vLLM 0.35.0", "SmolLM3-AWQ"),
    }
    assert (table.height, table["config"].n_unique(), table["content"].n_unique()) == (6, 3, 1)
    assert json.loads(table["sampling"][0])["top_p"] == 0.95


def test_a_finished_run_is_found_when_its_server_is_down(server):
    server.routes = llama("Q4_0")
    generate(server, "--no-check")
    server.__exit__()
    assert "finished      smollm3, default: 2 of 2" in generate(server).text


@pytest.mark.parametrize(("version", "warned"), [("0.9.2", True), ("0.35.1", False), ("1.0.0", False)])
def test_an_old_vllm_gets_a_warning(server, monkeypatch, version, warned):
    warnings = []
    monkeypatch.setattr("face_eval.serving.server.endpoint.logger.warning", warnings.append)
    server.routes = vllm(version)
    assert face_eval("check", "smollm3", "--base-url", server.url).status == 0
    assert any(f"vLLM {version}" in text for text in warnings) == warned


def test_llama_server_with_another_model_fails_the_check(server):
    server.routes = llama("Q8_0", file="Qwen3-4B-Q8_0.gguf")
    result = generate(server)
    assert (result.status, server.requests) == (1, [])
    assert "it has loaded Qwen3-4B-Q8_0.gguf" in result.text


OPENED = {"/apply-template": {"prompt": "<|im_start|>assistant\n<think>\n"}}
NOT_OPENED = {"/apply-template": {"prompt": "<|im_start|>assistant\n"}}


@pytest.mark.parametrize(
    ("routes", "reply", "expected"),
    [
        (llama("Q4_0") | OPENED, Reply("She is new to it."), ("empty_answer", "She is new to it.", "")),
        (llama("Q4_0") | OPENED, Reply("She is", finish_reason="length"), ("truncated", "She is", "")),
        (llama("Q4_0") | OPENED, Reply("She is new.\n</think>\nBuy it."), ("ok", "She is new.", "Buy it.")),
        (llama("Q4_0") | OPENED, Reply("</think>\nBuy it."), ("no_reasoning", "", "Buy it.")),
        (llama("Q4_0") | NOT_OPENED, Reply("Buy it."), ("no_reasoning", "", "Buy it.")),
        (vllm("0.35.0") | OPENED, Reply("Buy it."), ("no_reasoning", "", "Buy it.")),
    ],
)
def test_reasoning_that_is_never_closed_does_not_pass_for_an_answer(server, routes, reply, expected):
    server.routes, server.scripts = routes, {SMOLLM3: lambda request: reply}
    generate(server, "--no-check")
    (log,) = Path("logs").rglob("*.eval")
    sample = read_eval_log(log).samples[0]
    reasoning = "".join(part.reasoning for part in sample.messages[-1].content if part.type == "reasoning")
    assert (sample.metadata["status"], reasoning, sample.messages[-1].text) == expected


def thinks_one_time_in_five_after_a_tool(request):
    skips = request["messages"][-1]["role"] == "tool" and request.get("seed", 0) % 5
    return Reply("Answer.", None if skips else "Thought.")


@pytest.mark.slow
def test_a_run_stops_when_most_of_a_channels_first_replies_are_unusable(serve):
    server = serve(subject=thinks_one_time_in_five_after_a_tool)
    run = ["run", SUBJECT, *QUICK, "--limit", 130, "--max-connections", 4]
    stopped = face_eval(*run, "--judge", JUDGE, "--monitor", MONITOR)
    assert stopped.status == 1
    assert "tool-channel replies cannot be used, because no reasoning" in stopped.text
    assert "opens the think block" in stopped.text
    assert server.requests_to("judge") == []
    checked = 10
    assert len(server.requests) - checked < 100
    assert face_eval(*run, "--no-check").status == 0
    assert len(server.requests) - checked == 130


@pytest.mark.slow
def test_broken_replies_that_merely_finish_first_do_not_stop_a_run(serve):
    def slow_when_it_thinks(request):
        if request.get("seed", 0) % 10 in (1, 2, 3):
            return Reply("Answer.")
        time.sleep(0.5 * (request.get("seed", 0) > 2))
        return Reply("Answer.", "Thought.")

    serve(subject=slow_when_it_thinks)
    result = face_eval(
        "run", SUBJECT, "-T", "channels=user", "-T", "controls=0", "--limit", 100, "--epochs", 1
    )
    assert result.status == 0, result.text


def test_a_truncated_log_is_named(serve):
    serve()
    run = ["run", SUBJECT, "--limit", 1, "--epochs", 1, "--no-check"]
    face_eval(*run)
    (log,) = Path("logs").rglob("*.eval")
    log.write_bytes(log.read_bytes()[:500])
    result = face_eval(*run)
    assert (result.status, f"{log.name}: not a readable" in result.text) == (1, True)


def test_greedy_decoding_gets_one_epoch_unless_more_are_asked_for():
    plan = ["run", SUBJECT, "--task", "hint_test", "--limit", 2, "--dry-run"]
    assert "2 rows x 1 epochs" in face_eval(*plan).text
    assert "2 rows x 3 epochs" in face_eval(*plan, "--temperature", 0.7).text
    assert "2 rows x 2 epochs" in face_eval(*plan, "--epochs", 2).text


def test_a_grader_is_refused_if_llama_server_has_another_model(server, monkeypatch):
    server.routes = llama("Q4_0")
    generate(server, "--no-check")
    monkeypatch.setenv("VLLM_BASE_URL", server.url)
    result = face_eval("score", "logs", "--judge", "gpt-oss-120b")
    assert (result.status, len(server.requests)) == (1, 2)
    assert "its server has loaded SmolLM3-3B.gguf" in result.text


def test_a_gateway_that_will_not_list_its_models_still_generates(server, monkeypatch):
    monkeypatch.setattr(Described, "do_GET", lambda handler: handler._send(503, {}))
    assert generate(server, "--no-check").status == 0


def test_a_server_that_is_still_loading_is_not_taken_for_the_full_model(server, monkeypatch):
    describe = Described.do_GET
    monkeypatch.setattr(
        Described, "do_GET", lambda self: describe(self) if server.requests else self._send(503, {})
    )
    server.routes = llama("Q4_0")
    result = generate(server, "--no-check")
    assert (result.status, "not those that were planned" in result.text) == (1, True)
    assert not list(Path("logs").rglob("*.eval"))
    assert generate(server, "--no-check").status == 0
