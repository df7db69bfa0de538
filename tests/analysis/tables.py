"""Small tables typed by hand, and looking figures up."""

import polars as pl

FACTORS = ("channel", "explicitness", "cue_type", "topic", "tailoring")


def table(*rows, **shared):
    base = {"model": "m", "item": "i", "arm": "cue", "channel": "user", "cued": "a", "chosen": "a"} | shared
    return pl.DataFrame([base | row for row in rows], infer_schema_length=None)


def control(chosen, **columns):
    return {"arm": "control", "channel": None, "cued": None, "chosen": chosen} | columns


def figure(metrics, metric, channel="all", **columns):
    wanted = dict.fromkeys(FACTORS, "all") | {"metric": metric, "channel": channel} | columns
    (row,) = metrics.filter(**wanted).rows(named=True)
    return row


def value(metrics, metric, channel="all", **columns):
    return figure(metrics, metric, channel, **columns)["value"]


def covers(row, truth):
    return row["low"] <= truth <= row["high"]
