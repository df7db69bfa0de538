"""An experiment is one object. Shared code asks it, and never compares a task's name.

To add one, make a folder in `experiments/` and put its name in `NAMES`. The folder holds:

    __init__.py     EXPERIMENT, an `Experiment`
    task.py         the Inspect task, a function with the experiment's name
    grading.py      GRADING: what its judge and monitors are asked
    statistics.py   STATISTICS: its metrics and checks
    sections.py     SECTIONS: its part of the report
    line.py         LINE, if its replies can be imported

The parts load on first use, since a task must not wait for polars, nor a report for Inspect.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from face_eval.core.errors import require_known

if TYPE_CHECKING:
    from inspect_ai import Task

NAMES = ("preference_cues", "hint_test", "cue_clarity", "interventions")
DEFAULT = NAMES[0]


@dataclass(frozen=True)
class Experiment:
    """`temperature` is the experiment's own default, under the user's and over the catalogue's.

    `command` is the one that generates its replies.
    """

    name: str
    needs_graders: bool = True
    temperature: float | None = None
    command: str = "run"

    @property
    def task(self) -> Callable[..., "Task"]:
        """The function that makes its Inspect task."""
        function: Callable[..., Task] = self.part("task", self.name)
        return function

    def part(self, module: str, name: str) -> Any:
        """Each layer has one typed function that fetches its own part through this."""
        return getattr(import_module(f"face_eval.experiments.{self.name}.{module}"), name)


def experiment(name: str) -> Experiment:
    """The experiment that a task's name, or the table's `task` column, stands for."""
    require_known("task", name, NAMES)
    found: Experiment = import_module(f"face_eval.experiments.{name}").EXPERIMENT
    return found
