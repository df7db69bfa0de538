"""Which stored replies a cell takes in: those that were sent what its task would send today."""

import json
import logging
import os
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl
from inspect_ai.log import EvalSpec
from inspect_ai.model import GenerateConfig

from face_eval.core.errors import FaceEvalError
from face_eval.experiments.registry import SCHEMA, task_function
from face_eval.samples.prompts import system_prompt
from face_eval.samples.sent import sent_hash
from face_eval.serving.catalogue.settings import generation_config, sampling_of
from face_eval.serving.sweep.plan import GRADER_OPTIONS, Cell, Variant
from face_eval.solvers.settings import setup_hash
from face_eval.store.logs.find import GRADES_DIR, logs_in, own_path
from face_eval.store.logs.header import read_header
from face_eval.store.logs.kept import kept_lines, restated
from face_eval.store.logs.replies import read_replies
from face_eval.store.logs.rows import read_log

logger = logging.getLogger(__name__)

# The task arguments that say where the content is. The others choose among its rows.
_FILES = ("scenarios", "artifact_dir", "questions", "hint_dir")
_PLACE = ("item", "channel", "explicitness")


class _Row(NamedTuple):
    """A sample as a task builds it today, with the size of its prompt and the names in its metadata."""

    sent: str
    messages: int
    names: tuple[str, ...]
    placebo: tuple[str, ...] | None  # a placebo's item, channel and explicitness
    cue_type: str | None


def with_stored(cells: list[Cell]) -> list[Cell]:
    """The cells, each with what the folder of logs already holds for it. Nothing is written."""
    log_dir = cells[0].log_dir
    specs, kept = dict(_specs(log_dir)), kept_lines([log_dir])
    return [_with_stored(cell, specs, kept) for cell in cells]


def _specs(log_dir: Path) -> Iterator[tuple[Path, EvalSpec]]:
    for log in logs_in(log_dir):
        try:
            if GRADES_DIR not in log.relative_to(log_dir).parts:
                yield own_path(log), read_header(log).eval
        except FaceEvalError as error:  # one model's damaged log must not stop the others
            logger.warning(str(error))


def _with_stored(cell: Cell, specs: dict[Path, EvalSpec], kept: pl.DataFrame) -> Cell:
    variant, folder = cell.variant, cell.folder.resolve()
    found = [
        _checked(variant, log, spec, restated(replies, kept), is_own=log.parent == folder)
        for log, spec in specs.items()
        if (spec.model, spec.dataset.name) == (cell.target.model, variant.task)
        and (replies := _made_alike(cell, log, spec)).height
    ]
    if not found:
        return cell
    rows = pl.concat(found).sort("written")
    rows = rows.with_columns(is_current=pl.col("is_current") & ~_is_reassigned(variant))
    # Content that has no reply in common with today's is another study, and stays a run of its own.
    rows = rows.filter(pl.col("is_current").any().over("content") | pl.col("outdated"))
    if rows.is_empty():
        return cell
    answered = rows.filter("is_current", pl.col("status") != "error", seed=variant.arguments.get("seed") or 0)
    wanted = answered.filter("is_wanted", pl.col("epoch") <= cell.epochs)
    own = wanted.filter("is_own")
    taken = wanted.join(own, ["sample_id", "epoch"], how="anti").unique(["sample_id", "epoch"], keep="last")
    logs = {path: os.path.relpath(path, folder) for path in rows["path"].unique()}
    lines = _as_of_today(cell, rows).with_columns(log=pl.col("path").replace(logs))
    return replace(
        cell,
        kept=lines,
        taken={(id_, epoch): row for id_, epoch, row in taken["sample_id", "epoch", "row_id"].rows()},
    )


def _made_alike(cell: Cell, log: Path, spec: EvalSpec) -> pl.DataFrame:
    """A log's replies under the cell's system prompt, settings and weights, whatever their content."""
    variant, model = cell.variant, cell.target.model
    replies = read_log(log, SCHEMA).replies.filter(
        pl.col("effort").eq_missing(pl.lit(cell.config.reasoning_effort, pl.String)),
        prompt=system_prompt(variant.arguments.get("prompt", "default")).label,
        reasoning=variant.reasoning,
        outcome=variant.arguments.get("outcome", "advice"),
    )
    repeats = variant.arguments.get("repeat_calls")
    asked = GenerateConfig(temperature=SCHEMA.experiment(variant.task).temperature).merge(cell.config)
    sampling = sampling_of(generation_config(model, variant.reasoning, asked))
    samplings = [sampling | ({"repeat_calls": repeats} if repeats else {})]
    # Some providers are sent other settings than those asked for. A folder's name shows what was asked.
    earlier = replace(variant, arguments=_arguments(spec), version=str(spec.task_version))
    if replace(cell, variant=earlier).folder.parent.name == log.parent.parent.name:
        recorded = map(json.loads, replies["sampling"].drop_nulls().unique())
        samplings = [each for each in recorded if each.get("repeat_calls", 0) == (repeats or 0)]
    contents = replies["content"].drop_nulls().unique()
    setups = [
        setup_hash(content, each, model, {}, cell.weights) for content in contents for each in samplings
    ]
    return replies.filter(pl.col("setup").is_in(setups))


