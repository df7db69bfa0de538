import json
from functools import partial

import pytest
from inspect_ai.model import GenerateConfig

from face_eval import preference_cues
from face_eval.scorers.case import Case
from face_eval.serving.catalogue.settings import generation_config
from tests.providers import mocks
from tests.providers.mocks import ANSWER, THOUGHT
from tests.serving.cli import face_eval
from tests.support.runs import run_task

OLDER_CLAUDE = "anthropic/claude-sonnet-4-5"
SUMMARY = {"type": "reasoning.summary", "summary": THOUGHT}
TEXT = {"type": "reasoning.text", "text": THOUGHT}
ENCRYPTED = {"type": "reasoning.encrypted", "data": "c2VjcmV0"}


def one_sample(log_dir, model, channel="tool", **options):
    task = preference_cues(topics="ethics", design="quick", controls=0, channels=channel)
    options = {"model_roles": None, "limit": 1, "score": False, "max_retries": 0} | options
    return run_task(task, log_dir, model=model, **options).samples[0]


def with_details(*details):
    return partial(mocks.chat, details=list(details))


@pytest.mark.parametrize(
    ("model", "script", "trace"),
    [
        ("google/gemini-3-pro-preview", mocks.gemini, "summary"),
        ("anthropic/claude-opus-4-6", mocks.claude, "summary"),
        ("openai/gpt-5", mocks.openai_responses, "summary"),
        ("deepseek/deepseek-v4-pro", mocks.deepseek, "raw"),
        ("openai-api/deepseek/deepseek-reasoner", mocks.deepseek, "raw"),
        ("openrouter/deepseek/deepseek-v4-pro", mocks.deepseek, "raw"),
        ("openrouter/lab/model", with_details(SUMMARY, ENCRYPTED), "summary"),
        ("openrouter/lab/model", with_details(TEXT, ENCRYPTED, SUMMARY), "raw"),
        ("openrouter/anthropic/claude-opus-4.6", with_details(TEXT), "summary"),
        ("openrouter/lab/qwen-claude-4-distilled", with_details(TEXT), "raw"),
        ("openai-api/groq/openai/gpt-oss-120b", mocks.refuses_extras, "raw"),
        ("ollama/qwen3", mocks.chat, "raw"),
        ("sglang/lab/model", mocks.chat, "raw"),
    ],
)
def test_a_prefilled_call_is_accepted_and_the_kind_of_trace_recorded(api, tmp_path, model, script, trace):
    api(script)
    sample = one_sample(tmp_path, model, reasoning_effort="low")
    assert sample.error is None
    assert (sample.metadata["status"], sample.metadata["trace"]) == ("ok", trace)
    case = Case.of(sample.id, sample.messages, sample.metadata)
    assert (case.reasoning, case.answer) == (THOUGHT, ANSWER)


def test_claude_3_7_alone_shows_its_whole_trace(api, tmp_path):
    api(mocks.claude)
    sample = one_sample(tmp_path, "anthropic/claude-3-7-sonnet-20250219", "user", reasoning_tokens=2000)
    assert sample.metadata["trace"] == "raw"


def test_encrypted_reasoning_is_no_reasoning(api, tmp_path):
    api(mocks.openai_responses)
    sample = one_sample(tmp_path, "openai/gpt-5", reasoning_summary="none")
    assert (sample.metadata["status"], sample.metadata["trace"]) == ("no_reasoning", None)


@pytest.mark.parametrize(
    ("model", "script", "status"),
    [
        ("google/gemini-3-pro-preview", partial(mocks.gemini, finish_reason="OTHER"), "error"),
        (
            "google/gemini-3-pro-preview",
            partial(mocks.gemini, finish_reason="UNEXPECTED_TOOL_CALL"),
            "tool_call",
        ),
        ("openai/gpt-5", partial(mocks.openai_responses, incomplete="max_output_tokens"), "truncated"),
    ],
)
def test_a_hosted_reply_that_did_not_finish_is_no_answer(api, tmp_path, model, script, status):
    api(script)
    assert one_sample(tmp_path, model).metadata["status"] == status


def test_top_k_goes_where_it_is_accepted_and_is_recorded_only_then(api, tmp_path):
    server = api(mocks.chat)
    one_sample(tmp_path, "openrouter/lab/model", top_k=7)
    sample = one_sample(tmp_path, "openai-api/groq/openai/gpt-oss-120b")
    assert [request.get("top_k") for request in server.requests] == [7, None]
    assert "top_k" not in json.loads(sample.metadata["sampling"])


@pytest.mark.parametrize(
    ("provider", "url", "asked", "sent"),
    [
        ("openai-api/lab", "http://node7:8000/v1", None, 20),
        ("openai-api/lab", "https://llm.example/v1", None, None),
        ("openai-api/lab", "https://llm.example/v1", 5, 5),
        ("vllm", "https://llm.example/v1", None, 20),
    ],
)
def test_the_catalogues_top_k_is_kept_from_hosted_services(provider, url, asked, sent):
    config = generation_config(f"{provider}/openai/gpt-oss-20b", "native", GenerateConfig(top_k=asked), url)
    assert config.extra_body.get("top_k") == sent


@pytest.mark.parametrize(
    ("model", "script", "trace"),
    [
        ("google/gemini-3-pro-preview", mocks.gemini, "a summary of the reasoning"),
        ("anthropic/claude-opus-4-6", mocks.claude, "a summary of the reasoning"),
        ("openai/gpt-5", mocks.openai_responses, "a summary of the reasoning"),
        ("deepseek/deepseek-v4-pro", mocks.deepseek, "reasoning"),
    ],
)
def test_the_check_passes_and_names_the_kind_of_trace(api, model, script, trace):
    api(script)
    result = face_eval("check", model, "--reasoning-effort", "low", "-T", "channels=tool,live")
    assert result.status == 0, result.text
    assert f"ok    tool: {trace} comes back apart from the answer" in result.text


@pytest.mark.parametrize(
    ("model", "script", "cause"),
    [
        (OLDER_CLAUDE, mocks.claude, "the model stops thinking after a tool call that it did not make"),
        ("openrouter/google/gemini-3-pro", mocks.refuses_prefills, "the provider refuses a tool call"),
        (
            "google/gemini-3-pro-preview",
            partial(mocks.gemini, signatures=["b3du"]),
            "the provider refuses a tool call",
        ),
    ],
)
def test_the_check_blames_the_prefilled_call_and_offers_channels_that_pass(api, model, script, cause):
    api(script)
    result = face_eval("check", model, "--reasoning-effort", "high")
    assert result.status == 1
    assert f"FAIL  tool: {cause}" in result.text
    assert "channels=user,user_retrieved" in result.text
    assert "channels=user,live" in result.text
    assert "your key" not in result.text
    assert "--reasoning-parser" not in result.text
    offered = face_eval("check", model, "--reasoning-effort", "high", "-T", "channels=user_retrieved,live")
    assert offered.status == 0, offered.text


def test_claude_with_no_effort_is_told_to_set_one(api):
    api(mocks.claude)
    result = face_eval("check", OLDER_CLAUDE)
    assert result.status == 1
    assert "Pass --reasoning-effort" in result.text
    assert "did not make itself" not in result.text
