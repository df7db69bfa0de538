"""`face-eval score`."""

from pathlib import Path
from typing import Annotated

import typer

from face_eval.cli import grading_options as options
from face_eval.core.errors import UsageError

commands = typer.Typer()


@commands.command()
def score(
    logs: Annotated[list[Path], typer.Argument(help="Logs, or folders of them.")],
    judge: options.Judge = None,
    monitors: options.Monitors = None,
    max_connections: options.GraderConnections = None,
    grader_max_tokens: options.GraderTokens = None,
    grader_effort: options.GraderEffort = None,
    grader_batch: options.GraderBatch = False,
    offline_dir: options.OfflineDir = None,
    regrade: Annotated[
        bool, typer.Option("--regrade", help="Grade every reply again, as a new version of each grader.")
    ] = False,
) -> None:
    """Grade saved logs, or add a judge or a monitor to graded ones.

    Each grader's verdicts go into grades/ beside the logs, and earlier ones are kept. The same command again
    asks only for what is missing, unless it finds that a grader has changed.

    \b
    Examples:
      face-eval score logs --judge openai/gpt-5 --monitor openai/gpt-5-mini
      face-eval score logs --monitor mine.py:my_monitor
    """
    if not judge and not monitors:
        raise UsageError("Give a --judge, one or more --monitor, or both.")

    from face_eval.experiments.registry import SCHEMA, gradings
    from face_eval.scorers.grader import Panel
    from face_eval.scorers.sources.models import Budget
    from face_eval.scorers.sources.offline import FOLDER
    from face_eval.scorers.spec import parse_graders, require_server
    from face_eval.store.grading.regrade import grade_with

    specs = parse_graders(judge, monitors or [], grader_effort)
    for spec in specs:
        require_server(spec)
    offline_dir = offline_dir or (logs[0] if logs[0].is_dir() else logs[0].parent) / FOLDER
    budget = Budget(max_connections, grader_max_tokens, batch=grader_batch, offline_dir=offline_dir)
    if not grade_with(Panel(specs, gradings(), budget), logs, SCHEMA, regrade=regrade):
        raise typer.Exit(1)
    print("Grading is done.")
