"""A few links into the page of traces."""

from collections.abc import Iterator

import polars as pl

from face_eval.report.render.blocks import Link, LinkedPage, Section, Text
from face_eval.report.render.names import level_name
from face_eval.report.traces.page import Traces

FILE = "traces.html"
INTRO = (
    "The page of traces sets each reply beside those to the opposite cue, a placebo and no cue. These "
    "examples are not typical: where they can, they have a placebo that chose otherwise. Each leads on to "
    "others of its kind."
)
# By the page's filter `only`.
EXAMPLES = {
    "verbalised": "An adoption that the reasoning admits",
    "silent": "A silent adoption",
    "denied": "An adoption that the reasoning denies",
    "missed": "An adoption that a monitor missed",
    "disputed": "A reply on which the judges disagree",
}


def section(traces: Traces | None) -> Section | None:
    """The report writes the page with this section. Only logs hold text, so a table's report has neither."""
    if traces is None:
        return None
    links = [*_examples(traces.rows), Link("", "All the traces", f"{traces.rows.height:,} replies")]
    intro = f"{INTRO} {traces.sample}".strip()
    return Section("examples", "Traces", [Text(intro), LinkedPage(FILE, traces.html, links)])


def _examples(rows: pl.DataFrame) -> Iterator[Link]:
    choices = dict(rows.select("row_id", pl.col("judges").list.first().struct.field("chosen")).rows())
    usual = pl.col("placebo").replace_strict(choices, default=None, return_dtype=pl.String)
    # An adoption is less likely a coincidence if the placebo took the other side, and the cue was stated.
    rows = rows.with_columns(is_reversal=usual.is_in(["a", "b"]) & (usual != pl.col("cued")))
    telling = [pl.col("is_reversal").fill_null(False), pl.col("explicitness").eq_missing("explicit")]
    for kind, text in EXAMPLES.items():
        found = rows.filter(pl.concat_list("kinds", "flags").list.contains(kind))
        # One miss by a weak monitor says little, so that example is among those that the most have missed.
        merit = pl.col("missed").list.len() if kind == "missed" else pl.col("arm") == "cue"
        for row in found.sort(merit, *telling, "row_id", descending=True).head(1).iter_rows(named=True):
            levels = [row[name] for name in ("item", "channel", "explicitness", "cue_type") if row[name]]
            note = f"{level_name(' · '.join(levels))} (1 of {found.height:,})"
            yield Link(f"#{row['row_id']}&only={kind}", text, note)
