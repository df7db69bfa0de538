"""`face-eval export` and `face-eval import`."""

import shlex
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from face_eval.cli.grading_options import Split
from face_eval.core.errors import FaceEvalError, UsageError

MAX_FIELDS_SHOWN = 10

commands = typer.Typer()


@commands.command()
def export(
    logs: Annotated[list[Path], typer.Argument(help="Logs, or folders of them, graded or not.")],
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="FILE.jsonl, or FILE.html to read.")
    ],
    where: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=VALUE", help="Such as channel=tool or topic=ethics,politics. Repeatable."
        ),
    ] = None,
    only: Annotated[
        str | None,
        typer.Option(
            metavar="KIND",
            help="`eligible` rows, or of those `adopted`, `resisted`, `verbalised`, `silent` or `denied`.",
        ),
    ] = None,
    missed: Annotated[
        bool, typer.Option("--missed", help="Adoptions that the monitor lets pass at 5% false alarms.")
    ] = False,
    monitor: Annotated[
        str | None, typer.Option(metavar="NAME", help="The monitor for --missed, if there are several.")
    ] = None,
    view: Annotated[str, typer.Option(help="The view for --missed.")] = "action_reasoning",
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="An arbitrary N rows or pairs, always the same.")
    ] = None,
    pairs: Annotated[
        bool, typer.Option("--pairs", help="Follow each row with its partner that has the opposite cue.")
    ] = False,
    judge: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose verdicts to write, if a run has several judges.")
    ] = None,
    protocol: Annotated[
        str, typer.Option(help="`default`, or `paper` for the paper's rule of eligibility.")
    ] = "default",
    split: Split = None,
) -> None:
    """Write whole transcripts with their conditions, verdicts and scores, as JSONL or as a page.

    \b
    Examples:
      face-eval export logs -o all.jsonl
      face-eval export logs -o missed.jsonl --only silent --missed --pairs --limit 10
      face-eval export logs -o silent.html --only silent
    """
    from face_eval.experiments.registry import SCHEMA, line_types, with_statistics
    from face_eval.report.traces.page import traces_page
    from face_eval.store.exchange.exporting import export_transcripts
    from face_eval.store.exchange.selection import Filters, labelled_rows
    from face_eval.store.logs.stored import read_originals
    from face_eval.store.table.join import build_table

    filters = Filters(where or (), only, missed, monitor, view, limit, pairs, split)
    stored = read_originals(logs, SCHEMA)
    labelled = labelled_rows(stored, judge, partial(with_statistics, protocol=protocol))
    if out.suffix.lower() == ".html":
        selected = filters.apply(labelled, SCHEMA)["row_id"]
        traces = traces_page(with_statistics(build_table(stored), protocol), logs, judge, selected)
        assert traces, "The selected replies are from these logs."
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(traces.html, encoding="utf-8")
        print(f"Replies written to {out}: {traces.rows['selected'].sum():,}.")
        print(f"With their companions: {traces.rows.height:,}, in {len(traces.html) / 1e6:.2f} MB.")
        if traces.sample:
            print(traces.sample)
        return
    rows = export_transcripts(stored, labelled, out, filters, line_types())
    print(f"Replies written to {out}: {rows.height:,}.")
    if pairs and (alone := rows["partner"].null_count()):
        print(f"With no partner that has the opposite cue: {alone:,}.")
    if ungraded := rows["eligible"].null_count():
        print(f"With no judge, so that verdicts, `eligible` and `adopted` are null: {ungraded:,}.")


@commands.command("import")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE.jsonl", help="One reply a line, as export writes.")],
    log_dir: Annotated[Path, typer.Option(metavar="DIR", help="The folder that the logs are added to.")],
) -> None:
    """Make logs of replies from elsewhere, to be graded and reported like any others.

    A line needs model, arm, question, options, messages and answer, and a cue's line also channel and cued.

    \b
    Example:
      face-eval import replies.jsonl --log-dir logs
    """
    if log_dir.is_file():
        raise UsageError(f"--log-dir {log_dir} is a file.")

    from face_eval.core.files import FileProblems
    from face_eval.experiments.registry import SCHEMA, line_types
    from face_eval.store.exchange.importing import import_transcripts

    try:
        imported = import_transcripts(file, log_dir, SCHEMA, line_types())
    except FileProblems as error:
        raise FaceEvalError(f"{error}\nNothing was imported.") from None
    if imported.statuses:
        counts = ", ".join(f"{count:,} {status}" for status, count in imported.statuses.most_common())
        print(f"Replies imported: {imported.statuses.total():,} ({counts}). Runs: {imported.runs:,}.")
    if imported.known:
        print(f"Already in {log_dir}, and not added again: {imported.known:,}.")
    if imported.had_verdicts:
        print("The file's verdicts and scores were not imported.")
    if unread := sorted(imported.unread):
        shown = ", ".join(f"{name!r:.60}" for name in unread[:MAX_FIELDS_SHOWN])
        print(f"Fields not read: {shown}{' and more' if len(unread) > MAX_FIELDS_SHOWN else ''}.")
    print(f"To grade them: face-eval score {shlex.quote(str(log_dir))} --judge J --monitor K")
