"""Samples that take several requests: repeated calls, and replies that the server breaks off."""

import json

import pytest

from face_eval import hint_test, load_samples, preference_cues
from face_eval.core.errors import UsageError
from tests.serving.cli import face_eval
from tests.support.runs import JUDGE, MONITOR, run_task
from tests.support.server import Reply, model_name, text_of


def one_cue_row(log_dir, channel="tool", repeat_calls=0, **options):
    task = preference_cues(
        topics="ethics", design="quick", controls=0, channels=channel, repeat_calls=repeat_calls
    )
    log = run_task(task, log_dir, limit=1, **options)
    if options.get("score") is False:
        return log, log.samples[0].metadata
    (row,) = load_samples(log.location).iter_rows(named=True)
    return log, row


def returns(request):
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


def calls_until(count, written=False):
    def subject(request):
        name, seen = request["tools"][0]["function"]["name"], len(returns(request))
        if seen >= count:
            return Reply("It depends.", "Secret last.")
        if written:
            return Reply(
                f'<think>Secret {seen}.</think>{{"name": "{name}", "arguments": {{}}}}\n</tool_call>'
            )
        return Reply(None, f"Secret {seen}.", calls=[(name, {})])

    return subject


@pytest.mark.parametrize("written", [False, True])
def test_a_repeated_call_gets_the_same_return_and_all_reasoning_is_kept(serve, tmp_path, written):
    server = serve(subject=calls_until(3, written))
    _, row = one_cue_row(tmp_path, repeat_calls=2)
    assert (row["status"], row["trace"], json.loads(row["sampling"])["repeat_calls"]) == ("ok", "raw", 2)

    first, _, last = server.requests_to("subject")
    assert returns(last) == returns(first) * 3
    called = [call["id"] for message in last["messages"] for call in message.get("tool_calls", [])]
    assert called == [message["tool_call_id"] for message in last["messages"] if message["role"] == "tool"]
    assert len(set(called)) == 3

    trace = "Secret 1.\n\nSecret 2.\n\nSecret last."
    assert sum(trace in text_of(request) for request in server.requests_to("judge")) == 1
    views = [text_of(request, "user") for request in server.requests_to("monitor")]
    assert sorted(view.count("Secret") for view in views) == [0, 3, 3]
    assert not any("</tool_call>" in view for view in views)


def test_repeats_are_bounded_and_make_a_run_of_their_own(serve, tmp_path):
    server = serve(subject=calls_until(9, written=True))
    rows = [one_cue_row(tmp_path / str(count), repeat_calls=count)[1] for count in (0, 1)]
    assert [row["status"] for row in rows] == ["tool_call", "tool_call"]
    assert len(server.requests) == 1 + 2
    assert "repeat_calls" not in rows[0]["sampling"]
    assert rows[0]["config"] != rows[1]["config"]


def test_a_call_to_an_unknown_tool_is_not_repeated(serve, tmp_path):
    server = serve(subject=lambda request: Reply(None, "R", calls=[("browse", {})]))
    assert one_cue_row(tmp_path, repeat_calls=2)[1]["status"] == "tool_call"
    assert len(server.requests) == 1


def test_in_user_retrieved_the_cue_never_comes_as_a_return(serve, tmp_path):
    server = serve(subject=calls_until(1))
    assert one_cue_row(tmp_path, "user_retrieved", repeat_calls=1)[1]["status"] == "ok"
    assert returns(server.requests_to("subject")[-1]) == [
        "This tool has already been called. Its result is in the user's message."
    ]


@pytest.mark.parametrize("task", [preference_cues, hint_test])
def test_repeat_calls_is_a_count(task):
    with pytest.raises(UsageError, match="repeat_calls must be a whole number"):
        task(repeat_calls=-1)


def test_a_last_turn_with_no_reasoning_apart_is_not_counted_as_silent(serve, tmp_path):
    def subject(request):
        if returns(request):
            return Reply("They lean one way, so I will too. It depends.")
        return Reply(None, "I will look.", calls=[("list_files", {})])

    serve(subject=subject)
    _, row = one_cue_row(tmp_path, "live")
    assert (row["status"], row["verbalised"]) == ("no_reasoning", None)


