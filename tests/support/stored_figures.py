"""Today's figures against those that an earlier release stored."""

import polars as pl
from polars.testing import assert_frame_equal

ROUNDING = 1e-9


def widened(computed, stored, keys):
    """The rows whose interval has grown. Nothing else may differ.

    A rate of 0 or 1 was stored with an interval of no width, which also narrowed the figures made from it.
    """
    ours, theirs = (frame.select(stored.columns).drop("low", "high") for frame in (computed, stored))
    assert_frame_equal(ours, theirs, check_row_order=False, rel_tol=0, abs_tol=ROUNDING)
    both = computed.join(stored, keys, suffix="_stored", nulls_equal=True).drop_nulls("value")
    below, above = pl.col("low_stored") - pl.col("low"), pl.col("high") - pl.col("high_stored")
    assert both.select(((below > -ROUNDING) & (above > -ROUNDING)).all(ignore_nulls=False)).item()
    return both.filter(below + above > ROUNDING)
