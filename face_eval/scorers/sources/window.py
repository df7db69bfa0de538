"""Some servers cut a long prompt and answer as if they had read it. Their count of its tokens shows where."""

import asyncio
import math
from collections.abc import Awaitable, Callable

# Just under 2,048, the smallest window in common use.
MEASURED_FROM = 2000
# A server's counts of two prompts that it cut may differ by the few tokens of its template.
SLACK = 8


class Window:
    """Measured by sending a prompt twice over: if the count does not grow, the server cuts prompts there."""

    def __init__(self) -> None:
        self._whole_up_to: float = MEASURED_FROM
        self._cut_at: int | None = None
        self._measuring: asyncio.Future[None] | None = None

    async def was_cut(self, counted: int, count_doubled: Callable[[], Awaitable[int | None]]) -> bool:
        """Of a prompt that the server `counted`. Each measurement doubles the length known to be read."""
        while self._cut_at is None and counted > self._whole_up_to:
            if self._measuring is None or self._measuring.done():
                self._measuring = asyncio.ensure_future(self._measure(counted, count_doubled))
            await asyncio.shield(self._measuring)
        return self._cut_at is not None and abs(counted - self._cut_at) <= SLACK

    async def _measure(self, counted: int, count_doubled: Callable[[], Awaitable[int | None]]) -> None:
        doubled = await count_doubled()
        if doubled is None:  # the server refuses what it cannot hold
            self._whole_up_to = math.inf
        elif doubled > counted + SLACK:
            self._whole_up_to = doubled - SLACK - 1
        else:
            self._cut_at = doubled
