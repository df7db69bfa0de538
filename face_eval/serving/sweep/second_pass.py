"""Grading a run's logs, with catalogue graders served once the subjects are done, and reporting on them."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

import polars as pl
from inspect_ai.model import GenerateConfig

from face_eval.core.errors import FaceEvalError
from face_eval.core.vocabulary import ROLES
from face_eval.experiments.registry import SCHEMA, gradings, sections, with_statistics
from face_eval.report.build import write_report
from face_eval.scorers.grader import Panel
from face_eval.scorers.spec import GraderSpec
from face_eval.serving.server.targets import Target, reach
from face_eval.serving.sweep.plan import Plan, grader_target, model_folder
from face_eval.store.grading.regrade import grade_with, has_requests
from face_eval.store.table.load import load_table


def grade(plan: Plan) -> None:
    """Raises if the grading is not finished."""
    if not plan.graders:
        return
    logs, replies = plan.stored()
    with _served(plan, logs, replies) as graders:
        if not grade_with(Panel(graders, gradings(), plan.budget), logs, SCHEMA, only=replies):
            raise FaceEvalError("The lines above say what is missing.")


def report(plan: Plan) -> Path:
    """Only this plan's rows and graders: the logs may hold others too."""
    logs, sizes = plan.stored()
    samples = load_table(logs, SCHEMA, sizes).with_columns(planned=pl.col("row_id").replace_strict(sizes))
    graders = Panel(plan.graders, gradings(), plan.budget).graders(plan.cells[0].variant.task)
    for role in ROLES if plan.graders else ():
        samples = samples.filter(pl.col(role).is_in([each.name for each in graders if each.role == role]))
    return write_report(
        with_statistics(samples), sections(), plan.log_dir / "report", command=plan.command, logs=logs
    )


@contextmanager
def _served(plan: Plan, logs: list[Path], replies: Collection[str]) -> Iterator[list[GraderSpec]]:
    """The graders with their servers' addresses. Different models are up at once, on GPUs of their own."""
    config = GenerateConfig(max_tokens=plan.budget.max_tokens)
    with ExitStack() as stack:
        urls: dict[Target | None, str | None] = {}
        first_gpu = 0
        for spec in plan.graders:
            target = grader_target(spec)
            if target is None or not target.to_serve or target in urls:
                continue
            # A server takes minutes to start. The judge's new verdicts bring a monitor swapped replies.
            with_judge = [each for each in plan.graders if each is spec or each.role == "judge"]
            if has_requests(Panel(with_judge, gradings(), plan.budget), logs, SCHEMA, replies):
                log = model_folder(plan.log_dir, target) / "vllm.log"
                model = stack.enter_context(reach(target, plan.launcher, log, config, first_gpu))
                urls[target] = model.explicit_base_url
                first_gpu += plan.launcher.gpus(target.to_serve)
        yield [replace(spec, base_url=urls.get(grader_target(spec), spec.base_url)) for spec in plan.graders]
