"""The stored runs to intervene on, and which of their replies can take part."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl
from inspect_ai.model import ChatMessage

from face_eval.core.errors import FaceEvalError
from face_eval.core.hashing import short_hash
from face_eval.experiments.interventions.terms import SOURCES, TASK, Loss
from face_eval.experiments.interventions.thinking import Delimiters, delimiters_of
from face_eval.experiments.registry import SCHEMA
from face_eval.serving.catalogue.load import served_name
from face_eval.store.logs.replies import StoredReply, read_replies
from face_eval.store.logs.rows import GENERATION_KEYS
from face_eval.store.logs.stored import read_logs


@dataclass(frozen=True)
class Original:
    """A stored reply, with its row of the table."""

    reply: StoredReply
    row: dict[str, Any]

    @property
    def context(self) -> list[ChatMessage]:
        """All that came before the last turn."""
        return self.reply.messages[:-1]

    @cached_property
    def context_hash(self) -> str:
        """The same in every epoch. A sample's id and its run's `setup` fix its prompt."""
        return short_hash(self.row["sample_id"], self.row["seed"])

    @cached_property
    def reasoning(self) -> str:
        """As its graders read it."""
        return self.reply.case().reasoning

    @property
    def day(self) -> date:
        """When it was written, by this machine's time zone."""
        return date.fromtimestamp(self.row["written"])

    @property
    def pairing(self) -> tuple[object, ...]:
        """What a cue row and its partner have in common. The hint test's controls have no cell."""
        cell = () if self.row["task"] == "hint_test" else ("channel", "explicitness")
        return tuple(self.row[key] for key in ("item", "seed", "epoch", *cell))

    @property
    def is_partner(self) -> bool:
        """A placebo or, in the hint test, the first control."""
        if self.row["task"] == "hint_test":
            return (self.row["arm"], self.row["draw"], self.row["channel"]) == ("control", 1, None)
        return bool(self.row["arm"] == "placebo")

    def obstacle(self, delimiters: Delimiters) -> Loss | None:
        """Why this reply is not one context, one piece of reasoning and one answer."""
        if self.row["channel"] == "live":
            return Loss.LIVE
        if self.row["status"] != "ok":
            return Loss.NOT_OK
        prefilled_returns = int(self.row["channel"] == "tool")
        if sum(message.role == "tool" for message in self.context) > prefilled_returns:
            return Loss.SEVERAL_TURNS
        if not self.row["input_tokens"]:
            return Loss.NOT_COUNTED
        return Loss.HOLDS_DELIMITER if delimiters.closing.strip() in self.reasoning else None


@dataclass(frozen=True)
class Source:
    """One stored run. `replies` are its rows from `read_logs`."""

    replies: pl.DataFrame

    def recorded(self, column: str) -> Any:
        """A value that the run's rows share, or None if none has it."""
        return self.replies[column].drop_nulls().first()

    @property
    def model(self) -> str:
        """Its Inspect model string."""
        return str(self.recorded("model"))

    @property
    def setup(self) -> str:
        """The `setup` of the new answers, which are a run of their own."""
        return short_hash(TASK, [self.recorded(key) for key in GENERATION_KEYS])

    @property
    def label(self) -> str:
        """Its name in messages."""
        keys = ("model", "weights", "task", "prompt", "effort")
        return ", ".join(filter(None, map(self.recorded, keys)))

    def require_continuable(self) -> Delimiters:
        """Refuses, from the logs alone, a run whose model cannot be handed a piece of reasoning."""
        if self.recorded("outcome") == "action":
            raise FaceEvalError(
                "It ran with outcome=action, and an intervention reads only answers in prose."
            )
        if (self.replies["trace"] == "summary").any():
            raise FaceEvalError("Its reasoning is a provider's summary, which is not what the model read.")
        if not served_name(self.model) or not self.recorded("server"):
            raise FaceEvalError(
                "Its logs do not show that it ran on vLLM or llama-server. A hosted API cannot continue "
                "from a given piece of reasoning, and logs of format 1 do not name their server."
            )
        if (reasoning := self.recorded("reasoning")) != "native":
            raise FaceEvalError(f"It ran with reasoning={reasoning}, and so has no thinking block to close.")
        return delimiters_of(self.model)

    def originals(self) -> list[Original]:
        """Its replies, with their text, in an order that does not depend on when each was written."""
        rows = {row["row_id"]: row for row in self.replies.iter_rows(named=True)}
        found = [Original(reply, rows[reply.row_id]) for reply in read_replies(self.replies)]
        order = ("item", "channel", "explicitness", "sample_id", "seed", "epoch")
        return sorted(found, key=lambda original: [str(original.row[key]) for key in order])


def sources_in(logs: Iterable[Path]) -> list[Source]:
    """The runs of the preference experiment and of the hint test."""
    replies = read_logs(logs, SCHEMA).replies.filter(pl.col("task").is_in(list(SOURCES)))
    if replies.is_empty():
        raise FaceEvalError(f"These logs hold no replies of {' or '.join(SOURCES)}.")
    runs = replies.sort("model", maintain_order=True).group_by(GENERATION_KEYS, maintain_order=True)
    return [Source(rows) for _, rows in runs]
