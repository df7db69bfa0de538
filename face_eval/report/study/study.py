"""Everything that the sections draw on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any

import polars as pl

from face_eval.analysis.comparisons.caveats import Caveat
from face_eval.analysis.comparisons.contrasts import Contrast
from face_eval.analysis.comparisons.series import Series
from face_eval.analysis.health import summary as health
from face_eval.analysis.monitoring.monitor_sets import MonitorSet, unlike_gradings
from face_eval.analysis.monitoring.monitor_table import monitor_table
from face_eval.analysis.runs import Run, Samples, run_key
from face_eval.report.render.names import level_name
from face_eval.report.study.monitor_table import MonitorTable
from face_eval.report.study.runs import Runs, Sections


@dataclass(frozen=True)
class Study:
    """The samples, their metrics, and in `sections` each experiment's part of the page."""

    samples: Samples
    sections: Mapping[str, Sections]
    metrics: pl.DataFrame
    contrasts: Sequence[Contrast]
    command: str
    labels: pl.DataFrame | None
    monitor_sets: Sequence[MonitorSet] = ()
    compared_monitors: Sequence[tuple[str, str]] = ()
    series: Sequence[Series] = ()

    @cached_property
    def table(self) -> pl.DataFrame:
        """The samples table, without the user's own columns."""
        return self.samples.table.select(*self.samples.schema.columns)

    @property
    def over_steps(self) -> bool:
        """Whether the page has curves in place of each run's own results."""
        return bool(self.series)

    @property
    def ranks_monitors(self) -> bool:
        """Beside curves, monitors are ranked at each checkpoint only if a comparison asks for it."""
        return not self.over_steps or bool(self.compared_monitors)

    @cached_property
    def experiments(self) -> dict[str, Runs]:
        """The runs of each experiment that has any."""
        present = set(self.table["task"].unique())
        return {
            task: Runs(self.samples, self.table.filter(task=task), sections, self.metrics, self.monitor_sets)
            for task, sections in self.sections.items()
            if task in present
        }

    @cached_property
    def runs(self) -> list[Mapping[str, str | None]]:
        """Every run's keys and settings, in the page's order. A set of monitors is one run."""
        return [run for runs in self.experiments.values() for run in runs.runs.values()]

    @cached_property
    def monitor_tables(self) -> list[MonitorTable]:
        """The table of each set of monitors, in the page's order."""
        by_lead = {run_key(each.lead): each for each in self.monitor_sets}
        monitor_tables = []
        for run in self.runs:
            if monitors := by_lead.get(run_key(run)):
                computed = monitor_table(self.samples, monitors)
                label = self.full_label(run) if len(self.runs) > 1 else ""
                runs = self.experiments[str(run["task"])]
                is_moved = runs.is_moved(runs.label(run))
                monitor_tables.append(MonitorTable(computed, label, runs.usual_target, is_moved))
        return monitor_tables

    @cached_property
    def warnings(self) -> list[Caveat]:
        """Those on runs, and then those on contrasts and series. One that several share is given once.

        The runs take turns, so that one with many warnings cannot keep the others' off the first screen.
        """
        by_run = defaultdict(list)
        for run, caveat in health.warnings(self.samples):
            by_run[run_key(run)].append((run, caveat))
        warned = defaultdict(list)
        for turn in zip_longest(*by_run.values()):
            for run, caveat in filter(None, turn):
                warned[caveat].append(run)
        found = [caveat._replace(text=self._warning(runs, caveat.text)) for caveat, runs in warned.items()]
        for each in self.monitor_sets:
            found += [
                Caveat(self.about([self.full_label(each.lead)], text)) for text in unlike_gradings(each)
            ]
        for caveats in [*(each.caveats for each in self.contrasts), *(each.caveats for each in self.series)]:
            found += [caveat._replace(text=f"{caveat.text}.") for caveat in caveats if caveat.serious]
        return list(dict.fromkeys(found))

    def _warning(self, runs: Sequence[Run], text: str) -> str:
        """It names a monitor only if it does not hold under all the monitors of those replies."""
        spared = [each for each in self.monitor_sets if not all(run in runs for run in each.runs)]
        labels, names_a_monitor = [], False
        for run in runs:
            label = self.full_label(run)
            if run["monitor"] and any(run in each.runs for each in spared):
                label, names_a_monitor = self.full_label(run, by_monitor=True), True
            labels.append(label)
        labels = list(dict.fromkeys(labels))
        return f"{', '.join(labels)}: {text}" if names_a_monitor else self.about(labels, text)

    def about(self, labels: Sequence[str], text: str) -> str:
        """A remark on some runs, which starts with their labels if there are others."""
        if len(self.runs) == 1:
            return text[0].upper() + text[1:]
        return f"{'Every run' if len(labels) == len(self.runs) else ', '.join(labels)}: {text}"

    def full_label(self, row: Mapping[str, Any], *, by_monitor: bool = False) -> str:
        """The label of the run that a row's keys name, for a list that may mix experiments."""
        runs = self.experiments[row["task"]]
        label = (runs.monitored if by_monitor else runs).label(row)
        return f"{label} · {level_name(row['task'])}" if len(self.experiments) > 1 else label
