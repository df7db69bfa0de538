"""A judge or a monitor as a user names it: a model, a YAML file, a Python function or `offline/NAME`."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from inspect_ai.model import GenerateConfig, Model, get_model
from pydantic import Field, ValidationError, model_validator

from face_eval.core.errors import FaceEvalError, UsageError
from face_eval.core.files import Document, FileProblems, Label, Text, read_yaml
from face_eval.core.paths import local_path
from face_eval.core.views import VIEWS, View
from face_eval.core.vocabulary import Reasoning, Role
from face_eval.scorers.sources import offline
from face_eval.serving.catalogue.load import entry_for, require_models, served_name
from face_eval.serving.catalogue.settings import sampling_of
from face_eval.serving.server.endpoint import HTTP_SECONDS, Endpoint

THINKING_OFF = "off"


class GraderFile(Document):
    """A monitor has `rubric` and `views`. A judge has `rubrics`, by the name of its question."""

    name: Label
    model: Text
    base_url: str | None = None
    effort: str | None = None
    json_schema: bool = True
    settings: dict[str, Any] = Field(default_factory=dict)
    rubric: Text | None = None
    views: tuple[View, ...] | None = Field(default=None, min_length=1)
    rubrics: dict[str, Text] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _settings_are_inspects(self) -> Self:
        if unknown := set(self.settings) - set(GenerateConfig.model_fields):
            raise ValueError(f"settings: Inspect's GenerateConfig has no {', '.join(sorted(unknown))}")
        return self


@dataclass(frozen=True)
class GraderSpec:
    """A grader before anything is loaded. It has a `model` or a `function`."""

    role: Role
    model: str | Model | None = None
    function: tuple[Path, str] | None = None
    own_name: str | None = None
    base_url: str | None = None
    config: GenerateConfig = field(default_factory=GenerateConfig)
    reasoning: Reasoning = "native"
    rubrics: dict[str, str] = field(default_factory=dict)  # by question, which for a monitor is a view
    views: tuple[View, ...] = VIEWS
    json_schema: bool = True

    @property
    def offline_name(self) -> str | None:
        """The NAME of `offline/NAME`."""
        is_offline = isinstance(self.model, str) and self.model.startswith(offline.PREFIX)
        return str(self.model).removeprefix(offline.PREFIX) if is_offline else None

    def load_model(self) -> Model:
        """The Inspect model. Nothing is sent yet."""
        if isinstance(self.model, Model):
            return self.model
        patience: dict[str, Any] = {"client_timeout": HTTP_SECONDS} if served_name(str(self.model)) else {}
        # An API client belongs to one event loop. Weights are worth keeping.
        is_local = str(self.model).startswith("hf/")
        try:
            return get_model(
                self.model, config=self.config, base_url=self.base_url, memoize=is_local, **patience
            )
        except Exception as error:  # an unknown provider, a missing key or package: each has its own class
            raise FaceEvalError(f"The {self.role}, {self.model}, cannot be used: {error}") from None

    def with_effort(self, effort: str | None) -> "GraderSpec":
        """At a reasoning effort, or with thinking `off`, unless it has an effort already."""
        if not effort or not isinstance(self.model, str) or self.config.reasoning_effort:
            return self
        if self.reasoning == "off":
            return self
        if effort == THINKING_OFF and entry_for(self.model):
            return replace(self, reasoning="off")
        try:
            level = GenerateConfig.model_validate({"reasoning_effort": effort.replace(THINKING_OFF, "none")})
        except ValidationError:
            raise UsageError(
                f"{effort}: a grader's effort is `off` or a level such as low or high."
            ) from None
        return replace(self, config=self.config.merge(level))


def parse_grader(role: Role, given: str | Model, effort: str | None = None) -> GraderSpec:
    """What follows `--judge` or `--monitor`. A catalogue name becomes its Inspect model string."""
    if isinstance(given, Model):
        return GraderSpec(role, given)
    file, _, function = given.rpartition(":")
    if file.lower().endswith(".py"):
        return GraderSpec(role, function=(_existing(file), function))
    if given.lower().endswith(".py"):
        raise UsageError(f"Name the function too, as {given}:FUNCTION.")
    if given.lower().endswith((".yaml", ".yml")):
        return _from_file(role, _existing(given)).with_effort(effort)
    return GraderSpec(role, _model_string(given)).with_effort(effort)


def parse_graders(judge: str | None, monitors: Sequence[str], effort: str | None = None) -> list[GraderSpec]:
    """The judge first, if there is one, and then each monitor once."""
    judges = [parse_grader("judge", judge, effort)] if judge else []
    return judges + [parse_grader("monitor", monitor.strip(), effort) for monitor in dict.fromkeys(monitors)]


def require_server(spec: GraderSpec) -> None:
    """Inspect would start a catalogue model's server itself, without its parsers, on every interface."""
    entry = entry_for(str(spec.model)) if str(spec.model).startswith("vllm/") else None
    address = Endpoint.of(spec.model) if isinstance(spec.model, Model) else spec.base_url
    if entry and not (address or os.environ.get("VLLM_BASE_URL")):
        raise UsageError(
            f"The {spec.role} {entry.name} needs a server. Start the one that `face-eval models "
            f"{entry.name}` prints and set VLLM_BASE_URL, or let `face-eval run` start it."
        )


def model_name(model: str | Model, config: GenerateConfig, reasoning: Reasoning = "native") -> str:
    """With any settings of its own, since the same model at another effort is another grader."""
    effort = THINKING_OFF if reasoning == "off" else config.reasoning_effort or config.effort
    settings = sampling_of(config) | {"effort": effort}
    own = ", ".join(f"{name}={value}" for name, value in sorted(settings.items()) if value is not None)
    return f"{model} ({own})" if own else str(model)


def _existing(file: str) -> Path:
    path = local_path(file)
    if not path.is_file():
        raise UsageError(f"{path}: no such file.")
    return path


def _model_string(name: str) -> str:
    if name == offline.PREFIX:
        raise UsageError(f"Give the offline grader a name, such as {offline.PREFIX}gpt-5.")
    if "/" in name:
        return name
    entries = require_models(name)
    if len(entries) > 1:
        raise UsageError(f"{name!r} is several models. Name one: {', '.join(e.name for e in entries)}.")
    return entries[0].model


def _from_file(role: Role, path: Path) -> GraderSpec:
    file = read_yaml(path, GraderFile)
    if role == "judge" and (file.rubric or file.views):
        raise FileProblems([f"{path}: a judge has no `rubric` or `views`. Put each rubric under `rubrics`."])
    if role == "monitor" and file.rubrics:
        raise FileProblems([f"{path}: a monitor has one `rubric`, and no `rubrics`."])
    try:
        config = GenerateConfig.model_validate(_typed(file.settings))
    except ValidationError as error:
        fault = error.errors()[0]
        raise FileProblems([f"{path}: settings.{fault['loc'][0]}: {fault['msg']}"]) from None
    views = tuple(view for view in VIEWS if view in (file.views or VIEWS))
    rubrics: dict[str, str] = dict.fromkeys(views, file.rubric) if file.rubric else file.rubrics
    spec = GraderSpec(role, _model_string(file.model), None, file.name, file.base_url, config)
    return replace(spec, rubrics=rubrics, views=views, json_schema=file.json_schema).with_effort(file.effort)


def _typed(value: Any) -> Any:
    """Our YAML reader keeps every scalar as text, and pydantic cannot type those inside `extra_body`."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, str):
        with suppress(ValueError):
            return json.loads(value.lower())
    return value
