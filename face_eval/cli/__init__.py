"""The `face-eval` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import io
import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import typer
from dotenv import find_dotenv, load_dotenv
from typer.core import TyperGroup

from face_eval.cli import content, demo, exchange, graders, intervene, report, score, serving, train
from face_eval.core.errors import FaceEvalError
from face_eval.core.paths import local_path


class Commands(TyperGroup):
    """Every option and argument that is declared as a `Path` is read by `local_path`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for command in self.commands.values():
            if command.callback:
                command.callback = partial(_with_local_paths, command.callback)


def _with_local_paths(callback: Callable[..., object], /, **given: object) -> object:
    return callback(**{name: _local(value) for name, value in given.items()})


def _local(value: object) -> object:
    if isinstance(value, list | tuple):
        return type(value)(map(_local, value))
    return local_path(value) if isinstance(value, Path) else value


def _without_file_url(word: str) -> str:
    """Done before parsing, since a `Path` cannot tell file://logs from file:///logs."""
    return re.sub(r"(?:^|(?<==))file://.*", lambda url: str(local_path(url[0])), word)


app = typer.Typer(
    cls=Commands,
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
        app([_without_file_url(word) for word in sys.argv[1:]], prog_name="face-eval")
    except FaceEvalError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_code)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
