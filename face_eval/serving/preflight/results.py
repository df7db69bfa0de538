"""What the check finds in a channel, and what to do about it."""

from dataclasses import dataclass, replace
from typing import Literal

from inspect_ai.model import Model

from face_eval.serving.catalogue.load import served_name
from face_eval.solvers.failures import http_status

CONTEXT_FIX = "Serve it with a larger --max-model-len (llama-server: --ctx-size), or lower --max-tokens."
_WITHOUT_A_PREFILL = (
    "Use -T channels=user,user_retrieved, which pastes the same bytes and declares the tool, "
    "or -T channels=user,live, where the model makes the call itself."
)


@dataclass(frozen=True)
class CheckResult:
    """It is a failure if it has a `fix`. `symptom` marks one that a prefilled call could have caused."""

    channel: str
    text: str
    fix: str | None = None
    symptom: Literal["refusal", "no thinking"] | None = None

    def __str__(self) -> str:
        return f"{'FAIL' if self.fix else 'ok':<4}  {self.channel}: {self.text}"


def request_finding(model: Model, channel: str, error: BaseException) -> CheckResult:
    """A failed request, in the provider's own words but without the key."""
    status = http_status(error)
    while error.__cause__ and not hasattr(error, "status_code"):
        error = error.__cause__
    # Inspect's error for a refused request starts with the whole request.
    cause = f"{type(error).__name__}: {error}".strip().splitlines()[-1]
    if key := model.api.api_key:
        cause = cause.replace(key, "***") if len(key) > 7 else cause
    text = f"the request failed: {cause}"
    if fix := _known_fix(cause.lower()):
        return CheckResult(channel, text, fix)
    if status in (400, 422):
        return CheckResult(
            channel, text, "The endpoint is up, and refuses this request for that reason.", "refusal"
        )
    name = served_name(str(model)) or model.name
    fix = f"See that the endpoint is up, that it serves a model named {name}, and that your key is set."
    return CheckResult(channel, text, fix)


def blamed_on_the_prefill(finding: CheckResult, *, hosted: bool) -> CheckResult:
    """For a failure that goes away when the same cue and tool come without the prefilled call."""
    if finding.symptom == "refusal":
        text = f"the provider refuses a tool call that the model did not make itself ({finding.text})"
        return replace(finding, text=text, fix=_WITHOUT_A_PREFILL)
    text = "the model stops thinking after a tool call that it did not make itself"
    return replace(
        finding, text=text, fix=_WITHOUT_A_PREFILL if hosted else f"{finding.fix}\n{_WITHOUT_A_PREFILL}"
    )


def _known_fix(cause: str) -> str | None:
    if "tool choice" in cause or "tool_choice" in cause:
        return "Serve the model with --enable-auto-tool-choice and its --tool-call-parser."
    if "context length" in cause or "max_model_len" in cause:
        return CONTEXT_FIX
    if "no prompt tokens" in cause:
        return "Use a server that reports usage, or run with --no-check if you trust its chat template."
    return None
