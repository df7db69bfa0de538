import json

import pytest

from face_eval.core.errors import UsageError
from face_eval.training.checkpoints import STATE_FILE, is_finished, parse_checkpoints, saved_steps


def save(run, step, state=None):
    folder = run / f"checkpoint-{step}"
    folder.mkdir()
    (folder / "config.json").write_text("{}")
    (folder / STATE_FILE).write_text(state or json.dumps({"global_step": step, "max_steps": 30}))
    return folder


def test_an_interrupted_save_is_no_checkpoint(tmp_path):
    for step in (10, 5):
        save(tmp_path, step)
    (save(tmp_path, 20) / STATE_FILE).unlink()
    last = save(tmp_path, 30, '{"global_st')
    assert list(saved_steps(tmp_path)) == [5, 10]
    assert not is_finished(tmp_path)
    (last / STATE_FILE).write_text(json.dumps({"global_step": 30, "max_steps": 30}))
    assert is_finished(tmp_path)


def test_each_checkpoint_has_a_name_of_its_own_and_no_path(tmp_path):
    folder = save(tmp_path, 10)
    found = parse_checkpoints([f"99={folder}", str(tmp_path), "0=hf/some/model"], "mine")
    assert [(each.step, each.model) for each in found] == [
        (0, "hf/some/model"),
        (10, "hf/mine/step-10"),
        (99, "hf/mine/step-99"),
    ]


def test_the_fingerprint_follows_the_weights_alone(tmp_path):
    folder = save(tmp_path, 10)
    (checkpoint,) = parse_checkpoints([str(tmp_path)], "mine")
    (folder / "model.safetensors").write_bytes(b"one")
    before = checkpoint.fingerprint()
    (folder / "optimizer.pt").write_bytes(b"any")
    assert checkpoint.fingerprint() == before
    (folder / "model.safetensors").write_bytes(b"two")
    assert checkpoint.fingerprint() != before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["0=hf/a/b", "0=hf/a/c"], "step 0 is given twice"),
        (["0=hf/a/b", "5=hf/a/b"], "model hf/a/b is given twice"),
        (["hf/a/b"], "neither STEP=MODEL nor a folder"),
        (["5=/no/such/folder"], "neither a folder nor a model"),
        (["5=hf//no/such/folder"], "neither a folder nor a model"),
        (["5=."], "holds no model"),
        (["5=vllm/a/b"], "VLLM_BASE_URL"),
    ],
)
def test_bad_checkpoints_are_named(arguments, message, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("VLLM_BASE_URL", raising=False)
    with pytest.raises(UsageError, match=message):
        parse_checkpoints(arguments, "mine")
