"""Which server and weights a run's replies come from."""

import asyncio
from contextlib import suppress

import httpx
from inspect_ai.model import Model

from face_eval.serving.server.endpoint import Endpoint, Server, identify

RETRY_SECONDS = 5


class Origin:
    """Asks each server once."""

    def __init__(self) -> None:
        self._asked: dict[Endpoint, asyncio.Future[Server]] = {}

    async def server(self, model: Model) -> Server | None:
        """For a model that has just replied. None if it is hosted. Raises if its server has gone."""
        try:
            return await self._identify(model)
        except httpx.HTTPStatusError:
            return None  # a gateway: vLLM and llama-server list their models whenever they can reply
        except httpx.TransportError:
            await asyncio.sleep(RETRY_SECONDS)
            return await self._identify(model)

    async def _identify(self, model: Model) -> Server | None:
        endpoint = Endpoint.of(model)
        if endpoint is None:
            return None
        asked = self._asked.get(endpoint)
        if asked is None or (asked.done() and (asked.cancelled() or asked.exception())):
            asked = self._asked[endpoint] = asyncio.ensure_future(identify(endpoint))
        return await asyncio.shield(asked)

    async def server_if_up(self, model: Model) -> Server | None:
        """Before a first request, which Inspect repeats until a server that is still loading answers."""
        with suppress(httpx.HTTPError):
            return await self._identify(model)
        return None
