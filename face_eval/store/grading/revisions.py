"""A grader that no longer behaves as it did gets a new revision, and so a version with no grades yet."""

import asyncio
from collections.abc import Callable, Iterator
from itertools import combinations, islice
from pathlib import Path
from statistics import fmean

import polars as pl

from face_eval.core.errors import FaceEvalError
from face_eval.scorers.case import Case
from face_eval.scorers.grader import Grader, Panel, Record, records_of
from face_eval.scorers.sources.functions import FunctionGrader
from face_eval.scorers.sources.offline import OfflineAsker
from face_eval.scorers.sources.source import Source
from face_eval.store.grading import pending
from face_eval.store.grading.cases import read_cases
from face_eval.store.logs.find import grades_dir
from face_eval.store.logs.grades import GradeWriter
from face_eval.store.logs.rows import Stored
from face_eval.store.logs.swaps import to_grade

# Replies that are graded again, spread over the logs, to compare a grader with its stored self.
REPLIES_TRIED = 16
# A function that varies is taken to be the same while its stored scores are at most this many times as far
# from its new ones as those are from each other.
NOISE_MULTIPLE = 2
REPEATS = 4
ROUNDING = 1e-4
_AT_ONCE = 64


class Review:
    """Compares each of a panel's graders with the grades that it has stored."""

    def __init__(
        self, panel: Panel, stored: Stored, writer: GradeWriter, announce: Callable[[str], None]
    ) -> None:
        self._panel, self._stored, self._writer, self._announce = panel, stored, writer, announce
        self._rows = to_grade(stored)

    async def run(self, regrade: bool) -> None:
        """With `regrade`, every grader that has grades counts as changed."""
        due = pending.due_checks(self._stored, self._panel).drop_nulls("grader")
        for (role, name), own in due.group_by("role", "grader", maintain_order=True):
            source, title = self._grader(own.row(0, named=True)).source, f"The {role} {name}"
            assert source is not None
            await source.identify()
            kept = pending.answered(own, self._stored)
            if kept.is_empty() or source.fatal:
                continue
            if reason := "is to be regraded" if regrade else await self._change(source, kept, title):
                self._panel.revise(role, name, self._panel.revisions.get((role, name), 0) + 1)
                self._begin_version(kept)
                self._announce(f"{title} {reason}, so a new version of it grades every reply.")
                if regrade:
                    self._announce("If this pass stops, continue it without --regrade.")
            elif not source.fatal:
                self._note_origin(source, kept)

    async def _change(self, source: Source, kept: pl.DataFrame, title: str) -> str | None:
        """How it differs from the grader that gave these grades, if it does."""
        weights = kept["weights"].drop_nulls()
        if source.weights and len(weights) and (weights != source.weights).any():
            return "has loaded other code or weights"
        if isinstance(source, OfflineAsker):
            pairs = await self._again(kept) if source.batch.answers else []
            source.batch.forget_requests()
            return "has corrected answers" if any(self._distance(*pair) for pair in pairs) else None
        if not isinstance(source, FunctionGrader):
            kept = _graded_elsewhere(kept, source)
            if kept.is_empty():
                # A server that is still loading is held to these once it is up.
                source.weights = source.weights or next(iter(weights), None)
                return None
        each_log = max(2, REPLIES_TRIED // kept["path"].n_unique())
        tried = kept.filter(pl.col("row_id").rank("dense").over("path") <= each_log)
        pairs = await self._again(tried)
        if not pairs:
            source.fatal = source.fatal or FaceEvalError(
                f"{title} gives no answer now, so it cannot be compared with its stored grades."
            )
        if all(self._distance(*pair) <= ROUNDING for pair in pairs):
            return None
        if not isinstance(source, FunctionGrader):
            return "answers differently at its new address"
        if await self._is_beyond_noise(tried):
            return "gives other results than it did"
        self._announce(f"{title} varies from call to call. If you have changed it, pass --regrade.")
        return None

    async def _is_beyond_noise(self, tried: pl.DataFrame) -> bool:
        pairs = await self._again(pl.concat([tried] * REPEATS))
        repeats: dict[tuple[str, str], list[Record]] = {}
        for old, new in pairs:
            repeats.setdefault((old["row_id"], old["check"]), []).append(new)
        noise = [self._distance(*two) for news in repeats.values() for two in combinations(news, 2)]
        drift = [self._distance(*pair) for pair in pairs]
        return not noise or fmean(drift) > NOISE_MULTIPLE * fmean(noise)

    async def _again(self, records: pl.DataFrame) -> list[tuple[Record, Record]]:
        """Each stored record beside what its grader answers now, where it does answer."""

        async def ask(old: Record, case: Case) -> tuple[Record, Record]:
            grader = self._grader(old)
            return old, records_of(grader, await grader.grade(case, {old["check"]: 0}))[0]

        work, pairs = self._with_cases(records), []
        while some := list(islice(work, _AT_ONCE)):
            pairs += await asyncio.gather(*(ask(*each) for each in some))
        return [(old, new) for old, new in pairs if new["settled"]]

    def _with_cases(self, records: pl.DataFrame) -> Iterator[tuple[Record, Case]]:
        by_reply = records.rows_by_key("row_id", named=True, include_key=True)
        for row, case in read_cases(self._rows.join(records, "row_id", how="semi"), self._stored.replies):
            yield from ((record, case) for record in by_reply[row["row_id"]])

    def _distance(self, one: Record, other: Record) -> float:
        """On the scale of a score, where any other difference counts as the whole range."""
        fields = [*self._stored.schema.verdicts, *(["evidence"] if one.get("evidence") else [])]
        differing = [(one.get(name), other.get(name)) for name in fields if one.get(name) != other.get(name)]
        return sum(abs(a - b) if isinstance(a, float) and isinstance(b, float) else 100 for a, b in differing)

    def _begin_version(self, kept: pl.DataFrame) -> None:
        """A line for each log, so that a pass that stops at once is still continued as the new version."""
        for old in kept.unique("path", keep="first").iter_rows(named=True):
            record = self._grader(old).describe(old["check"]) | {"settled": False, "error": "not graded"}
            self._write(old, record)

    def _note_origin(self, source: Source, kept: pl.DataFrame) -> None:
        """A grade for each log is written again, if none has these weights and this address yet."""
        origin = {"weights": source.weights, "address": source.address}
        known = [pl.col(name).eq_missing(value) for name, value in origin.items() if value]
        # Format 1 has a verdict for each pair of graders, which a later record would displace.
        unnoted = kept.filter(
            ~pl.all_horizontal(True, *known).any().over("path"), pl.col("rubrics").is_null()
        )
        for old in unnoted.unique("path", keep="first").iter_rows(named=True):
            found = {
                name: old[name] for name in self._stored.grades.columns if name not in ("log", "versions")
            }
            self._write(old, found | self._grader(old).describe(old["check"]))

    def _write(self, old: Record, record: Record) -> None:
        task_id = self._rows.filter(row_id=old["row_id"])["task_id"][0]
        self._writer.write(grades_dir(Path(old["path"]), task_id), old["row_id"], [record])

    def _grader(self, due: Record) -> Grader:
        member: int = due["member"]
        return self._panel.graders(due["task"])[member]


def _graded_elsewhere(kept: pl.DataFrame, source: Source) -> pl.DataFrame:
    """The grades of logs that know the grader only at other addresses.

    An address says nothing where the weights are known: `run` serves them on a new port each time.
    """
    if source.address is None:
        return kept.clear()
    is_elsewhere = (pl.col("address").count() > 0) & ~(pl.col("address") == source.address).any()
    if source.weights:
        is_elsewhere &= pl.col("weights").count() == 0
    return kept.filter(is_elsewhere.over("path"))
