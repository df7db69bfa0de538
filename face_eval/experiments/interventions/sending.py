"""Send what a run's folder lacks. Each pass writes a log of its own, and the table joins them."""

import asyncio
from pathlib import Path

import httpx
import polars as pl
from inspect_ai import eval as run_eval
from inspect_ai.model import Model

from face_eval.core.errors import FaceEvalError
from face_eval.experiments.interventions.plan import InterventionPlan
from face_eval.experiments.interventions.prompts import OtherPrompt, original_prompt, require_same_weights
from face_eval.experiments.interventions.samples import answers_due, request_sample, samples_due, saved_rows
from face_eval.experiments.interventions.task import task_of
from face_eval.experiments.interventions.terms import LOSS, REQUEST, Loss
from face_eval.serving.server.origin import Origin

# With this many failed requests the server is taken to be down, and the rest are not tried.
MAX_ERRORS = 100
PROBES = 8


def send(plan: InterventionPlan, model: Model, folder: Path) -> None:
    """Raises before anything is sampled if the server is unfit, and afterwards if any answer is missing."""
    try:
        asyncio.run(_require_fit(plan, model))
    except httpx.HTTPError as error:
        raise FaceEvalError(f"The server does not answer ({type(error).__name__}: {error}).") from None
    (log,) = run_eval(
        task_of(samples_due(plan, saved_rows(folder))),
        model=model,
        log_dir=str(folder),
        log_format="eval",
        epochs=1,
        fail_on_error=MAX_ERRORS,
        max_samples=model.config.max_connections,
    )
    saved = saved_rows(folder)
    if missing := {request.id for request, _ in answers_due(plan, saved)}:
        latest = saved.filter(pl.col(REQUEST).is_in(missing)).unique(REQUEST, keep="last")
        unproven = (latest[LOSS] == Loss.OTHER_PROMPT.value).sum()
        why = ""
        if unproven:
            why = f", {unproven:,} of them because the server does not build the original prompt"
        raise FaceEvalError(
            f"{len(missing):,} requests have no answer{why}. The errors are in {log.location}. "
            "The same command tries them again."
        )


async def _require_fit(plan: InterventionPlan, model: Model) -> None:
    """The weights must be the run's, and so must one at least of a few prompts from across the plan."""
    recorded = {key: plan.source.recorded(key) for key in ("model", "weights")}
    server = require_same_weights(await Origin().server(model), recorded)
    faults = []
    for request in plan.requests[:: max(1, len(plan.requests) // PROBES)]:
        try:
            await original_prompt(
                server, request.context.context, request_sample(plan, request).metadata or {}
            )
            return
        except OtherPrompt as fault:
            faults.append(fault)
    raise faults[0]
