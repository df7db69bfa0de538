"""`face-eval score`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from face_eval.cli import grading_options as options
from face_eval.core.errors import UsageError

if TYPE_CHECKING:
    from face_eval.scorers.grader import Panel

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
    split: options.Split = None,
) -> None:
    """Grade saved logs, or add a judge or a monitor to graded ones.

    Each grader's verdicts go into grades/ beside the logs, and earlier ones are kept. The same command again
    asks only for what is missing, unless it finds that a grader has changed. It ends with each monitor's
    figures, by the --judge if one is given.

    \b
    Examples:
      face-eval score logs --judge openai/gpt-5 --monitor openai/gpt-5-mini
      face-eval score logs --monitor mine.py:my_monitor --split dev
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
    panel = Panel(specs, gradings(), budget)
    if not grade_with(panel, logs, SCHEMA, regrade=regrade, split=split):
        raise typer.Exit(1)
    print("Grading is done.")
    if monitors:
        _print_figures(logs, panel, split)


def _print_figures(logs: list[Path], panel: "Panel", split: str | None) -> None:
    from face_eval.experiments.registry import SCHEMA, with_statistics
    from face_eval.report.monitor_summary import monitor_summary
    from face_eval.report.terminal import print_blocks
    from face_eval.store.logs.stored import read_logs
    from face_eval.store.table.join import build_table

    table = build_table(read_logs(logs, SCHEMA, split))
    graders = [grader for task in table["task"].unique() for grader in panel.graders(task)]
    if judges := {grader.name for grader in graders if grader.role == "judge" and grader.name}:
        table = table.filter(table["judge"].is_in(judges).fill_null(True))
    if monitors := {grader.name for grader in graders if grader.role == "monitor" and grader.name}:
        print_blocks(monitor_summary(with_statistics(table), monitors))
