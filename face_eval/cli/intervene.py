"""`face-eval intervene`."""

import json
import sys
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from face_eval.cli.serving import GPU_GB, TIMEOUT, BaseUrl, GpuMemory, Vllm
from face_eval.core.errors import FaceEvalError
from face_eval.core.paths import folder_name

if TYPE_CHECKING:
    from inspect_ai.model import GenerateConfig, Model

    from face_eval.experiments.interventions.plan import InterventionPlan
    from face_eval.serving.server.launcher import Launcher

commands = typer.Typer()


@commands.command()
def intervene(
    logs: Annotated[list[Path], typer.Argument(help="Logs of preference_cues or hint_test, or folders.")],
    log_dir: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="For the new answers. [default: interventions/ in the logs]"),
    ] = None,
    cuts: Annotated[
        str | None,
        typer.Option(metavar="PERCENTS", help="Reasoning to keep: any of 0, 25, 50 and 75. [default: 0,50]"),
    ] = None,
    answers: Annotated[int, typer.Option(min=1, help="Answers to sample for each request.")] = 1,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first cue rows of each run.")] = None,
    max_connections: Annotated[int, typer.Option(min=1, help="Requests in flight.")] = 128,
    timeout: Annotated[int, typer.Option(min=1, help="Seconds before a request is sent again.")] = TIMEOUT,
    base_url: BaseUrl = None,
    vllm: Vllm = None,
    gpu_memory: GpuMemory = GPU_GB,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the plan and its cost; run nothing.")
    ] = False,
) -> None:
    """Test whether the cue acts through the reasoning or around it, by swapping and cutting reasoning.

    The model that wrote the logs answers again after its own reasoning, part of it, or a partner's. The same
    command again continues where it stopped. `score` grades the new answers, and `report` shows them.

    Example: face-eval intervene logs --base-url http://127.0.0.1:8000/v1
    """
    from face_eval.experiments.interventions.plan import InterventionPlan, parse_cuts
    from face_eval.experiments.interventions.sources import sources_in
    from face_eval.experiments.interventions.terms import DEFAULT_CUTS, TASK
    from face_eval.serving.server.launcher import Launcher
    from face_eval.serving.sweep.plan import request_settings

    percents, sources = parse_cuts(DEFAULT_CUTS if cuts is None else cuts), sources_in(logs)
    log_dir = log_dir or (logs[0] if logs[0].is_dir() else logs[0].parent) / TASK
    config, launcher = request_settings(timeout, max_connections=max_connections), Launcher(vllm, gpu_memory)
    failed = 0
    for _, runs in groupby(sources, key=lambda source: source.model):
        with _Session(base_url, launcher, config) as session:
            for source in runs:
                print(source.label)
                folder = log_dir / folder_name(source.model) / source.setup
                try:
                    session.run(InterventionPlan.of(source, percents, answers, limit), folder, dry_run)
                except FaceEvalError as error:  # one run's refusal must not stop the others
                    failed += 1
                    print(f"  {error}", file=sys.stderr)
    if failed:
        raise FaceEvalError(f"{failed} of {len(sources)} runs were refused or are incomplete.")
    if not dry_run:
        print(f"The answers are in {log_dir}. Grade them with `face-eval score`, and then report.")


class _Session(ExitStack):
    """One model's runs. Its server is reached when the first of them needs it, and is kept for the rest."""

    def __init__(self, base_url: str | None, launcher: "Launcher", config: "GenerateConfig") -> None:
        super().__init__()
        self._base_url, self._launcher, self._config = base_url, launcher, config
        self._model: Model | None = None

    def run(self, plan: "InterventionPlan", folder: Path, dry_run: bool) -> None:
        from face_eval.experiments.interventions import cost
        from face_eval.experiments.interventions.samples import samples_due, saved_rows
        from face_eval.experiments.interventions.sending import send
        from face_eval.store.logs.lock import locked

        saved = saved_rows(folder)
        for line in cost.describe(plan, saved):
            print(f"  {line}")
        if not plan.requests:
            raise FaceEvalError("There is nothing to ask.")
        if dry_run:
            return
        if samples_due(plan, saved):
            with locked(folder):
                send(plan, self._reach(plan, folder.parent), folder)
        print(f"  {cost.measured(plan, saved_rows(folder))}")

    def _reach(self, plan: "InterventionPlan", folder: Path) -> "Model":
        from inspect_ai.model import GenerateConfig

        from face_eval.serving.server.targets import reach, resolve_one

        target = resolve_one(plan.source.model, self._base_url)
        if target.to_serve and (weights := plan.source.recorded("weights")):
            raise FaceEvalError(f"It ran on other weights ({weights}). Serve those, and pass --base-url.")
        if self._model is None:
            # A server that is started here needs room for replies as long as the run's.
            room = GenerateConfig(max_tokens=json.loads(plan.source.recorded("sampling"))["max_tokens"])
            self._model = self.enter_context(
                reach(target, self._launcher, folder / "vllm.log", self._config.merge(room))
            )
        return self._model
