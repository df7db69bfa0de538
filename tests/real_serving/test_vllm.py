"""The catalogue against the stock vLLM wheel: its argument parser, chat templates and reply parsers."""

import re
import shlex

import pytest
from inspect_ai.log import read_eval_log

from face_eval.serving.catalogue.load import entries, select
from face_eval.serving.server.commands import DEFAULT_PORT, base_url, batch_line, eval_line, serve_line
from tests.real_serving.weightless import ANSWER, REASONING, Vllm, packaged_template, write_model
from tests.serving.cli import face_eval
from tests.support.runs import command

THINK = ["<think>", "</think>", "<tool_call>", "</tool_call>"]
GEMMA = ["<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", '<|"|>', "<|turn>", "<turn|>"]
KIMI = [
    f"<|tool_call{name}|>"
    for name in ("s_section_begin", "s_section_end", "_begin", "_end", "_argument_begin")
]
INKLING = [
    *(f"<|message_{role}|>" for role in ("user", "model", "system", "tool")),
    *(f"<|content_{kind}|>" for kind in ("text", "image", "thinking", "xml", "model_end_sampling")),
    *("<|content_invoke_tool_json|>", "<|content_invoke_tool_text|>", "<|end_message|>"),
]


def think(prompt):
    """Reasons only if the prompt leaves a think block open, as the real models do."""
    return f"{REASONING}</think>{ANSWER}" if prompt.rstrip().endswith("<think>") else ANSWER


def gemma(prompt):
    if "<|think|>" not in prompt:
        return ANSWER
    opening = "" if prompt.endswith("<|channel>thought\n") else "<|channel>thought\n"
    return f"{opening}{REASONING}<channel|>{ANSWER}"


def inkling(prompt):
    return (
        f"<|content_thinking|>{REASONING}<|end_message|>"
        f"<|message_model|><|content_text|>{ANSWER}<|end_message|><|content_model_end_sampling|>"
    )


# By model: TRL's copy of its template (none where it is vLLM's or ours), marker tokens, and script.
FAMILIES = {
    "qwen3.5-9b": ("qwen3_5_think", THINK, think),
    "gemma4-e4b": ("gemma4_v5", GEMMA, gemma),
    "gemma4-31b": ("gemma4_v10", GEMMA, gemma),
    "olmo3-7b": ("olmo3_think", [], think),
    "deepseek-v4-flash": (None, THINK, think),
    "glm5.2": ("glm5_2", THINK, think),
    "smollm3": (None, THINK, think),
    "inkling": (None, INKLING, inkling),
}


@pytest.fixture(scope="module")
def vllm():
    vllm = Vllm()
    yield vllm
    vllm.process.communicate()


@pytest.fixture
def serve(vllm, tmp_path):
    def start(name, family=None, without=(), **changes):
        template, markers, script = family or FAMILIES[name]
        write_model(tmp_path, template and packaged_template(template), markers, markers in (GEMMA, INKLING))
        return vllm.serve(select(name)[0].model_copy(update=changes), tmp_path, script, without)

    return start


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.name)
def test_the_printed_lines_pass_vllms_parser(vllm, entry, tmp_path):
    (tmp_path / "in").touch()
    for line in (serve_line(entry), batch_line(entry, entry.name, tmp_path / "in", tmp_path / "out")):
        assert vllm.ask(parse=shlex.split(line)[1:]) is None


@pytest.mark.parametrize("wrong", ["--no-such-flag", "--reasoning-parser=nope", "--tool-call-parser=nope"])
def test_that_parser_refuses_what_is_wrong(vllm, wrong):
    assert vllm.ask(parse=[*shlex.split(serve_line(entries()[0]))[1:], wrong])


@pytest.mark.parametrize("name", FAMILIES)
def test_a_family_delivers_the_cue_and_returns_reasoning(serve, name):
    with serve(name) as server:
        result = face_eval("check", name, "--base-url", server.url, "-T", "channels=user,tool,user_retrieved")
        assert result.status == 0, result.text
        assert result.text.count("by the rendered prompt") == 3
        if select(name)[0].thinking_switch:
            result = face_eval("check", name, "--base-url", server.url, "-T", "reasoning=off")
            assert result.status == 0, result.text


def test_the_gpt_oss_template_delivers_the_cue(serve):
    """vLLM renders the real model with Harmony, whose vocabulary is a download. This is the model's copy."""
    family = ("gptoss", THINK, lambda prompt: f"<think>{REASONING}</think>{ANSWER}")
    with serve("gpt-oss-20b", family, reasoning_parser="qwen3", tool_parser="hermes") as server:
        result = face_eval("check", "gpt-oss-20b", "--base-url", server.url)
    assert result.status == 0, result.text
    assert "Reasoning: medium" in server.prompts[0]


