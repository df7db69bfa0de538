"""The weights behind a --base-url. They name a run's folder, so that no run resumes from other weights."""

import asyncio
from pathlib import Path

from inspect_ai.model import GenerateConfig, Model

from face_eval.core.errors import FaceEvalError
from face_eval.core.files import read_text
from face_eval.serving.server.endpoint import Endpoint
from face_eval.serving.server.origin import Origin
from face_eval.serving.server.targets import Target
from face_eval.serving.sweep.plan import model_folder

LAST_SEEN = "weights.txt"


def weights_of(target: Target, log_dir: Path) -> str | None:
    """What the server has loaded or, if it is down, what it had when this folder last generated from it."""
    if not target.base_url:
        return None
    server = asyncio.run(Origin().server_if_up(target.load(GenerateConfig())))
    last_seen = model_folder(log_dir, target) / LAST_SEEN
    if server is None and last_seen.exists():
        return read_text(last_seen) or None
    return server.weights if server else None


def require_same(target: Target, model: Model, log_dir: Path, planned: str | None) -> None:
    """Before generating, since a server can come up or change after the plan was made."""
    found = asyncio.run(_loaded(model))
    if found != planned:
        raise FaceEvalError("The server's weights are not those that were planned. Run the command again.")
    (model_folder(log_dir, target) / LAST_SEEN).write_text(found or "", encoding="utf-8")


async def _loaded(model: Model) -> str | None:
    origin = Origin()
    server = await origin.server_if_up(model)
    if server is None and Endpoint.of(model):
        # It may still be loading. Inspect repeats a request until it is answered.
        await model.generate("Hello", config=GenerateConfig(max_tokens=16))
        server = await origin.server(model)
    return server.weights if server else None
