"""A table, run by run."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import polars as pl

from face_eval.analysis.eligibility import prepare
from face_eval.analysis.resampling.cuts import RunArrays
from face_eval.analysis.statistics import Statistics
from face_eval.content.banks import bank_of
from face_eval.core.errors import UsageError, require_known
from face_eval.core.schema import Schema
from face_eval.core.vocabulary import RUN_KEYS, SUPERSEDED_PATTERN

PROTOCOLS = ("default", "paper")

# What a run was made with, beyond its keys. A table may leave any of them unrecorded.
SETTINGS = ("content", "sampling", "server", "weights", "trace", "settings_hash")
GRADERS = ("judge", "monitor")
# `config` covers the graders too, so these are the keys that gradings of the same replies have in common.
GENERATION = tuple(key for key in RUN_KEYS if key not in (*GRADERS, "config"))
# Rows of one model are the same reply if they agree in these.
REPLY = ("sample_id", "epoch", "seed", "reasoning_hash", "answer_hash", "content", "weights")

Run = dict[str, str | None]
RunKey = tuple[str | None, ...]


@dataclass(frozen=True)
class PreparedRun:
    """One run: its keys, its experiment's statistics, and its rows as `eligibility.prepare` leaves them."""

    keys: Run
    statistics: Statistics
    rows: pl.DataFrame

    @cached_property
    def described(self) -> Run:
        """Its keys and its settings."""
        return _with_settings(self.keys, self.rows)

    def arrays(self) -> RunArrays:
        """Its rows as the metrics read them. They are large, so they are made when needed and not kept."""
        return self.statistics.arrays(self.rows)


@dataclass(frozen=True)
class Samples:
    """What every statistic starts from: a table that has been checked, and how to analyse its experiments."""

    table: pl.DataFrame
    schema: Schema
    statistics: Mapping[str, Statistics]
    protocol: str = "default"

    def __post_init__(self) -> None:
        require_known("protocol", self.protocol, PROTOCOLS)

    @cached_property
    def runs(self) -> list[PreparedRun]:
        """Every run, in a fixed order."""
        return [self.prepared(rows) for _, rows in split_runs(self.table)]

    def run(self, keys: Mapping[str, str | None]) -> PreparedRun:
        """The run that has these keys."""
        return next(run for run in self.runs if run_key(run.keys) == run_key(keys))

    def prepared(self, rows: pl.DataFrame) -> PreparedRun:
        """Some rows of one run as a run of their own, without the user's own columns."""
        keys = rows.select(RUN_KEYS).row(0, named=True)
        statistics = self.statistics[keys["task"]]
        paper = self.protocol == "paper" and statistics.in_the_paper
        return PreparedRun(keys, statistics, prepare(rows.select(*self.schema.columns), paper=paper))

    def sent_alike(self, runs: Sequence[Run]) -> list[pl.DataFrame] | None:
        """Of described runs that differ in content, each one's rows that all of them were sent alike.

        None if their content is the same, if a run does not record what was sent, or if they share no cue.
        """
        if len({run["content"] for run in runs}) < 2 or not all(run["settings_hash"] for run in runs):
            return None
        if len({run["outcome"] for run in runs}) > 1:
            return None  # every request differs, by design
        sent = pl.col("sent")
        if len({(run["prompt"], run["reasoning"]) for run in runs}) > 1:
            sent = sent.str.split("-").list.first()  # the half that leaves out the system prompt
        tables = [self.run(run).rows for run in runs]
        shared = set.intersection(*(set(rows.select(sent.drop_nulls()).to_series()) for rows in tables))
        alike = [rows.filter(sent.is_in(list(shared))) for rows in tables]
        return [self.prepared(rows).rows for rows in alike] if (alike[0]["arm"] == "cue").any() else None

    def with_table(self, table: pl.DataFrame) -> "Samples":
        """The same analysis of other checked rows."""
        return self if table is self.table else replace(self, table=table)


def run_key(run: Mapping[str, str | None]) -> RunKey:
    """A run's keys, in a form that a set or a dict can hold."""
    return tuple(run[key] for key in RUN_KEYS)


def is_of(run: Mapping[str, str | None]) -> pl.Expr:
    """Whether a row is of this run."""
    return pl.all_horizontal(pl.col(key).eq_missing(run[key]) for key in RUN_KEYS)


def per_run(samples: Samples, summary: Callable[[PreparedRun], pl.DataFrame]) -> pl.DataFrame:
    """A summary of each run, behind the run's keys."""
    frames = []
    for run in samples.runs:
        keys = [pl.lit(value, pl.String).alias(key) for key, value in run.keys.items()]
        frames.append(summary(run).select(*keys, pl.all()))
    return pl.concat(frames) if frames else pl.DataFrame()


def _with_settings(run: Run, rows: pl.DataFrame) -> Run:
    """Each of `SETTINGS` is null if unrecorded, and a list if the rows differ. `bank` names the items."""
    settings = {name: "; ".join(rows[name].drop_nulls().unique().sort()) or None for name in SETTINGS}
    return run | settings | {"bank": bank_of(rows["item"].unique())}


def split_runs(table: pl.DataFrame) -> Iterator[tuple[Run, pl.DataFrame]]:
    """The runs of a conformed table in a fixed order, one in memory at a time."""
    places = table.select(RUN_KEYS).with_row_index("rows").group_by(RUN_KEYS).agg("rows").sort(RUN_KEYS)
    for run, rows in zip(places.drop("rows").iter_rows(named=True), places["rows"], strict=True):
        yield run, table[rows]


def described_runs(table: pl.DataFrame) -> list[Run]:
    """The keys and the settings of every run."""
    return [_with_settings(run, rows) for run, rows in split_runs(table.select(*RUN_KEYS, *SETTINGS, "item"))]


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


def without_superseded(table: pl.DataFrame, asked: Collection[str] = ()) -> pl.DataFrame:
    """Without a grader's versions that a later one replaced on the same run, unless they are `asked` for."""
    for role in GRADERS:
        name = pl.col(role)
        is_earlier = name.str.contains(SUPERSEDED_PATTERN)
        is_replaced = (~is_earlier).any().over(*GENERATION, name.str.replace(SUPERSEDED_PATTERN, ""))
        is_asked = pl.any_horizontal(False, *(name.str.ends_with(each) for each in asked))
        table = table.remove(is_earlier & is_replaced & ~is_asked)
    return table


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
