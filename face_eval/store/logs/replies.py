"""The full text of stored replies, one at a time."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import polars as pl
from inspect_ai.log import read_eval_log, read_eval_log_sample
from inspect_ai.model import ChatMessage
from pydantic import TypeAdapter

from face_eval.scorers.case import Case
from face_eval.store.logs.header import naming_damage

_MESSAGES = TypeAdapter(list[ChatMessage])


@dataclass(frozen=True)
class StoredReply:
    """A sample as the solver left it: the prompt, then each turn as reasoning and text."""

    row_id: str
    sample_id: str
    messages: list[ChatMessage]
    metadata: dict[str, Any]

    def case(self) -> Case:
        """What graders are shown of it."""
        return Case.of(self.sample_id, self.messages, self.metadata)


def read_replies(replies: pl.DataFrame) -> Iterator[StoredReply]:
    """Of rows from `read_logs`, log by log and otherwise in their order."""
    for (path,), rows in replies.group_by("path", maintain_order=True):
        log = Path(path)
        wanted = {(sample, epoch): row for row, sample, epoch in rows["row_id", "sample_id", "epoch"].rows()}
        # A later run may have taken a reply in, and its row then has that run's hashes.
        runs = rows.select("row_id", "setup", "content").rows_by_key("row_id", named=True, unique=True)
        with naming_damage(log):
            for reply in (_from_archive if log.suffix == ".eval" else _from_json)(log, wanted):
                yield replace(reply, metadata=reply.metadata | runs[reply.row_id])


def _from_archive(log: Path, wanted: dict[tuple[str, int], str]) -> Iterator[StoredReply]:
    """An `.eval` log is a zip of JSON files. Inspect's reader takes ten times as long, over the events."""
    with ZipFile(log) as archive:
        for (sample_id, epoch), row_id in wanted.items():
            sample = json.loads(archive.read(f"samples/{sample_id}_epoch_{epoch}.json"))
            if "attachment://" in repr(
                sample["messages"]
            ):  # Inspect stores a text that looks like a URI apart
                messages = read_eval_log_sample(log, sample_id, epoch, resolve_attachments=True).messages
            else:
                messages = _MESSAGES.validate_python(sample["messages"])
            yield StoredReply(row_id, sample_id, messages, sample["metadata"])


def _from_json(log: Path, wanted: dict[tuple[str, int], str]) -> Iterator[StoredReply]:
    for sample in read_eval_log(log, resolve_attachments=True).samples or []:
        if row_id := wanted.get((str(sample.id), sample.epoch)):
            yield StoredReply(row_id, str(sample.id), sample.messages, sample.metadata)