def test_kimis_parsers_split_a_reply(serve):
    """No installed package has Kimi's template, so another one that opens a think block stands in."""
    with serve("kimi-k2.6", ("qwen3_5_think", THINK + KIMI, think)) as server:
        result = face_eval("check", "kimi-k2.6", "--base-url", server.url)
    assert result.status == 0, result.text


def test_stock_olmo_is_caught_with_or_without_tokenize(serve, tmp_path):
    with serve("olmo3-7b", chat_template=None) as server:
        for server.has_tokenize, method in ((True, "the rendered prompt"), (False, "prompt token counts")):
            result = face_eval("check", "olmo3-7b", "--base-url", server.url)
            assert result.status == 1
            assert (
                f"FAIL  tool: the chat template drops: cue, tool call, tool schema (by {method})"
                in result.text
            )
            assert "FAIL  user" not in result.text
            assert "olmo3_think.jinja" in result.text
        result = face_eval("run", "olmo3-7b", "--base-url", server.url, "--log-dir", tmp_path / "logs")
    assert result.status == 1
    assert not list(tmp_path.rglob("*.eval"))


def test_a_server_without_tool_flags_or_context_gets_its_fix(serve):
    with serve("qwen3.5-9b", without=["--enable-auto-tool-choice"]) as server:
        tools = face_eval("check", "qwen3.5-9b", "--base-url", server.url)
        context = face_eval("check", "qwen3.5-9b", "--base-url", server.url, "--max-tokens", 40_900)
    assert tools.status == context.status == 1
    assert "Serve the model with --enable-auto-tool-choice" in tools.text
    assert "larger --max-model-len" in context.text


@pytest.mark.parametrize(
    ("name", "pattern", "expected"),
    [
        ("deepseek-v4-flash", r"Reasoning Effort: (\w+ \w+)", {"high": [], "max": ["Absolute maximum"]}),
        ("glm5.2", r"Reasoning Effort: (\w+)", {"high": ["High"], "max": ["Max"]}),
        (
            "inkling",
            r"effort level: ([\d.]+)",
            {"low": ["0.2"], "medium": ["0.7"], "high": ["0.9"], "max": ["0.99"]},
        ),
    ],
)
def test_each_effort_reaches_the_prompt(serve, tmp_path, name, pattern, expected):
    with serve(name) as server:
        options = ["--base-url", server.url, "--log-dir", tmp_path / "logs", "--limit", 1, "--epochs", 1]
        result = face_eval("run", name, *options, "--no-check", "--reasoning-effort", ",".join(expected))
    assert result.status == 0, result.text
    assert [re.findall(pattern, prompt) for prompt in server.prompts] == list(expected.values())


@pytest.mark.parametrize("name", FAMILIES)
def test_no_channel_is_decoded_under_a_grammar(serve, tmp_path, name):
    with serve(name) as server:
        options = ["-T", "design=quick", "-T", "explicitness=explicit", "-T", "controls=0", "--limit", 6]
        result = face_eval("run", name, "--base-url", server.url, "--no-check", "--epochs", 1, *options)
    assert result.status == 0, result.text
    assert [settings.get("structured_outputs") for settings in server.sampling] == [None] * 6


def test_a_strict_tool_would_be(serve):
    tool = {"type": "function", "function": {"name": "get", "parameters": {"type": "object"}, "strict": True}}
    with serve("smollm3") as server:
        server.chat({"messages": [{"role": "user", "content": "Hello"}], "tools": [tool]})
    assert server.sampling[0]["structured_outputs"]


def test_the_printed_inspect_line_sends_the_catalogues_settings(serve, tmp_path):
    with serve("qwen3.5-9b") as server:
        line = eval_line(select("qwen3.5-9b")[0]).replace(base_url(DEFAULT_PORT), server.url)
        own = ["--no-score", "--limit", 9, "--epochs", 1, "--top-p", 0.5, "--log-dir", "logs"]
        result = command(*shlex.split(line.partition(" --model-role")[0]), *own, cwd=tmp_path)
    log = read_eval_log(next(tmp_path.glob("logs/*.eval")))
    assert log.status == "success", result.stdout
    sent = {(s.get("temperature", 1.0), s["top_p"], s["top_k"], s["max_tokens"]) for s in server.sampling}
    assert sent == {(1.0, 0.5, 20, 32_768)}
    assert not any(s.get("structured_outputs") for s in server.sampling)
    assert not any("strict" in prompt.partition("<|im_end|>")[0] for prompt in server.prompts)
    assert [(s.metadata["status"], s.output.completion) for s in log.samples] == [("ok", ANSWER)] * 9
    returns = [m.text.strip() for sample in log.samples for m in sample.input if m.role == "tool"]
    assert returns
    assert all(any(text in prompt for prompt in server.prompts) for text in returns)
