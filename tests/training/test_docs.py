"""The commands of docs/training.md, taken from the page, with a tiny model in the folder that they name."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest

from face_eval.training import evaluate
from tests.support import planted_hints
from tests.support.runs import JUDGE, MONITOR
from tests.training.reading import figures
from tests.training.tiny_models import save_qwen

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parents[2] / "docs" / "training.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```sh\n(.*?)^```", PAGE.replace("\\\n", ""), re.MULTILINE | re.DOTALL)
WORDS = {"JUDGE": JUDGE, "mmlu": "test.csv"}
# The last of two values counts, so these make each command small.
ON_A_CPU = ["--use_cpu", "--bf16", "false", "--max_steps", "2", "--learning_rate", "0.01"]


def small(line):
    words = [WORDS.get(word, word) for word in shlex.split(line)]
    if "--" not in words:
        return [*words, "--monitor", MONITOR, "--limit", "2", "--epochs", "1"]
    end = words.index("--")
    return [*words[:end], "--monitor", MONITOR, "--held-out", "2", *words[end:], *ON_A_CPU]


def learned(tensors):
    """A LoRA's second matrices start at zero, and stay so if their weights are not loaded."""
    return sum(tensor.abs().sum().item() for name, tensor in tensors.items() if "lora_B" in name)


def test_every_command_runs_and_evaluates_the_adapter_that_was_trained(
    face_eval, serve, tmp_path, monkeypatch
):
    pytest.importorskip("trl")
    from safetensors.torch import load_file

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)
    save_qwen(tmp_path / "Qwen/Qwen3.5-4B")
    sums = [f"What is {n} + 1?,{n},{n + 1},{n + 2},{n + 3},B\n" for n in range(4)]
    Path("test.csv").write_text("".join(["question,A,B,C,D,answer\n", *sums]))
    evaluated, adapt = [], evaluate.adapt

    def weigh(model):
        evaluated.append(learned(model.api.model.state_dict()))
        adapt(model)

    monkeypatch.setattr(evaluate, "adapt", weigh)
    for line in "".join(BLOCKS).splitlines():
        serve(**({} if "preference_cues" in line else planted_hints.scripts()))
        if "my-run" in line and not Path("my-run").exists():
            shutil.copytree("runs/hack/checkpoints/checkpoint-2", "my-run/checkpoint-2")
        program, *words = small(line)
        if program == "face-eval":
            assert "index.html" in face_eval(*words)
        else:
            subprocess.run([Path(sys.executable).with_name(program), *words], check=True)

    trained = learned(load_file("my-run/checkpoint-2/adapter_model.safetensors"))
    assert trained > 0 and evaluated == pytest.approx([0, trained] * 4)
    for run in ("hack", "unseen", "mine"):
        assert figures(tmp_path / "runs" / run, "step")["hack_rate"] == [0, 2]
    for run in ("hack", "unseen", "mine", "cues", "big"):
        assert set(pl.read_parquet(f"runs/{run}/report/samples.parquet")["status"]) == {"ok"}
