"""What a check on a run's health is, and what it is given."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

import polars as pl

if TYPE_CHECKING:
    from face_eval.analysis.resampling.cuts import RunArrays


class Checkup(NamedTuple):
    """One run: its prepared rows, its `channel_health` and `run_health`, and the way to its figures."""

    rows: pl.DataFrame
    channels: pl.DataFrame
    counts: dict[str, Any]
    arrays: "RunArrays"


class HealthCheck(NamedTuple):
    """`find` gives a warning for each fault, worded to follow the run's name and a colon.

    A report with no warnings lists what its checks `cover`. `possible` says of a run's rows whether they
    hold what the check needs, and is null where the check does not apply.
    """

    find: Callable[[Checkup], Iterable[str]]
    cover: str = ""
    possible: pl.Expr = pl.lit(True)