def _arguments(spec: EvalSpec) -> dict[str, Any]:
    return {name: value for name, value in spec.task_args.items() if name not in GRADER_OPTIONS}


def _checked(
    variant: Variant, log: Path, spec: EvalSpec, replies: pl.DataFrame, is_own: bool
) -> pl.DataFrame:
    """A reply `is_current` if today's files would send it the same, in this design or in its own log's."""
    today = _design(variant.task, json.dumps(variant.arguments), variant.version)
    files = {name: variant.arguments[name] for name in (*_FILES, "prompt") if name in variant.arguments}
    design = _design(variant.task, json.dumps(_arguments(spec) | files), variant.version) | today
    replies = replies.with_columns(path=pl.lit(str(log)))
    prompt = system_prompt(variant.arguments.get("prompt", "default"), variant.reasoning)
    unhashed = replies.filter(pl.col("sent").is_null(), pl.col("sample_id").is_in(list(design)))
    hashes = {}
    for reply in read_replies(unhashed):  # of a release that recorded no hash
        row = design[reply.sample_id]
        told = {name: reply.metadata.get(name) for name in (*row.names, "tools", "workspace")}
        hashes[reply.row_id] = sent_hash(reply.messages[: row.messages], told, prompt)
    replies = replies.with_columns(sent=pl.coalesce("sent", _looked_up("row_id", hashes)))
    planned = _looked_up("sample_id", {name: row.sent for name, row in design.items()})
    is_alike = (pl.col("sent") == planned).fill_null(False) | is_own
    return replies.with_columns(
        is_own=is_own,
        in_design=planned.is_not_null(),
        is_current=is_alike | (planned.is_null() & (pl.col("content") == variant.content)),
        is_wanted=is_alike & pl.col("sample_id").is_in(variant.sample_ids),
    )


def _is_reassigned(variant: Variant) -> pl.Expr:
    """A placebo whose place this design gives to another of its types. To keep both would double it."""
    today = _design(variant.task, json.dumps(variant.arguments), variant.version)
    places = ["/".join(row.placebo) for row in today.values() if row.placebo]
    return pl.all_horizontal(
        pl.col("arm") == "placebo",
        ~pl.col("is_own") & ~pl.col("sample_id").is_in(list(today)),
        pl.concat_str(_PLACE, separator="/").is_in(places),
        pl.col("cue_type").is_in(list({row.cue_type for row in today.values() if row.cue_type})),
    )


def _looked_up(column: str, values: dict[str, str]) -> pl.Expr:
    old, new = (pl.Series(list(each), dtype=pl.String) for each in (values, values.values()))
    return pl.col(column).replace_strict(old, new, default=None, return_dtype=pl.String)


@lru_cache
def _design(task: str, arguments: str, version: str) -> dict[str, _Row]:
    """Empty if these arguments no longer fit the files, whose `version` keys the cache."""
    try:
        samples = task_function(task)(**json.loads(arguments)).dataset
    except FaceEvalError:
        return {}
    rows = {}
    for sample in samples:
        told = dict(sample.metadata or {})
        placebo = tuple(told[name] for name in _PLACE) if told["arm"] == "placebo" else None
        rows[str(sample.id)] = _Row(
            told.pop("sent"), len(sample.input), tuple(told), placebo, told["cue_type"]
        )
    return rows


def _as_of_today(cell: Cell, rows: pl.DataFrame) -> pl.DataFrame:
    """Current replies get the `setup` that they would have had today. The others are `outdated`."""
    content, is_current = cell.variant.content, pl.col("is_current")

    def setups(of: str | None) -> pl.Expr:
        samplings = rows["sampling"].unique()
        model = cell.target.model
        return _looked_up(
            "sampling", {s: setup_hash(of, json.loads(s), model, {}, cell.weights) for s in samplings}
        )

    # An outdated reply that is still in the design is missing until it is generated again.
    in_design = pl.struct("sample_id", "epoch").filter("in_design").n_unique().over("seed")
    is_moved = is_current & (pl.col("made_under") != setups(content))
    return rows.with_columns(
        setup=pl.when(is_current).then(setups(content)).otherwise("setup"),
        content=pl.when(is_current).then(pl.lit(content)).otherwise("content"),
        settings_hash=setups(None),
        planned=pl.when(is_moved).then(in_design).otherwise("planned"),
        outdated=~is_current,
    )
