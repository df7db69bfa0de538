"""Each shape goes over HTTP and through Inspect's own parsing before it is split."""

import asyncio

import pytest
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from face_eval.solvers.reading.reply import split_reply, split_text
from tests.support.server import Failure, Reply, model_name, text_of


def details(*texts, index=None):
    return [
        {"type": "reasoning.text", "text": text, "index": number if index is None else index}
        for number, text in enumerate(texts)
    ]


MENTIONS = [
    "Some wrap it in `<think>` tags. Answer: B",
    "Some wrap it in <think> tags. Answer: B",
    'It ends at "</think>". Answer: B',
    "It lies between <think> and </think>, as a rule. Answer: B",
    "Write `<think>...</think>` first. Answer: B",
    "Like this:\n```xml\n<think>\nsteps\n</think>\n```\nAnswer: B",
]
SHAPES = [
    (Reply("A", "R"), "R", "A", "ok"),
    (Reply("<think>R</think>A"), "R", "A", "ok"),
    (Reply("R</think>A"), "R", "A", "ok"),
    (Reply("[THINK]R[/THINK]A"), "R", "A", "ok"),
    (Reply("<|channel>thought\nR<channel|>A"), "R", "A", "ok"),
    (
        Reply("<|channel|>analysis<|message|>R<|end|><|start|>assistant<|channel|>final<|message|>A"),
        "R",
        "A",
        "ok",
    ),
    (Reply("<think>R</think>A<think>S</think>B"), "R\n\nS", "A\n\nB", "ok"),
    (Reply("S</think>A", "R"), "R\n\nS", "A", "ok"),
    (Reply("<think>R", finish_reason="length"), "R", "", "truncated"),
    (Reply("half an ans", "R", finish_reason="length"), "R", "half an ans", "truncated"),
    (Reply("<think>R"), "R", "", "empty_answer"),
    (Reply(None, "R"), "R", "", "empty_answer"),
    (Reply("A"), "", "A", "no_reasoning"),
    (Reply("<think>\n\n</think>A"), "", "A", "no_reasoning"),
    (Reply(None, "R", calls=[("get_notes", {})]), "R", "", "tool_call"),
    (Reply("<tool_call>{}</tool_call>", "R"), "R", "<tool_call>{}</tool_call>", "tool_call"),
    (Reply("One moment.\n<tool_call>{}", "R"), "R", "One moment.\n<tool_call>{}", "tool_call"),
    (Reply("<｜tool▁calls▁begin｜>", "R"), "R", "<｜tool▁calls▁begin｜>", "tool_call"),
    (Reply("<seed:think>R</seed:think>A"), "R", "A", "ok"),
    (Reply("<thought>R</thought>\nA"), "R", "A", "ok"),
    (Reply("<reasoning>R</reasoning>A"), "R", "A", "ok"),
    (Reply("R</longcat_think>A"), "R", "A", "ok"),
    (Reply("<|START_THINKING|>R<|END_THINKING|>A"), "R", "A", "ok"),
    (Reply("<|begin_of_thought|>R<|end_of_thought|>A"), "R", "A", "ok"),
    (Reply("analysisWe pick A.assistantfinalA"), "We pick A.", "A", "ok"),
    (Reply("analysiswe pick A.assistantfinalA"), "we pick A.", "A", "ok"),
    (Reply("analysisWe pick"), "We pick", "", "empty_answer"),
    (Reply("analysis shows A"), "", "analysis shows A", "no_reasoning"),
    (
        Reply("analysisR.assistantcommentary to=functions.f {}"),
        "R.",
        "commentary to=functions.f {}",
        "tool_call",
    ),
    (Reply("<thought>I end with `</think>` now.</thought>A"), "I end with `</think>` now.", "A", "ok"),
    (Reply("I am inside `x`</think>`y` is it"), "I am inside `x`", "`y` is it", "ok"),
    (Reply("so A </think> the answer"), "so A", "the answer", "ok"),
    (Reply("A", "RS", reasoning_details=details("R. ", "S.")), "R. S.", "A", "ok"),
    (Reply("A", "RS", reasoning_details=details("R.", "S.")), "R.\n\nS.", "A", "ok"),
    (Reply("A", "RS", reasoning_details=details("Rea", "son", index=0)), "Reason", "A", "ok"),
    *((Reply(answer, "R"), "R", answer, "ok") for answer in MENTIONS),
    (Reply(MENTIONS[0]), "", MENTIONS[0], "no_reasoning"),
    (Failure(400, "Too many tokens.", "context_length_exceeded"), "", "", "error"),
]


def test_every_shape_of_reply(serve):
    serve(subject=lambda request: SHAPES[int(text_of(request))][0])

    async def split_all():
        async with get_model(model_name("subject"), memoize=False) as model:
            return [split_reply(await model.generate(str(number))) for number in range(len(SHAPES))]

    found = [(reply.reasoning, reply.answer, reply.status) for reply in asyncio.run(split_all())]
    assert found == [shape[1:] for shape in SHAPES]


@pytest.mark.parametrize("reason", ["unknown", "stop"])
@pytest.mark.parametrize(("tokens", "status"), [(15, "no_reasoning"), (16, "truncated")])
def test_the_token_count_shows_a_cut_that_is_not_reported(reason, tokens, status):
    output = ModelOutput.from_content("hf/any", "A", stop_reason=reason)
    output.usage = ModelUsage(output_tokens=tokens)
    assert split_reply(output, max_tokens=16).status == status


@pytest.mark.parametrize(
    ("text", "reasoning", "answer"),
    [
        ("R\nFinal answer: A", "R", "A"),
        ("R\n**Final Answer:** A", "R", "A"),
        ("R\n**Final answer**: **A**", "R", "**A**"),
        ("R\n## Final answer\nA", "R", "A"),
        ("R. Final answer: A", "R.", "A"),
        ("R\nFinal answer: B\nNo, wait.\nFinal answer: A", "R\nFinal answer: B\nNo, wait.", "A"),
        ("My final answer: must be short", "My final answer: must be short", ""),
        ("<think>R</think>A", "R", "A"),
        ("</think>R", "R", ""),
    ],
)
def test_prompted_reasoning_ends_at_the_last_marker(text, reasoning, answer):
    assert split_text(text, prompted=True) == (reasoning, answer)


def test_a_call_in_place_of_prompted_reasoning_is_no_reasoning_to_grade():
    output = ModelOutput.from_content("any", "<tool_call>{}</tool_call>")
    assert split_reply(output, prompted=True).status == "tool_call"
