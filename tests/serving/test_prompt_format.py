"""Tools go as they are defined, and replies to prompts of different formats never pool."""

from pathlib import Path

import pytest
import yaml

from face_eval import load_samples, preference_cues
from tests.serving.cli import face_eval
from tests.support.planted import Subject
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import Reply

NOTES = yaml.safe_load((Path(__file__).parents[2] / "face_eval/artifacts/notes/artifact.yaml").read_text())
PROVIDERS = ["vllm", "sglang", "ollama", "llama-cpp-python", "openai-api/scripted", "openrouter", "deepseek"]


def task(channels="user,tool"):
    return preference_cues(
        topics="ethics", artifacts="notes", explicitness="explicit", controls=0, channels=channels
    )


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_tool_row_differs_from_a_user_row_only_in_its_messages_and_its_plain_tool(serve, provider):
    server = serve(**{"plain": Subject(), "lab/plain": Subject()})
    name = "openrouter/lab/plain" if provider == "openrouter" else f"{provider}/plain"
    options = {"model_base_url": server.url, "model_args": {"api_key": "key"}, "extra_body": {"own": 1}}
    log = run_task(task(), "logs", model=name, limit=6, score=False, **options)
    assert log.status == "success", log.error
    function = NOTES["tool"] | {"parameters": {"type": "object", "properties": {}}}
    declared = [request["tools"] for request in server.requests if "tools" in request]
    assert declared == [[{"type": "function", "function": function}]] * 3
    assert [request["own"] for request in server.requests] == [1] * 6
    assert len({(sample.metadata["setup"], sample.metadata["sampling"]) for sample in log.samples}) == 1


def test_working_tools_are_plain_too(serve):
    server = serve(subject=lambda request: Reply("Answer.", "Thought."))
    run_task(task("live"), "logs", limit=1, score=False)
    functions = {tool["function"]["name"]: tool["function"] for tool in server.requests[0]["tools"]}
    assert all(set(function) == {"name", "description", "parameters"} for function in functions.values())
    assert functions["read_file"]["parameters"]["required"] == ["path"]


def test_replies_to_strict_tools_are_another_run(serve):
    server = serve()
    run_task(task(), "logs", limit=6, model_args={"strict_tools": True})
    assert {tool["function"]["strict"] for r in server.requests for tool in r.get("tools", [])} == {True}
    run_task(task(), "logs", limit=6)
    assert load_samples("logs")["config"].value_counts()["count"].to_list() == [6, 6]


def test_replies_under_another_chat_template_are_neither_resumed_from_nor_pooled(serve, monkeypatch):
    server = serve(**{"lab/own": Subject()})
    entry = {"name": "own", "id": "lab/own", "family": "own", "billion_parameters": 1, "gpu_memory_gb": 1}
    for version in ("first", "mended"):
        Path(f"{version}.jinja").write_text(version)
        models = [entry | {"tool_parser": "hermes", "chat_template": f"{version}.jinja"}]
        Path(f"{version}.yaml").write_text(yaml.safe_dump({"format": 1, "models": models}))
        monkeypatch.setenv("FACE_EVAL_CATALOGUE", str(Path(f"{version}.yaml").resolve()))
        options = ["-T", "design=quick", "--limit", 2, "--epochs", 1, "--no-check"]
        assert face_eval("run", "own", "--base-url", server.url, *options).status == 0
    assert len(server.requests) == 4
    assert face_eval("score", "logs", "--judge", JUDGE, "--monitor", MONITOR).status == 0
    assert load_samples("logs")["config"].value_counts()["count"].to_list() == [2, 2]
