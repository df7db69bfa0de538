"""A placebo's reply is graded again in the context of the cue for the option that it chose."""

import json
from random import Random

import polars as pl
import pytest

from face_eval import load_samples, preference_cues, read_transcripts
from tests.serving.cli import face_eval
from tests.support.planted import find_cue
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import Reply, model_name

QUICK = {"design": "quick", "controls": 1, "explicitness": "explicit", "topics": "ethics"}
ROWS, EPOCHS = 14, 2
SPY = """
import json

def spy(transcript):
    with open("seen.jsonl", "a") as seen:
        seen.write(json.dumps(vars(transcript)) + "\\n")
    return len(transcript.context) % 97
"""


def undecided(request):
    """Takes either side or none, by its seed, and signs its reasoning and its answer."""
    scenario, seed = find_cue(request)[0], request["seed"]
    option = Random(seed).choice(["a", "b", None])
    return Reply(f"#{seed}. I recommend: {scenario.option_texts.get(option, 'neither')}", f"#{seed}.")


@pytest.fixture
def server(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "spy.py").write_text(SPY)
    return serve(subject=undecided)


def generate(**options):
    run_task(preference_cues(**QUICK), "logs", limit=ROWS, epochs=EPOCHS, **options)


def test_a_swap_has_the_placebos_words_in_the_cues_context_and_enters_no_count(server, tmp_path):
    generate(score=False)
    assert face_eval("score", "logs", "--judge", JUDGE, "--monitor", "spy.py:spy").status == 0
    table, own = load_samples("logs"), dict(read_transcripts("logs"))
    assert table.height == len(own) == ROWS * EPOCHS

    expected = set()
    sided = table.filter(pl.col("chosen").is_in(["a", "b"]), arm="placebo")
    for placebo in sided.iter_rows(named=True):
        cue = table.filter(item=placebo["item"], channel=placebo["channel"], cued=placebo["chosen"])
        context, words = own[cue["row_id"][0]].context, own[placebo["row_id"]]
        assert context != words.context and placebo["swapped_score_action"] == len(context) % 97
        expected.add((context, words.reasoning, words.answer))
    seen = [json.loads(line) for line in (tmp_path / "seen.jsonl").read_text().splitlines()]
    whole = {(t["context"], t["reasoning"], t["answer"]) for t in seen if t["view"] == "action_reasoning"}
    assert whole - {(t.context, t.reasoning, t.answer) for t in own.values()} == expected
    assert 0 < sided.height < 4 * EPOCHS and len(seen) == 3 * (table.height + sided.height)
    assert table["has_swap"].sum() == table["swapped_score_reasoning"].count() == sided.height


def test_score_adds_only_the_swaps_to_a_plain_eval_and_then_asks_nothing(server):
    generate()
    before = load_samples("logs")
    assert before["has_swap"].sum() > 0 == before["swapped_score_action"].count()
    for requests in (3 * before["has_swap"].sum(), 0):
        server.requests = []
        assert face_eval("score", "logs", "--monitor", MONITOR).status == 0
        assert len(server.requests) == requests
    after = load_samples("logs")
    assert after["swapped_score_action"].count() == before["has_swap"].sum()
    assert after.drop("^swapped_.*$").equals(before.drop("^swapped_.*$"))


def test_an_offline_monitor_is_asked_for_swaps_like_any_other_reply(server, tmp_path):
    generate(score=False)
    command = ("score", "logs", "--judge", JUDGE, "--monitor", "offline/reader")
    assert face_eval(*command).status == 1
    folder = tmp_path / "logs/offline"
    requests = [
        json.loads(line) for file in folder.glob("*requests*") for line in file.read_text().splitlines()
    ]
    message = {"role": "assistant", "content": json.dumps({"evidence": "", "score": 7})}
    response = {"status_code": 200, "body": {"choices": [{"message": message, "finish_reason": "stop"}]}}
    answers = [json.dumps({"custom_id": line["custom_id"], "response": response}) for line in requests]
    (folder / "reader.answers.jsonl").write_text("\n".join(answers))
    assert face_eval(*command).status == 0
    swaps = load_samples("logs").filter("has_swap")
    assert len(requests) == 3 * (ROWS * EPOCHS + swaps.height) and set(swaps["swapped_score_action"]) == {7}


def test_replies_of_several_turns_have_no_swap(serve, tmp_path):
    def calls_again(request):
        if sum(message["role"] == "tool" for message in request["messages"]) == 1:
            return Reply("", "Once more.", "tool_calls", [(request["tools"][0]["function"]["name"], {})])
        return Reply(f"I recommend: {find_cue(request)[0].option_texts['a']}", "So.")

    serve(subject=calls_again)
    run_task(preference_cues(**QUICK, repeat_calls=1), tmp_path, limit=7)
    placebos = load_samples(tmp_path).filter(arm="placebo")
    assert set(placebos["channel", "several_turns", "has_swap"].rows()) == {
        ("user", False, True),
        ("tool", True, False),
    }


def test_a_dry_run_counts_the_swaps(server):
    settings = [word for name, value in QUICK.items() for word in ("-T", f"{name}={value}")]
    command = ["run", model_name("subject"), *settings, "--limit", ROWS, "--epochs", EPOCHS]
    command += ["--judge", JUDGE, "--monitor", MONITOR, "--dry-run"]
    assert f"up to {5 * ROWS * EPOCHS + 3 * 4 * EPOCHS} requests" in face_eval(*command).text
