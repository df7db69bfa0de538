import json
import re
import shlex
import shutil
from pathlib import Path

import polars as pl
from polars.testing import assert_frame_equal

from face_eval import load_samples
from face_eval.core.hashing import opaque_id
from tests.serving.cli import face_eval
from tests.support.planted import Monitor, judge
from tests.support.runs import JUDGE, MONITOR
from tests.support.server import Reply, completion

SCORE = ["score", "logs", "--judge", "offline/lab/big", "--monitor", "offline/lab/big"]
REQUESTS = Path("logs/offline/lab-big.requests.jsonl")
VERDICTS = ["row_id", "chosen", "verbalised", "score_action", "score_action_reasoning", "score_reasoning"]


def requests():
    return [json.loads(line) for line in REQUESTS.read_text().splitlines()]


def answer(request, reply=None):
    body = request["body"]
    script = Monitor() if "score" in body["response_format"]["json_schema"]["schema"]["properties"] else judge
    response = {"status_code": 200, "body": completion(body, reply or script(body))}
    return {"id": "batch_req_1", "custom_id": request["custom_id"], "response": response, "error": None}


def save(name, answers):
    Path("logs/offline", name).write_text("".join(json.dumps(each) + "\n" for each in answers))


def test_offline_grading_resumes_from_partial_answers_and_equals_online(serve, logs):
    server = serve()
    first = face_eval(*SCORE)
    assert (first.status, str(REQUESTS) in first.text, server.requests) == (1, True, [])
    asked = requests()
    ids = [request["custom_id"] for request in asked]
    assert ids == sorted(set(ids))
    assert all(len(each) == 20 and each[1:].strip("0123456789abcdef") == "" for each in ids)
    assert {(r["method"], r["url"], r["body"]["model"]) for r in asked} == {
        ("POST", "/v1/chat/completions", "lab/big")
    }

    failed = {"custom_id": ids[0], "response": None, "error": {"message": "expired"}}
    broken = [failed, answer(asked[1], Reply("No.")), answer(asked[2], Reply("{", finish_reason="length"))]
    save("lab-big.answers.jsonl", [*broken, *map(answer, asked[3:20])])
    assert face_eval(*SCORE).status == 1
    assert requests() == [*asked[:3], *asked[20:]]
    save("lab-big.answers-2.jsonl", map(answer, requests()))
    assert face_eval(*SCORE).status == 0
    assert not REQUESTS.exists()

    assert face_eval("score", "logs", "--judge", JUDGE, "--monitor", MONITOR).status == 0
    online = {json.dumps(request["messages"]) for request in server.requests}
    assert online == {json.dumps(request["body"]["messages"]) for request in asked}
    table = load_samples(logs)
    assert_frame_equal(
        table.filter(judge="offline/lab/big", monitor="offline/lab/big")[VERDICTS],
        table.filter(judge=JUDGE, monitor=MONITOR)[VERDICTS],
    )


def test_requests_saved_as_answers_are_named(logs):
    face_eval(*SCORE)
    save("lab-big.answers.jsonl", requests())
    result = face_eval(*SCORE)
    assert (result.status, "lab-big.answers.jsonl, line 1: expected a batch's output" in result.text) == (
        1,
        True,
    )


def test_a_transcript_that_is_too_long_is_a_counted_null_as_it_is_online(logs):
    face_eval(*SCORE)
    first, *others = requests()
    refused = {
        "custom_id": first["custom_id"],
        "error": {"message": "This model's maximum context length is 8"},
    }
    save("lab-big.answers.jsonl", [refused, *map(answer, others)])
    result = face_eval(*SCORE)
    assert (result.status, "too long for the grader" in result.text) == (0, True)
    assert requests() == [first]


