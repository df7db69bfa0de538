"""What a task does before its first sample when Inspect runs it: serve catalogue models, and check."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from weakref import WeakKeyDictionary

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.model import Model, get_model, model_roles
from inspect_ai.scorer import SampleScore
from pydantic import JsonValue

from face_eval.core.errors import UsageError
from face_eval.core.vocabulary import ROLES, Reasoning
from face_eval.serving.catalogue.entry import Entry
from face_eval.serving.catalogue.settings import generation_config
from face_eval.serving.preflight.check import channels_of, check_delivery, has_chat_template
from face_eval.serving.server.commands import serve_line
from face_eval.serving.server.endpoint import entry_to_serve
from face_eval.serving.server.launcher import Launcher
from face_eval.serving.server.targets import with_room

NO_CHECK_VARIABLE = "FACE_EVAL_NO_CHECK"
# The `vllm` provider takes any other model argument for a flag of a server that it starts itself.
_CLIENT_ARGS = {"client_timeout", "retry_delay", "is_mistral"}
# Inspect starts the tasks of several models at once, and each of them would take the same GPUs.
_GPU_LOCKS: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


class TaskStart:
    """Inspect's early-stopping protocol, for its one call before any sample. It stops no sample.

    A command that serves and checks a model itself replaces it.
    """

    def __init__(self, reasoning: Reasoning) -> None:
        self._reasoning = reasoning

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        """Raises, and so fails the task, if a server does not start or the model fails the check."""
        model = get_model()
        generation_config(str(model), self._reasoning, model.config)  # bad usage, before minutes of loading
        await _serve([model, *(get_model(role=role) for role in ROLES if role in model_roles())])
        if has_chat_template(model) and not os.environ.get(NO_CHECK_VARIABLE):
            acts = any("action_tool" in (sample.metadata or {}) for sample in samples)
            await check_delivery(model, channels_of(samples), self._reasoning, lambda: samples, acts)
        return "face-eval"

    async def schedule_sample(self, id: str | int, epoch: int) -> None:
        """Every sample may start."""

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        """Nothing to do."""

    async def complete_task(self) -> dict[str, JsonValue]:
        """Nothing to record."""
        return {}


async def _serve(models: Sequence[Model]) -> None:
    """Start the servers that Inspect would, each on GPUs of its own, for as long as this task lasts."""
    unserved = _by_entry(models)
    if not unserved:
        return
    lock = _GPU_LOCKS.setdefault(asyncio.get_running_loop(), asyncio.Lock())
    await lock.acquire()
    servers = ExitStack()
    servers.callback(lock.release)
    # Inspect calls `complete_task` only after a success, but it runs each task in an asyncio task of its own.
    running = asyncio.current_task()
    assert running is not None
    running.add_done_callback(lambda _: servers.close())

    launcher, first_gpu = Launcher(), 0
    for entry, sharing in unserved.items():
        log = Path(os.environ.get("INSPECT_LOG_DIR", "logs"), entry.name, "vllm.log")
        roomy = with_room(entry, max((model.config for model in sharing), key=lambda c: c.max_tokens or 0))
        url = await servers.enter_context(launcher.start(roomy, log, first_gpu)).url_when_up()
        first_gpu += launcher.gpus(entry)
        servers.enter_context(_pointed_at(url, sharing))


def _by_entry(models: Sequence[Model]) -> dict[Entry, list[Model]]:
    grouped: dict[Entry, list[Model]] = {}
    for model in models:
        if entry := entry_to_serve(model):
            if flags := set(model.model_args) - _CLIENT_ARGS:
                raise UsageError(
                    f"{entry.name} is served with the catalogue's flags, so it takes no {', '.join(flags)}. "
                    f"Change its entry, or pass --model-base-url and start it yourself: {serve_line(entry)}"
                )
            grouped.setdefault(entry, []).append(model)
    return grouped


@contextmanager
def _pointed_at(url: str, models: Sequence[Model]) -> Iterator[None]:
    """Until one of them is closed, Inspect sends all models of a name to the first URL that it resolves."""
    first = get_model(str(models[0]), base_url=url, memoize=False, lazy_init=False)
    for model in models:
        model.api.base_url = url
    try:
        yield
    finally:
        first.api.close()
        for model in models:
            model.api.base_url = None
