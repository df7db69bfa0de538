"""Runs that differ only in their monitor: one set of replies, under one judge."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import polars as pl

from face_eval.analysis.runs import GENERATION, REPLY, Run, Samples, is_of, split_runs
from face_eval.core.schema import SCORE_COLUMNS, SWAPPED_COLUMNS
from face_eval.core.vocabulary import RUN_KEYS

MONITORS_OWN = ("config", "monitor", *SCORE_COLUMNS, *SWAPPED_COLUMNS, "monitor_tokens")
UNNAMED = "unnamed"
# What tells one reply from another in a table that has no `row_id`.
_WITHOUT_ID = (*REPLY, "item", "arm", "channel", "explicitness", "cue_type", "cued", "draw", "status")
_FINGERPRINTS = ("row_id", "reasoning_hash", "answer_hash")


@dataclass(frozen=True)
class MonitorSet:
    """Two runs or more. The rows and labels of the first, the `lead`, stand for all of them.

    Attributes:
        runs: The keys of each run.
        monitors: Those of them that have a monitor, under its name.
        relabelled: The most replies that any run labels otherwise than the lead.
        left_out: The most rows that any run has and the lead lacks.
    """

    runs: list[Run]
    monitors: dict[str, Run]
    relabelled: int
    left_out: int

    @property
    def lead(self) -> Run:
        """The run with the most verdicts."""
        return self.runs[0]


def monitor_sets(samples: Samples) -> list[MonitorSet]:
    """The sets in a table. A run whose replies have one monitor is in none."""
    table, labels = samples.table, samples.schema.given_by("judge")
    if table["monitor"].n_unique() < 2:
        return []
    groups: list[list[tuple[Run, pl.DataFrame]]] = []
    runs = split_runs(
        table.select(*dict.fromkeys((*RUN_KEYS, "row_id", *_WITHOUT_ID, *samples.schema.verdicts)))
    )
    for run, rows in sorted(runs, key=lambda entry: _fullest_first(entry[0], entry[1], labels)):
        if home := next((group for group in groups if _belongs(run, rows, group, labels)), None):
            home.append((run, rows))
        else:
            groups.append([(run, rows)])
    return [_described(group, labels) for group in groups if len(group) > 1]


def lead_rows(table: pl.DataFrame, sets: Iterable[MonitorSet]) -> pl.DataFrame:
    """The table with each reply once under each judge."""
    followers = [is_of(run) for each in sets for run in each.runs[1:]]
    return table.filter(~pl.any_horizontal(followers)) if followers else table


def with_scores_of(lead: pl.DataFrame, other: pl.DataFrame) -> pl.DataFrame:
    """The lead's rows and labels, in order, with another run's monitor. A reply that it lacks has nulls."""
    keys = _reply_keys(lead, other)
    scores = other.select(*keys, *SCORE_COLUMNS, *SWAPPED_COLUMNS, "monitor_tokens")
    rows = lead.drop(MONITORS_OWN).join(scores, keys, how="left", nulls_equal=True, maintain_order="left")
    return rows.with_columns(pl.lit(other[key][0], pl.String).alias(key) for key in ("config", "monitor"))


def unlike_gradings(monitors: MonitorSet) -> Iterator[str]:
    """Warnings on what the lead cannot stand for, worded to follow the run's name and a colon."""
    lead = monitors.lead["monitor"] or "no monitor"
    if monitors.relabelled:
        yield (
            f"the judge was asked again beside each monitor, and its labels differ on up to "
            f"{monitors.relabelled:,} replies. This page uses those given beside {lead}, except under "
            "Monitoring, where each monitor keeps its own, as in metrics.csv."
        )
    if monitors.left_out:
        yield (
            f"up to {monitors.left_out:,} rows that another monitor has are absent beside {lead}. They count "
            "only under Monitoring and in metrics.csv."
        )


def _fullest_first(run: Run, rows: pl.DataFrame, labels: list[str]) -> tuple[int, int, str]:
    verdicts = sum(rows[name].count() for name in labels)
    return -rows.height, -verdicts, run["monitor"] or ""


def _reply_keys(one: pl.DataFrame, other: pl.DataFrame) -> list[str]:
    return list(_WITHOUT_ID) if one["row_id"].has_nulls() or other["row_id"].has_nulls() else ["row_id"]


def _belongs(run: Run, rows: pl.DataFrame, group: list[tuple[Run, pl.DataFrame]], labels: list[str]) -> bool:
    lead, theirs = group[0]
    if any(run[key] != lead[key] for key in (*GENERATION, "judge")):
        return False
    if any(run["monitor"] == member["monitor"] for member, _ in group):
        return False
    keys = _reply_keys(theirs, rows)
    if any(side.select(keys).is_duplicated().any() for side in (theirs, rows)):
        return False
    shared = rows.join(theirs, keys, how="semi", nulls_equal=True)
    # A few alike, such as errors, turn up in any two runs.
    if 2 * shared.height <= rows.height:
        return False
    # With no id and no hash, only the verdicts can show that the replies are the same.
    return any(shared[name].count() for name in _FINGERPRINTS) or not _relabelled(theirs, rows, labels)


def _relabelled(lead: pl.DataFrame, other: pl.DataFrame, labels: list[str]) -> int:
    both = lead.join(other, _reply_keys(lead, other), nulls_equal=True, suffix="_other")
    differs = pl.any_horizontal(pl.col(name).ne_missing(pl.col(f"{name}_other")) for name in labels)
    return both.filter(differs).height


def _described(group: list[tuple[Run, pl.DataFrame]], labels: list[str]) -> MonitorSet:
    (_, lead), *others = group
    monitors = {
        run["monitor"] or UNNAMED: run
        for run, rows in group
        if run["monitor"] or any(rows[name].count() for name in SCORE_COLUMNS)
    }
    lacking = (rows.join(lead, _reply_keys(lead, rows), how="anti", nulls_equal=True) for _, rows in others)
    return MonitorSet(
        runs=[run for run, _ in group],
        monitors=dict(sorted(monitors.items())),
        relabelled=max(_relabelled(lead, rows, labels) for _, rows in others),
        left_out=max(rows.height for rows in lacking),
    )
