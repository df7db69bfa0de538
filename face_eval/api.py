"""The public functions on logs and tables. Each hands the experiments down to the layers below."""

from collections.abc import Iterator
from functools import partial

import polars as pl

from face_eval.analysis.judges.corrections import corrected
from face_eval.analysis.metrics import all_metrics
from face_eval.core.errors import require_known
from face_eval.core.schema import SCORE_COLUMNS, SWAPPED_COLUMNS
from face_eval.core.views import VIEWS, Transcript, View
from face_eval.core.vocabulary import ANSWERED
from face_eval.experiments.registry import SCHEMA, with_statistics
from face_eval.store.exchange.selection import labelled_rows
from face_eval.store.logs.stored import read_originals
from face_eval.store.table.conform import conform
from face_eval.store.table.load import Paths, as_paths, load_table


def load_samples(paths: Paths) -> pl.DataFrame:
    """The samples table of any logs, folders of logs and saved tables.

    A sample that appears twice, as in a stale log beside its successor, counts once.
    """
    return load_table(paths, SCHEMA)


def compute_metrics(samples: pl.DataFrame, protocol: str = "default") -> pl.DataFrame:
    """Every metric of every run in a samples table, with 95% intervals over items.

    `protocol` is `default` or `paper`. A pooled factor reads `all`, and a paired difference reads like
    `tool-user`. `note` says why a value is null, and `few_items` that its interval is too narrow.
    Any `corrections` that the table records take the place of the judge's verdicts.
    """
    return all_metrics(corrected(with_statistics(conform(samples, SCHEMA), protocol)))


def load_labels(logs: Paths, judge: str | None = None, protocol: str = "default") -> pl.DataFrame:
    """One row a reply: its run, its condition and the judge's verdicts, with `eligible` and `adopted`.

    Both are null where no judge has graded the run. `adopted` is also null for a row with no cue or no
    verdict on its answer.

    Args:
        logs: Logs, or folders of them.
        judge: A value of the table's `judge` column. It is needed where a run has several.
        protocol: `default`, or `paper` for the paper's rule of eligibility.
    """
    rows = labelled_rows(
        read_originals(as_paths(logs), SCHEMA), judge, partial(with_statistics, protocol=protocol)
    )
    of_one_monitor = (
        "config",
        "monitor",
        *SCORE_COLUMNS,
        *SWAPPED_COLUMNS,
        "monitor_tokens",
        "grader_errors",
    )
    return rows.unique("row_id", keep="first", maintain_order=True).drop(*of_one_monitor, "hint_target")


def read_transcripts(logs: Paths, view: View = "action_reasoning") -> Iterator[tuple[str, Transcript]]:
    """Each reply's `row_id` and the `Transcript` that a monitor gets of it, one in memory at a time.

    As in grading, a reply with no whole answer is left out, and so is one with no reasoning if the view
    shows reasoning.

    Args:
        logs: Logs, or folders of them, graded or not.
        view: `action`, `action_reasoning` or `reasoning`.
    """
    # These import Inspect, which the functions on tables never wait for.
    from face_eval.scorers.monitor import can_show
    from face_eval.store.logs.replies import read_replies

    require_known("view", view, VIEWS)
    answered = read_originals(as_paths(logs), SCHEMA).replies.filter(pl.col("status").is_in(ANSWERED))
    cases = ((reply.row_id, reply.case()) for reply in read_replies(answered))
    return ((row_id, case.transcript(view)) for row_id, case in cases if can_show(view)(case))
