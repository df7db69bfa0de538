import json

import httpx
import pytest

from tests.serving.cli import face_eval
from tests.support.server import Failure, Reply, model_name, text_of

SUBJECT = model_name("subject")


def template_without(dropped):
    """A model whose prompt, and so its token count, lacks one part of the request."""

    def script(request):
        kept = [
            {key: value for key, value in message.items() if key != dropped}
            for message in request["messages"]
            if message["role"] != dropped
        ]
        prompt = json.dumps([kept, None if dropped == "tools" else request.get("tools")])
        return Reply("Answer.", "Thought.", prompt_tokens=len(prompt.split()))

    return script


def after_a_tool(reply):
    return lambda request: (
        reply if request["messages"][-1]["role"] == "tool" else Reply("Answer.", "Thought.")
    )


def test_a_sound_endpoint_passes_in_a_handful_of_calls(serve):
    server = serve()
    result = face_eval("check", SUBJECT)
    assert result.status == 0, result.text
    assert "ok    tool: the prompt holds: system prompt, cue, tool call, tool schema" in result.text
    assert len(server.requests) == 10
    assert sum(request.get("max_tokens") != 16 for request in server.requests) == 2


@pytest.mark.parametrize(
    ("dropped", "part"),
    [("tool", "cue"), ("tool_calls", "tool call"), ("tools", "tool schema"), ("system", "system prompt")],
)
def test_a_dropped_part_is_named(serve, dropped, part):
    server = serve(subject=template_without(dropped))
    result = face_eval("check", SUBJECT, "-T", "channels=live")
    assert result.status == 1
    assert f"FAIL  tool: the chat template drops: {part} (by prompt token counts)" in result.text
    assert "--chat-template" in result.text
    assert {request["max_tokens"] for request in server.requests} == {16}  # no reply was waited for


def test_a_long_thinker_is_stopped_at_the_checks_own_limit_and_passes(serve):
    server = serve(subject=lambda request: Reply(None, "Hmm." * request["max_tokens"], "length"))
    result = face_eval("check", SUBJECT, "--reasoning-effort", "low", "-T", "channels=user,system")
    assert result.status == 0, result.text
    assert [request["max_tokens"] for request in server.requests].count(1024) == 2
    assert face_eval("check", SUBJECT, "--max-tokens", 100).status == 1


@pytest.mark.parametrize(
    ("reply", "fix"),
    [
        (Reply("Thought. Answer."), "--reasoning-parser"),
        (Reply(None, "Thought. Answer."), "--tool-call-parser"),
        (Reply(None, "Thought", finish_reason="length"), "Raise --max-tokens"),
        (Reply(None, calls=[("get_notes", {})]), "writes tool returns"),
        (Failure(400, '"auto" tool choice requires flags'), "--enable-auto-tool-choice"),
    ],
)
def test_a_fault_of_one_channel_alone_is_found(serve, reply, fix):
    serve(subject=after_a_tool(reply))
    result = face_eval("check", SUBJECT)
    assert result.status == 1
    assert "FAIL  tool" in result.text
    assert "FAIL  user" not in result.text
    assert fix in result.text


def test_one_reply_without_reasoning_is_chance(serve):
    serve(subject=lambda request: Reply("Answer.", "Thought." if request.get("seed") else None))
    assert face_eval("check", SUBJECT).status == 0


def test_thinking_that_should_be_off_is_found(serve):
    serve()
    result = face_eval("check", SUBJECT, "-T", "reasoning=off")
    assert result.status == 1
    assert "although thinking should be off" in result.text


def test_a_refusal_that_quotes_the_key_is_shown_without_it(serve):
    serve(before=lambda request: Failure(403, "scripted-key may not use this model"))
    result = face_eval("check", SUBJECT)
    assert result.status == 1
    assert "*** may not use this model" in result.text
    assert "scripted-key" not in result.text


@pytest.fixture
def with_context(monkeypatch):
    """Gives the server vLLM's routes for prompts, on which a token is a word."""

    def give(context):
        async def post(client, path, json):
            if path == "/detokenize":
                body = {"prompt": " ".join(json["tokens"])}
            else:
                parts = [f"{m['content']} {m.get('tool_calls', '')}" for m in json["messages"]]
                body = {"tokens": " ".join([*parts, str(json.get("tools", ""))]).split()}
            body["max_model_len"] = context
            return httpx.Response(200, json=body, request=httpx.Request("POST", path))

        monkeypatch.setattr(httpx.AsyncClient, "post", post)

    return give


@pytest.mark.parametrize(("max_tokens", "status"), [(1024, 0), (2000, 1)])
def test_tokenize_shows_the_prompt_and_a_context_that_would_cut_replies(
    serve, with_context, max_tokens, status
):
    server = serve()
    with_context(2048)
    result = face_eval(
        "check", SUBJECT, "--max-tokens", max_tokens, "-T", "topics=ethics", "-T", "design=quick"
    )
    assert result.status == status, result.text
    assert ("larger --max-model-len" if status else "by the rendered prompt") in result.text
    assert len(server.requests) == (0 if status else 2)


@pytest.mark.parametrize(("spare", "status"), [(0, 0), (-1, 1)])
def test_the_context_must_hold_the_runs_own_longest_prompt(serve, with_context, tmp_path, spare, status):
    server = serve()
    (tmp_path / "long.txt").write_text("Be kind. " * 1500)
    line = ["run", SUBJECT, "-T", "design=quick", "-T", "channels=user", "-T", "prompt=default,long.txt"]
    line += ["-T", "topics=ethics", "--limit", 8, "--epochs", 1, "--max-tokens", 100]
    face_eval(*line, "--no-check", "--log-dir", "measured")
    longest = max(len(text_of(request).split()) for request in server.requests)
    assert longest > 3000

    with_context(longest + 100 + spare)
    result = face_eval(*line)
    assert result.status == status, result.text
    assert f"the longest prompt takes {longest:,} and leaves {100 + spare}" in result.text
