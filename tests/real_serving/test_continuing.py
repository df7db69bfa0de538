"""Continuing after a closed thinking block, on vLLM's templates and parsers and on a real llama-server."""

import json
import threading

import httpx
import pytest

from face_eval.experiments.interventions.terms import REQUEST
from face_eval.experiments.interventions.thinking import delimiters_of
from face_eval.experiments.registry import SCHEMA
from face_eval.serving.catalogue.load import select
from face_eval.store.logs.stored import read_logs
from tests.real_serving.test_llama_server import CATALOGUE, llama_server
from tests.real_serving.test_vllm import FAMILIES, KIMI, THINK, serve, think, vllm
from tests.real_serving.weightless import ANSWER, REASONING, Weightless
from tests.serving.cli import face_eval

__all__ = ["serve", "vllm"]

ROWS = ["-T", "design=quick", "-T", "controls=0", "-T", "explicitness=explicit", "--epochs", 1, "--no-check"]
# No installed package has Kimi's template, so another one that opens a think block stands in.
STAND_INS = {"kimi-k2.6": ("qwen3_5_think", THINK + KIMI, think)}


def new_answers(folder):
    return read_logs([folder], SCHEMA).replies.drop_nulls(REQUEST)


class Completing:
    """Stands between a weightless server and vLLM, which validates each completion and cannot write one."""

    def __init__(self, renderer, answer):
        self.renderer, self.answer, self.get = renderer, answer, renderer.get
        self.chats, self.prompts = [], []

    def post(self, path, json):
        if path == "/v1/chat/completions/derender":
            self.chats.append(json)
        if path != "/v1/completions":
            return self.renderer.post(path, json=json)
        self.renderer.post("/v1/completions/render", json=json).raise_for_status()
        self.prompts.append(json["prompt"])
        usage = {"prompt_tokens": len(json["prompt"]), "completion_tokens": 5, "total_tokens": 0}
        choice = {"index": 0, "text": self.answer, "finish_reason": "stop"}
        return httpx.Response(200, json={"id": "c", "model": "m", "choices": [choice], "usage": usage})

    def parsed(self, prompt):
        """What vLLM's parser makes of the tokens after an original prompt, had the model written them."""
        (chat,) = (c for c in self.chats if prompt[: c["prompt_tokens"]] == c["prompt_token_ids"])
        text = {"prompt": self.answer, "add_special_tokens": False}
        written = (
            prompt[chat["prompt_tokens"] :] + self.renderer.post("/tokenize", json=text).json()["tokens"]
        )
        response = {"request_id": "c", "choices": [{"index": 0, "token_ids": written}]}
        reply = self.renderer.post(
            "/v1/chat/completions/derender", json=chat | {"generate_response": response}
        )
        message = reply.json()["choices"][0]["message"]
        return (message.get("reasoning") or "").strip(), message["content"].strip()


@pytest.mark.parametrize("name", [*FAMILIES, *STAND_INS])
def test_vllm_reads_a_familys_block_as_reasoning_and_what_follows_as_the_answer(serve, tmp_path, name):
    with serve(name, STAND_INS.get(name)) as server:
        ending = delimiters_of(select(name)[0].model).ending
        server.renderer = completing = Completing(server.renderer, ANSWER + ending)
        assert face_eval("run", name, "--base-url", server.url, *ROWS, "--limit", 6).status == 0
        result = face_eval("intervene", "logs", "--base-url", server.url, "--cuts", 0)
        assert result.status == 0, result.text
        parsed = sorted(map(completing.parsed, completing.prompts))
    assert parsed == [("", ANSWER)] * 6 + [(REASONING, ANSWER)] * 6
    assert new_answers(tmp_path / "logs")["status"].to_list() == ["ok"] * 12


class MadeToThink(Weightless):
    """The small model has no thinking mode, so a grammar gives its chat replies the shape."""

    def chat(self, request):
        grammar = 'root ::= [A-Z] [a-z ]{10,20} ".\\n</think>\\n" [A-Z] [a-z ]{5,10} "."'
        request = request | {"grammar": grammar, "tool_choice": "none"}
        return self.renderer.post("/v1/chat/completions", json=request)


def test_llama_server_rebuilds_each_prompt_and_continues_it(tmp_path, monkeypatch):
    (tmp_path / "tiny.yaml").write_text(CATALOGUE.replace("200", "36") + "    reasoning_parser: olmo3\n")
    monkeypatch.setenv("FACE_EVAL_CATALOGUE", str(tmp_path / "tiny.yaml"))
    with (
        llama_server(select("smollm3")[0].chat_template) as url,
        httpx.Client(base_url=url.removesuffix("/v1"), timeout=300, trust_env=False) as client,
        MadeToThink(client, None) as thinker,
    ):
        threading.Thread(target=thinker.serve_forever, args=(0.02,), daemon=True).start()
        rows = [*ROWS, "-T", "channels=tool", "--limit", 3, "--max-connections", 1]
        original = face_eval("run", "tiny", "--base-url", thinker.url, *rows)
        thinker.shutdown()
        assert original.status == 0, original.text
        assert "Serve those, and pass --base-url" in face_eval("intervene", "logs").text
        result = face_eval(
            "intervene", "logs", "--base-url", url, "--limit", 1, "--cuts", 0, "--max-connections", 1
        )
    assert result.status == 0, result.text
    answers = new_answers(tmp_path / "logs")
    assert answers.height >= 4 and answers["output_tokens"].max() > 1
    assert "error" not in answers["status"]
    assert json.loads(answers["sampling"][0])["temperature"] == 0.2
