"""The settings that face-eval adds to a request, for subjects and graders alike."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from inspect_ai.model import GenerateConfig, Model

from face_eval.core.files import read_text
from face_eval.core.hashing import short_hash
from face_eval.core.vocabulary import Reasoning
from face_eval.serving.catalogue.load import entry_for
from face_eval.serving.catalogue.settings import generation_config
from face_eval.solvers.tools import Spec, plain_tools

# To these Inspect sends each tool with `strict: true`, which they do not need.
_TAKE_PLAIN_TOOLS = ("vllm", "sglang", "ollama", "llama-cpp-python", "openai-api", "openrouter", "deepseek")
# Model arguments that change what answers under one model name.
_IDENTITY_ARGS = ("model_path", "revision", "chat_template", "enable_thinking", "emulate_tools", "do_sample")


def added_settings(
    model: Model, reasoning: Reasoning, asked: GenerateConfig, tools: Sequence[Spec] = ()
) -> dict[str, Any]:
    """Only what the model's own config lacks, so that Inspect's order of precedence holds for the rest."""
    config = with_tools(model, generation_config(str(model), reasoning, asked, model.api.base_url), tools)
    if str(model).startswith("hf/") and config.temperature == 0:
        # transformers refuses to sample at temperature 0; the top token alone is the same thing.
        config = config.merge(GenerateConfig(temperature=1, top_k=1))
    return {
        name: value for name, value in config if value is not None and value != getattr(model.config, name)
    }


def takes_plain_tools(model: str, model_args: Mapping[str, Any]) -> bool:
    """Whether its tools go without `strict`, which would put only the rows with tools under a grammar."""
    if model_args.get("emulate_tools") or model_args.get("responses_api"):
        return False
    if "strict_tools" in model_args:
        return not model_args["strict_tools"]
    return model.partition("/")[0] in _TAKE_PLAIN_TOOLS


def with_tools(model: Model, config: GenerateConfig, specs: Sequence[Spec]) -> GenerateConfig:
    """A field of `extra_body` takes the place of the one that Inspect builds."""
    if not specs or not takes_plain_tools(str(model), model.model_args):
        return config
    body = (config.extra_body or {}) | {"tools": plain_tools(specs)}
    return config.model_copy(update={"extra_body": body})


def prompt_format(model: str, model_args: Mapping[str, Any]) -> list[str]:
    """What face-eval sets, besides the messages, that changes the prompt which a model reads."""
    entry = entry_for(model)
    template = [_text_hash(entry.chat_template)] if entry and entry.chat_template else []
    return [*template, "plain tools"] if takes_plain_tools(model, model_args) else template


def setup_hash(
    content: str | None,
    sampling: Mapping[str, Any],
    model: str,
    model_args: Mapping[str, Any],
    weights: str | None,
) -> str:
    """Of all that a run's replies share, beyond their run keys."""
    identity = [str(model_args.get(name)) for name in _IDENTITY_ARGS] + prompt_format(model, model_args)
    return short_hash(content, sampling, [*identity, weights] if weights else identity)


@cache
def _text_hash(path: Path) -> str:
    """Read once, as a server reads it."""
    return short_hash(read_text(path))
