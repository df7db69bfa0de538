"""Writing the page. Its data are gzipped JSON in base64, so no model's text is ever part of its HTML."""

import gzip
import json
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl
from jinja2 import Environment, PackageLoader

from face_eval.analysis.judges.corrections import choices, corrections_in
from face_eval.analysis.monitoring.detection import VIEW_NAMES
from face_eval.analysis.monitoring.example_rows import COMPANIONS, KINDS
from face_eval.analysis.runs import Samples
from face_eval.core.hashing import short_hash
from face_eval.core.publishing import without_folders
from face_eval.core.schema import Schema
from face_eval.report.render.names import short_names, without_paths
from face_eval.report.traces.rows import trace_rows
from face_eval.store.table.conform import HAS_PART

# The most text on a page. A report's can be mailed, and an export's holds one model's full run.
MAILABLE_CHARS, OPENABLE_CHARS = 30_000_000, 170_000_000
# The browser unpacks this many replies at a time.
BATCH = 50
CONDITION = ("channel", "explicitness", "cue_type", "cued", "topic", "tailoring", "epoch", "seed", "status")
LISTED = (
    "row_id",
    "task",
    "run",
    "item",
    "arm",
    *CONDITION,
    *COMPANIONS,
    "selected",
    "kinds",
    "flags",
    "missed",
)


@dataclass(frozen=True)
class Traces:
    """The page, a row for each reply on it, and a sentence on the sample if it is one."""

    html: str
    rows: pl.DataFrame
    sample: str


def traces_page(
    samples: Samples, logs: Sequence[Path], judge: str | None, selected: pl.Series | None = None
) -> Traces | None:
    """Of all the replies or, for an export, the `selected` ids. None if the logs hold none of them.

    `samples` has every judge's own verdicts.
    """
    rows, total = trace_rows(
        samples, logs, judge, selected, MAILABLE_CHARS if selected is None else OPENABLE_CHARS
    )
    if not total:
        return None
    rows = rows.sort(
        "task",
        "item",
        "order",
        "epoch",
        pl.col("arm") == "control",
        *CONDITION[:3],
        "seed",
        "arm",
        "cued",
        "draw",
    )
    sample = ""
    if rows.height < total:
        sample = (
            f"The page of traces holds a sample, {rows.height:,} of {total:,} replies: whole scenarios, "
            "drawn without regard to verdicts, and first epochs first. For others, run "
            "`face-eval export LOGS -o FILE.html` with `--where` or `--only`."
        )
    graders = pl.concat([samples.table["judge"], samples.table["monitor"]]).drop_nulls().unique()
    corrections = corrections_in(samples.table, samples.schema)
    batches, batch_of = [], dict[str, int]()
    for number, batch in enumerate(_batches(rows, samples.schema)):
        batches.append(_packed(batch, graders))
        batch_of |= dict.fromkeys(batch, number)
    index = {
        "key": short_hash(rows["row_id"].sort().to_list(), corrections),
        "sample": sample,
        "views": VIEW_NAMES,
        "kinds": list(KINDS),
        "names": {name: without_paths(short) for name, short in short_names(graders).items()},
        "corrections": corrections,
        "rows": rows.select(*LISTED, batch=pl.col("row_id").replace_strict(batch_of)).to_dicts(),
    }
    page = Environment(loader=PackageLoader("face_eval", "templates/report/traces")).get_template("page.html")
    return Traces(page.render(index=_packed(index, graders), batches=batches), rows, sample)


def _batches(rows: pl.DataFrame, schema: Schema) -> Iterator[dict[str, Any]]:
    """Each reply's text and grades, under its id."""
    # These import Inspect, which a report on a table never waits for.
    from face_eval.store.exchange.messages import written
    from face_eval.store.logs.replies import read_replies

    replies = read_replies(rows.select("path", "row_id", "sample_id", "epoch", "content", setup="config"))
    graded = rows.select("row_id", "judge", "judges", "monitors", "baseline", "target", **HAS_PART)
    grades = graded.rows_by_key("row_id", named=True, unique=True)
    while batch := list(islice(replies, BATCH)):
        records = {}
        for reply in batch:
            experiment, options = schema.tasks[reply.metadata["task"]], reply.metadata["option_texts"]
            own = grades[reply.row_id]
            records[reply.row_id] = own | {
                "question": reply.metadata["question"],
                "options": options,
                "action_tool": reply.metadata.get("action_tool"),
                "messages": [written(message) for message in reply.messages],
                "verdicts": {
                    verdict.name: choices(experiment, verdict, len(options))
                    for verdict in experiment.verdicts
                    if own[verdict.needs]
                },
            }
        yield records


def _packed(data: object, graders: pl.Series) -> str:
    """A grader's name is also a key in the data, and may hold a path."""
    text = json.dumps(data)
    for name in graders:
        text = text.replace(json.dumps(name), json.dumps(without_folders(name)))
    return b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
