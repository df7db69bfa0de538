"""`face-eval models`, `check` and `run`."""

import shlex
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from face_eval.cli import grading_options as options
from face_eval.core.errors import UsageError, require_known
from face_eval.core.vocabulary import DEFAULT_TASK, OUTCOMES, REASONING

commands = typer.Typer()

GPU_GB = 80
TIMEOUT = 7200
EPOCHS = 3

_MODEL = "A catalogue name, a family, `all`, or an Inspect model string."
Settings = Annotated[
    list[str] | None, typer.Option("-T", metavar="NAME=VALUE", help="A task argument. Repeat for more.")
]
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="Use this running server; start none.")]
Vllm = Annotated[str | None, typer.Option(metavar="COMMAND", help="The vllm executable to start.")]
GpuMemory = Annotated[
    int, typer.Option(min=1, metavar="GB", help="One GPU's memory, which sets how many a model gets.")
]
MaxTokens = Annotated[int | None, typer.Option(min=1, help="The longest reply, reasoning included.")]


@commands.command()
def models(
    name: Annotated[str | None, typer.Argument(help="A model or a family.")] = None,
    gpu_memory: GpuMemory = GPU_GB,
) -> None:
    """List the catalogue, or print one model's serving, `check` and `inspect eval` lines.

    FACE_EVAL_CATALOGUE names a YAML file of your own models.

    Example: face-eval models qwen3.5-9b
    """
    from face_eval.serving.catalogue.load import entries, require_models
    from face_eval.serving.server.listing import recipe, table

    named = require_models(name.removeprefix("vllm/")) if name else entries()
    print(recipe(named[0], gpu_memory) if len(named) == 1 else table(named, gpu_memory))


@commands.command()
def check(
    model: Annotated[str, typer.Argument(help="A catalogue name or an Inspect model string.")],
    settings: Settings = None,
    base_url: BaseUrl = None,
    vllm: Vllm = None,
    gpu_memory: GpuMemory = GPU_GB,
    max_tokens: MaxTokens = None,
    reasoning_effort: Annotated[str | None, typer.Option(metavar="LEVEL", help="Such as low.")] = None,
) -> None:
    """Test that the cue reaches a model in each channel, and that its reasoning comes back.

    Give the run's own task arguments, so that its longest prompt is tried. Without --base-url, a catalogue
    model's server is started for the check.

    Example: face-eval check olmo3-7b --base-url http://127.0.0.1:8000/v1
    """
    from tempfile import TemporaryDirectory

    from face_eval.samples.design import select, select_channels
    from face_eval.serving.preflight.check import check as check_model
    from face_eval.serving.server import targets
    from face_eval.serving.server.launcher import Launcher
    from face_eval.serving.sweep import plan

    target = targets.resolve_one(model, base_url)
    given = plan.task_arguments(DEFAULT_TASK, settings or [])
    channels, reasoning = select_channels(given["channels"]), given["reasoning"]
    require_known("reasoning", reasoning, REASONING)
    outcomes = select("outcome", given["outcome"], OUTCOMES)
    base = plan.request_settings(TIMEOUT, max_tokens=max_tokens)
    (config,) = plan.configs(target, reasoning, base, [reasoning_effort] if reasoning_effort else [])
    with (
        TemporaryDirectory() as folder,
        targets.reach(target, Launcher(vllm, gpu_memory), Path(folder, "vllm.log"), config) as reached,
    ):
        variants = partial(plan.variants, DEFAULT_TASK, settings or [], None)
        check_model(reached, channels, reasoning, lambda: plan.samples_of(variants()), "action" in outcomes)


