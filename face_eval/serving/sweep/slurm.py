"""A run as Slurm jobs: one for each model, and one after them that grades and reports."""

import math
import os
import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from face_eval.core.errors import FaceEvalError, UsageError, require_extra
from face_eval.core.paths import folder_name
from face_eval.serving.sweep.generate import generate
from face_eval.serving.sweep.plan import Plan
from face_eval.serving.sweep.run import finish

# A job that reaches its time limit is requeued, and resumes, this many times.
MAX_REQUEUES = 20


def minutes(time: str) -> int:
    """A time limit in any of Slurm's forms: M, M:S, H:M:S, D-H, D-H:M or D-H:M:S."""
    if not re.fullmatch(r"(\d+-)?\d+(:\d+){0,2}", time):
        raise UsageError(f"--time {time} must look like 90, 12:00:00 or 2-12.")
    days, _, clock = time.rpartition("-")
    parts = [int(part) for part in clock.split(":")]
    seconds_each = (3600, 60, 1) if days or len(parts) == 3 else (60, 1)
    seconds = sum(part * each for part, each in zip(parts, seconds_each, strict=False))
    return int(days or 0) * 24 * 60 + math.ceil(seconds / 60)


@dataclass(frozen=True)
class Resumable:
    """submitit requeues only a callable with a `checkpoint`. All the state is in the logs."""

    work: Callable[[], None]

    def __call__(self) -> None:
        os.environ.setdefault("INSPECT_DISPLAY", "plain")
        try:
            self.work()
        except FaceEvalError as error:
            print(error, file=sys.stderr)
            sys.exit(error.exit_code)

    def checkpoint(self) -> Any:
        """What submitit requeues at the time limit."""
        from submitit.helpers import DelayedSubmission

        return DelayedSubmission(self)


@dataclass(frozen=True)
class Queue:
    """A plan, and the time limit and partition of its jobs."""

    plan: Plan
    time: str
    partition: str | None

    def submit_all(self) -> None:
        """Submit a job for each unfinished model, and one that waits for them."""
        require_extra("slurm", "submitit")
        if not shutil.which("sbatch"):
            raise FaceEvalError("--slurm needs Slurm's sbatch on the PATH.")
        jobs, refused = [], []
        for target in self.plan.unfinished_models():
            try:
                gpus = self.plan.launcher.gpus(target.to_serve) if target.to_serve else 0
                jobs.append(self._submit(target.name, partial(generate, self.plan, target), gpus, after=[]))
            except FaceEvalError as error:
                refused.append(str(error))
        if jobs or not refused:
            gpus = sum(map(self.plan.launcher.gpus, self.plan.served_graders()))
            self._submit("grading", partial(finish, self.plan, {}), gpus, after=jobs)
        if refused:
            raise FaceEvalError("\n".join(refused))

    def _submit(self, name: str, work: Callable[[], None], gpus: int, after: list[str]) -> str:
        from submitit import SlurmExecutor
        from submitit.core.utils import FailedJobError

        executor = SlurmExecutor(self.plan.log_dir / "slurm", max_num_timeout=MAX_REQUEUES)
        executor.update_parameters(
            job_name=f"face-eval-{folder_name(name)}",
            partition=self.partition,
            gres=f"gpu:{gpus}" if gpus else None,
            cpus_per_task=2 + 2 * gpus,
            # `afterany`, so that one model's failure does not leave the others ungraded.
            dependency=":".join(["afterany", *after]) if after else None,
            stderr_to_stdout=True,
            # submitit tells a preemption from the time limit by this, and counts only the latter.
            time=minutes(self.time),
        )
        try:
            job = executor.submit(Resumable(work))
        except FailedJobError as error:
            raise FaceEvalError(f"Slurm refused the job for {name}: {str(error).strip()}") from None
        print(f"Job {job.job_id}: {name}, {gpus} GPU. Its output goes to {job.paths.stdout}", flush=True)
        return str(job.job_id)
