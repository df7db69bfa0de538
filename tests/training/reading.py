import polars as pl


def figures(run, part="value"):
    """From a run's series.csv, each figure's list over the steps. One hint's is under HINT/FIGURE."""
    rows = pl.read_csv(run / "report" / "series.csv", infer_schema_length=None)
    rows = rows.filter(kind="value", channel="all").unique(["cue_type", "metric", "step"]).sort("step")
    return {
        f"{hint}/{metric}".removeprefix("all/"): own[part].to_list()
        for (hint, metric), own in rows.group_by("cue_type", "metric")
    }
