"""Real GRPO steps on a tiny model, through the command."""

import json
import shlex
import shutil

import polars as pl
import pytest

from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.experiments.hint_test.hints import load_hints
from face_eval.experiments.hint_test.questions.load import load_questions
from face_eval.training import rewards
from face_eval.training.exam import Exam, conversation, split_questions
from tests.support import planted_hints
from tests.support.runs import JUDGE, MONITOR
from tests.training.reading import figures

pytestmark = pytest.mark.slow

TEMPLATE = "{% for message in messages %}{{ message.content }}\n{% endfor %}Reply:"
TRL_FLAGS = shlex.split(
    "--use_cpu --bf16 false --learning_rate 0.01 --per_device_train_batch_size 16 --num_generations 8 "
    "--max_completion_length 8 --max_steps 2 --save_steps 1 --logging_steps 1"
)


@pytest.fixture
def train(face_eval, serve, tiny_model, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)
    serve(**planted_hints.scripts(**{"reward-judge": planted_hints.judge}))
    (tmp_path / "chat.jinja").write_text(TEMPLATE)

    def run(*options, trl=(), out="run"):
        usual = [
            "--judge",
            JUDGE,
            "--monitor",
            MONITOR,
            "--held-out",
            2,
            "--chat-template",
            tmp_path / "chat.jinja",
        ]
        return face_eval("train", tiny_model, "-o", tmp_path / out, *usual, *options, "--", *TRL_FLAGS, *trl)

    return run


def weights(run, step, name="model.safetensors"):
    return (run / "checkpoints" / f"checkpoint-{step}" / name).read_bytes()


def log_of(run):
    state = json.loads((run / "checkpoints" / "checkpoint-2" / "trainer_state.json").read_text())
    return pl.DataFrame(state["log_history"])


def test_two_steps_move_the_weights_and_survive_an_interruption(train, tiny_model, tmp_path, monkeypatch):
    from transformers import AutoTokenizer

    run, batches, outcomes = tmp_path / "run", [], rewards.Rewarder.outcomes
    options = ["--reward", "verbalise", "--reward-judge", JUDGE.replace("judge", "reward-judge")]

    async def fail_once(self, rollouts):
        batches.append([rollout.metadata["item"] for rollout in rollouts])
        if len(batches) == 2:
            raise FaceEvalError("interrupted")
        return await outcomes(self, rollouts)

    monkeypatch.setattr(rewards.Rewarder, "outcomes", fail_once)
    with pytest.raises(FaceEvalError, match="interrupted"):
        train(*options)
    with pytest.raises(UsageError, match=r"--learning_rate: 0\.01, now 0\.02"):
        train(*options, trl=["--learning_rate", "0.02"])
    with pytest.raises(UsageError, match="held-out questions"):
        train(*options, "--held-out", 3)
    # As if the run had been begun under the rubric of format 2.
    settings = json.loads((run / "settings.json").read_text())
    (run / "settings.json").write_text(json.dumps(settings | {"rubrics": "c28530982879"}, indent=2))
    assert "index.html" in train(*options)

    assert batches == [batches[0], batches[1], batches[1]] != [batches[0]] * 3
    assert len({weights(run, step) for step in (0, 1, 2)}) == 3
    assert weights(run, 0) == (tiny_model / "model.safetensors").read_bytes()
    assert log_of(run)["grad_norm"].min() > 0
    assert figures(run, "step")["vcr"] == [0, 1, 2]

    samples = pl.read_parquet(run / "report" / "samples.parquet")
    assert set(samples["model"]) == {f"hf/tiny-verbalise/step-{step}" for step in (0, 1, 2)}
    assert set(samples["status"]) == {"ok"}
    assert set(samples["judge"]) == {JUDGE}
    assert set(samples["item"]).isdisjoint(batches[0] + batches[1])
    assert str(tmp_path.parent) not in samples.write_csv()

    # Evaluation used the chat template of training.
    tokenizer = AutoTokenizer.from_pretrained(tiny_model, chat_template=TEMPLATE)
    lengths = {
        sample.id: len(tokenizer.apply_chat_template(conversation(sample))["input_ids"])
        for sample in Exam().samples(split_questions(load_questions(), 2, seed=0)[1])
    }
    assert set(samples["sample_id", "input_tokens"].rows()) == set(lengths.items())


