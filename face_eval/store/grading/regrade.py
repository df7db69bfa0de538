"""Grade saved replies. Each grader keeps grades of its own, and is asked only for those that it lacks."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.core.schema import Schema
from face_eval.scorers.case import Case
from face_eval.scorers.grader import Grader, Panel, records_of
from face_eval.store.grading import pending
from face_eval.store.grading.outcome import announce_outcome
from face_eval.store.logs.find import grades_dir
from face_eval.store.logs.grades import GradeWriter
from face_eval.store.logs.replies import StoredReply, read_replies
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.stored import read_logs

# Replies in memory at once: enough to keep every connection busy, or to fill a provider's batch.
IN_FLIGHT = 192
IN_FLIGHT_FOR_BATCHES = 5000
PROGRESS_SECONDS = 15


def grade_with(
    panel: Panel, logs: Sequence[Path], schema: Schema, announce: Callable[[str], None] = print
) -> bool:
    """Grade what these graders have not graded, and say whether the grading can be relied on.

    Logs are never rewritten. A null is asked for again unless the answer could only be the same.
    """
    stored = read_logs(logs, schema)
    if stored.replies["is_copy"].all():
        raise FaceEvalError("These logs hold only grades. Give the logs that hold the replies.")
    due = pending.due_checks(stored, panel)
    with closing(GradeWriter()) as writer:
        grading = _Pass(panel, stored, writer, announce)
        grading.carry_over(pending.to_carry_over(due, stored.grades))
        asked = pending.to_ask(due, stored.grades)
        if asked.height < due.height:
            announce(f"{due.height - asked.height:,} of {due.height:,} checks are already stored.")
        asyncio.run(grading.ask(asked))
    for task in due["task"].unique():
        for grader in panel.graders(task):
            grader.raise_if_unusable()
    return announce_outcome(panel, schema, pending.outcomes(due, read_logs(logs, schema).grades), announce)


def has_requests(panel: Panel, logs: Sequence[Path], schema: Schema) -> bool:
    """Whether `grade_with` would ask any grader for anything."""
    stored = read_logs(logs, schema)
    return not pending.to_ask(pending.due_checks(stored, panel), stored.grades).is_empty()


class _Pass:
    def __init__(
        self, panel: Panel, stored: Stored, writer: GradeWriter, announce: Callable[[str], None]
    ) -> None:
        self._panel, self._replies, self._writer, self._announce = panel, stored.replies, writer, announce
        self._done = self._total = 0
        self._announced = time.monotonic()

    def carry_over(self, records: pl.DataFrame) -> None:
        placed = records.join(self._replies.select("row_id", "path", "task_id"), "row_id")
        for record in placed.iter_rows(named=True):
            folder = grades_dir(Path(record.pop("path")), record.pop("task_id"))
            filled = {name: value for name, value in record.items() if value is not None}
            self._writer.write(folder, record["row_id"], [filled])

    async def ask(self, checks: pl.DataFrame) -> None:
        by_reply = checks.group_by("row_id").agg(due=pl.struct("member", "check", "tries"))
        replies = self._replies.join(by_reply, "row_id", maintain_order="left")
        self._total = replies.height
        if self._total:
            self._announce(f"Grading {self._total:,} replies")
        budget = self._panel.budget
        # With many more, a reply's later views would wait until their start has left the server's cache.
        in_flight = IN_FLIGHT_FOR_BATCHES if budget.batch else budget.max_connections or IN_FLIGHT
        running: set[asyncio.Task[None]] = set()
        for reply, folder, tries in self._work(replies):
            if len(running) >= in_flight:
                finished, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*finished)
            running.add(asyncio.create_task(self._grade_reply(reply, folder, tries)))
        await asyncio.gather(*running)

    def _work(self, replies: pl.DataFrame) -> Iterator[tuple[StoredReply, Path, dict[int, dict[str, int]]]]:
        """Each reply, the folder for its grades, and the earlier tries by grader and check."""
        for (path, task_id), rows in replies.group_by("path", "task_id", maintain_order=True):
            folder, place = grades_dir(Path(path), task_id), {row: i for i, row in enumerate(rows["row_id"])}
            due = rows["due"]
            for reply in read_replies(rows):
                tries: dict[int, dict[str, int]] = {}
                for check in due[place[reply.row_id]].to_list():
                    tries.setdefault(check["member"], {})[check["check"]] = check["tries"]
                yield reply, folder, tries

    async def _grade_reply(self, reply: StoredReply, folder: Path, tries: dict[int, dict[str, int]]) -> None:
        async def graded_by(grader: Grader, case: Case, own_tries: dict[str, int]) -> None:
            # One grader that is set up wrongly does not stop the others.
            if not (grader.source and grader.source.fatal):
                self._writer.write(
                    folder, reply.row_id, records_of(grader, await grader.grade(case, own_tries))
                )

        graders, case = self._panel.graders(reply.metadata["task"]), reply.case()
        await asyncio.gather(*(graded_by(graders[member], case, own) for member, own in tries.items()))
        self._done += 1
        if time.monotonic() - self._announced > PROGRESS_SECONDS:
            self._announced = time.monotonic()
            self._announce(f"  {self._done:,} of {self._total:,}")
