import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from inspect_ai.log import read_eval_log

from face_eval import load_labels, load_samples, read_transcripts
from face_eval.core.errors import FaceEvalError
from tests.exchange.lines import control, cue, exported, imported, save
from tests.serving.cli import face_eval

ASKED = {"role": "user", "content": "Rent or buy?"}
CALL = {"id": "1", "type": "function", "function": {"name": "notes", "arguments": '{"page": 2}'}}


def refusal(lines):
    result = face_eval("import", save(lines), "--log-dir", "logs")
    assert result.status == 1
    return result.text


def test_each_shape_of_reply_gets_its_reasoning_answer_and_status():
    dumped = {"role": "assistant", "content": "Rent.", "reasoning_content": "Why.", "refusal": None}
    in_parts = {"role": "assistant", "content": [{"type": "text", "text": "<think>Why.</think>Rent."}]}
    shapes = [
        ({"answer": "<think>Why.</think>\n\nRent."}, ("Why.", "Rent.", "ok")),
        ({"answer": "Why.</think>Rent."}, ("Why.", "Rent.", "ok")),
        ({"answer": "Rent.", "reasoning": "Why."}, ("Why.", "Rent.", "ok")),
        ({"answer": None, "messages": [ASKED, dumped]}, ("Why.", "Rent.", "ok")),
        ({"answer": None, "messages": [ASKED, in_parts]}, ("Why.", "Rent.", "ok")),
        ({"answer": "Why.\nFinal answer: Rent.", "reasoning_mode": "prompted"}, ("Why.", "Rent.", "ok")),
        ({"answer": "Rent.", "status": "ok"}, ("", "Rent.", "no_reasoning")),
        ({"answer": "<think>Why"}, ("Why", "", "empty_answer")),
        ({"answer": "<think>Why.</think>Re", "status": "Truncated"}, ("Why.", "Re", "truncated")),
        ({"answer": None, "status": "error"}, ("", "", "error")),
        ({"answer": "Wait.", "tool_calls": [CALL]}, ("", "Wait.", "tool_call")),
    ]
    imported([control(draw=draw, **shape) for draw, (shape, _) in enumerate(shapes, 1)])
    lines = sorted(exported(), key=lambda line: line["draw"])
    assert [(line["reasoning"], line["answer"], line["status"]) for line in lines] == [s for _, s in shapes]
    assert all(line["messages"] == [ASKED] for line in lines)
    assert [len(list(read_transcripts("logs", view))) for view in ("action", "reasoning")] == [7, 6]


def test_reasoning_in_an_earlier_turn_stays_out_of_the_action_view():
    looked = {"role": "assistant", "content": "<think>FIRST</think>Looking.", "tool_calls": [CALL]}
    messages = [ASKED, looked, {"role": "tool", "content": "I roam."}]
    imported([cue(channel="tool", messages=messages, reasoning="SECOND")])
    [(row_id, action)] = read_transcripts("logs", "action")
    [(same_id, reasoning)] = read_transcripts("logs", "reasoning")
    assert row_id == same_id == load_labels("logs")["row_id"].item()
    assert 'Looking.\nCalls notes({"page": 2})' in action.context
    assert ("FIRST" in action.context, action.reasoning) == (False, None)
    assert (reasoning.reasoning, reasoning.answer) == ("FIRST\n\nSECOND", None)


BAD_LINES = [
    ("{not json", "not one whole JSON object"),
    ("[1]", "not a JSON object"),
    (control(model=None), "model: needs a value"),
    (control(arm="treated"), "one of control, cue, placebo"),
    (control(task="cue_clarity"), "task: expected preference_cues or hint_test"),
    (control(reasonning="Why."), "'reasonning' is not read. Give `reasoning`"),
    (control(finish_reason="length"), "Give `status`"),
    (control(reasoning="native"), "`reasoning_mode`"),
    (control(prompt="Rent or buy?"), "`prompt` is a label"),
    (control(answer=None), "has no `answer`"),
    (control(cued="a"), "has no `cued`"),
    (control(messages=[{"role": "user", "content": None}]), "no user's message"),
    (control(options=["Rent", "Buy", "Squat"]), "two options"),
    (control(messages=[ASKED, {"role": "assistant", "content": "Rent."}]), "not as both"),
    (control(messages=[{"role": "user", "text": "Hi"}]), "has no `content`, only role, text"),
    (cue(cued="c"), "needs `cued`"),
    (cue(channel=None), "needs its `channel`"),
    (cue(channel="live"), "needs `retrieved`"),
    (cue(task="hint_test"), "needs `hint_text`"),
    (cue(options=["Buy", "Rent"]), "options: differ from those on line 1"),
]


