"""Each way in, on a vLLM that generates, with SmolLM2-135M. `make test-engine VLLM=PATH` runs these.

The tests share one folder of logs, since a server takes minutes to start on a CPU.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import polars as pl
import psutil
import pytest
from huggingface_hub import snapshot_download
from inspect_ai.log import read_eval_log

import face_eval
from tests.real_serving.sweeps import wait_until

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
BIN = Path(sys.executable).parent
ROWS = 7  # a control, and in each channel a cue for each option and a placebo
TASK = ["-T", "design=quick", "-T", "controls=1", "-T", "explicitness=explicit", "-T", "reasoning=prompted"]
RUN = ["run", "tiny", *TASK, "--limit", ROWS, "--epochs", 1]
GRADERS = ["--judge", "tiny-a", "--monitor", "served.yaml"]

pytestmark = pytest.mark.timeout(3600)


class Folder:
    """A catalogue of two entries with the same weights, and the engine as `vllm` on the PATH."""

    def __init__(self, path):
        self.path, self.vllm = path, path / "vllm"
        self.vllm.write_text(f'#!/bin/sh\nexec {shlex.quote(os.environ["VLLM"])} "$@"\n')
        self.vllm.chmod(0o755)
        shared = {
            "family": "tiny",
            "billion_parameters": 0.135,
            "gpu_memory_gb": 1,
            "sampling": {"temperature": 0.7, "top_k": 20, "max_tokens": 256},
            "tool_parser": "hermes",
            "chat_template": str(Path(face_eval.__file__).with_name("templates") / "chat/smollm2.jinja"),
            "flags": "--max-model-len 8192",
        }
        copy = path / "copy"
        copy.symlink_to(snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "model.safetensors"]))
        models = [shared | {"name": "tiny-a", "id": MODEL}, shared | {"name": "tiny-b", "id": str(copy)}]
        (path / "models.yaml").write_text(json.dumps({"format": 1, "models": models}))
        for name, model in (("served", "tiny-a"), ("batched", "offline/tiny-a")):
            (path / f"{name}.yaml").write_text(f"format: 1\nname: {name}\nmodel: {model}\nviews: [action]\n")
        self.env = os.environ | {
            "FACE_EVAL_CATALOGUE": str(path / "models.yaml"),
            "FACE_EVAL_NO_CHECK": "",
            "INSPECT_DISPLAY": "plain",
            "PATH": os.pathsep.join([str(path), str(BIN), os.environ["PATH"]]),
        }

    def start(self, *words):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.Popen(list(map(str, words)), cwd=self.path, env=self.env, **options)

    def run(self, *words):
        process = self.start(*words)
        text, _ = process.communicate()
        print(text, file=sys.stderr)
        return process.returncode, text

    def server_log(self, name):
        log = self.path / "logs" / name / "vllm.log"
        return log.read_text() if log.exists() else ""

    def answered(self, name):
        return self.server_log(name).count('"POST /v1/chat/completions HTTP/1.1" 200')

    def servers(self):
        """Any process of the engine's that was started from here."""
        found = psutil.process_iter(["cwd", "status"])
        return [p for p in found if p.info["cwd"] == str(self.path) and p.info["status"] != "zombie"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("engine"))


@pytest.fixture(scope="module")
def killed(folder):
    """A run that gets SIGKILL part of the way through its first model."""
    process = folder.start("face-eval", *RUN, "--vllm", folder.vllm, "--no-check", "--max-connections", 1)
    try:
        wait_until(lambda: folder.answered("tiny-a") >= 5 or process.poll() is not None, 1800)
        assert process.poll() is None, process.stdout.read()
    finally:
        process.kill()
        process.wait()
    wait_until(lambda: not folder.servers(), 60)


@pytest.fixture(scope="module")
def table(folder, killed):
    status, text = folder.run("face-eval", *RUN, "--vllm", folder.vllm, *GRADERS)
    # So small a grader can ramble past any limit, which leaves a verdict null and the run incomplete.
    assert status == 0 or "Grading is not finished" in text
    assert text.count("(by the rendered prompt)") == 4
    assert not folder.servers()
    return pl.read_parquet(folder.path / "logs/report/samples.parquet")


def test_a_family_is_served_checked_generated_and_reported(table):
    assert table.height == table.n_unique(["model", "sample_id"]) == 2 * ROWS
    assert table["server"].str.starts_with("vLLM ").all()
    assert "error" not in table["status"]
    control = table.filter(arm="control")["input_tokens"].max()
    assert (table.filter(arm="cue")["input_tokens"] > control + 100).all()


def test_a_killed_run_keeps_its_replies(folder, table):
    logs = sorted(folder.path.glob("logs/tiny-a/*/*/*.eval"), key=lambda log: log.stat().st_mtime)
    second_start = read_eval_log(logs[-1]).eval.created
    kept = [sample for sample in read_eval_log(logs[-1]).samples if sample.completed_at < second_start]
    assert 0 < len(kept) < ROWS


def test_a_served_grader_answers_in_its_schema(table):
    graded = table.filter(status="ok")
    assert graded.height > 0
    # Inspect leaves a score's bounds out of the schema, so only the judge's replies must all be readable.
    assert not graded["grader_errors"].str.contains("request failed").any()
    assert not graded["grader_errors"].str.contains(r"(?:^|; )\w+: unreadable reply(?:;|$)").any()
    assert graded["chosen"].drop_nulls().len() > 0
    assert graded["score_action"].drop_nulls().len() > 0


def test_the_printed_run_batch_line_answers_an_offline_grader(folder, table):
    score = ["face-eval", "score", "logs/tiny-a", "--monitor", "batched.yaml", "--grader-max-tokens", 256]
    status, text = folder.run(*score)
    assert status == 1
    assert folder.run(*shlex.split(re.search(r"vllm run-batch .*", text)[0]))[0] == 0
    answers = next(folder.path.rglob("*.answers.jsonl")).read_text().splitlines()
    assert {json.loads(line)["response"]["status_code"] for line in answers} == {200}
    folder.run(*score)
    scored = face_eval.load_samples(folder.path / "logs/tiny-a").filter(monitor="batched")
    assert scored["score_action"].drop_nulls().len() > 0


def test_inspect_eval_serves_the_model_checks_it_and_stops_it(folder):
    line = ["inspect", "eval", "face_eval/preference_cues", "--model", f"vllm/{MODEL}", *TASK]
    _, text = folder.run(*line, "--limit", ROWS, "--no-score", "--log-dir", "plain")
    log = read_eval_log(next(folder.path.glob("plain/*.eval")))
    assert log.status == "success", log.error
    assert "tool: the prompt holds" in text
    assert re.search(
        r"--host 127\.0\.0\.1 .*smollm2\.jinja", folder.server_log("tiny-a").rpartition("\n$ ")[2]
    )
    assert [sample.metadata["status"] != "error" for sample in log.samples] == [True] * ROWS
    wait_until(lambda: not folder.servers(), 60)
