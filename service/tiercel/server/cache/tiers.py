"""Both tiers as one cache."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hashlib import blake2b
from operator import itemgetter
from typing import Literal, NamedTuple, get_args

from cachetools import LRUCache

from tiercel.server.cache.redis_link import RedisLink, WaitAllowance
from tiercel.server.cache.shared import RedisTier
from tiercel.server.metrics import CACHE_BYTES, CACHE_LOOKUPS

Tier = Literal["memory", "redis", "miss"]

# In Redis. A worker's rules never change, so what it holds itself cannot go stale.
LIFETIME = 24 * 60 * 60
# What Python spends on an entry besides its content, so that tiny ones are bounded too.
ENTRY_OVERHEAD = 1000


class CachedAnswer(NamedTuple):
    body: bytes
    etag: str
    served_by: Tier


@dataclass(slots=True)
class _Flight:
    task: asyncio.Task[CachedAnswer]
    callers: int = 0


def etag_of(body: bytes) -> str:
    return f'"{blake2b(body, digest_size=12).hexdigest()}"'


class Cache:
    """`name` labels its metrics, and follows `prefix` in its Redis keys."""

    def __init__(self, name: str, prefix: str, budget: int, link: RedisLink | None) -> None:
        self._memory: LRUCache[bytes, tuple[CachedAnswer, int]] = LRUCache(budget, itemgetter(1))
        self._redis = RedisTier(link, f"{prefix}:{name}", LIFETIME) if link else None
        self._flights: dict[bytes, _Flight] = {}
        self._served = {tier: CACHE_LOOKUPS.labels(name, tier) for tier in get_args(Tier)}
        self._bytes = CACHE_BYTES.labels(name)

    def peek(self, key: bytes) -> CachedAnswer | None:
        """Look in memory alone."""
        try:
            answer, _ = self._memory[key]
        except KeyError:
            return None
        self._served["memory"].inc()
        return answer

    async def get(self, key: bytes, allowance: WaitAllowance) -> CachedAnswer | None:
        if answer := self.peek(key):
            return answer
        body = await self._redis.get(key, allowance) if self._redis else None
        return None if body is None else self._remember(key, body, "redis")

    async def put(self, key: bytes, body: bytes, allowance: WaitAllowance) -> CachedAnswer:
        if self._redis:
            await self._redis.put(key, body, allowance)
        return self._remember(key, body, "miss")

    async def fetch(
        self, key: bytes, make: Callable[[], Awaitable[bytes]], allowance: WaitAllowance
    ) -> CachedAnswer:
        """Get, or make and put. Callers that overlap share one `make`, or its error.

        It is cancelled when the last of them is.
        """

        async def fill() -> CachedAnswer:
            held = await self.get(key, allowance)
            return held or await self.put(key, await make(), allowance)

        joins = key in self._flights
        if not joins:
            self._flights[key] = _Flight(asyncio.create_task(fill()))
        flight = self._flights[key]
        flight.callers += 1
        try:
            answer = await asyncio.shield(flight.task)
        finally:
            flight.callers -= 1
            if not flight.callers:
                flight.task.cancel()
                del self._flights[key]
        if not joins:
            return answer
        self._served["memory"].inc()
        return answer._replace(served_by="memory")

    def _remember(self, key: bytes, body: bytes, tier: Tier) -> CachedAnswer:
        answer = CachedAnswer(body, etag_of(body), "memory")
        size = len(key) + len(body) + ENTRY_OVERHEAD
        # One answer may not push out over a quarter of the others.
        if size <= self._memory.maxsize // 4:
            self._memory[key] = (answer, size)
        self._bytes.set(self._memory.currsize)
        self._served[tier].inc()
        return answer._replace(served_by=tier)