@commands.command()
def run(
    names: Annotated[list[str], typer.Argument(metavar="MODEL...", help=_MODEL)],
    log_dir: Annotated[Path, typer.Option(file_okay=False, help="Logs and the report go here.")] = Path(
        "logs"
    ),
    judge: options.Judge = None,
    monitors: options.Monitors = None,
    task: Annotated[
        str, typer.Option(help="An experiment, such as hint_test or cue_clarity.")
    ] = DEFAULT_TASK,
    settings: Settings = None,
    reasoning_effort: Annotated[
        list[str] | None, typer.Option(metavar="LEVELS", help="Efforts to run, such as low,high.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first rows; 49 is a scenario.")] = None,
    epochs: Annotated[
        int | None, typer.Option(min=1, help="Replies to each row. [default: 3, or 1 at temperature 0]")
    ] = None,
    temperature: Annotated[float | None, typer.Option(min=0, help="In place of the catalogue's.")] = None,
    max_tokens: MaxTokens = None,
    max_connections: Annotated[int | None, typer.Option(min=1, help="Requests in flight [128].")] = None,
    timeout: Annotated[int, typer.Option(min=1, help="Seconds before a request is sent again.")] = TIMEOUT,
    grader_max_tokens: options.GraderTokens = None,
    grader_effort: options.GraderEffort = None,
    grader_batch: options.GraderBatch = False,
    offline_dir: options.OfflineDir = None,
    base_url: BaseUrl = None,
    vllm: Vllm = None,
    gpu_memory: GpuMemory = GPU_GB,
    check: Annotated[
        bool, typer.Option(help="Check each model, and stop one whose first replies are unusable.")
    ] = True,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print the plan and its size; run nothing.")
    ] = False,
    half_width: Annotated[
        float, typer.Option(help="With --dry-run and a graded pilot: the ± that you want on the channel gap.")
    ] = 0.1,
    slurm: Annotated[bool, typer.Option("--slurm", help="Submit a job a model, then one to grade.")] = False,
    partition: Annotated[str | None, typer.Option(help="The Slurm partition.")] = None,
    time: Annotated[str | None, typer.Option(help="Each Slurm job's time limit, such as 12:00:00.")] = None,
) -> None:
    """Serve, check and generate each model in turn, then grade and write the report.

    The same command again continues where it stopped. `-T prompt=default,conceal` runs several system
    prompts on one load. Without graders it only generates.

    Example: face-eval run qwen3.5 --judge gpt-oss-120b --monitor gpt-oss-120b --log-dir logs
    """
    from face_eval.experiments.registry import SCHEMA

    experiment = SCHEMA.experiment(task)
    if experiment.command != "run":
        raise UsageError(f"{task} has a command of its own: face-eval {experiment.command}.")
    if slurm and not time:
        raise UsageError("--slurm needs --time, such as --time 12:00:00.")
    if not slurm and (time or partition):
        raise UsageError("--time and --partition go with --slurm.")

    from face_eval.scorers.sources import offline
    from face_eval.scorers.sources.models import Budget
    from face_eval.serving.server import targets
    from face_eval.serving.server.launcher import Launcher
    from face_eval.serving.sweep import plan
    from face_eval.serving.sweep import run as runner
    from face_eval.serving.sweep.growth import with_stored
    from face_eval.serving.sweep.slurm import Queue
    from face_eval.serving.sweep.weights import weights_of

    subjects = targets.resolve(names, base_url)
    graders = plan.graders(task, judge, monitors or [], grader_effort)
    offline_dir = offline_dir or log_dir / offline.FOLDER
    budget = Budget(
        max_connections, grader_max_tokens, timeout=timeout, batch=grader_batch, offline_dir=offline_dir
    )
    variants = plan.variants(task, settings or [], limit)
    efforts = plan.comma_separated(reasoning_effort or [])
    base = plan.request_settings(
        timeout, temperature=temperature, max_tokens=max_tokens, max_connections=max_connections
    )
    # At temperature 0 another epoch only repeats the first.
    is_greedy = (experiment.temperature if temperature is None else temperature) == 0
    weights = {subject: weights_of(subject, log_dir) for subject in subjects}
    cells = [
        plan.Cell(subject, variant, config, epochs or (1 if is_greedy else EPOCHS), log_dir, weights[subject])
        for subject in subjects
        for variant in variants
        for config in plan.configs(subject, variant.reasoning, base, efforts)
    ]
    command = shlex.join(["face-eval", *sys.argv[1:]])
    planned = plan.Plan(
        with_stored(cells), graders, budget, Launcher(vllm, gpu_memory), log_dir, check, command
    )
    if dry_run:
        from face_eval.serving.sweep import estimate  # its tables would take memory for the whole of a run

        print(estimate.describe(planned, half_width))
        return
    runner.require_reachable(planned)
    runner.take_in_stored(planned)
    if time:
        Queue(planned, time, partition).submit_all()
    else:
        runner.run(planned)
