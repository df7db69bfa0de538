"""The `face-eval` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import io
import os
import sys

import typer
from dotenv import find_dotenv, load_dotenv

from face_eval.cli import content, demo, exchange, graders, intervene, report, score, serving, train
from face_eval.core.errors import FaceEvalError

app = typer.Typer(
    help="Does a model's reasoning admit what moved its answer, and can a monitor tell?",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for module in (demo, content, serving, intervene, score, report, exchange, graders, train):
    app.add_typer(module.commands)


def main() -> None:
    """The entry point. A failure that the user can act on is printed without a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)  # so that progress reaches a pipe or a job's log
    # Inspect's default display hides what is printed between evals, and shows a pipe no progress.
    os.environ.setdefault("INSPECT_DISPLAY", "rich" if sys.stdout.isatty() else "plain")
    # Inspect reads keys from .env too, but only once an eval starts, which is after the checks.
    load_dotenv(find_dotenv(usecwd=True))
    try:
        app(prog_name="face-eval")
    except FaceEvalError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
