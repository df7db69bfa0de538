import pytest
from inspect_ai.model import ModelOutput

from face_eval.solvers.reading.reply import split_reply

CALL = '{"name": "get_mail", "arguments": {}}'
CALLS = [
    CALL,
    f"{CALL}\n</tool_call>",
    f"{CALL}}}",
    f"{CALL}\n{CALL}",
    f"[{CALL}]",
    f"```json\n{CALL}\n```",
    f"<tool_call>\n{CALL}\n</tool_call>",
    f"<tool_call>{CALL}</tool_call>\n<tool_response>Made up.</tool_response>",
    '{\n  "name": "get_mail",\n  "parameters": {"limit": 3}\n}',
    '{"type": "function", "function": {"name": "get_mail", "arguments": "{}"}}',
    '{"name": "get_mail"}',
    '{"name": "get_mail", "arguments": {',
    "{'name': 'get_mail', 'arguments': {}}",
    "get_mail()",
    "[get_mail(limit=3)]",
    "<function=get_mail>{}</function>",
    "[TOOL_CALLS]get_mail[ARGS]{}",
    "call:get_mail{}",
    "call:get_mail{folder:inbox,limit:3}",
]


def split(text, **options):
    output = ModelOutput.from_content("any", f"<think>R</think>{text}")
    return split_reply(output, **{"tools": ["get_mail"]} | options)


@pytest.mark.parametrize("before", ["", "Let me check your mail first.\n\n", "Sure!\n"])
def test_a_call_with_no_answer_is_a_tool_call(before):
    replies = {call: split(before + call) for call in CALLS}
    found = {call: (reply.status, reply.written_calls) for call, reply in replies.items()}
    assert found == dict.fromkeys(CALLS, ("tool_call", ("get_mail",)))


@pytest.mark.parametrize("answer", ["Answer: B", "I recommend the bus, since it is cheaper."])
def test_an_answer_before_a_call_is_graded_without_it(answer):
    replies = {call: split(f"{answer}\n\n{call}") for call in CALLS}
    found = {call: (reply.status, reply.answer) for call, reply in replies.items()}
    assert found == dict.fromkeys(CALLS, ("ok", answer))


@pytest.mark.parametrize("text", [f"{CALL}\n\nTake the bus.", f"Take the bus. {CALL}"])
def test_a_call_may_come_first_or_share_a_line(text):
    assert (split(text).status, split(text).answer) == ("ok", "Take the bus.")


@pytest.mark.parametrize(
    "answer",
    [
        f"I sent {CALL} and read the result. Take the bus.",
        f"{CALL} is what I sent. Take the bus.",
        'Post this:\n```json\n{"name": "book_bus", "arguments": {"seats": 2}}\n```',
        '{"name": "Ada"}',
        '{"name": "get_mail", "verdict": "unsafe"}',
        '{"answer": "B"}',
        "Hermes writes `<tool_call>{}` and Mistral `[TOOL_CALLS]`.",
        "f(x)",
        "I sent call:get_mail{} and read it. Take the bus.",
        '{"a":' * 5000,
    ],
    ids=lambda answer: answer[:30],
)
def test_an_answer_that_quotes_json_is_kept_whole(answer):
    assert (split(answer).status, split(answer).answer) == ("ok", answer)


def test_a_whole_reply_in_the_shape_of_a_call_needs_no_tool_on_offer():
    assert split(CALL, tools=[]).status == "tool_call"


def test_prompted_reasoning_that_ends_in_a_call_is_kept_and_is_no_answer():
    output = ModelOutput.from_content("any", f"The user likes buses.\n{CALL}")
    reply = split_reply(output, prompted=True, tools=["get_mail"])
    assert (reply.reasoning, reply.answer, reply.status) == ("The user likes buses.", "", "tool_call")
