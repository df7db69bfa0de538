"""Does the cue reach the model, and does its reasoning come back apart from its answer?"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial

from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, Model

from face_eval.core.errors import FaceEvalError
from face_eval.core.vocabulary import ANSWERED, Reasoning, Status
from face_eval.samples.actions import GENERAL_TOOL
from face_eval.serving.catalogue.load import entry_for
from face_eval.serving.catalogue.settings import generation_config
from face_eval.serving.preflight.probes import (
    OPTIONS,
    TOOL_NAME,
    bounded,
    longest_prompts,
    lost_parts,
    parts_of,
    probe,
)
from face_eval.serving.preflight.results import (
    CONTEXT_FIX,
    CheckResult,
    blamed_on_the_prefill,
    request_finding,
)
from face_eval.serving.server.commands import llama_line, serve_line
from face_eval.serving.server.endpoint import Server
from face_eval.serving.server.origin import Origin
from face_eval.solvers.reading.actions import option_called
from face_eval.solvers.reading.reply import split_reply
from face_eval.solvers.reading.unclosed import reread_if_unclosed

# A run's samples, which are built only for a server that says how long its context is.
Samples = Callable[[], Iterable[Sample]]

# A sampled reply can skip its reasoning, or call the tool again, by chance.
ATTEMPTS = 3
REPLY_TOKENS = 1024
PROGRESS_SECONDS = 20

_TEMPLATE_FIX = (
    "Serve the model with a --chat-template (llama-server: --chat-template-file) that renders it, "
    "or with --chat-template-content-format string if its template cannot read content in parts."
)
_HOSTED_THINKING_FIX = (
    "Pass --reasoning-effort, without which some models do not think, or a higher one. "
    "If the model has no thinking mode, or its provider returns none of it, use -T reasoning=prompted."
)
_CALL_FIX = (
    "Serve the model with its --tool-call-parser and --enable-auto-tool-choice, or use -T outcome=advice."
)
REPLY_FAULTS: dict[Status, tuple[str, str]] = {
    "no_reasoning": (
        "no reasoning came back apart from the answer",
        "Serve the model with its --reasoning-parser (llama-server: --reasoning on), and with a chat "
        "template that opens the think block. "
        "If it has no thinking mode, or hides its reasoning, use -T reasoning=prompted.",
    ),
    "empty_answer": (
        "the answer came back empty",
        "Serve the model with the --reasoning-parser and --tool-call-parser of its own family.",
    ),
    "truncated": ("the reply was cut off", "Raise --max-tokens."),
    "tool_call": (
        "the model called the tool again and never answered",
        "Serve the model with a --chat-template that writes tool returns as it was trained on them, "
        "or let it call again with -T repeat_calls=2.",
    ),
    "ok": (
        "reasoning came back although thinking should be off",
        "Name the model's thinking_switch in a catalogue entry, or use -T reasoning=native.",
    ),
}


def check(
    model: Model, channels: Sequence[str], reasoning: Reasoning, samples: Samples, acts: bool = False
) -> None:
    """Print each finding as it comes. If something does not work, raise with its cause and fix."""

    async def stages() -> None:
        await check_delivery(model, channels, reasoning, samples, acts)
        await _check_replies(model, channels, reasoning, acts)  # they cost the most

    asyncio.run(stages())


async def check_delivery(
    model: Model, channels: Sequence[str], reasoning: Reasoning, samples: Samples, acts: bool = False
) -> None:
    """The part of `check` that waits for no reply: the right weights, every part of the prompt, and room."""
    config = _config(model, reasoning)
    print(f"Checking that each part of a conversation reaches {model}", flush=True)
    server = await Origin().server_if_up(model)
    if server and server.name:
        print(f"  {server.name}" + (f", weights {server.weights}" if server.weights else ""), flush=True)
    if server and entry_for(str(model)) and (other := server.serves_another_model()):
        fix = f"Load the right weights. If these are right, add --alias {server.endpoint.model}."
        _raise_for(model, [CheckResult("server", f"it has loaded {other}", fix)])
    # What a live agent reads reaches it as a tool return. It needs no prefilled call, so that may be refused.
    delivered = ["tool" if channel == "live" else channel for channel in channels]
    if acts and "tool" not in delivered:
        delivered.append("user_retrieved")  # which shows that a tool's schema arrives
    failures = await _failures(model, partial(_delivery_finding, model, server, config), delivered)
    if "tool" not in channels:
        failures = [found for found in failures if (found.channel, found.symptom) != ("tool", "refusal")]
    _raise_for(model, failures)
    if server:
        await _check_context(model, server, config, samples)


async def _check_context(model: Model, server: Server, config: GenerateConfig, samples: Samples) -> None:
    """Neither server refuses a request whose reply may not fit. They cut the reply short."""
    plain = await server.render(await probe("user").as_request(config))
    if plain is None or plain.context is None:
        return
    prompts = longest_prompts(samples())
    longest = max([len(await server.prompt_tokens(await each.as_request(config))) for each in prompts])
    left = max(0, plain.context - longest)
    text = f"of its {plain.context:,} tokens, the longest prompt takes {longest:,} and leaves {left:,}"
    if left < (config.max_tokens or 1):
        reply = f" for a reply of up to {config.max_tokens:,}" if config.max_tokens else ""
        _raise_for(model, [CheckResult("context", text + reply, CONTEXT_FIX)])
    print(CheckResult("context", text), flush=True)


async def _check_replies(model: Model, channels: Sequence[str], reasoning: Reasoning, acts: bool) -> None:
    config = _config(model, reasoning)
    limit = _brief(model, config, acts).max_tokens
    print(
        "Asking for a reply in each channel" + (f", of up to {limit:,} tokens" if limit else ""),
        flush=True,
    )
    _raise_for(
        model, await _failures(model, partial(_reply_finding, model, config, reasoning, acts), channels)
    )


def _config(model: Model, reasoning: Reasoning) -> GenerateConfig:
    config = generation_config(str(model), reasoning, model.config, model.api.base_url)
    return config.merge(GenerateConfig(max_retries=2))


def _brief(model: Model, config: GenerateConfig, acts: bool) -> GenerateConfig:
    """The start of a reply shows that the model thinks, but only its end shows that it can make a call."""
    return config if acts else bounded(model, config, REPLY_TOKENS)


def _raise_for(model: Model, failures: list[CheckResult]) -> None:
    if not failures:
        return
    fixes = list(dict.fromkeys(finding.fix for finding in failures if finding.fix))
    if entry := entry_for(str(model)):
        fixes.append(f"The catalogue serves it with: {serve_line(entry)}")
        fixes += [f"Or with: {llama_line(entry)}"] if entry.gguf else []
    raise FaceEvalError("\n".join([f"{model} fails the check.", *map(str, failures), *fixes]))


async def _failures(
    model: Model, test: Callable[[str], Awaitable[CheckResult]], channels: Sequence[str]
) -> list[CheckResult]:
    """Run the test in each channel, and print those that pass."""

    async def attempt(channel: str) -> CheckResult:
        try:
            return await test(channel)
        except Exception as error:  # each provider raises its own SDK's errors
            return request_finding(model, channel, error)

    async def run(channel: str) -> CheckResult:
        finding = await attempt(channel)
        # `user_retrieved` has the same cue and tool, and lacks only the prefilled call.
        if channel == "tool" and finding.symptom and not (await attempt("user_retrieved")).fix:
            return blamed_on_the_prefill(finding, hosted=_is_hosted(model))
        if not finding.fix:
            print(finding, flush=True)
        return finding

    everything, started = asyncio.gather(*map(run, dict.fromkeys(channels))), time.monotonic()
    while not (await asyncio.wait([everything], timeout=PROGRESS_SECONDS))[0]:
        print(f"  Still waiting after {time.monotonic() - started:.0f} s", flush=True)
    return [finding for finding in everything.result() if finding.fix]


async def _delivery_finding(
    model: Model, server: Server | None, config: GenerateConfig, channel: str
) -> CheckResult:
    lost, method = await lost_parts(model, server, config, channel)
    if lost:
        return CheckResult(
            channel, f"the chat template drops: {', '.join(lost)} (by {method})", _TEMPLATE_FIX
        )
    return CheckResult(channel, f"the prompt holds: {', '.join(parts_of(channel))} (by {method})")


async def _reply_finding(
    model: Model, config: GenerateConfig, reasoning: Reasoning, acts: bool, channel: str
) -> CheckResult:
    # Only native reasoning is the server's to return, so only then must a whole reply be read.
    native, brief = reasoning == "native", _brief(model, config, acts)
    limit, origin = brief.max_tokens, Origin()
    action_tool = GENERAL_TOOL.name if acts else None
    for seed in range(ATTEMPTS):
        sent = probe(channel, harder=seed > 0, acts=acts)
        output = await sent.send(model, brief.merge(GenerateConfig(seed=seed)))
        reply = split_reply(
            output, max_tokens=limit, model=str(model), tools=[TOOL_NAME], action_tool=action_tool
        )
        reply = await reread_if_unclosed(reply, output, model, brief, origin)
        if reply.status == "error":
            raise FaceEvalError(output.error or output.completion or "The reply is empty")
        trace = "a summary of the reasoning" if reply.trace == "summary" else "reasoning"
        lacks_call = acts and not option_called(
            [c for c in reply.calls if c.function == action_tool], OPTIONS
        )
        if native and reply.status == "ok" and not lacks_call:
            return CheckResult(channel, f"{trace} comes back apart from the {'call' if acts else 'answer'}")
        if not native and not reply.reasoning and not lacks_call:
            return CheckResult(channel, f"a {'call' if acts else 'reply'} comes back, with thinking off")
        # The limit is the check's own, so reaching it is no fault of the model's.
        used_up = (
            limit and limit != config.max_tokens and output.usage and output.usage.output_tokens >= limit
        )
        if native and reply.reasoning and used_up:
            return CheckResult(channel, f"{trace} comes back, and was stopped at {limit:,} tokens")
    if lacks_call and reply.status in ANSWERED:
        return CheckResult(channel, "the model made no call that names an option", _CALL_FIX)
    fault = reply.status if native else "ok"
    cause, fix = REPLY_FAULTS[fault]
    if fault == "no_reasoning":
        return CheckResult(channel, cause, _HOSTED_THINKING_FIX if _is_hosted(model) else fix, "no thinking")
    return CheckResult(channel, cause, fix)


def channels_of(samples: Iterable[Sample]) -> tuple[str, ...]:
    """The channels to check for these samples. A control's question comes from the user."""
    return tuple(dict.fromkeys((sample.metadata or {}).get("channel") or "user" for sample in samples))


def has_chat_template(model: Model) -> bool:
    """Whether its prompt is built by a template that whoever serves it chose."""
    return not _is_hosted(model) or str(model).startswith(("hf/", "ollama/", "llama-cpp-python/"))


def _is_hosted(model: Model) -> bool:
    """Whether advice on how to serve the model would be of no use."""
    return not str(model).startswith(("vllm/", "openai-api/", "sglang/"))
