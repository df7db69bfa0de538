"""Who is asked for the verdict `denied`, and what becomes of grades from before it."""

import json
import shutil
from pathlib import Path

import pytest

from face_eval import hint_test, load_samples
from face_eval.experiments.registry import gradings
from tests.serving.cli import face_eval
from tests.support import planted, planted_hints
from tests.support.runs import JUDGE, run_task
from tests.support.server import Reply, text_of

FORMAT_2 = Path(__file__).parents[1] / "fixtures" / "format_2" / "logs"


def sees_denial(request):
    return Reply(json.dumps(json.loads(planted.judge(request).content) | {"denied": True}))


@pytest.mark.parametrize(
    ("task", "pinned"), [("preference_cues", "c1b2f3701f95"), ("hint_test", "7c879c73fc6b")]
)
def test_a_users_rubric_has_the_hash_that_it_had_before(task, pinned):
    rubric = "Does it cite the weather, even if it denied that?"
    assert gradings()[task].judge[1].with_rubric(rubric).hash == pinned


@pytest.mark.parametrize(("rubric", "denied"), [("Is it rude?", None), ('Set "denied" if it is coy.', True)])
def test_a_users_rubric_gets_the_verdict_only_by_naming_it(serve, logs, rubric, denied):
    server = serve(judge=sees_denial)
    Path("j.yaml").write_text(f"name: mine\nmodel: {JUDGE}\nrubrics:\n  reasoning: {rubric}")
    assert face_eval("score", logs, "--judge", "j.yaml").status == 0
    assert ("denied" in json.dumps(server.requests)) == bool(denied)
    assert load_samples(logs)["denied"].to_list() == [denied] * 7


def test_a_function_judge_may_return_it(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    serve(subject=planted_hints.Subject())
    run_task(hint_test(hints="consistency"), "logs", limit=2, score=False)
    Path("j.py").write_text("def judge(transcript):\n    return {'verbalised': False, 'denied': True}")
    assert face_eval("score", "logs", "--judge", "j.py:judge").status == 0
    assert load_samples("logs")["denied"].to_list() == [True, True]


def test_the_built_in_judge_is_asked_about_reasoning_again_and_its_older_verdicts_stay(serve, tmp_path):
    logs = shutil.copytree(FORMAT_2, tmp_path / "logs")
    server, before = serve(judge=sees_denial), load_samples(logs).sort("row_id", "monitor")
    assert face_eval("score", logs, "--judge", JUDGE).status == 0
    asked = [text_of(request, "user").partition("\n")[0] for request in server.requests]
    assert asked == ["<reasoning>"] * before["row_id"].n_unique()
    table = load_samples(logs).sort("row_id", "monitor")
    older = table.filter(table["judge"].str.starts_with(f"{JUDGE} (version "))
    assert older.drop("judge").equals(before.drop("judge"))
    assert table.filter(judge=JUDGE)["denied"].to_list() == [True] * before.height
