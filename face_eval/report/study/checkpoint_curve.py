"""A series of checkpoints as the page and the terminal read it."""

from collections.abc import Sequence

import polars as pl

from face_eval.analysis.comparisons.series import Series
from face_eval.analysis.comparisons.steps import VARIANTS
from face_eval.analysis.resampling.slices import ALL, LEVEL_ORDER
from face_eval.analysis.statistics import Statistics
from face_eval.report.prose.wording import count
from face_eval.report.render.names import printable, run_order, short_names, without_paths
from face_eval.report.render.results import Result
from face_eval.report.study.study import Study


class CheckpointCurve:
    """One series' figures, which are pooled over channels unless one is asked for.

    Attributes:
        setting: Names how its replies were generated, if the report has several ways. Its gradings share it.
        label: The `setting`, with its judge and its monitor where there are several.
        leads: Whether it gives the figures that only the judge decides, which other monitors' would repeat.
    """

    def __init__(self, series: Series, statistics: Statistics, setting: str, label: str, leads: bool) -> None:
        self.series, self.setting, self.label, self.leads = series, setting, label, leads
        self.task, self.steps = str(series.shared["task"]), list(series.steps)
        self.metrics = {name: statistics.by_name[name] for name in statistics.series}
        self.aurocs = [name for name in self.metrics if name.startswith("auroc")]
        self.rates = [name for name in self.metrics if name not in self.aurocs]
        self.span = self.steps[-1] - self.steps[0]
        self.unit = "per step" if self.span == 1 else f"per {count(self.span, 'step')}"
        present = [name for name in LEVEL_ORDER["channel"] if name in series.estimates["channel"]]
        self.channels = [ALL, *present] if len(present) > 1 else [ALL]
        # A slope per step would print as 0.00, so it is shown over the whole series.
        scale = pl.when(kind="slope").then(self.span).otherwise(1)
        rows = series.estimates.with_columns(pl.col("value", "low", "high") * scale).iter_rows(named=True)
        self._rows = {(row["kind"], row["metric"], row["step"], row["channel"]): row for row in rows}

    def value(self, metric: str, step: int, channel: str = ALL) -> Result:
        """The figure at a step."""
        return self._result("value", metric, step, channel)

    def change(self, metric: str, step: int, channel: str = ALL) -> Result:
        """The figure at a later step, less that at the first."""
        return self._result("change", metric, step, channel)

    def slope(self, metric: str, channel: str = ALL) -> Result:
        """The slope over `span` steps."""
        return self._result("slope", metric, None, channel)

    def has(self, metric: str) -> bool:
        """Whether the figure is defined at any step."""
        return any(self.value(metric, step).value is not None for step in self.steps)

    def _result(self, kind: str, metric: str, step: int | None, channel: str) -> Result:
        row = self._rows.get((kind, metric, step, channel), {"note": "the steps have no cue rows in common"})
        return Result.from_row(row, difference=kind != "value")


def checkpoint_curves(study: Study) -> list[CheckpointCurve]:
    """The study's series, with the default prompt first and the gradings of each setting together."""
    ordered = sorted(study.series, key=lambda each: _order(study, each))
    settings = _settings(ordered)
    found, judged = [], set()
    for series, setting in zip(ordered, settings, strict=True):
        label = " · ".join(filter(None, [setting, *_graders(series, ordered)]))
        grading = setting, series.shared["judge"]
        statistics = study.samples.statistics[str(series.shared["task"])]
        found.append(
            CheckpointCurve(
                series, statistics, setting, printable(without_paths(label)), grading not in judged
            )
        )
        judged.add(grading)
    return sorted(found, key=lambda curve: settings.index(curve.setting))


def _order(study: Study, series: Series) -> tuple[object, ...]:
    """Of a judge's monitors, the one whose labels the rest of the page uses comes first."""
    shared = series.shared
    leading = sum(map(study.experiments[str(shared["task"])].has, series.steps.values()))
    generation = run_order(shared | dict.fromkeys(("model", "config", "judge", "monitor")))
    return generation, shared["judge"] or "", not shared["monitor"], -leading, shared["monitor"] or ""


def _graders(series: Series, among: Sequence[Series]) -> list[str]:
    names = []
    for role in ("judge", "monitor"):
        graders = {each.shared[role] for each in among}
        if len(graders) > 1 and (own := series.shared[role]):
            names.append(f"{role} {short_names(filter(None, graders))[own]}")
    return names


def _settings(series: Sequence[Series]) -> list[str]:
    """For each, the keys of its generation that not all share."""
    keys = [each.shared for each in series]
    labels = [""] * len(keys)
    for key in ("task", "prompt", *VARIANTS):
        # `config` covers the graders too, so it is named only where nothing else tells two series apart.
        distinct = {(label, own["judge"], own["monitor"]) for label, own in zip(labels, keys, strict=True)}
        if len({own[key] for own in keys}) > 1 and (key != "config" or len(distinct) < len(keys)):
            labels = [
                f"{label} · {key} {own[key] or 'not set'}" for label, own in zip(labels, keys, strict=True)
            ]
    return [printable(label.removeprefix(" · ")) for label in labels]
