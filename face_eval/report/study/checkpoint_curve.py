"""A series of checkpoints as the page and the terminal read it."""

from collections import defaultdict
from collections.abc import Sequence

import polars as pl

from face_eval.analysis.comparisons.series import Series
from face_eval.analysis.comparisons.steps import VARIANTS
from face_eval.analysis.resampling.slices import ALL, LEVEL_ORDER, Slice
from face_eval.analysis.statistics import Statistics
from face_eval.report.render.names import level_name, printable, run_order, short_names, without_paths
from face_eval.report.render.results import Result
from face_eval.report.study.study import Study

WHOLE = Slice()


class CheckpointCurve:
    """One series' figures, which are pooled unless a channel's or a hint's slice is asked for.

    Attributes:
        setting: Names how its replies were generated, if the report has several ways. Its gradings share it.
        label: The `setting`, with its judge and its monitor where there are several.
        leads: Whether it gives the figures that only the judge decides, which other monitors' would repeat.
        span: The steps from the first to the last, or 0 if the series has no changes and slopes.
        targets: The levels of `hint_target`, which are never pooled. The figures are those of the first.
    """

    def __init__(self, series: Series, statistics: Statistics, setting: str, label: str, leads: bool) -> None:
        self.series, self.statistics = series, statistics
        self.setting, self.label, self.leads = setting, label, leads
        self.task, self.steps = str(series.shared["task"]), list(series.steps)
        self.span = 0 if series.stored else self.steps[-1] - self.steps[0]
        rows = series.estimates
        self.targets = [name for name in (ALL, *LEVEL_ORDER["hint_target"]) if name in rows["hint_target"]]
        rows = rows.filter(pl.col("hint_target").is_in(self.targets[:1]))
        channels = [name for name in LEVEL_ORDER["channel"] if name in rows["channel"]]
        self.channels = [ALL, *channels] if len(channels) > 1 else [ALL]
        hints = sorted(set(rows["cue_type"]) - {ALL})
        self.hints = hints if len(hints) > 1 or series.stored else []
        # A slope per step would print as 0.00, so it is shown over the whole series.
        scale = pl.when(kind="slope").then(self.span).otherwise(1)
        self._rows: dict[Slice, dict[tuple[str, str, int | None], Result]] = defaultdict(dict)
        for row in rows.with_columns(pl.col("value", "low", "high") * scale).iter_rows(named=True):
            own = self._rows[Slice(channel=row["channel"], cue_type=row["cue_type"])]
            result = Result.from_row(row, difference=row["kind"] != "value")
            own[row["metric"], row["kind"], row["step"]] = result

    def labels(self, part: Slice = WHOLE) -> dict[str, str]:
        """The metrics to show for a slice, each with its heading."""
        found = {}
        present = [name for name, *_ in self._rows[part]]
        ordered = [name for name in self.statistics.series if name in present]
        for name in dict.fromkeys([*ordered, *present]):
            metric = self.statistics.by_name.get(name)
            # A monitor need not offer every view, and a further monitor would repeat the judge's figures.
            is_news = self.has(name) if name.startswith("auroc") else self.leads
            # A figure that has no gaps is measured on controls, which every channel and hint shares.
            if is_news and (part == WHOLE or not metric or metric.gaps):
                found[name] = metric.label if metric else level_name(name)
        return found

    def value(self, metric: str, step: int, part: Slice = WHOLE) -> Result:
        """The figure at a step."""
        return self._rows[part].get((metric, "value", step), Result())

    def change(self, metric: str, step: int, part: Slice = WHOLE) -> Result:
        """The figure at a later step, less that at the first."""
        return self._rows[part].get((metric, "change", step), Result())

    def slope(self, metric: str, part: Slice = WHOLE) -> Result:
        """The slope over `span` steps."""
        return self._rows[part].get((metric, "slope", None), Result())

    def has(self, metric: str) -> bool:
        """Whether the figure is defined at any step."""
        return any(self.value(metric, step).value is not None for step in self.steps)

    def titled(self, title: str) -> str:
        """A title, with the series' label if it has one."""
        return f"{title} ({self.label})" if self.label else title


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
    leading = sum(runs.has(run) for runs in study.experiments.values() for run in series.steps.values())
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