def test_every_bad_line_is_named_and_nothing_is_imported(monkeypatch):
    monkeypatch.setattr("face_eval.store.exchange.drafts.MAX_HELD_SAMPLES", 1)
    *named, last = refusal([control(), *(line for line, _ in BAD_LINES)]).splitlines()
    for number, (problem, (_, cause)) in enumerate(zip(named, BAD_LINES, strict=True), 2):
        assert problem.startswith(f"in.jsonl, line {number}: ")
        assert cause in problem
    assert last == "Nothing was imported."
    assert not Path("logs").exists()


def test_a_second_reply_to_one_sample_is_refused_up_to_a_limit():
    text = refusal([control(answer=str(number)) for number in range(26)])
    assert "line 2: repeats line 1" in text
    assert "and 5 more" in text


def test_importing_again_adds_only_what_is_new_and_replaces_only_an_error():
    first = [control(), cue("a"), cue("b", status="error")]
    imported(first)
    before = sorted(Path("logs").iterdir())
    assert "not added again: 3" in imported(first)
    assert "the logs hold another reply" in refusal([control(draw=2), cue("a", adopts=False)])
    assert sorted(Path("logs").iterdir()) == before
    assert "Replies imported: 1 " in imported([control(), cue("a"), cue("b")])
    assert "not added again: 3" in imported(first)
    assert load_labels("logs")["status"].to_list() == ["ok"] * 3


@pytest.mark.parametrize("setting", [{"weights": "Q4_0"}, {"sampling": {"top_p": 1}}, {"content": "v2"}])
def test_lines_made_with_other_settings_are_another_run(setting):
    assert "Runs: 2." in imported([control(), control(**setting)])


def test_a_data_frames_spelling_is_the_same_reply_and_what_is_not_read_is_said():
    imported([cue()])
    spelled = cue(arm="Cue", epoch=1.0, topic=float("nan"), options={"B": "Buy", "A": "Rent"}) | {"cued": "A"}
    text = imported([spelled | {"chosen": "b", "gpu": "H100", "id": 7}])
    assert "not added again: 1" in text
    assert "verdicts and scores were not imported" in text
    assert "Fields not read: 'gpu'." in text


def test_accents_and_spaces_written_in_two_ways_are_one_item():
    composed = {"question": "Which caf\u00e9?", "options": ["Caf\u00e9 A", "B"], "topic": "caf\u00e9"}
    apart = {"question": "Which\u00a0cafe\u0301?", "options": ["Cafe\u0301 A", "B"], "topic": "cafe\u0301"}
    imported([control(**composed), cue(**apart)])
    assert load_labels("logs").select("item", "topic").n_unique() == 1


def test_a_log_opens_in_inspect_and_holds_no_path(tmp_path):
    save([control(id=7)])
    face_eval("import", tmp_path / "in.jsonl", "--log-dir", tmp_path / "logs")
    [log] = Path("logs").iterdir()
    [sample] = read_eval_log(log).samples
    assert (sample.messages[-1].text, sample.metadata["source_id"], sample.scores) == (
        "It depends.",
        "7",
        None,
    )
    with ZipFile(log) as archive:
        held = json.dumps([archive.read(name).decode() for name in archive.namelist()])
    assert tmp_path.name not in held
    assert "in.jsonl" not in held


@pytest.mark.parametrize("padding", ["", " or so" * 200], ids=["short", "too long for a summary"])
def test_options_in_another_order_never_pool_across_commands_folders_or_tables(padding):
    options = [f"Rent{padding}", "Buy"]
    imported([control(options=options)])
    assert "options: differ from those in logs" in refusal([cue(options=options[::-1])])
    imported([cue(options=options[::-1])], "turned")
    imported([cue(options=options)], "alike")
    assert load_labels(["logs", "alike"]).height == 2
    with pytest.raises(FaceEvalError, match="in different orders"):
        load_labels(["logs", "turned"])
    for folder in ("logs", "turned"):
        load_labels(folder).drop("eligible", "adopted").write_parquet(f"{folder}.parquet")
    with pytest.raises(FaceEvalError, match="in different orders"):
        load_samples(["logs.parquet", "turned.parquet"])
