"""One model's share of a run: reach it, check it, and generate every cell on that one load."""

from inspect_ai import eval_set, task_with
from inspect_ai.model import Model

from face_eval.core.errors import FaceEvalError
from face_eval.serving.preflight.check import check
from face_eval.serving.preflight.watch import Watch
from face_eval.serving.server.targets import Target, reach
from face_eval.serving.sweep import resume, weights
from face_eval.serving.sweep.plan import Cell, Plan, model_folder, samples_of
from face_eval.store.logs.lock import locked

# With this many failed samples the server is taken to be down, and the rest are not tried.
MAX_ERRORS = 100


def generate(plan: Plan, target: Target) -> None:
    """Generate the model's unfinished cells. Raises if any sample is still missing."""
    folder = model_folder(plan.log_dir, target)
    with locked(folder):
        cells = [cell for cell in plan.unfinished() if cell.target == target]
        if not cells:
            return
        with reach(target, plan.launcher, folder / "vllm.log", cells[0].config) as model:
            if plan.check:
                variants = [cell.variant for cell in cells]
                acts = any(variant.outcome == "action" for variant in variants)
                check(model, variants[0].channels, variants[0].reasoning, lambda: samples_of(variants), acts)
            if target.base_url:
                weights.require_same(target, model, plan.log_dir, cells[0].weights)
            faults = [fault for cell in cells if (fault := _generate_cell(cell, model, watched=plan.check))]
            if faults:
                raise FaceEvalError("\n".join(faults))


def _generate_cell(cell: Cell, reached: Model, *, watched: bool) -> str | None:
    """Returns why some samples failed. Raises if the server is not worth trying further."""
    print(f"Generating {cell.target.name}, {cell.label}: {cell.own_samples:,} samples", flush=True)
    resume.prepare(cell.folder)
    # In place of the task's own check, which has been made or declined.
    watch = Watch(cell.variant.reasoning, cell.taken)
    task = task_with(cell.variant.build(), early_stopping=watch)
    _, (log,) = eval_set(
        task_with(task, cleanup=watch.note) if watched else task,
        str(cell.folder),
        model=Model(reached.api, cell.config, reached.model_args),
        limit=cell.variant.rows,
        epochs=cell.epochs,
        score=not cell.variant.needs_graders,
        log_format="eval",
        log_dir_allow_dirty=True,  # grades are kept under the same folder
        fail_on_error=MAX_ERRORS,
        continue_on_fail=False,
        retry_attempts=1,
        retry_immediate=False,
        max_connections=cell.config.max_connections,
    )
    if log.status != "success":
        raise FaceEvalError(f"{cell.label}: {_last_line(log.error.message if log.error else log.status)}")
    failed = max(0, cell.own_samples - (log.results.completed_samples if log.results else 0))
    if watch.fault and failed:
        raise FaceEvalError(
            f"{watch.fault}\nThe replies so far are kept in {cell.folder}, and the same command continues "
            "from them. If you change the server, move that folder away first. --no-check runs on regardless."
        )
    return f"{cell.label}: {failed:,} samples failed; their errors are in {log.location}" if failed else None


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2][-500:]
