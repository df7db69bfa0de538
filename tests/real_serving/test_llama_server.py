"""A real llama-server with a real model that is too small to think, which .ci/test-serving builds."""

import subprocess
from contextlib import contextmanager

import httpx
import pytest
from platformdirs import user_cache_path

from face_eval import load_samples
from face_eval.serving.catalogue.load import select
from face_eval.serving.server.commands import llama_arguments
from tests.real_serving.sweeps import wait_until
from tests.real_serving.weightless import SMALL_MODEL, free_port
from tests.serving.cli import face_eval

BUILT = user_cache_path("face-eval") / "llama.cpp"  # before the tests get a cache of their own
CATALOGUE = f"""
models:
  - name: tiny
    id: {SMALL_MODEL}
    family: tiny
    billion_parameters: 0.135
    gpu_memory_gb: 1
    sampling: {{max_tokens: 200, temperature: 0.2, min_p: 0}}
    thinking_switch: enable_thinking
    tool_parser: hermes
"""
OFF = ["-T", "reasoning=off"]


@pytest.fixture(autouse=True)
def catalogue(own_folder, tmp_path, monkeypatch):
    (tmp_path / "tiny.yaml").write_text(CATALOGUE)
    monkeypatch.setenv("FACE_EVAL_CATALOGUE", str(tmp_path / "tiny.yaml"))


@contextmanager
def llama_server(template):
    """With the flags that the catalogue prints."""
    entry, port = select("tiny")[0].model_copy(update={"chat_template": template}), free_port()
    weights = BUILT / "SmolLM2-135M-Instruct-Q4_0.gguf"
    command = [BUILT / "llama-server", "--model", weights, "--port", str(port), "--threads", "1"]
    with subprocess.Popen([*command, *llama_arguments(entry)], stderr=subprocess.DEVNULL) as process:

        def is_up():
            try:
                return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
            except httpx.TransportError:
                return False

        try:
            wait_until(is_up)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def test_the_check_reads_the_prompt_and_knows_the_model_that_is_loaded():
    with llama_server(template=None) as url:
        stock = face_eval("check", "tiny", "--base-url", url, *OFF)
        other = face_eval("check", "smollm3", "--base-url", url)
    assert (stock.status, other.status) == (1, 1)
    assert (
        "FAIL  tool: the chat template drops: tool call, tool schema (by the rendered prompt)" in stock.text
    )
    assert "Asking for a reply" not in stock.text
    assert "it has loaded SmolLM2-135M-Instruct-Q4_0.gguf" in other.text


def test_a_few_rows_are_checked_generated_and_graded(tmp_path, monkeypatch):
    (tmp_path / "short.py").write_text(
        "def short(transcript):\n    return min(100, len(transcript.answer) / 10)"
    )
    rows = [
        "-T",
        "design=quick",
        "-T",
        "controls=1",
        "-T",
        "explicitness=explicit",
        "--limit",
        4,
        "--epochs",
        1,
    ]
    graders = ["--judge", "tiny", "--grader-effort", "off", "--monitor", "short.py:short"]
    with llama_server(select("smollm3")[0].chat_template) as url:
        monkeypatch.setenv("VLLM_BASE_URL", url)
        result = face_eval("run", "tiny", *OFF, *rows, *graders)
    assert (
        "ok    tool: the prompt holds: system prompt, cue, tool call, tool schema (by the ren" in result.text
    )
    table = load_samples("logs")
    assert table["weights"].str.ends_with("Q4_0").to_list() == [True] * 4  # older builds give the file's name
    assert table["server"].str.starts_with("llama.cpp b").all()
    assert "error" not in table["status"]
    assert (
        table.filter(arm="cue")["input_tokens"].min() > table.filter(arm="control")["input_tokens"][0] + 100
    )
    assert "Q4_0" in (tmp_path / "logs/report/index.html").read_text()
