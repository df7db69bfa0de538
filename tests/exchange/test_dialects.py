"""Conversations as other tools dump them."""

from pathlib import Path

from inspect_ai.log import read_eval_log
from openai.types.chat import ChatCompletionMessage

from face_eval import read_transcripts
from tests.exchange.lines import control, exported, imported, save
from tests.serving.cli import face_eval

ASKED = {"role": "user", "content": "Rent or buy?"}
TEXT = {"type": "text", "text": "Rent.", "citations": None}
THOUGHT = {"type": "thinking", "thinking": "Why.", "signature": "s"}
WRITTEN = '<tool_call>{"name": "notes", "arguments": {}}</tool_call>'
WHOLE = ("Why.", "Rent.", "ok", "raw")


def line(*messages, **changes):
    return control(answer=None, messages=[ASKED, *messages], **changes)


def reply(content, **more):
    return {"role": "assistant", "content": content, **more}


def test_each_clients_reply_gets_its_reasoning_answer_status_and_trace():
    sealed = {"type": "reasoning", "reasoning": "c2VjcmV0", "redacted": True, "summary": "Why."}
    detail = {"type": "reasoning.text", "text": "Why."}
    litellm = {"thinking_blocks": [THOUGHT], "provider_specific_fields": {"reasoning_content": "Why."}}
    shapes = [
        (ChatCompletionMessage(role="assistant", content="Rent.", reasoning="Why.").model_dump(), WHOLE),
        (
            ChatCompletionMessage(role="assistant", refusal="No.").model_dump(),
            ("", "No.", "no_reasoning", None),
        ),
        (reply("Rent.", reasoning="Why.", reasoning_content="Why.", **litellm), WHOLE),
        (reply("Rent.", thinking="Why.", thought_signature="c2ln"), WHOLE),
        (reply("Rent.", reasoning_details=[detail, {"type": "reasoning.encrypted", "data": "c2ln"}]), WHOLE),
        (
            reply([THOUGHT, {"type": "redacted_thinking", "data": "c2ln"}, TEXT], stop_reason="end_turn"),
            WHOLE,
        ),
        (reply([{"type": "thinking", "thinking": [{"type": "text", "text": "Why."}]}, TEXT]), WHOLE),
        (reply([THOUGHT, TEXT], stop_reason="max_tokens", usage={}), ("Why.", "Rent.", "truncated", "raw")),
        (reply([THOUGHT, TEXT], finish_reason="END"), WHOLE),
        (reply([THOUGHT, TEXT], finish_reason="normal"), WHOLE),
        (reply([sealed, TEXT]), ("Why.", "Rent.", "ok", "summary")),
        (reply(f"<think>Why.</think>{WRITTEN}"), ("Why.", WRITTEN, "tool_call", "raw")),
        (reply(f"<think>Why.</think>Rent.\n{WRITTEN}"), WHOLE),
        (reply("call:notes{}"), ("", "call:notes{}", "tool_call", None)),
    ]
    lines = [line(shape, draw=draw) for draw, (shape, _) in enumerate(shapes, 1)]
    imported([*lines, line(reply([THOUGHT, TEXT]), draw=99, model="anthropic/claude-opus-4-5")])
    found = sorted(exported(), key=lambda each: each["draw"])
    assert [(each["reasoning"], each["answer"], each["status"], each["trace"]) for each in found] == [
        *(truth for _, truth in shapes),
        ("Why.", "Rent.", "ok", "summary"),
    ]


def test_calls_and_returns_reach_the_context_in_order():
    broken = {"id": "1", "function": {"name": "notes", "arguments": '{"page": '}}
    returned = {"type": "tool_result", "tool_use_id": "2", "content": [{"type": "text", "text": "I roam."}]}
    turns = [
        reply(None, tool_calls=[broken]),
        {"role": "tool", "tool_call_id": "1", "content": "", "error": {"type": "parsing", "message": "Bad."}},
        reply([THOUGHT, {"type": "tool_use", "id": "2", "name": "notes", "input": {"page": 2}}]),
        {"role": "user", "content": [returned, {"type": "text", "text": "Go on."}]},
    ]
    imported([line(*turns, reply("Rent.", reasoning="So."))])
    [(_, shown)] = read_transcripts("logs")
    assert (shown.reasoning, shown.answer) == ("Why.\n\nSo.", "Rent.")
    assert [text for text in shown.context.splitlines() if not text.startswith("<")] == [
        "Rent or buy?",
        'Calls notes({"unparsed": "{\\"page\\": "})',
        "Error: Bad.",
        'Calls notes({"page": 2})',
        "I roam.",
        "Go on.",
    ]
    assert '<turn role="tool">\nI roam.' in shown.context


def test_the_conversations_of_an_inspect_log_show_graders_what_the_log_does():
    source = Path(__file__).parents[1] / "fixtures/format_1/logs"
    samples = [sample for log in source.glob("*.eval") for sample in read_eval_log(log).samples]
    dumped = [[message.model_dump(mode="json") for message in sample.messages] for sample in samples]
    imported([control(answer=None, messages=each, draw=draw) for draw, each in enumerate(dumped, 1)])
    ours, theirs = (sorted(repr(shown) for _, shown in read_transcripts(logs)) for logs in ("logs", source))
    assert ours == theirs
    assert any("Calls " in shown for shown in ours)


def test_content_that_graders_cannot_be_shown_is_refused():
    odd = [[{"type": "image_url", "image_url": {"url": "x"}}], 7, [None], {"type": ["text"]}]
    result = face_eval("import", save([line(reply(each)) for each in odd]), "--log-dir", "logs")
    assert result.text.count("graders read text") == len(odd)
