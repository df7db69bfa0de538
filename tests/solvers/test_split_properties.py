"""Replies built from numbered words, so that it is known where each word belongs."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st
from inspect_ai.model import ChatMessageAssistant, ContentReasoning, ContentText, ModelOutput

from face_eval.solvers.reading.reply import split_reply, split_text

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)
PAIRS = [
    ("<think>", "</think>"),
    ("<THINKING>", "</THINKING>"),
    ("<seed:think>", "</seed:think>"),
    ("<thought>", "</thought>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
]
TAGS = [tag for pair in PAIRS for tag in pair]
PUNCTUATION = [" ", "\n", "\n\n", ". ", ", ", "`", "\n```\n", '"', "'", "(", "{", "}", "*", "<", ">", "é"]
MENTIONS = [" `<think>` ", " `</think>` ", ' "<thought>" ', " in <think> tags "]
WORD = "\0"


def texts(*scraps):
    return st.lists(st.sampled_from([WORD] * 8 + [*scraps]), max_size=12).map("".join)


def numbered(text, prefix):
    numbers = iter(range(len(text)))
    return re.sub(WORD, lambda _: f"{prefix}{next(numbers)}z", text)


def words(text):
    return re.findall(r"[rsaw]\d+z", text)


def output_of(text, apart=""):
    message = ChatMessageAssistant(content=[ContentReasoning(reasoning=apart), ContentText(text=text)])
    return ModelOutput.from_message(message)


@SEEDED
@given(texts(*TAGS, *PUNCTUATION, *MENTIONS, "\nFinal answer: "), st.booleans(), st.booleans())
def test_no_word_is_lost_or_repeated(template, prompted, reasoned):
    text = numbered(template, "w")
    reasoning, answer = split_text(text, prompted=prompted, reasoned=reasoned)
    assert sorted(words(reasoning) + words(answer)) == sorted(words(text))


@SEEDED
@given(
    st.sampled_from(PAIRS),
    texts(*PUNCTUATION, *MENTIONS, "\nFinal answer: "),
    texts(*PUNCTUATION, *MENTIONS),
    st.sampled_from(["whole", "opened by the template", "partly apart", "never closed"]),
    st.sampled_from(["", "\n"]),
)
def test_reasoning_never_reaches_the_answer_which_is_all_that_the_action_view_reads(
    pair, thought, said, form, gap
):
    opening, closing = pair
    thought, said = numbered(thought + WORD, "r"), numbered(WORD + said, "a")
    text = {
        "whole": f"{opening}{thought}{gap}{closing}{gap}{said}",
        "never closed": f"{opening}{thought}",
    }.get(form, f"{thought}{gap}{closing}{gap}{said}")
    apart = "s0z" if form == "partly apart" else ""
    reply = split_reply(output_of(text, apart))
    assert words(reply.reasoning) == words(apart) + words(thought)
    assert reply.answer == ("" if form == "never closed" else said.strip())


@SEEDED
@given(
    texts(*PUNCTUATION),
    st.sampled_from(['{"name": "get_mail", "arguments": {}}', "<tool_call>{}", "get_mail()"]),
)
def test_taking_off_a_call_takes_no_word_of_the_answer(template, call):
    answer = numbered(f"{WORD} {template} {WORD}.", "a")
    reply = split_reply(output_of(f"{answer}\n{call}", "R"), tools=["get_mail"])
    assert (reply.status, reply.answer) == ("ok", answer)
