"""Stop a run whose first replies show that it is going wrong, which one good probe cannot rule out."""

from collections import Counter, defaultdict
from collections.abc import Container

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.scorer import SampleScore
from inspect_ai.solver import TaskState
from inspect_ai.util import EarlyStop
from pydantic import JsonValue

from face_eval.core.vocabulary import Reasoning, Status
from face_eval.serving.preflight.check import REPLY_FAULTS

WATCHED_REPLIES = 36


class Watch:
    """Inspect's early-stopping protocol. `fault` says why the run was stopped, and what to change.

    It watches the first replies to be asked for. The first to finish would be the short and broken ones.
    """

    def __init__(self, reasoning: Reasoning, stored: Container[tuple[str | int, int]] = ()) -> None:
        self._stored = stored
        self.fault: str | None = None
        self._unusable: set[Status] = {"empty_answer", "truncated", "tool_call"}
        if reasoning != "off":
            self._unusable.add("no_reasoning")
        self._channel_of: dict[object, str] = {}
        self._watched: defaultdict[str, set[tuple[object, int]]] = defaultdict(set)
        self._broken: defaultdict[str, Counter[Status]] = defaultdict(Counter)

    async def note(self, state: TaskState) -> None:
        """A task's `cleanup`, which sees every sample. `complete_sample` sees only scores."""
        channel, status = self._channel_of[state.sample_id], state.metadata.get("status")
        if (state.sample_id, state.epoch) not in self._watched[channel] or status not in self._unusable:
            return
        broken = self._broken[channel]
        broken[status] += 1
        if broken.total() > WATCHED_REPLIES / 2 and not self.fault:
            cause, fix = REPLY_FAULTS[broken.most_common(1)[0][0]]
            self.fault = (
                f"Stopped early: most of the first {WATCHED_REPLIES} {channel} replies cannot be used, "
                f"because {cause}.\n{fix}"
            )

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        """Learn each sample's channel."""
        for sample in samples:
            channel = (sample.metadata or {}).get("channel")
            self._channel_of[sample.id] = f"{channel}-channel" if channel else "control"
        return "face-eval"

    async def schedule_sample(self, id: str | int, epoch: int) -> EarlyStop | None:
        """Let a sample start, unless a fault has been found or another log holds its reply."""
        if self.fault or (id, epoch) in self._stored:
            return EarlyStop(id=id, epoch=epoch)
        watched = self._watched[self._channel_of[id]]
        if len(watched) < WATCHED_REPLIES:
            watched.add((id, epoch))
        return None

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        """Nothing to do, as `note` sees the reply."""

    async def complete_task(self) -> dict[str, JsonValue]:
        """What the log records of the watch."""
        return {"fault": self.fault}
