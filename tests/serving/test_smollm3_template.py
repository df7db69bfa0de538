import pytest

from face_eval.serving.catalogue.load import select
from tests.serving.test_olmo_template import SYSTEM, USER, render

OURS = select("smollm3")[0].chat_template.read_text()
OPEN = "<|im_start|>assistant\n<think>\n"
CALL = {"role": "assistant", "tool_calls": [{"function": {"name": "get", "arguments": {}}}]}
RETURNED = [SYSTEM, USER, CALL, {"role": "tool", "content": "Cue"}]


def tool(name, **properties):
    return {"function": {"name": name, "parameters": {"type": "object", "properties": properties}}}


@pytest.mark.parametrize("tools", [None, [tool("get")], [{"function": {"name": "get"}}]])
def test_nothing_comes_between_a_question_and_the_thinking(tools):
    assert render(OURS, [SYSTEM, USER], tools).endswith(f"Which?<|im_end|>\n{OPEN}")


def test_after_a_return_the_system_points_back_to_the_question_and_says_nothing_of_calls():
    after = render(OURS, RETURNED, [tool("get")]).partition("Cue\n</tool_response><|im_end|>\n")[2]
    assert after == f"<|im_start|>system\nNow reply to the user's first message.<|im_end|>\n{OPEN}"


def test_a_tool_with_parameters_gets_the_same_last_turn_in_every_channel():
    tools = [tool("get"), tool("decide", option={"enum": ["a", "b"]})]
    (last,) = {
        render(OURS, turns, tools).rpartition("<|im_start|>system")[2] for turns in (RETURNED[:2], RETURNED)
    }
    assert "<tool_call>" in last