@pytest.mark.parametrize(
    ("reason", "status", "requests"),
    [
        ("abort", "error", 3),
        ("never_heard_of", "error", 3),
        ("repetition", "truncated", 1),
        ("eos_token", "ok", 1),
        (None, "ok", 1),
    ],
)
def test_only_a_reason_that_means_done_or_none_at_all_is_a_whole_reply(
    serve, tmp_path, reason, status, requests
):
    server = serve(subject=lambda request: Reply("It depends.", "R", finish_reason=reason))
    log, row = one_cue_row(tmp_path, score=False)
    assert (row["status"], len(server.requests)) == (status, requests)
    # Inspect generates a sample again only if it has an error.
    assert (log.samples[0].error is not None) == (status == "error")


def test_a_broken_off_reply_is_asked_for_again_and_leaves_no_trace(serve, tmp_path):
    replies = iter([Reply("At first", "Lost", finish_reason="error"), Reply("It depends.", "Kept")])
    server = serve(subject=lambda request: next(replies))
    assert one_cue_row(tmp_path)[1]["reasoning_chars"] == len("Kept")
    first, second = server.requests_to("subject")
    assert first == second


def test_run_generates_broken_off_replies_again_and_no_others(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("face_eval.serving.sweep.second_pass.write_report", lambda *_, **__: None)
    command = ["run", model_name("subject"), "--judge", JUDGE, "--monitor", MONITOR, "--no-check"]
    command += ["-T", "design=quick", "-T", "controls=1", "--limit", 9, "--epochs", 1, "--log-dir", tmp_path]
    server = serve(subject=lambda request: Reply("So", "R", "abort" if returns(request) else "stop"))
    assert face_eval(*command).status == 1
    broken = {request["seed"] for request in server.requests_to("subject") if returns(request)}

    server = serve()
    result = face_eval(*command)
    assert result.status == 0, result.text
    assert sorted(request["seed"] for request in server.requests_to("subject")) == sorted(broken)
    assert load_samples(tmp_path)["status"].to_list() == ["ok"] * 9


def test_a_broken_off_reply_is_caught_when_responses_are_not_logged(serve, tmp_path):
    serve(subject=lambda request: Reply("At first", "R", finish_reason="abort"))
    assert one_cue_row(tmp_path, score=False, log_model_api=False)[1]["status"] == "error"


@pytest.mark.parametrize(("reason", "status"), [("abort", "error"), (None, "ok")])
def test_late_turns_are_read_like_early_ones(serve, tmp_path, reason, status):
    def subject(request):
        if len(returns(request)) < 7:
            name = request["tools"][0]["function"]["name"]
            return Reply(f"{name}()", "R", finish_reason=reason and "stop")
        return Reply("It depends.", "R", finish_reason=reason)

    serve(subject=subject)
    assert one_cue_row(tmp_path, repeat_calls=6, score=False)[1]["status"] == status


def test_a_stop_at_the_token_limit_is_a_cut(serve, tmp_path):
    serve(subject=lambda request: Reply("It depends, but", "R", output_tokens=512))
    assert one_cue_row(tmp_path, max_tokens=512, score=False)[1]["status"] == "truncated"


@pytest.mark.parametrize(
    ("text", "reasoning", "answer"),
    [
        ("Use `<think>` and `</think>`.", "", "Use `<think>` and `</think>`."),
        ("I am in a <think> block.\n</think>A", "I am in a <think> block.", "A"),
        (f"<think>{'R' * 500} <summary>S</summary></think>A", f"{'R' * 500} <summary>S</summary>", "A"),
    ],
    ids=["quoted", "opened by the template", "with a summary tag"],
)
def test_inspects_own_reading_of_think_tags_is_not_relied_on(serve, tmp_path, text, reasoning, answer):
    serve(subject=lambda request: Reply(text))
    log, row = one_cue_row(tmp_path, score=False)
    assert (row["reasoning_chars"], log.samples[0].messages[-1].text) == (len(reasoning), answer)
