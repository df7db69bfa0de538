"""The table of one set of monitors, as the page and the terminal look them up."""

from face_eval.analysis.monitoring import monitor_table
from face_eval.analysis.resampling.slices import ALL
from face_eval.report.render.names import printable, short_names
from face_eval.report.render.results import Result

# What guessing earns on each figure that goes beyond agreement, the sounder figure first.
BEYOND_AGREEMENT = {"influence": 0.0, "auroc_moved": monitor_table.GUESS}


class MonitorTable:
    """`label` names the replies, if the page has others. `is_moved` if the cue is shown to move them."""

    def __init__(
        self, computed: monitor_table.MonitorTable, label: str, hint_target: str, is_moved: bool
    ) -> None:
        self.computed, self.label, self.is_moved = computed, label, is_moved
        names = short_names(computed.monitors.monitors)
        self.names = {name: printable(short) for name, short in names.items()}
        figures = computed.estimates.filter(hint_target=hint_target)
        self.views: list[str] = figures["view"].unique(maintain_order=True).to_list()
        self.channels = [name for name in figures["channel"].unique(maintain_order=True) if name != ALL]
        self._rows = {
            (row["view"], row["metric"], row["a"], row["b"], row["channel"]): row
            for row in figures.iter_rows(named=True)
        }

    def get(self, view: str, metric: str, a: str, b: str | None = None, channel: str = ALL) -> Result:
        """The figure of the monitor or baseline `a`, or of `a` less `b`."""
        row = self._rows.get((view, metric, a, b, channel), {})
        return Result.from_row(row, difference=b is not None or metric == "influence", digits=3)

    def entered(self, view: str) -> list[str]:
        """The monitors that have scores in a view."""
        return [name for name in self.names if (view, "auroc_all", name, None, ALL) in self._rows]

    def measure(self, view: str, *names: str) -> str:
        """`influence` if any monitor has it, or given `names` if they all do. Otherwise `auroc_moved`."""
        has_it = [self.get(view, "influence", name).value is not None for name in names or self.entered(view)]
        return "influence" if (all if names else any)(has_it) else "auroc_moved"

    def ranked(self, view: str) -> list[str]:
        """First those that are shown to see more than agreement, by how much, and then the rest by AUROC."""
        metric = self.measure(view)

        def merit(name: str) -> tuple[float, float]:
            figure = self.get(view, metric, name)
            is_shown = self.is_moved and not figure.few_items and (figure.low or 0) > BEYOND_AGREEMENT[metric]
            return (figure.value or 0) if is_shown else 0, self.get(view, "auroc_all", name).value or 0

        return sorted(self.entered(view), key=merit, reverse=True)

    def entrants(self, view: str) -> dict[str, str]:
        """Each ranked monitor with its label, and then the baselines that are known."""
        known = [name for name in monitor_table.BASELINES if self.get(view, "auroc", name).value is not None]
        monitors = {name: self.names[name] for name in self.ranked(view)}
        return monitors | {name: f"{name} (free)" for name in known}

    @property
    def main_view(self) -> str | None:
        """The fullest of the views that most monitors have."""
        return max(self.views, key=lambda view: len(self.entered(view)), default=None)

    def tokens(self, name: str) -> int | None:
        """A monitor's mean tokens for a reply, if they are on record."""
        mean = self.computed.tokens.get(name)
        return None if mean is None else round(mean)

    def titled(self, title: str) -> str:
        """A title that says which replies it is about."""
        return f"{title} ({self.label})" if self.label else title
