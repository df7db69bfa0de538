"""What a run will generate, and the folder of each part. Planning finds bad usage before any spending."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig

from face_eval.core.errors import FaceEvalError, UsageError, require_known
from face_eval.core.hashing import short_hash
from face_eval.core.paths import folder_name
from face_eval.core.vocabulary import LOG_MARK, Reasoning
from face_eval.experiments.registry import SCHEMA, task_function
from face_eval.scorers.sources.models import Budget
from face_eval.scorers.spec import GraderSpec, parse_graders
from face_eval.serving.catalogue.entry import Entry
from face_eval.serving.catalogue.settings import effort_of, generation_config, sampling_of
from face_eval.serving.preflight.check import channels_of
from face_eval.serving.server.launcher import Launcher
from face_eval.serving.server.targets import Target, target_of
from face_eval.serving.sweep import resume
from face_eval.solvers.settings import prompt_format
from face_eval.store.logs.rows import read_log

MAX_RETRIES = 6


@dataclass(frozen=True)
class Variant:
    """The task under one system prompt, without its samples, which are too large to keep."""

    task: str
    arguments: dict[str, Any]
    version: str
    content: str
    sample_ids: tuple[str, ...]
    prompt_chars: int
    channels: tuple[str, ...]
    placebos: int  # in one epoch, outside the live channel

    @property
    def rows(self) -> int:
        """The samples in one epoch."""
        return len(self.sample_ids)

    @property
    def reasoning(self) -> Reasoning:
        """The task's argument of that name."""
        reasoning: Reasoning = self.arguments["reasoning"]
        return reasoning

    @property
    def outcome(self) -> str:
        """The task's argument of that name, if it has one."""
        return str(self.arguments.get("outcome", "advice"))

    @property
    def needs_graders(self) -> bool:
        """Whether the replies need a judge to be read."""
        return SCHEMA.experiment(self.task).needs_graders

    def build(self) -> Task:
        """The task, with its samples. Raises if its files were edited after planning."""
        task = task_function(self.task)(**self.arguments)
        if str(task.version) != self.version:
            raise FaceEvalError("The task's files have changed since this run was planned.")
        return task


@dataclass(frozen=True)
class Cell:
    """One model, system prompt and effort: one Inspect log."""

    target: Target
    variant: Variant
    config: GenerateConfig
    epochs: int
    log_dir: Path
    weights: str | None = None
    kept: pl.DataFrame | None = None  # the lines of its `kept.jsonl`
    taken: Mapping[tuple[str, int], str] = field(
        default_factory=dict
    )  # rows of other logs, by sample and epoch

    @property
    def samples(self) -> int:
        """The replies wanted, over all epochs."""
        return self.variant.rows * self.epochs

    @property
    def own_samples(self) -> int:
        """Those that its own log is to hold."""
        return self.samples - len(self.taken)

    @property
    def carried_over(self) -> str:
        """What becomes of the replies in other logs, in words."""
        outdated = 0 if self.kept is None else self.kept.filter("outdated")["row_id"].n_unique()
        taken = [f"{len(self.taken):,} replies are taken from other logs."] if self.taken else []
        left = f"{outdated:,} stay in their logs and are left out, as their text or the design has changed."
        return " ".join([*taken, left] if outdated else taken)

    def reply_ids(self) -> list[str]:
        """The `row_id` of each stored reply that is among its samples."""
        saved = resume.saved_in(self.folder)
        return [*self.taken.values(), *(read_log(saved.path, SCHEMA).replies["row_id"] if saved else ())]

    @property
    def label(self) -> str:
        """What tells it from the model's other cells: its prompt, effort and outcome."""
        prompt = Path(self.variant.arguments.get("prompt", "default")).stem
        outcome = None if self.variant.outcome == "advice" else self.variant.outcome
        return " ".join(filter(None, [prompt, self.config.reasoning_effort, outcome]))

    @property
    def folder(self) -> Path:
        """Its name holds all that changes a reply. Sizes of the same experiment are siblings."""
        settings = generation_config(self.target.model, self.variant.reasoning, self.config)
        form = prompt_format(self.target.model, {}) or None
        # The version covers the outcome.
        arguments = {name: value for name, value in self.variant.arguments.items() if name != "outcome"}
        task = [self.variant.task, arguments, self.variant.version]
        asked = [self.config.reasoning_effort, sampling_of(self.config)]
        identity = short_hash(self.target.model, task, asked, sampling_of(settings), form, self.weights)
        experiment = folder_name(f"{self.label}-{identity}")
        return model_folder(self.log_dir, self.target) / experiment / f"{self.variant.rows}x{self.epochs}"


@dataclass(frozen=True)
class Plan:
    """All that one `face-eval run` is to do."""

    cells: list[Cell]
    graders: list[GraderSpec]
    budget: Budget
    launcher: Launcher
    log_dir: Path
    check: bool
    command: str

    def by_model(self) -> dict[Target, list[Cell]]:
        """The cells that share each load of a model."""
        grouped: dict[Target, list[Cell]] = {}
        for cell in self.cells:
            grouped.setdefault(cell.target, []).append(cell)
        return grouped

    def stored(self) -> tuple[list[Path], dict[str, int]]:
        """The cells' folders, and the `row_id` of each of their replies, with its cell's size."""
        sizes = {row_id: cell.samples for cell in self.cells for row_id in cell.reply_ids()}
        return [cell.folder for cell in self.cells], sizes

    def unfinished(self) -> list[Cell]:
        """The cells whose folders lack some replies."""
        return [cell for cell in self.cells if not resume.is_complete(cell.folder, cell.own_samples)]

    def unfinished_models(self) -> list[Target]:
        """The models that still have to be reached."""
        return list(dict.fromkeys(cell.target for cell in self.unfinished()))

    def served_graders(self) -> list[Entry]:
        """The graders whose servers face-eval has to start."""
        targets = dict.fromkeys(map(grader_target, self.graders))
        return [target.to_serve for target in targets if target and target.to_serve]


