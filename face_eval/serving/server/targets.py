"""From what a user types for a model to an Inspect model that is ready to call."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from inspect_ai.model import GenerateConfig, Model, get_model

from face_eval.core.errors import UsageError
from face_eval.serving.catalogue.entry import Entry
from face_eval.serving.catalogue.load import entry_for, require_models, served_name
from face_eval.serving.server.endpoint import HTTP_SECONDS
from face_eval.serving.server.launcher import Launcher


@dataclass(frozen=True)
class Target:
    """An Inspect model string, with its server's address if the user gave one."""

    model: str
    base_url: str | None = None

    @property
    def name(self) -> str:
        """The catalogue's short name, or else the model string."""
        entry = entry_for(self.model)
        return entry.name if entry and entry.model == self.model else self.model

    @property
    def to_serve(self) -> Entry | None:
        """The catalogue entry, if face-eval has to start its server."""
        return entry_for(self.model) if self.model.startswith("vllm/") and not self.base_url else None

    def load(self, config: GenerateConfig, base_url: str | None = None) -> Model:
        """The Inspect model. `base_url` is that of a server which face-eval has started."""
        url = base_url or self.base_url
        try:
            if served_name(self.model):
                return get_model(
                    self.model, config=config, base_url=url, memoize=False, client_timeout=HTTP_SECONDS
                )
            return get_model(self.model, config=config, base_url=url)
        except Exception as error:  # each provider has its own errors for a missing key or package
            entry = entry_for(f"vllm/{self.model}")
            hint = f"\nTo serve it with vLLM, call it {entry.name}." if entry else ""
            raise UsageError(f"Cannot use {self.model}: {plain_text(error)}{hint}") from None


def resolve(names: Sequence[str], base_url: str | None = None) -> list[Target]:
    """Each name is a catalogue name, a family, `all` or an Inspect model string."""
    models = dict.fromkeys(model for name in names for model in _model_strings(name))
    return [target_of(model, base_url) for model in models]


def resolve_one(name: str, base_url: str | None = None) -> Target:
    """As `resolve`, for a command that takes a single model."""
    targets = resolve([name], base_url)
    if len(targets) > 1:
        raise UsageError(f"{name!r} is several models. Name one: {', '.join(t.name for t in targets)}.")
    return targets[0]


def plain_text(error: Exception) -> str:
    """Inspect's errors carry Rich markup."""
    return str(error).replace("[bold]", "").replace("[/bold]", "").strip()


@contextmanager
def reach(
    target: Target, launcher: Launcher, log: Path, config: GenerateConfig, first_gpu: int = 0
) -> Iterator[Model]:
    """The model, with its server up for as long as the block lasts."""
    with ExitStack() as stack:
        url = None
        if entry := target.to_serve:
            url = stack.enter_context(launcher.serve(with_room(entry, config), log, first_gpu))
        model = target.load(config, url)
        if target.model.startswith("vllm/"):
            # Until it is closed, Inspect sends every model of this name to the first URL that it saw.
            stack.callback(lambda: asyncio.run(model.api.aclose()))
        yield model


def with_room(entry: Entry, config: GenerateConfig) -> Entry:
    """The server's context must hold a longer reply than the catalogue's, if one is asked for."""
    max_tokens = max(entry.sampling.max_tokens, config.max_tokens or 0)
    return entry.model_copy(update={"sampling": entry.sampling.model_copy(update={"max_tokens": max_tokens})})


def _model_strings(name: str) -> list[str]:
    if name.startswith("vllm/") and (entry := entry_for(name)):
        return [entry.model]
    if "/" in name:
        return [name]
    return [entry.model for entry in require_models(name)]


def target_of(model: str, base_url: str | None) -> Target:
    """Raises for a vLLM model that has neither an address nor a catalogue entry."""
    if model.startswith("vllm/"):
        base_url = base_url or os.environ.get("VLLM_BASE_URL")
        if not base_url and entry_for(model) is None:
            raise UsageError(
                f"{model} is not in the catalogue, so its parsers are unknown. Add it in a file named by "
                "FACE_EVAL_CATALOGUE, or start its server yourself and pass --base-url."
            )
    return Target(model, _checked_url(base_url) if base_url else None)


def _checked_url(url: str) -> str:
    if "@" in url or "?" in url:
        raise UsageError("A base URL is printed and logged. Put its key in a variable, such as VLLM_API_KEY.")
    if not url.lower().startswith(("http://", "https://")):
        raise UsageError(f"The base URL {url!r} must look like http://HOST:PORT/v1.")
    return url.rstrip("/") if urlsplit(url).path.strip("/") else f"{url.rstrip('/')}/v1"
