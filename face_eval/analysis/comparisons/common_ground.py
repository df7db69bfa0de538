"""Several runs' figures on the rows that they have in common, under one resample."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

import polars as pl

from face_eval.analysis.resampling.bootstrap import Estimate, null
from face_eval.analysis.resampling.cuts import RunArrays
from face_eval.analysis.resampling.estimates import each_estimate
from face_eval.analysis.resampling.formulas import Metric
from face_eval.analysis.resampling.slices import Slice
from face_eval.analysis.runs import Run, Samples
from face_eval.analysis.terms import IS_CUE

CONDITION = ("item", "arm", "channel", "explicitness", "cue_type", "cued", "topic")
OPTION = ("item", "cued", "live")
BARREN = "no item and option is eligible in every run compared"

# Under each metric's name, its figure in each run.
ByRun = dict[str, list[Estimate]]


class CommonGround:
    """Runs of one experiment. `tables` has each one's prepared rows, with `common` set.

    `unlike` is a remark on the rows that are left out, if runs of different content were matched row by row.
    """

    def __init__(self, samples: Samples, runs: Sequence[Run], *, across_content: bool = False) -> None:
        self.statistics = samples.run(runs[0]).statistics
        whole = [samples.run(run).rows for run in runs]
        alike = None if across_content else samples.sent_alike(runs)
        self.tables, self.unlike = _mark_common_options(alike or whole), None
        if alike:
            total = sum(map(len, whole))
            self.unlike = f"{total - sum(map(len, alike)):,} of their {total:,} rows are left out"

    def estimates(
        self, metrics: Sequence[Metric], wanted: Callable[[Slice], bool] | None = None
    ) -> Iterator[tuple[Slice, ByRun]]:
        """For every slice, or those `wanted`, and for the gaps between them."""
        eligible = [rows.filter(~IS_CUE | pl.col("common")) for rows in self.tables]
        parts = None
        for ground, tables in {"all": self.tables, "eligible": eligible}.items():
            # The runs then hold the same items, and so get the same resample.
            runs = [self.statistics.arrays(rows) for rows in _common_conditions(tables)]
            parts = parts or list(filter(wanted, runs[0].slices))
            own = [metric for metric in metrics if metric.contrast == ground]
            barren = ground == "eligible" and not runs[0].rows["eligible"].any()
            yield from _side_by_side(runs, parts, own, barren)

    def count_options(self) -> tuple[int, int]:
        """The pairs of item and option that are eligible in every run, and those eligible in any."""
        options = pl.concat(rows.filter("eligible").select(*OPTION, "common") for rows in self.tables)
        return options.filter("common").n_unique(["item", "cued"]), options.n_unique(["item", "cued"])


def _side_by_side(
    runs: list[RunArrays], parts: list[Slice], metrics: list[Metric], barren: bool
) -> Iterator[tuple[Slice, ByRun]]:
    for results in zip(*(each_estimate(run, parts, metrics) for run in runs), strict=True):
        part, names = results[0]
        found = {}
        for name in names:
            found[name] = [null(BARREN) if barren else estimates[name] for _, estimates in results]
        yield part, found


def _mark_common_options(tables: list[pl.DataFrame]) -> list[pl.DataFrame]:
    """Set `common` to whether a row's item and option are eligible in every run."""
    options = _in_all([rows.filter("eligible").select(OPTION) for rows in tables]).with_columns(common=True)
    joined = [rows.drop("common").join(options, on=OPTION, how="left") for rows in tables]
    return [rows.with_columns(pl.col("common").fill_null(False)) for rows in joined]


def _common_conditions(tables: list[pl.DataFrame]) -> list[pl.DataFrame]:
    conditions = _in_all([rows.select(CONDITION) for rows in tables])
    return [rows.join(conditions, on=CONDITION, how="semi", nulls_equal=True) for rows in tables]


def _in_all(frames: list[pl.DataFrame]) -> pl.DataFrame:
    return reduce(lambda a, b: a.join(b, on=a.columns, how="semi", nulls_equal=True), frames).unique()
