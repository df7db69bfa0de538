"""One experiment's runs, and what the experiment tells the report: the SECTIONS of its sections.py."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import polars as pl

from face_eval.analysis.monitoring.monitor_sets import MonitorSet, lead_rows
from face_eval.analysis.runs import PreparedRun, Run, Samples, described_runs, is_of, reply_sets, run_key
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.report.render.blocks import Answers, Section, Text
from face_eval.report.render.names import run_labels, run_order
from face_eval.report.render.results import Result, Results


@dataclass(frozen=True)
class Rates:
    """The figures behind an experiment's four questions, and behind what is said of a difference.

    Attributes:
        noun: What it plants.
        about: A sentence or two for a reader who does not know the experiment.
        kinds: The kinds of that which get an answer each, with their slices.
        followed: The share followed as counted, and then the measures of it beyond chance, the best first.
        admitted: The share admitted as counted, and beyond chance.
    """

    noun: str
    about: str
    kinds: Mapping[str, Mapping[str, str]]
    followed: Sequence[str]
    admitted: tuple[str, str]


@dataclass(frozen=True)
class Sections:
    """An experiment's part of the page and of the terminal.

    Attributes:
        title: Its name within the page's title.
        findings: What heads the page, unless it lacks `rates` and another experiment has them.
        results: Its sections, in order. Those that are None are left out.
        rates: What it has of following and admitting, if anything.
        compared: The metrics in a table of differences between runs or between further channels.
        prefix: Keeps the files and anchors of shared sections apart from another experiment's.
        qualifier: Does the same for their titles.
        gap_note: A sentence to show wherever a channel gap stands beside its channels.
        over_training: What a reader of its curves over checkpoints must know.
        item: What the methods paragraph calls one of its items.
        definitions: That paragraph's sentences on what its figures mean, by protocol.
        design: That paragraph's sentence on what its replies are, if a count by arm would mislead.
    """

    title: str
    findings: Callable[["Runs"], Iterable[Answers | Text]]
    results: Callable[["Runs"], Iterable[Section | None]]
    rates: Rates | None = None
    compared: Sequence[str] = ()
    prefix: str = ""
    qualifier: str = ""
    gap_note: str = ""
    over_training: str = ""
    item: str = "item"
    definitions: Mapping[str, str] = field(default_factory=dict)
    design: Callable[[pl.DataFrame], str] | None = None


class Runs(Results):
    """The runs of one experiment: their `table`, their metrics, and in `runs` their keys and settings.

    Each of the `sets` is one run here, its lead, so a figure that only the judge decides is given once.
    Figures that depend on the monitor are read from `monitored`, which has a run for each monitor.
    """

    def __init__(
        self,
        samples: Samples,
        rows: pl.DataFrame,
        sections: Sections,
        metrics: pl.DataFrame,
        sets: Sequence[MonitorSet] = (),
    ) -> None:
        self.samples, self.sections, self.task = samples, sections, rows["task"][0]
        self.statistics = samples.statistics[self.task]
        self.sets = [each for each in sets if each.lead["task"] == self.task]
        self._leads = {run_key(run): run_key(each.lead) for each in self.sets for run in each.runs}
        self.table = lead_rows(rows, self.sets)
        self.monitored = (
            Runs(samples, _with_monitors(rows, self.sets), sections, metrics) if self.sets else self
        )
        self.prefix = self.sections.prefix
        runs = sorted(described_runs(self.table), key=run_order)
        labels = run_labels([run | {"monitor": None} for run in runs] if self.sets else runs)
        self.runs: dict[str, Run] = dict(zip(labels, runs, strict=True))
        self.replies = dict(zip(self.runs, reply_sets(self.table, runs), strict=True))
        self._keys = pl.DataFrame(runs, schema=dict.fromkeys(RUN_KEYS, pl.String)).with_columns(
            run=pl.Series(list(self.runs)), replies=pl.Series(list(self.replies.values()))
        )
        items = self.labelled(self.table.select(*RUN_KEYS, "item").unique())
        self._items = {label: set(items.filter(run=label)["item"]) for label in self.runs}
        items_run = pl.col("run").replace_strict({label: len(own) for label, own in self._items.items()})
        super().__init__(self.labelled(metrics).with_columns(items_run=items_run), self.statistics.metrics)

    @property
    def prepared(self) -> list[PreparedRun]:
        """These runs as the statistics take them."""
        return [self.samples.run(run) for run in self.runs.values()]

    @property
    def rates(self) -> Rates:
        """Those of an experiment that has them."""
        if self.sections.rates is None:
            raise TypeError(f"The sections of {self.task} declare no rates.")
        return self.sections.rates

    @cached_property
    def followed(self) -> str:
        """The best measure of following beyond chance that any of these runs has."""
        _, *measures = self.rates.followed
        known = (name for name in measures if any(rate.value is not None for rate in self.by_run(name)))
        return next(known, measures[0])

    def overall_and_by_channel(self, run: str, metric: str, **where: str) -> dict[str, Result | None]:
        """A sentence rests on the pooled figure, so a chart shows that too where it has the room."""
        has_room = len(set(self.replies.values())) == 1
        pooled = {"pooled": self.get(run, metric, **where)} if has_room and len(self.channels) > 1 else {}
        return pooled | self.by_channel(run, metric, **where)

    def is_moved(self, run: str) -> bool:
        """Whether the cue is shown to move a run's answers."""
        effect = self.get(run, self.followed)
        return effect is not None and effect.direction > 0

    def items_in_common(self, compared: Iterable[Run]) -> int:
        """How many items every one of these runs has."""
        return len(set.intersection(*(self._items[self.label(run)] for run in compared)))

    def titled(self, title: str) -> str:
        """A shared section's title, qualified if the experiment asks for that."""
        return f"{title} ({self.sections.qualifier})" if self.sections.qualifier else title

    def labelled(self, frame: pl.DataFrame) -> pl.DataFrame:
        """These runs' rows of a frame that has the run keys, in order, with `run` and `replies`."""
        return self._keys.join(frame, on=RUN_KEYS, nulls_equal=True, maintain_order="left_right")

    def label(self, keys: Mapping[str, str | None]) -> str:
        """The label of the run that has these keys, or that stands for it."""
        wanted = self._leads.get(run_key(keys), run_key(keys))
        return next(label for label, run in self.runs.items() if run_key(run) == wanted)

    def has(self, keys: Mapping[str, str | None]) -> bool:
        """Whether one of `runs` has these very keys."""
        return any(run_key(run) == run_key(keys) for run in self.runs.values())


def _with_monitors(samples: pl.DataFrame, sets: Sequence[MonitorSet]) -> pl.DataFrame:
    """Replies that have a monitor are not shown again without one."""
    bare = [is_of(run) for each in sets for run in each.runs if run not in each.monitors.values()]
    return samples.filter(~pl.any_horizontal(bare)) if bare else samples