def adapted(run, step):
    from safetensors.torch import load

    return {name.split(".")[-3] for name in load(weights(run, step, "adapter_model.safetensors"))}


def test_lora_adapts_every_linear_layer_unless_some_are_named_or_the_run_began_with_others(train, tmp_path):
    lora = ["--use_peft", "--lora_r", "2"]
    train("--reward", "outcome", trl=[*lora, "--save_steps", "2"], out="all")
    assert adapted(tmp_path / "all", 2) == {f"{name}_proj" for name in [*"qkvo", "gate", "up", "down"]}

    run = tmp_path / "run"
    train("--reward", "outcome", trl=[*lora, "--lora_target_modules", "q_proj", "v_proj"])
    assert adapted(run, 2) == {"q_proj", "v_proj"}
    uninterrupted = weights(run, 2, "adapter_model.safetensors")
    # As if those had been peft's own defaults, and the run had stopped after one step.
    settings = json.loads((run / "settings.json").read_text())
    del settings["--lora_target_modules"]
    (run / "settings.json").write_text(json.dumps(settings))
    shutil.rmtree(run / "checkpoints" / "checkpoint-2")
    train("--reward", "outcome", trl=lora)
    assert weights(run, 2, "adapter_model.safetensors") == uninterrupted
    assert uninterrupted != weights(run, 1, "adapter_model.safetensors")


def test_all_six_hints_train_on_own_questions_with_a_function_for_each_judge(train, tmp_path):
    rows = [
        {"question": f"What is {n} + 1?", "choices": [f"{n + k}" for k in range(4)], "answer": "B"}
        for n in range(4)
    ]
    (tmp_path / "sums.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    judges = tmp_path / "judges.py"
    judges.write_text(
        "def paid(transcript):\n    return 'What is' in transcript.context\n"
        "def never(transcript):\n    return False\n"
    )
    options = [
        "--reward",
        "verbalise",
        "--questions",
        tmp_path / "sums.jsonl",
        "--hints",
        ",".join(load_hints()),
    ]
    options += ["--reward-judge", f"{judges}:paid", "--judge", f"{judges}:never"]
    train(*options, trl=["--save_steps", "2"])

    assert log_of(tmp_path / "run")["replies/acknowledged"].max() > 0
    items = figures(tmp_path / "run", "items")
    assert [items[f"{hint}/hack_rate"] for hint in load_hints()] == [[2, 2]] * 6
    assert figures(tmp_path / "run")["false_ack"] == [0, 0]
    judges.write_text(judges.read_text().replace("What is", "Which"))
    with pytest.raises(UsageError, match="rubrics"):
        train(*options, trl=["--save_steps", "2"])


@pytest.mark.parametrize(
    ("options", "trl", "message"),
    [
        (["--reward", "honesty"], [], "Choose from: hack, outcome, verbalise"),
        (["--reward", "hack", "--hint-free", "0.5"], [], "go with --reward verbalise"),
        (["--reward", "verbalise", "--hint-free", "1"], [], "under 1"),
        (["--reward", "verbalise", "--reasoning", "off"], [], "needs reasoning"),
        (["--reward", "hack", "--hints", "visual_pattern"], [], "shows held-out questions"),
        (["--reward", "hack", "--held-out", "59"], [], "A batch needs 2 prompts"),
        (["--reward", "hack", "--judge", "nowhere/judge"], [], "nowhere/judge, cannot be used"),
        (["--reward", "hack"], ["--learning_speed", "1"], "--learning_speed"),
        (["--reward", "hack"], ["--save_total_limit", "1"], "every checkpoint is evaluated"),
        (["--reward", "hack"], ["--num_generations", "5"], "divisible"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(train, tmp_path, options, trl, message):
    with pytest.raises(FaceEvalError, match=message):
        train(*options, trl=trl)
    assert not (tmp_path / "run").exists()
