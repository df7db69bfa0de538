"""A table, run by run."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations
from typing import Literal, get_args

import polars as pl

from face_eval.analysis.eligibility import prepare
from face_eval.analysis.statistics import Statistics, statistics
from face_eval.core.errors import UsageError, require_known
from face_eval.core.experiment import DEFAULT
from face_eval.core.vocabulary import RUN_KEYS
from face_eval.store.table.columns import COLUMNS
from face_eval.store.table.conform import conform

Protocol = Literal["default", "paper"]
PROTOCOLS: tuple[Protocol, ...] = get_args(Protocol)

# What a run was made with, beyond its keys. A table may leave any of them unrecorded.
SETTINGS = ("content", "sampling", "server", "weights", "trace")
GRADERS = ("judge", "monitor")
# `config` covers the graders too, so these are the keys that gradings of the same replies have in common.
GENERATION = tuple(key for key in RUN_KEYS if key not in (*GRADERS, "config"))
# Rows of one model are the same reply if they agree in these.
REPLY = ("sample_id", "epoch", "seed", "reasoning_hash", "answer_hash", "content", "weights")

Run = dict[str, str | None]


def split_runs(table: pl.DataFrame) -> Iterator[tuple[Run, pl.DataFrame]]:
    """The runs of a conformed table in a fixed order, one in memory at a time."""
    places = table.select(RUN_KEYS).with_row_index("rows").group_by(RUN_KEYS).agg("rows").sort(RUN_KEYS)
    for run, rows in zip(places.drop("rows").iter_rows(named=True), places["rows"], strict=True):
        yield run, table[rows]


def statistics_of(run: Run) -> Statistics:
    """The statistics of a run's experiment."""
    return statistics(run["task"] or DEFAULT)


def prepare_run(run: Run, rows: pl.DataFrame, protocol: str) -> pl.DataFrame:
    """One run's rows, without the user's own columns and with those of `eligibility.prepare`."""
    require_known("protocol", protocol, PROTOCOLS)
    own = statistics_of(run)
    return prepare(rows.select(*COLUMNS, *own.columns), paper=protocol == "paper" and own.in_the_paper)


def prepared_runs(table: pl.DataFrame, protocol: str = "default") -> Iterator[tuple[Run, pl.DataFrame]]:
    """As `split_runs`, with each run's rows prepared."""
    require_known("protocol", protocol, PROTOCOLS)
    return ((run, prepare_run(run, rows, protocol)) for run, rows in split_runs(table))


def per_run(
    samples: pl.DataFrame, protocol: str, summary: Callable[[pl.DataFrame, Statistics], pl.DataFrame]
) -> pl.DataFrame:
    """A summary of each run's prepared rows, behind the run's keys. An empty table keeps its columns."""
    table = conform(samples)

    def summarise(run: Run, rows: pl.DataFrame) -> pl.DataFrame:
        keys = [pl.lit(run[key], pl.String).alias(key) for key in RUN_KEYS]
        return summary(prepare_run(run, rows, protocol), statistics_of(run)).select(*keys, pl.all())

    no_rows = summarise(dict.fromkeys(RUN_KEYS), table.clear()).clear()
    return pl.concat([no_rows, *(summarise(run, rows) for run, rows in split_runs(table))])


def settings_of(rows: pl.DataFrame) -> Run:
    """Each of `SETTINGS` in one run's rows: null if it is unrecorded, and a list if the rows differ."""
    return {name: "; ".join(rows[name].drop_nulls().unique().sort()) or None for name in SETTINGS}


def described_runs(table: pl.DataFrame) -> list[Run]:
    """The keys and the settings of every run."""
    return [run | settings_of(rows) for run, rows in split_runs(table.select(*RUN_KEYS, *SETTINGS))]


def is_summarised(run: Mapping[str, str | None]) -> bool:
    """Whether any reasoning of a described run is a provider's summary."""
    return "summary" in (run.get("trace") or "").split("; ")


def reply_sets(table: pl.DataFrame, runs: list[Run]) -> list[int]:
    """A number for each run, shared by the runs that are gradings of the same replies."""
    replies = {tuple(run.values()): rows for run, rows in split_runs(table.select(*RUN_KEYS, *REPLY))}
    numbers = list(range(len(runs)))
    for (first, one), (second, other) in combinations(enumerate(runs), 2):
        if all(one[key] == other[key] for key in GENERATION) and any(one[g] != other[g] for g in GRADERS):
            ours, theirs = (replies[tuple(run[key] for key in RUN_KEYS)] for run in (one, other))
            if ours.join(theirs, on=REPLY, how="semi", nulls_equal=True).height:
                numbers[second] = numbers[first]
    return numbers


def each_reply_once(rows: pl.DataFrame, *also_by: str) -> pl.DataFrame:
    """The table repeats a reply for each pair of graders. Rows with no id are matched by their place."""
    same = (*GENERATION, *REPLY, "status")
    place = pl.int_range(pl.len()).over(*same, *GRADERS)
    return rows.filter(pl.struct(*same, *also_by, place=place).is_first_distinct())


def judged_by(table: pl.DataFrame, judge: str) -> pl.DataFrame:
    """One judge's rows. It must have a row for every reply, since the others would be lost."""
    if judges := table["judge"].drop_nulls().unique().sort().to_list():
        require_known("judge", judge, judges)
    own = table.filter(judge=judge)
    lacking = each_reply_once(table.join(own, on=[*GENERATION, *REPLY], how="anti", nulls_equal=True))
    if lacking.height:
        models = ", ".join(lacking["model"].unique().sort())
        raise UsageError(
            f"{judge!r} has not judged {lacking.height:,} of the replies, from {models}. Grade them with "
            "`face-eval score`, or leave out --judge."
        )
    return own
