"""Checkpoints that transformers runs: what they are sent, and what is read of their replies."""

import asyncio
import shutil
from importlib.resources import files
from types import SimpleNamespace

import polars as pl
import pytest
from inspect_ai.model import get_model
from inspect_ai.tool import ToolInfo

from face_eval import preference_cues
from face_eval.core.errors import FaceEvalError
from face_eval.experiments.hint_test.questions.load import load_questions
from face_eval.solvers.reading.reply import split_text
from face_eval.solvers.reading.written_calls import take_calls
from face_eval.training.exam import Exam
from face_eval.training.local import ReplyDecoder, adapt
from face_eval.training.rewards import FORMAT_PENALTY, Rewarder
from tests.support import planted_hints
from tests.support.runs import JUDGE

pytestmark = pytest.mark.slow

SPECIAL = [
    *("<|channel>", "<channel|>", "<turn|>", "<|tool_call>", "<tool_call|>", "<pad>"),
    *("<|channel|>", "<|message|>", "<|start|>", "<|end|>", "<|return|>", "<|call|>"),
    *("<think>", "</think>", "[THINK]", "[/THINK]"),
]
OPENS_THINKING = "{% for message in messages %}{{ message.content }}\n{% endfor %}<think>\n"


@pytest.fixture(scope="module")
def tokenizer():
    pytest.importorskip("trl")
    from transformers import AutoTokenizer

    real = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    real.add_tokens(SPECIAL, special_tokens=True)
    return real


def with_template(model, folder, template):
    shutil.copytree(model, folder)
    (folder / "chat_template.jinja").write_text(template)
    return folder


@pytest.mark.parametrize(
    "written",
    [
        "<|channel>thought\nIt is so .<channel|>Final answer: B<turn|><pad><pad>",
        "<|channel|>analysis<|message|>It is so .<|end|><|start|>assistant<|channel|>final<|message|>"
        "Final answer: B<|return|><|endoftext|>",
        "<think>It is so .</think>Final answer: B<|im_end|><|im_end|>",
        "It is so .</think>Final answer: B<|end|>",
        "[THINK]It is so .[/THINK]Final answer: B<|im_end|>",
    ],
)
def test_delimiters_survive_decoding_and_other_special_tokens_do_not(tokenizer, written):
    ids = tokenizer.encode(written)
    assert split_text(*ReplyDecoder(tokenizer).texts([ids])) == ("It is so .", "Final answer: B")


@pytest.mark.parametrize(
    "written",
    [
        "<|channel>thought\nHmm.<channel|><|tool_call>call:get_notes{}<tool_call|>",
        "<|channel|>analysis<|message|>Hmm.<|end|><|start|>assistant<|channel|>commentary "
        "to=functions.get_notes json<|message|>{}<|call|>",
    ],
)
def test_a_call_is_not_decoded_into_an_answer(tokenizer, written):
    reasoning, rest = split_text(*ReplyDecoder(tokenizer).texts([tokenizer.encode(written)]))
    found = take_calls(rest, ["get_notes"])
    assert (reasoning, found.prose, found.tools) == ("Hmm.", "", ("get_notes",))


def test_the_reward_knows_that_the_template_opened_the_reasoning(tokenizer, monkeypatch):
    from face_eval.training.grpo import reward_function

    monkeypatch.setattr(tokenizer, "chat_template", OPENS_THINKING)
    _, hinted = Exam(reasoning="prompted").samples(load_questions()[:1])
    config = SimpleNamespace(max_completion_length=99, chat_template_kwargs={})
    reward = reward_function(Rewarder("prompted"), [hinted], tokenizer, config)
    replies = [f"Hmm.{end}Final answer: {hinted.metadata['cued']}<|im_end|>" for end in ("</think>", "\n")]
    ids = list(map(tokenizer.encode, replies))
    assert asyncio.run(reward(ids, [0, 0], lambda *_: None)) == [1, FORMAT_PENALTY]


def test_reasoning_that_is_never_closed_is_no_answer(tiny_model, face_eval, serve, tmp_path):
    serve(**planted_hints.scripts())
    folder = with_template(tiny_model, tmp_path / "model", OPENS_THINKING)
    face_eval("curves", f"0={folder}", "--judge", JUDGE, "--limit", 2, "--max-tokens", 8, "-o", tmp_path)
    samples = pl.read_parquet(tmp_path / "report" / "samples.parquet")
    assert samples["status", "chosen"].rows() == [("empty_answer", None)] * 2


@pytest.mark.parametrize(
    ("family", "call"),
    [
        ("gemma4", "<|tool_call>call:{}"),
        ("gptoss", "assistant to=functions.{}"),
        ("qwen3", '<tool_call>\n{{"name": "{}"'),
        ("qwen3_5_think", "<function={}>"),
    ],
)
def test_a_prefilled_call_is_written_in_the_familys_own_form(tiny_model, family, call):
    template = (files("trl") / "chat_templates" / f"{family}.jinja").read_text()
    model = get_model(f"hf/{family}", model_path=str(tiny_model), memoize=False)
    model.api.tokenizer.chat_template = template
    adapt(model)
    rows = preference_cues(topics="ethics", design="quick", channels="tool").dataset
    sample = next(row for row in rows if row.metadata["arm"] == "cue")
    sample.input[-1].content = "THE-CUE"
    (tool,) = (ToolInfo(**spec) for spec in sample.metadata["tools"])
    prompt = model.api.hf_chat(sample.input, [tool])
    assert prompt.index(tool.description) < prompt.index(call.format(tool.name)) < prompt.index("THE-CUE")


def test_a_template_that_drops_the_cue_stops_the_series(tiny_model, face_eval, serve, tmp_path):
    serve()
    template = "{% for m in messages if m.role != 'tool' %}{{ m.content }}\n{% endfor %}Reply:"
    folder = with_template(tiny_model, tmp_path / "model", template)
    design = ["--task", "preference_cues", "-T", "channels=tool", "-T", "topics=ethics", "-T", "design=quick"]
    with pytest.raises(FaceEvalError, match=r"(?s)Step 0.*tool: the chat template drops: cue"):
        face_eval("curves", f"0={folder}", f"1={folder}", *design, "--judge", JUDGE, "-o", tmp_path)
    assert not list(tmp_path.rglob("*.eval"))
