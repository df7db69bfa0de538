"""How a reply ended. Inspect calls `abort`, `error` and no reason at all by one name, `unknown`."""

from dataclasses import dataclass
from typing import Any, Literal

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import ModelOutput

Ending = Literal["done", "cut_off", "bad_call", "broken_off"]

# Servers' own words, beyond those that Inspect knows. Any other means that the reply was broken off.
_ENDINGS: dict[str, Ending] = {
    **dict.fromkeys(("stop", "stop_sequence", "end", "end_turn", "eos", "eos_token", "normal"), "done"),
    **dict.fromkeys(("complete", "completed", "tool_call", "tool_calls", "tool_use"), "done"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens", "repetition"), "cut_off"),
    **dict.fromkeys(("malformed_function_call", "unexpected_tool_call", "malformed_tool_use"), "bad_call"),
}
# Providers whose replies come from a server, which normally gives a reason.
_SERVED = {
    *("anthropic", "azureai", "bedrock", "deepseek", "fireworks", "google", "grok", "groq", "mistral"),
    *("ollama", "openai", "openai-api", "openrouter", "sglang", "together", "vllm"),
}
NOT_LOGGED = "not logged"
_ATTACHMENT = "attachment://"


@dataclass(frozen=True)
class Received:
    """What Inspect's output leaves out of a server's response."""

    finish_reason: str | None = None
    text: str | None = None  # before Inspect took a think block out of it

    @staticmethod
    def of(event: ModelEvent | None, earlier: "Received | None" = None) -> "Received":
        """Inspect keeps a sample's first five responses. For a later one, `earlier` shows what to expect."""
        if event is None:
            return Received()
        response = event.call.response if event.call else None
        if not isinstance(response, dict):
            gives_reasons = earlier.finish_reason if earlier else event.model.partition("/")[0] in _SERVED
            return Received(NOT_LOGGED if gives_reasons else None)
        choice = _first_choice(response)
        reasons = (choice.get(key) for key in ("finish_reason", "finishReason", "stop_reason", "stopReason"))
        reason = next((reason for reason in reasons if reason and isinstance(reason, str)), None)
        message = choice.get("message")
        return Received(reason, _whole_text(message.get("content")) if isinstance(message, dict) else None)


def ending_of(output: ModelOutput, finish_reason: str | None, max_tokens: int | None) -> Ending:
    """With no reason given, as by `hf/`, only the count of tokens can show that a reply is not whole."""
    unknown = output.stop_reason == "unknown"
    if output.stop_reason == "max_tokens":
        return "cut_off"
    if max_tokens and output.usage:
        # A reply that stopped past the limit was not bound by it: some providers leave reasoning out.
        tokens = output.usage.output_tokens
        if tokens == max_tokens or (unknown and tokens > max_tokens):
            return "cut_off"
    return _ENDINGS.get(finish_reason.lower(), "broken_off") if unknown and finish_reason else "done"


def _whole_text(content: object) -> str | None:
    """Inspect puts a reference in the place of a long string."""
    if not isinstance(content, str):
        return None
    if content.startswith(_ATTACHMENT):
        return transcript().attachments.get(content.removeprefix(_ATTACHMENT))
    return content


def _first_choice(response: dict[str, Any]) -> dict[str, Any]:
    choices = response.get("choices") or response.get("candidates")
    return choices[0] if isinstance(choices, list) and isinstance(choices[0], dict) else response
