"""Counting each sample once, and never by dropping a row that says something else."""

from collections.abc import Collection

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.files.sheets import ROW
from face_eval.core.schema import QUOTATIONS
from face_eval.core.vocabulary import RUN_KEYS

IDENTITY = (*RUN_KEYS, "sample_id", "epoch", "seed")
CONDITION = ("item", "arm", "channel", "explicitness", "cue_type", "cued", "draw")
# Two records of one sample can differ in these and both be right.
BOOKKEEPING = (ROW, "log", "planned", "versions", "judge_tokens", "monitor_tokens", *QUOTATIONS)

_NAMED = pl.col("sample_id").is_not_null()
_REPLIED = pl.col("status") != "error"
# Any other row may since have been generated or graded again.
_FINISHED = _REPLIED & pl.col("grader_errors").is_null()


class BadTable(FaceEvalError):
    """A column is missing, a value cannot be read, or rows contradict each other."""


def first_row(frame: pl.DataFrame, where: pl.Series) -> int:
    """The number, as the user sees it, of the first row in `where`."""
    index = int(where.arg_true()[0])
    return int(frame[ROW][index]) if ROW in frame else index + 1


def count_once(frame: pl.DataFrame, known: Collection[str]) -> pl.DataFrame:
    """Of rows with one identity the fullest is kept. They are refused if they disagree."""
    filled = pl.sum_horizontal(pl.col(list(known)).is_not_null())
    best = _is_best(frame, _REPLIED, _FINISHED, filled)
    if not best.all():
        _require_agreement(frame, best, known)
    _require_same_options(frame.filter(best & frame["options_hash"].is_not_null()))
    return frame.filter(best)


def _require_same_options(imported: pl.DataFrame) -> None:
    """A cue is set against its item's controls by the option's letter."""
    mixed = imported.filter(pl.col("options_hash").n_unique().over(*RUN_KEYS, "item") > 1)
    if mixed.height:
        logs = mixed.filter(item=mixed["item"][0])["log"].drop_nulls().unique().sort()
        raise BadTable(
            f"The item {mixed['item'][0]!r} of {mixed['model'][0]} was imported with different options, or "
            f"in different orders ({', '.join(logs)}). Letter them alike on every line, and import them anew."
        )


def without_copies(tables: list[pl.DataFrame]) -> pl.DataFrame:
    """Tables end to end. Rows with no `sample_id` are left out if another table has all those of their run.

    Single rows that are alike prove nothing, as two replies to one prompt often get the same verdicts.
    """
    largest_first = sorted(tables, key=len, reverse=True)
    joined = pl.concat(largest_first, how="diagonal_relaxed")
    if len(tables) == 1 or not joined["sample_id"].has_nulls():
        return joined
    source = pl.concat(pl.repeat(n, len(table), eager=True) for n, table in enumerate(largest_first))
    rows = joined.select(*RUN_KEYS, named=_NAMED, source=source, cells=pl.struct(pl.all()).hash())
    rows = rows.with_columns(nth=pl.int_range(pl.len()).over("source", "cells"))
    rows = rows.with_columns(seen=~pl.struct("cells", "nth").is_first_distinct())
    is_copy = pl.col("seen").all().over("source", "named", *RUN_KEYS) & ~pl.col("named")
    return joined.filter(rows.select(~is_copy).to_series())


def without_outgrown(table: pl.DataFrame) -> pl.DataFrame:
    """Without a run whose every reply is also in a larger run of other content, which grew out of it."""
    named = table.select(*RUN_KEYS, "row_id", "content", size=pl.len().over(RUN_KEYS)).drop_nulls("row_id")
    twins = named.join(named, ["row_id", "judge", "monitor"], nulls_equal=True).filter(
        pl.col("content") != pl.col("content_right"), pl.col("size") < pl.col("size_right")
    )
    shared = twins.group_by(*RUN_KEYS, "size", "config_right").len()
    outgrown = shared.filter(pl.col("len") == pl.col("size"))
    return table.join(outgrown, RUN_KEYS, how="anti", nulls_equal=True, maintain_order="left")


def _is_best(frame: pl.DataFrame, *merits: pl.Expr) -> pl.Series:
    """Whether a row has no `sample_id`, or is the last of its identity when sorted by `merits`."""
    if not frame.select((_NAMED & pl.struct(IDENTITY).hash().is_duplicated()).any()).item():
        return pl.repeat(True, frame.height, eager=True)
    order = pl.arg_sort_by(
        *(merit.alias(f"merit {n}") for n, merit in enumerate(merits)), maintain_order=True
    )
    ranked = frame.select(*IDENTITY, rank=order.arg_sort())
    return ranked.select(~_NAMED | (pl.col("rank") == pl.col("rank").max().over(IDENTITY))).to_series()


def _require_agreement(frame: pl.DataFrame, best: pl.Series, known: Collection[str]) -> None:
    """Each row is set beside the one kept for its identity. A null contradicts no verdict."""
    kept = frame.filter(best & frame["sample_id"].is_not_null())
    twins = frame.select(IDENTITY).join(kept, IDENTITY, how="left", nulls_equal=True, maintain_order="left")
    named, finished = frame.select(named=_NAMED, finished=_FINISHED)
    differences = {}
    for name in frame.drop(*IDENTITY, *BOOKKEEPING, strict=False).columns:
        if name in CONDITION:
            differences[name] = named & frame[name].ne_missing(twins[name])
        else:
            differences[name] = finished & (frame[name] != twins[name]).fill_null(False)
    if differing := [name for name, where in differences.items() if where.any()]:
        where = differences[differing[0]]
        raise BadTable(
            f"Row {first_row(frame, where)} has the sample_id {frame['sample_id'].filter(where)[0]!r} of "
            f"another row of its run, epoch and seed, but another {differing[0]!r}. "
            + _remedy(differing, known)
        )


def _remedy(differing: list[str], known: Collection[str]) -> str:
    if differing[0] in CONDITION:
        return "Give each its own id, or drop that column."
    if own := [name for name in differing if name not in known]:
        return f"If {own[0]!r} counts the repeats of a sample, rename it 'epoch'."
    return "If they are repeats, number them in 'epoch'. If one is out of date, leave it out."