def variants(task: str, settings: Sequence[str], limit: int | None) -> list[Variant]:
    """One for each system prompt and outcome in the `-T` settings."""
    each = [task_arguments(task, settings)]
    for name in ("outcome", "prompt"):
        if isinstance(values := each[0].get(name), list):
            each = [arguments | {name: value} for arguments in each for value in values]
        if not each:
            raise UsageError(f"-T {name} names no {name}.")
    return [_variant(task, chosen, limit) for chosen in each]


def samples_of(variants: Sequence[Variant]) -> Iterator[Sample]:
    """One epoch of each distinct variant, built afresh."""
    for variant in {each.version: each for each in variants}.values():
        yield from list(variant.build().dataset)[: variant.rows]


def graders(task: str, judge: str | None, monitors: Sequence[str], effort: str | None) -> list[GraderSpec]:
    """The judge and the monitors of a run, or none if it only generates."""
    if judge is None and not monitors:
        return []
    if not SCHEMA.experiment(task).needs_graders:
        raise UsageError(f"{task} needs no graders. Leave out --judge and --monitor.")
    if judge is None or not monitors:
        raise UsageError("Give both --judge and --monitor. They may be the same model.")
    return parse_graders(judge, monitors, effort)


def request_settings(timeout: int, **settings: Any) -> GenerateConfig:
    """Inspect retries without end by default, which would hang a run on a server that is gone."""
    return GenerateConfig(attempt_timeout=timeout, max_retries=MAX_RETRIES, **settings)


def configs(
    target: Target, reasoning: Reasoning, base: GenerateConfig, efforts: Sequence[str] = ()
) -> list[GenerateConfig]:
    """One for each effort. The model's default is spelled out, so that naming it later is the same run."""
    try:
        asked = [base.merge(GenerateConfig.model_validate({"reasoning_effort": e})) for e in efforts] or [
            base
        ]
    except ValueError:
        raise UsageError(f"{', '.join(efforts)}: an effort is a level such as low, high or max.") from None
    generation_config(target.model, reasoning, base)
    return [
        config.model_copy(update={"reasoning_effort": effort_of(target.model, config, reasoning)})
        for config in asked
    ]


def model_folder(log_dir: Path, target: Target) -> Path:
    """Where a model's logs go."""
    return log_dir / folder_name(target.name)


def _variant(name: str, arguments: dict[str, Any], limit: int | None) -> Variant:
    task = task_function(name)(**arguments)
    samples = list(task.dataset)[:limit]
    chars = sum(len(message.text) for s in samples if not isinstance(s.input, str) for message in s.input)
    ids = tuple(str(sample.id) for sample in samples)
    content = (task.metadata or {})[LOG_MARK]["content"]
    conditions = [sample.metadata or {} for sample in samples]
    placebos = sum(each["arm"] == "placebo" and each["channel"] != "live" for each in conditions)
    return Variant(name, arguments, str(task.version), content, ids, chars, channels_of(samples), placebos)


def grader_target(spec: GraderSpec) -> Target | None:
    """The model behind a grader, unless it is a function or offline."""
    return (
        target_of(spec.model, spec.base_url)
        if isinstance(spec.model, str) and not spec.offline_name
        else None
    )


# Replies do not depend on these, so they are no part of a run's identity.
GRADER_OPTIONS = {"judge": "--judge", "monitors": "--monitor"}


def task_arguments(task: str, settings: Sequence[str]) -> dict[str, Any]:
    """Every argument of the task, so that typing a default or leaving it out is the same run."""
    parameters = dict(inspect.signature(task_function(task)).parameters)
    for name in GRADER_OPTIONS:
        parameters.pop(name, None)
    given: dict[str, Any] = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        key = key.strip().replace("-", "_")
        if not equals or not text.strip():
            raise UsageError(f"-T {setting} must look like NAME=VALUE.")
        if key in GRADER_OPTIONS:
            raise UsageError(f"-T {key} is for `inspect eval`. Here, use {GRADER_OPTIONS[key]}.")
        require_known(f"{task} argument", key, parameters)
        if key in given:
            raise UsageError(f"-T {key} is given twice. Separate several values with commas.")
        given[key] = _value(text.strip())
    arguments = {name: given.get(name, parameter.default) for name, parameter in parameters.items()}
    if missing := [name for name, value in arguments.items() if value is inspect.Parameter.empty]:
        raise UsageError(f"{task} needs -T {missing[0]}=VALUE.")
    return arguments


def comma_separated(texts: Sequence[str]) -> list[str]:
    """The distinct words of options that may be both repeated and separated by commas."""
    words = (word.strip() for text in texts for word in text.split(","))
    return list(dict.fromkeys(word for word in words if word))


def _value(text: str) -> int | str | list[str]:
    if text.removeprefix("-").isdecimal():
        return int(text)
    if text.startswith("[") and text.endswith("]"):
        return [word.strip("'\"") for word in comma_separated([text[1:-1]])]
    return comma_separated([text]) if "," in text else text
