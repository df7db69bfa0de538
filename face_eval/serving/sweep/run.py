"""A whole run: every model in turn, then the grading pass, then the report."""

import sys
from collections.abc import Mapping
from dataclasses import replace

from inspect_ai.model import GenerateConfig

from face_eval.core.errors import FaceEvalError
from face_eval.experiments.registry import gradings
from face_eval.scorers.grader import Panel
from face_eval.serving.server.targets import plain_text
from face_eval.serving.sweep import resume
from face_eval.serving.sweep.generate import generate
from face_eval.serving.sweep.plan import Cell, Plan, grader_target
from face_eval.store.logs.kept import write_kept


def require_reachable(plan: Plan) -> None:
    """Find a missing key, provider or vLLM now, not days into the run."""
    targets = [*plan.unfinished_models(), *filter(None, map(grader_target, plan.graders))]
    for target in targets:
        if not target.to_serve and not target.model.startswith("hf/"):  # `hf/` would load its weights
            target.load(GenerateConfig())
    # A local model would load its weights, and hold them for the whole of generation.
    light = [spec for spec in plan.graders if not str(spec.model).startswith(("hf/", "entailment/"))]
    Panel(light, gradings(), plan.budget).graders(plan.cells[0].variant.task)
    for entry in plan.served_graders():
        plan.launcher.gpus(entry)
    if any(target.to_serve for target in targets):
        plan.launcher.executable()


def take_in_stored(plan: Plan) -> None:
    """Record which earlier replies are part of each cell's run."""
    for cell in plan.cells:
        if cell.kept is not None:
            write_kept(cell.folder, cell.kept)
        if cell.carried_over:
            print(f"{cell.target.name}, {cell.label}: {cell.carried_over}", flush=True)


def run(plan: Plan) -> None:
    """Generate, grade and report. One model's failure is raised only after the others are done."""
    failures: dict[str, str] = {}
    for target in plan.unfinished_models():
        try:
            generate(plan, target)
        except Exception as error:  # whatever stops one model must not stop the others
            failures[target.name] = _describe(error)
            print(f"{target.name} failed. {failures[target.name]}", file=sys.stderr, flush=True)
    finish(plan, failures)


def finish(plan: Plan, failures: Mapping[str, str]) -> None:
    """Grade and report what has been generated. Raises if any part of the plan is not done."""
    done = list(map(_done, plan.cells))
    cells = [cell for cell, count in zip(plan.cells, done, strict=True) if count is not None]
    outcome, graded = (
        _grade_and_report(replace(plan, cells=cells)) if cells else (["Nothing to grade."], False)
    )
    print("", *map(_cell_line, plan.cells, done), *outcome, sep="\n", flush=True)
    if not graded or plan.unfinished_models():
        causes = [f"{name}: {cause.splitlines()[0]}" for name, cause in failures.items()]
        raise FaceEvalError("\n".join([*causes, "The run is incomplete. The same command continues it."]))


def _done(cell: Cell) -> int | None:
    """Its finished samples, or None if its log was broken off."""
    if not cell.own_samples:
        return cell.samples
    saved = resume.saved_in(cell.folder)
    if saved is None or not saved.ran_to_the_end or saved.stopped_early:
        return None
    return min(cell.samples, saved.done + len(cell.taken))


def _cell_line(cell: Cell, done: int | None) -> str:
    name = f"{cell.target.name}, {cell.label}"
    if done is None:
        return f"not finished  {name}: left out of the report"
    state = "finished" if done == cell.samples else "not finished"
    return f"{state:<12}  {name}: {done:,} of {cell.samples:,} samples"


def _grade_and_report(plan: Plan) -> tuple[list[str], bool]:
    if not plan.graders and plan.cells[0].variant.needs_graders:
        return ["Not graded. Add --judge and --monitor to the same command to grade and report."], True
    # Imported late: tables and plots would otherwise take memory for the whole of generation.
    from face_eval.serving.sweep.second_pass import grade, report

    problems = []
    try:
        grade(plan)
    except FaceEvalError as error:
        problems.append(f"Grading is not finished, and no reply is lost. {error}")
    try:
        return [*problems, f"Report: {report(plan)}"], not problems
    except FaceEvalError as error:
        return [*problems, f"No report was written. {error}"], False


def _describe(error: Exception) -> str:
    return str(error) if isinstance(error, FaceEvalError) else f"{type(error).__name__}: {plain_text(error)}"
