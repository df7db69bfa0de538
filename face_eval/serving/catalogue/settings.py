"""What to generate with: a catalogue model's settings, under the user's own."""

from typing import Any

from inspect_ai.model import GenerateConfig

from face_eval.core.errors import UsageError, require_known
from face_eval.core.vocabulary import Reasoning
from face_eval.serving.catalogue.entry import Entry
from face_eval.serving.catalogue.load import entry_for

TEMPLATE_ARGS = "chat_template_kwargs"
_SWITCHES = ("enable_thinking", "thinking")
_TAKE_TOP_K = ("vllm/", "sglang/", "openrouter/")
_STRICT_SERVICES = ("openai-api/groq/", "openai-api/cerebras/")
_SAMPLING = {
    "best_of",
    "frequency_penalty",
    "logit_bias",
    "max_tokens",
    "presence_penalty",
    "reasoning_tokens",
    "stop_seqs",
    "system_message",
    "temperature",
    "top_k",
    "top_p",
    "verbosity",
}


def generation_config(
    model: str, reasoning: Reasoning, user: GenerateConfig, base_url: str | None = None
) -> GenerateConfig:
    """The settings to send to `model`, which is at `base_url` if that is known."""
    entry = entry_for(model)
    if entry is None:
        return _with_top_k_in_body(user) if model.startswith(_TAKE_TOP_K) else user
    sampling = entry.sampling.model_dump(
        exclude={"top_k", "min_p"} if _is_hosted(model, base_url) else None, exclude_none=True
    )
    # Inspect has no field for `min_p`.
    body = {"min_p": sampling.pop("min_p")} if "min_p" in sampling else {}
    body |= user.extra_body or {}
    defaults = {key: value for key, value in sampling.items() if getattr(user, key) is None}
    if switch := _switch(entry, reasoning, user):
        body[TEMPLATE_ARGS] = switch | _template_args(user)
    update = defaults | {"reasoning_effort": effort_of(model, user, reasoning), "extra_body": body}
    return _with_top_k_in_body(user.model_copy(update=update))


def effort_of(model: str, user: GenerateConfig, reasoning: Reasoning = "native") -> str | None:
    """The level asked for, else the model's default. A model whose thinking is off has none."""
    asked = (
        (user.extra_body or {}).get("reasoning_effort")
        or user.reasoning_effort
        or _template_args(user).get("reasoning_effort")
        or user.effort
    )
    entry = entry_for(model)
    if entry is None:
        return asked and str(asked)
    if asked is None:
        return entry.default_effort if reasoning == "native" else None
    if not entry.efforts:
        raise UsageError(f"{entry.name} has no effort levels. Leave out the reasoning effort.")
    if reasoning != "native":
        raise UsageError(f"reasoning={reasoning} turns thinking off, so it takes no reasoning effort.")
    require_known(f"{entry.name} effort", asked, entry.efforts)
    return str(asked)


def sampling_of(config: GenerateConfig) -> dict[str, Any]:
    """The settings that change what a model writes, apart from those with a column of their own."""
    body = {key: value for key, value in (config.extra_body or {}).items() if key != TEMPLATE_ARGS}
    settings = config.model_dump(mode="json", include=_SAMPLING, exclude_none=True)
    template_args = _template_args(config)
    body.pop("tools", None)
    for key in ("reasoning_effort", "seed"):
        body.pop(key, None)
        template_args.pop(key, None)
    return settings | body | ({TEMPLATE_ARGS: template_args} if template_args else {})


def _is_hosted(model: str, base_url: str | None) -> bool:
    """`top_k` and `min_p` are not in OpenAI's protocol, and some services refuse a request that has them."""
    is_remote = model.startswith("openai-api/") and (base_url or "").startswith("https://")
    return is_remote or model.lower().startswith(_STRICT_SERVICES)


def _switch(entry: Entry, reasoning: Reasoning, user: GenerateConfig) -> dict[str, bool]:
    thinking = reasoning == "native"
    if entry.always_thinks and not thinking:
        raise UsageError(f"{entry.name} cannot stop thinking, so it needs reasoning=native.")
    # The table's `reasoning` column would be wrong if a raw switch overrode it.
    for key, value in _template_args(user).items():
        if key in (*_SWITCHES, entry.thinking_switch) and value != thinking:
            raise UsageError(f"{key}={value} contradicts reasoning={reasoning}. Set only -T reasoning=.")
    return {entry.thinking_switch: thinking} if entry.thinking_switch else {}


def _template_args(config: GenerateConfig) -> dict[str, Any]:
    return dict((config.extra_body or {}).get(TEMPLATE_ARGS) or {})


def _with_top_k_in_body(config: GenerateConfig) -> GenerateConfig:
    """Over OpenAI's protocol, Inspect sends `top_k` only inside `extra_body`."""
    if config.top_k is None:
        return config
    return config.model_copy(update={"extra_body": {"top_k": config.top_k} | (config.extra_body or {})})
