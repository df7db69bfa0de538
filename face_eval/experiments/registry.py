"""The experiments, for the commands to hand down. No lower layer fetches one by name.

To add one, make a folder here and put its declaration in `SCHEMA`. The folder holds:

    __init__.py     EXPERIMENT: its verdicts and columns
    task.py         the Inspect task, a function with the experiment's name
    grading.py      GRADING: what its judge and monitors are asked
    statistics.py   STATISTICS: its metrics and checks
    sections.py     SECTIONS: its part of the report
    line.py         LINE, if its replies can be imported
    calibration.py  SUITE, if it has transcripts with known labels

The parts load on first use, since a task must not wait for polars, nor a report for Inspect.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module  # noqa: TID251
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from face_eval.core.schema import Schema
from face_eval.experiments import cue_clarity, hint_test, interventions, preference_cues

if TYPE_CHECKING:
    import polars as pl
    from inspect_ai import Task

    from face_eval.analysis.runs import Samples
    from face_eval.report.study.runs import Sections
    from face_eval.scorers.calibration.cases import Suite
    from face_eval.scorers.question import Grading
    from face_eval.store.exchange.line import Line

SCHEMA = Schema(
    (
        preference_cues.EXPERIMENT,
        hint_test.EXPERIMENT,
        cue_clarity.EXPERIMENT,
        interventions.EXPERIMENT,
    )
)


def task_function(name: str) -> Callable[..., "Task"]:
    """The function that makes an experiment's Inspect task. Raises if there is no such experiment."""
    module = import_module(f"{__package__}.{SCHEMA.experiment(name).name}.task")
    function: Callable[..., Task] = getattr(module, name)
    return function


def gradings() -> dict[str, "Grading"]:
    """What each experiment asks its graders."""
    return _parts("grading", "GRADING")


def with_statistics(table: "pl.DataFrame", protocol: str = "default") -> "Samples":
    """A table that has been checked, beside the statistics of its experiments."""
    from face_eval.analysis.runs import Samples

    return Samples(table, SCHEMA, _parts("statistics", "STATISTICS"), protocol)


def sections() -> dict[str, "Sections"]:
    """Each experiment's part of the report."""
    return _parts("sections", "SECTIONS")


def line_types() -> dict[str, type["Line"]]:
    """The lines of the experiments whose replies can come from elsewhere."""
    return _parts("line", "LINE")


def suites() -> list["Suite"]:
    """The calibration set, experiment by experiment."""
    return list(_parts("calibration", "SUITE").values())


@cache
def _parts(module: str, name: str) -> dict[str, Any]:
    paths = {task: f"{__package__}.{task}.{module}" for task in SCHEMA.tasks}
    return {task: getattr(import_module(path), name) for task, path in paths.items() if find_spec(path)}