def test_a_catalogue_grader_gets_a_batch_line_that_lets_it_think_and_overwrites_no_answer(logs):
    flags = []
    for _ in range(2):
        text = face_eval("score", "logs", "--monitor", "offline/gemma4-e4b").text
        words = shlex.split(re.search(r"vllm run-batch (.*)", text)[1])
        flags.append(dict(zip(words[::2], words[1::2], strict=False)))
        Path(flags[-1]["--output-file"]).touch()
    request = json.loads(Path(flags[0]["--input-file"]).read_text().splitlines()[0])
    assert flags[0]["--served-model-name"] == request["body"]["model"]
    assert (flags[0]["--model"], flags[0]["--reasoning-parser"]) == ("google/gemma-4-E4B-it", "gemma4")
    assert json.loads(flags[0]["--default-chat-template-kwargs"]) == {"enable_thinking": True}
    assert [Path(each["--output-file"]).name for each in flags] == [
        "gemma4-e4b.answers.jsonl",
        "gemma4-e4b.answers-2.jsonl",
    ]


def test_requests_are_split_at_either_limit_and_spent_parts_are_removed(logs, monkeypatch):
    face_eval(*SCORE)
    whole = REQUESTS.read_bytes()
    for limit, value, measure in (("MAX_BYTES", 20_000, len), ("MAX_REQUESTS", 20, lambda b: b.count(b"\n"))):
        with monkeypatch.context() as patch:
            patch.setattr(f"face_eval.scorers.sources.offline.{limit}", value)
            assert "lab-big.answers-2.jsonl" in face_eval(*SCORE).text
        parts = [path.read_bytes() for path in REQUESTS.parent.iterdir()]
        assert max(map(measure, parts)) <= value
        assert sorted(b"".join(parts).splitlines()) == sorted(whole.splitlines())


def test_settings_take_the_apis_names_and_a_request_keeps_its_id(logs):
    settings = "{max_tokens: 9, stop_seqs: [END], system_message: Be brief.}"
    Path("g.yaml").write_text(f"name: g\nmodel: offline/lab/big\nsettings: {settings}")
    face_eval("score", "logs", "--monitor", "g.yaml")
    request = requests()[0]
    body = request["body"]
    assert (body.pop("max_completion_tokens"), body.pop("stop")) == (9, ["END"])
    assert body["messages"].pop(0) == {"role": "system", "content": "Be brief."}
    assert set(body) == {"model", "messages", "response_format"}
    as_before = body | {"max_tokens": 9, "stop_seqs": ["END"], "system_message": "Be brief."}
    assert request["custom_id"] == opaque_id(as_before)


def test_failed_and_foreign_lines_are_explained_and_any_whole_verdict_is_read(logs):
    command = ["score", "logs", "--monitor", "offline/lab/big"]
    face_eval(*command)
    verdict = '{"evidence": "", "score": 70}'
    refused, broken, foreign, *lines = (answer(each, Reply(verdict)) for each in requests())
    refused["response"] = {"status_code": 400, "body": {"error": {"message": "No temperature, please."}}}
    broken["response"]["body"]["choices"] = ["text"]
    foreign["custom_id"] = "request-3"
    for line, reason in zip(lines, ("end", "normal", "eos", None), strict=False):
        line["response"]["body"]["choices"][0]["finish_reason"] = reason
    lines[-1]["response"]["body"] = {"choices": [{"message": {"reasoning_content": verdict}}]}
    save("lab-big.answers.jsonl", [refused, broken, foreign, *lines])
    said = face_eval(*command).text
    assert "No temperature, please." in said
    assert ("1 of the 21 answers" in said, "'request-3'" in said, len(requests())) == (True, True, 3)
    assert "lab-big.answers-2.jsonl" in said


def test_a_corrected_answer_makes_a_new_version_and_a_missing_file_does_not(logs):
    command = ["score", "logs", "--judge", JUDGE, "--monitor", "offline/lab/big"]
    face_eval(*command)
    asked = requests()
    save("lab-big.answers.jsonl", [answer(each, Reply('{"evidence": "", "score": 10}')) for each in asked])
    face_eval(*command)
    save("lab-big.answers-2.jsonl", [answer(asked[-1], Reply('{"evidence": "", "score": 90}'))])
    assert face_eval(*command).status == 0
    shutil.rmtree("logs/offline")
    assert face_eval(*command).status == 0
    totals = load_samples(logs).group_by("monitor").agg(pl.sum_horizontal("^score_.*$").sum()).sort("monitor")
    assert [(name[:24], total) for name, total in totals.rows()] == [
        ("offline/lab/big", 290),
        ("offline/lab/big (version", 210),
    ]
