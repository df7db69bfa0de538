"""The options that name graders and say how they are asked, for every command that grades."""

from pathlib import Path
from typing import Annotated

import typer

Judge = Annotated[
    str | None,
    typer.Option(
        metavar="JUDGE",
        help="Reads answers and reasoning: a model, FILE.yaml, offline/NAME or, for hints, FILE.py:FUNCTION.",
    ),
]
Monitors = Annotated[
    list[str] | None,
    typer.Option(
        "--monitor",
        metavar="MONITOR",
        help="Scores each view: a model, FILE.yaml, FILE.py:FUNCTION or offline/NAME. Repeat for more.",
    ),
]
GraderTokens = Annotated[
    int | None, typer.Option(min=1, help="The longest reply of a grader, reasoning included.")
]
GraderEffort = Annotated[
    str | None, typer.Option(metavar="LEVEL", help="The graders' reasoning effort, or `off` for no thinking.")
]
GraderBatch = Annotated[bool, typer.Option("--grader-batch", help="Use the graders' providers' batch mode.")]
OfflineDir = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="For offline graders' requests and answers. [default: offline/ in the logs]"
    ),
]
GraderConnections = Annotated[
    int | None, typer.Option(min=1, help="Requests in flight for each grader. [default: up to 128]")
]


Split = Annotated[
    str | None,
    typer.Option(metavar="dev|test", help="One fixed half of the scenarios, for developing a monitor."),
]
