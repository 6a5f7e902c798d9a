"""Both tiers as one cache."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, Literal, TypeVar

from tiercel.cache.memory import Memory
from tiercel.cache.redis_link import Patience, RedisLink
from tiercel.cache.shared import Shared

V = TypeVar("V")
Tier = Literal["memory", "redis", "miss"]

LIFETIME = 24 * 60 * 60


class Cache(Generic[V]):
    """Redis holds bytes, and memory holds whatever `dress` makes of them."""

    def __init__(self, prefix: str, budget: int, link: RedisLink | None) -> None:
        self.memory: Memory[V] = Memory(budget, LIFETIME)
        self.served: dict[Tier, int] = {"memory": 0, "redis": 0, "miss": 0}
        self._shared = Shared(link, prefix, LIFETIME) if link else None
        self._flights: dict[bytes, asyncio.Task[tuple[V, Tier]]] = {}

    def peek(self, key: bytes) -> V | None:
        """Look in memory alone."""
        value = self.memory.get(key)
        if value is not None:
            self.served["memory"] += 1
        return value

    async def fetch(
        self,
        key: bytes,
        make: Callable[[], Awaitable[bytes]],
        dress: Callable[[bytes], V],
        patience: Patience,
    ) -> tuple[V, Tier]:
        """A value and the tier that had it. Callers that overlap share one `make`, or its error."""
        if (value := self.peek(key)) is not None:
            return value, "memory"
        if flight := self._flights.get(key):
            value, _ = await asyncio.shield(flight)
            self.served["memory"] += 1
            return value, "memory"

        async def fill() -> tuple[V, Tier]:
            try:
                body, tier = await self._beyond_memory(key, make, patience)
            finally:
                del self._flights[key]
            dressed = dress(body)
            # Half as much again leaves room for a compressed copy.
            self.memory.put(key, dressed, len(key) + len(body) * 3 // 2)
            self.served[tier] += 1
            return dressed, tier

        self._flights[key] = asyncio.create_task(fill())
        return await asyncio.shield(self._flights[key])

    async def _beyond_memory(
        self, key: bytes, make: Callable[[], Awaitable[bytes]], patience: Patience
    ) -> tuple[bytes, Tier]:
        if self._shared and (body := await self._shared.get(key, patience)) is not None:
            return body, "redis"
        body = await make()
        if self._shared:
            await self._shared.put(key, body, patience)
        return body, "miss"
