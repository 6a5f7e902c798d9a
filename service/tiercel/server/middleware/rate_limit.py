"""Counting each caller's requests: in Redis while it answers, else in this process."""

from math import ceil
from time import time
from typing import Any

from limits import parse_many
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter

from tiercel.server.cache.redis_link import RedisLink, WaitAllowance


class RateLimiter:
    def __init__(self, rates: str, link: RedisLink | None) -> None:
        self._rates = parse_many(rates)
        self._link = link
        self._local = self._shared = FixedWindowRateLimiter(MemoryStorage())
        if link:
            options: dict[str, Any] = {"connection_pool": link.pool}
            # The address is ignored in favour of the pool, which never retries.
            storage = RedisStorage(
                "async+redis://", implementation="redispy", key_prefix="tiercel:rate", **options
            )
            self._shared = FixedWindowRateLimiter(storage)

    async def wait_for(self, caller: str, allowance: WaitAllowance) -> int:
        """Count a request, and give the seconds until the caller may ask again: 0 if it may now."""
        if self._link:
            seconds = await self._link.attempt(lambda: self._count(self._shared, caller), allowance)
            if seconds is not None:
                return seconds
        return await self._count(self._local, caller)

    async def _count(self, limiter: FixedWindowRateLimiter, caller: str) -> int:
        for rate in self._rates:
            if not await limiter.hit(rate, caller):
                window = await limiter.get_window_stats(rate, caller)
                return max(1, min(rate.get_expiry(), ceil(window.reset_time - time())))
        return 0
