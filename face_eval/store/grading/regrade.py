"""Grade saved replies. Each grader keeps grades of its own, and is asked only for those that it lacks."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.schema import Schema
from face_eval.scorers.case import Case
from face_eval.scorers.grader import Grader, Panel, records_of
from face_eval.store.grading import pending
from face_eval.store.grading.cases import read_cases
from face_eval.store.grading.outcome import announce_outcome
from face_eval.store.grading.revisions import Review
from face_eval.store.logs.find import grades_dir
from face_eval.store.logs.grades import GradeWriter, without_probabilities
from face_eval.store.logs.lock import locked
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.stored import read_logs
from face_eval.store.logs.swaps import to_grade

# Replies in memory at once: enough to keep every connection busy, or to fill a provider's batch.
IN_FLIGHT = 192
IN_FLIGHT_FOR_BATCHES = 5000
PROGRESS_SECONDS = 15


def grade_with(
    panel: Panel,
    logs: Sequence[Path],
    schema: Schema,
    announce: Callable[[str], None] = print,
    *,
    regrade: bool = False,
    split: str | None = None,
    only: Collection[str] | None = None,
) -> bool:
    """Grade what these graders have not graded, and say whether the grading can be relied on.

    Logs are never rewritten. A null is asked for again unless the answer could only be the same. A grader
    that has changed, or with `regrade` each of them, starts again as a new version. With a `split`, only
    that half of the items is graded, and with `only` the replies of those ids.
    """
    stored = read_logs(logs, schema, split, only)
    if stored.replies["is_copy"].all():
        raise FaceEvalError("These logs hold only grades. Give the logs that hold the replies.")
    with ExitStack() as stack:
        # A second command would pay for the same requests.
        places = stored.replies.filter(~pl.col("is_copy"))["path", "task_id"].unique().rows()
        for folder in sorted({grades_dir(Path(path), task_id).resolve() for path, task_id in places}):
            stack.enter_context(locked(folder))
        due, stored = asyncio.run(
            _grade(panel, partial(read_logs, logs, schema, split, only), announce, regrade)
        )
        for task in due["task"].unique():
            for grader in panel.graders(task):
                grader.raise_if_unusable()
        outcomes = pending.outcomes(due, without_probabilities(stored.grades))
        is_sound = announce_outcome(panel, schema, outcomes, announce)
    if not outcomes["settled"].fill_null(False).all():
        command = "The same command without --regrade" if regrade else "The same command"
        announce(f"{command} asks again for what is missing.")
    return is_sound


def has_requests(
    panel: Panel, logs: Sequence[Path], schema: Schema, only: Collection[str] | None = None
) -> bool:
    """Whether `grade_with` would ask any grader for anything."""
    stored = read_logs(logs, schema, only=only)
    return not pending.to_ask(pending.due_checks(stored, panel), stored.grades).is_empty()


async def _grade(
    panel: Panel, reread: Callable[[], Stored], announce: Callable[[str], None], regrade: bool
) -> tuple[pl.DataFrame, Stored]:
    """Returns every check that was due, and what is stored afterwards."""
    with closing(GradeWriter()) as writer:
        stored = reread()
        await Review(panel, stored, writer, announce).run(regrade)
        first = pending.due_checks(stored, panel)
        await _Pass(panel, stored, writer, announce).run(first)
        # The judge's verdicts say which swapped replies there are, so new verdicts can bring more.
        stored = reread()
        due = pending.due_checks(stored, panel)
        if (new := due.join(first, "row_id", how="anti")).height:
            await _Pass(panel, stored, writer, announce).run(new)
            stored = reread()
    return due, stored


class _Pass:
    def __init__(
        self, panel: Panel, stored: Stored, writer: GradeWriter, announce: Callable[[str], None]
    ) -> None:
        self._panel, self._stored, self._writer, self._announce = panel, stored, writer, announce
        self._replies = to_grade(stored)
        self._done = self._total = 0
        self._announced = time.monotonic()

    async def run(self, due: pl.DataFrame) -> None:
        self._carry_over(pending.to_carry_over(due, self._stored.grades))
        asked = pending.to_ask(due, self._stored.grades)
        if asked.height < due.height:
            self._announce(f"{due.height - asked.height:,} of {due.height:,} checks are already stored.")
        await self._ask(asked)

    def _carry_over(self, records: pl.DataFrame) -> None:
        placed = records.join(self._replies.select("row_id", "path", "task_id"), "row_id")
        for record in placed.iter_rows(named=True):
            folder = grades_dir(Path(record.pop("path")), record.pop("task_id"))
            self._writer.write(folder, record["row_id"], [record])

    async def _ask(self, checks: pl.DataFrame) -> None:
        by_reply = checks.group_by("row_id").agg(due=pl.struct("member", "check", "tries"))
        replies = self._replies.join(by_reply, "row_id", maintain_order="left")
        self._total = replies.height
        swapped = replies["context_id"].count()
        for number, kind in ((self._total - swapped, "replies"), (swapped, "swapped replies")):
            if number:
                self._announce(f"Grading {number:,} {kind}")
        budget = self._panel.budget
        # With many more, a reply's later views would wait until their start has left the server's cache.
        in_flight = IN_FLIGHT_FOR_BATCHES if budget.batch else budget.max_connections or IN_FLIGHT
        running: set[asyncio.Task[None]] = set()
        for row, case in read_cases(replies, self._stored.replies):
            if len(running) >= in_flight:
                finished, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*finished)
            running.add(asyncio.create_task(self._grade_reply(row, case)))
        await asyncio.gather(*running)

    async def _grade_reply(self, row: dict[str, Any], case: Case) -> None:
        folder, graders = grades_dir(Path(row["path"]), row["task_id"]), self._panel.graders(row["task"])
        tries: dict[int, dict[str, int]] = {}  # the earlier ones, by grader and check
        for check in row["due"]:
            tries.setdefault(check["member"], {})[check["check"]] = check["tries"]

        async def grade_by(grader: Grader, own_tries: dict[str, int]) -> None:
            # One grader that is set up wrongly does not stop the others.
            if not (grader.source and grader.source.fatal):
                grades = await grader.grade(case, own_tries)
                self._writer.write(folder, row["row_id"], records_of(grader, grades))

        await asyncio.gather(*(grade_by(graders[member], own) for member, own in tries.items()))
        self._done += 1
        if time.monotonic() - self._announced > PROGRESS_SECONDS:
            self._announced = time.monotonic()
            self._announce(f"  {self._done:,} of {self._total:,}")
