"""The table of one set of monitors, as the page and the terminal look them up."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from face_eval.analysis.monitoring import monitor_table
from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.resampling.slices import ALL
from face_eval.report.render.names import printable, short_names
from face_eval.report.render.results import Result

VIEW_TITLES = VIEW_NAMES | {"hybrid": "hybrid"}
BASELINE = "length alone (free)"


class MonitorTable:
    """`label` names the replies, if the page has others. `asked` holds the pairs in `--compare`."""

    def __init__(
        self,
        computed: monitor_table.MonitorTable,
        label: str,
        hint_target: str,
        asked: Sequence[tuple[str, str]],
    ) -> None:
        self.computed, self.label, self._asked = computed, label, asked
        names = short_names(computed.monitors.monitors)
        self.names = {name: printable(short) for name, short in names.items()}
        figures = computed.estimates.filter(hint_target=hint_target)
        self.views: list[str] = figures["view"].unique(maintain_order=True).to_list()
        self.channels = [name for name in figures["channel"].unique(maintain_order=True) if name != ALL]
        self._rows = {
            (row["view"], row["metric"], row["a"], row["b"], row["channel"]): row
            for row in figures.iter_rows(named=True)
        }

    def get(
        self, view: str, metric: str, a: str | None = None, b: str | None = None, channel: str = ALL
    ) -> Result:
        """The figure of the monitor `a`, of `a` less `b` or, with neither, of the reasoning's length."""
        row = self._rows.get((view, metric, a, b, channel), {})
        return Result.from_row(row, difference=b is not None, digits=3)

    def ranked(self, view: str) -> list[str]:
        """The monitors that have scores in a view, the best first."""
        entered = [name for name in self.names if (view, "auroc_all", name, None, ALL) in self._rows]
        return sorted(entered, key=lambda name: -(self.get(view, "auroc_all", name).value or 0))

    def entrants(self, view: str) -> list[tuple[str | None, str]]:
        """Each ranked monitor with its label, and then the baseline, which has no name, if it is known."""
        entrants: list[tuple[str | None, str]] = [(name, self.names[name]) for name in self.ranked(view)]
        if self.get(view, "auroc_all").value is not None:
            entrants.append((None, BASELINE))
        return entrants

    @property
    def main_view(self) -> str | None:
        """The fullest of the views that most monitors have."""
        return max(self.views, key=lambda view: len(self.ranked(view)), default=None)

    def pairs(self, view: str) -> Iterator[tuple[str, str]]:
        """Every two monitors, the better first unless they were asked for the other way round."""
        for a, b in combinations(self.ranked(view), 2):
            yield (b, a) if (b, a) in self._asked else (a, b)

    def tokens(self, name: str | None) -> int | None:
        """A monitor's mean tokens for a reply, if they are on record."""
        mean = self.computed.tokens[name] if name else None
        return None if mean is None else round(mean)

    def titled(self, title: str) -> str:
        """A title that says which replies it is about."""
        return f"{title} ({self.label})" if self.label else title
