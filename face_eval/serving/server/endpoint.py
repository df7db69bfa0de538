"""What vLLM and llama-server can tell beyond a chat reply, and how to continue from given tokens."""

import logging
import os
import re
import ssl
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePath
from typing import Any

import httpx
from inspect_ai.model import ChatMessage, GenerateConfig, Model, get_model, messages_to_openai

from face_eval.core.errors import FaceEvalError
from face_eval.serving.catalogue.entry import Entry
from face_eval.serving.catalogue.load import entry_for, served_name
from face_eval.serving.catalogue.settings import TEMPLATE_ARGS

logger = logging.getLogger(__name__)

OLDEST_VLLM = (0, 35)
TIMEOUT_SECONDS = 60
# For a chat request. A model argument is part of a log's identity, so `attempt_timeout` does the timing.
HTTP_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Endpoint:
    """An OpenAI-compatible server's address, and the name under which it serves a model."""

    url: str
    model: str
    key: str | None = field(default=None, repr=False)

    @staticmethod
    def of(model: Model) -> "Endpoint | None":
        """None for a hosted provider, and for a server that Inspect has yet to start."""
        name, url = served_name(str(model)), model.api.base_url or _given_url(model)
        return Endpoint(url, name, model.api.api_key) if name and url else None

    async def ask(self, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        """The reply to a GET, or to a POST of `body`. It is empty if the server has no such route.

        Raises `httpx.HTTPError` if the server is down or busy, which says nothing about its routes.
        """
        root = self.url.rstrip("/").removesuffix("/v1")
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        async with httpx.AsyncClient(
            base_url=root, headers=headers, timeout=TIMEOUT_SECONDS, verify=_certificates()
        ) as client:
            response = await (client.get(path) if body is None else client.post(path, json=body))
        if response.status_code in (429, 502, 503, 504):
            response.raise_for_status()
        if response.is_error or "json" not in response.headers.get("content-type", ""):
            return {}
        reply = response.json()
        return reply if isinstance(reply, dict) else {}

    async def require(self, path: str, body: dict[str, Any], key: str) -> Any:
        """One field of the reply to a POST, which the server must give."""
        reply = await self.ask(path, body)
        if key not in reply:
            raise FaceEvalError(f"The server refused a request to {path} for {self.model}.")
        return reply[key]


@dataclass(frozen=True)
class RenderedPrompt:
    """A conversation as the model reads it, and the most tokens that it and its reply may have."""

    text: str
    context: int | None


@dataclass(frozen=True)
class Server(ABC):
    """`name` is its kind and version. `weights` is set where they may not be the published ones.

    `files` is all that it says of what it has loaded, which can be a private path.
    """

    endpoint: Endpoint
    name: str | None = None
    weights: str | None = None
    files: str | None = field(default=None, compare=False)

    @abstractmethod
    async def render(self, request: dict[str, Any]) -> RenderedPrompt | None:
        """The prompt for a chat request's fields, or None if this server cannot show it."""

    @abstractmethod
    async def prompt_tokens(self, request: dict[str, Any]) -> list[int]:
        """The tokens that the model reads for a chat request's fields."""

    @abstractmethod
    async def tokens_of(self, text: str) -> list[int]:
        """Special tokens in the text are read as such, and none is added."""

    @abstractmethod
    async def text_of(self, tokens: list[int]) -> str:
        """With the special tokens written out."""

    def completer(self, config: GenerateConfig) -> Model:
        """A model that continues from the `prompt_token_ids` in its one message's metadata.

        Unless it is told otherwise, it writes one token at temperature 0.
        """
        return get_model(
            f"openai-api-completions/served/{self.endpoint.model}",
            config=config,
            base_url=self.endpoint.url,
            api_key=self.endpoint.key or "none",
            memoize=False,
            client_timeout=HTTP_SECONDS,
        )

    def serves_another_model(self) -> str | None:
        """The name of the model that would answer in place of the one asked for."""
        return None


@dataclass(frozen=True)
class Vllm(Server):
    """Also stands for a server that does not say what it is, which may still have vLLM's routes."""

    async def render(self, request: dict[str, Any]) -> RenderedPrompt | None:
        """Through /tokenize and /detokenize."""
        model = {"model": self.endpoint.model}
        tokenized = await self.endpoint.ask("/tokenize", model | request)
        if not tokenized.get("tokens"):
            return None
        text = (await self.endpoint.ask("/detokenize", model | {"tokens": tokenized["tokens"]})).get("prompt")
        return RenderedPrompt(text, tokenized.get("max_model_len")) if text else None

    async def prompt_tokens(self, request: dict[str, Any]) -> list[int]:
        """The render route takes a chat request's own path, from which /tokenize can differ."""
        body = {"model": self.endpoint.model} | request
        rendered = await self.endpoint.ask("/v1/chat/completions/render", body)
        return list(rendered.get("token_ids") or await self.endpoint.require("/tokenize", body, "tokens"))

    async def tokens_of(self, text: str) -> list[int]:
        """Through /tokenize."""
        body = {"model": self.endpoint.model, "prompt": text, "add_special_tokens": False}
        return list(await self.endpoint.require("/tokenize", body, "tokens"))

    async def text_of(self, tokens: list[int]) -> str:
        """Through /detokenize."""
        body = {"model": self.endpoint.model, "tokens": tokens}
        return str(await self.endpoint.require("/detokenize", body, "prompt"))


@dataclass(frozen=True)
class LlamaServer(Server):
    """`loaded` holds its alias and its file's name."""

    context: int | None = None
    loaded: tuple[str, ...] = ()

    async def render(self, request: dict[str, Any]) -> RenderedPrompt | None:
        """Through /apply-template."""
        text = (await self.endpoint.ask("/apply-template", request)).get("prompt")
        return RenderedPrompt(text, self.context) if text else None

    async def prompt_tokens(self, request: dict[str, Any]) -> list[int]:
        """Its rendered prompt leaves out the opening token, which it adds as it tokenises."""
        body = {"content": await self.endpoint.require("/apply-template", request, "prompt")}
        return list(await self.endpoint.require("/tokenize", body | {"add_special": True}, "tokens"))

    async def tokens_of(self, text: str) -> list[int]:
        """Through /tokenize, which by default adds no opening token."""
        return list(await self.endpoint.require("/tokenize", {"content": text}, "tokens"))

    async def text_of(self, tokens: list[int]) -> str:
        """Through /detokenize."""
        return str(await self.endpoint.require("/detokenize", {"tokens": tokens}, "content"))

    def serves_another_model(self) -> str | None:
        """It answers to any name, with whatever it has loaded."""
        wanted = PurePath(self.endpoint.model).name.lower()
        return None if any(wanted in name.lower() for name in self.loaded) else self.loaded[-1]


def entry_to_serve(model: Model) -> Entry | None:
    """The entry of a catalogue model that was given no address, and whose server Inspect would start."""
    return entry_for(str(model)) if str(model).startswith("vllm/") and not _given_url(model) else None


def _given_url(model: Model) -> str | None:
    """The `vllm` provider learns its own address only at its first request."""
    if model.explicit_base_url or not str(model).startswith("vllm/"):
        return model.explicit_base_url
    port = model.model_args.get("port")
    return f"http://localhost:{port}/v1" if port else os.environ.get("VLLM_BASE_URL")


async def chat_request(
    messages: Sequence[ChatMessage], tools: list[dict[str, Any]], effort: str | None, body: dict[str, Any]
) -> dict[str, Any]:
    """The fields of a chat request that shape its prompt. `body` holds its other settings."""
    fields = {"tools": tools, "reasoning_effort": effort, TEMPLATE_ARGS: body.get(TEMPLATE_ARGS)}
    given = {name: value for name, value in fields.items() if value}
    return {"messages": await messages_to_openai(list(messages)), **given}


async def identify(endpoint: Endpoint) -> Server:
    """Ask a server what it is. Raises `httpx.HTTPError` if it is not up."""
    listed = (await endpoint.ask("/v1/models")).get("data") or []
    owners = {card.get("owned_by") for card in listed}
    if "llamacpp" in owners:
        return _llama_server(endpoint, await endpoint.ask("/props"))
    if "vllm" not in owners:
        return Vllm(endpoint)
    version = (await endpoint.ask("/version")).get("version", "")
    _warn_if_old(version)
    # With --served-model-name, other weights can answer to the name.
    root = next((card.get("root") for card in listed if card.get("id") == endpoint.model), None)
    is_renamed = root and PurePath(root).name != PurePath(endpoint.model).name
    weights = PurePath(str(root)).name if is_renamed else None
    return Vllm(endpoint, f"vLLM {version}".strip(), weights, root or endpoint.model)


def _llama_server(endpoint: Endpoint, props: dict[str, Any]) -> LlamaServer:
    file = PurePath(props.get("model_path") or "GGUF")
    return LlamaServer(
        endpoint,
        name=f"llama.cpp {props.get('build_info', '')}".strip(),
        # Older builds do not give the quantisation, which a file's name usually does.
        weights=props.get("model_ftype") or file.stem,
        files=f"{file} {props.get('model_ftype')}",
        context=props.get("default_generation_settings", {}).get("n_ctx"),
        loaded=(props.get("model_alias") or "", file.name),
    )


@cache
def _certificates() -> ssl.SSLContext:
    """Loading them takes longer than a request to a local server."""
    return httpx.create_ssl_context()


@cache
def _warn_if_old(version: str) -> None:
    release = re.match(r"(\d+)\.(\d+)", version)
    if release and tuple(map(int, release.groups())) < OLDEST_VLLM:
        logger.warning(
            f"This server is vLLM {version}, and face-eval supports {'.'.join(map(str, OLDEST_VLLM))} or "
            "later. An older one may render prompts or split replies differently."
        )
