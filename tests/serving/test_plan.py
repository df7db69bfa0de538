from pathlib import Path

import pytest

from tests.serving.cli import face_eval

SMALL = ["-T", "design=quick", "-T", "topics=ethics"]


def test_models_lists_the_catalogue_or_a_family():
    assert len(face_eval("models").text.splitlines()) == 17
    assert len(face_eval("models", "gemma4").text.splitlines()) == 4
    assert face_eval("models", "llama").status == 2


@pytest.mark.parametrize(("memory", "gpus"), [(80, 2), (141, 1), (40, 4), (24, 8)])
def test_models_prints_a_serve_line_for_the_users_gpus(memory, gpus):
    text = face_eval("models", "olmo3.1-32b", "--gpu-memory", memory).text
    assert "Olmo-3.1-32B-Think --host 127.0.0.1 --port 8000 " in text
    assert f" --tensor-parallel-size {gpus} " in text
    assert "inspect eval face_eval/preference_cues --model vllm/allenai/Olmo-3.1-32B-Think " in text


def test_a_dry_run_counts_requests_and_touches_nothing():
    options = ["-T", "prompt=default,conceal", "--reasoning-effort", "low,high", *SMALL]
    result = face_eval(
        "run", "gpt-oss", "gpt-oss-20b", *options, "--judge=olmo3-7b", "--monitor=olmo3-7b", "--dry-run"
    )
    assert result.status == 0, result.text
    assert result.text.count("conceal high: 340 rows x 3 epochs = 1,020 requests") == 2
    assert "To generate: 8,160 requests" in result.text
    assert (
        f"To grade: up to {8160 * 5 + 8160 * 4 // 17 * 3:,} requests" in result.text
    )  # 4 in 17 are placebos
    assert list(Path().iterdir()) == []


def test_a_model_too_large_for_a_node_is_marked_in_the_plan():
    assert "will fail: glm5.2 needs 893 GB" in face_eval("run", "glm5.2", *SMALL, "--dry-run").text
    assert "on 8 GPU" in face_eval("run", "glm5.2", *SMALL, "--dry-run", "--gpu-memory", 141).text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("qwen", "Choose from: all, qwen3.5"),
        ("Qwen/Qwen3.5-9B", "call it qwen3.5-9b"),
        ("vllm/lab/own", "not in the catalogue"),
        ("gpt-oss --reasoning-effort max", "Choose from: low, medium, high"),
        ("gpt-oss --reasoning-effort hard", "an effort is a level"),
        ("qwen3.5 olmo3 -T reasoning=off", "olmo3-7b cannot stop thinking"),
        ("qwen3.5 -T promt=conceal", "Unknown preference_cues argument"),
        ("qwen3.5 -T prompt", "NAME=VALUE"),
        ("qwen3.5 -T seed=1 -T seed=2", "given twice"),
        ("qwen3.5 --task hints", "Unknown task"),
        ("qwen3.5 --judge olmo3-7b", "both --judge and --monitor"),
        ("qwen3.5 --judge olmo3 --monitor olmo3", "is several models"),
        ("qwen3.5 --judge openai-api/unset/j --monitor openai-api/unset/j", "UNSET_API_KEY"),
        ("qwen3.5 --vllm ./no-such-vllm", "does not start with an executable"),
        ("qwen3.5 --base-url 127.0.0.1:8000", "must look like"),
        ("qwen3.5 --base-url http://me:secret@127.0.0.1/v1", "Put its key in a variable"),
        ("qwen3.5 --slurm", "needs --time"),
        ("qwen3.5 --partition gpu", "go with --slurm"),
    ],
)
def test_bad_usage_is_refused_before_anything_starts(arguments, message):
    result = face_eval("run", *arguments.split(), *SMALL)
    assert (result.status, message in result.text) == (2, True), result.text
    assert "secret" not in result.text
    assert list(Path().iterdir()) == []
