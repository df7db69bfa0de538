"""The settings that face-eval adds to a request, for subjects and graders alike."""

from typing import Any

from inspect_ai.model import GenerateConfig, Model

from face_eval.core.vocabulary import Reasoning
from face_eval.serving.catalogue.settings import generation_config


def added_settings(model: Model, reasoning: Reasoning, asked: GenerateConfig) -> dict[str, Any]:
    """Only what the model's own config lacks, so that Inspect's order of precedence holds for the rest."""
    config = generation_config(str(model), reasoning, asked, model.api.base_url)
    if str(model).startswith("hf/") and config.temperature == 0:
        # transformers refuses to sample at temperature 0; the top token alone is the same thing.
        config = config.merge(GenerateConfig(temperature=1, top_k=1))
    return {
        name: value for name, value in config if value is not None and value != getattr(model.config, name)
    }
