"""Counting each caller's requests: in Redis while it answers, and on from there in this process."""

from dataclasses import dataclass
from math import ceil
from time import time
from typing import Any

from cachetools import TTLCache
from limits import RateLimitItem, parse_many
from limits.aio.storage import RedisStorage

from tiercel.server.cache.redis_link import RedisLink, WaitAllowance

MOST_CALLERS = 60_000


@dataclass(slots=True)
class _Window:
    ends: float
    # As Redis last gave it, and the requests that Redis has not heard of.
    shared: int = 0
    unshared: int = 0


class RateLimiter:
    """The library's own store in memory walks every caller on each request, and starts at zero."""

    def __init__(self, rates: str, link: RedisLink | None) -> None:
        self._windows: list[tuple[RateLimitItem, TTLCache[str, _Window]]] = [
            (rate, TTLCache(MOST_CALLERS, rate.get_expiry())) for rate in parse_many(rates)
        ]
        self._link = link
        if link:
            options: dict[str, Any] = {"connection_pool": link.pool}
            # The address is ignored in favour of the pool, which never retries.
            self._storage = RedisStorage(
                "async+redis://", implementation="redispy", key_prefix="tiercel:rate", **options
            )
            link.checks.append(lambda: self._storage.incr("check", 1))

    async def wait_for(self, caller: str, allowance: WaitAllowance) -> int:
        """Count a request, and give the seconds until the caller may ask again: 0 if it may now."""
        for rate, windows in self._windows:
            window = await self._count(rate, windows, caller, allowance)
            if window.shared + window.unshared > rate.amount:
                if self._link and not window.unshared:
                    window.ends = await self._end_in_redis(rate, caller, allowance) or window.ends
                return max(1, min(rate.get_expiry(), ceil(window.ends - time())))
        return 0

    async def _count(
        self,
        rate: RateLimitItem,
        windows: TTLCache[str, _Window],
        caller: str,
        allowance: WaitAllowance,
    ) -> _Window:
        shared: int | None = None
        if self._link:
            key, seconds = rate.key_for(caller), rate.get_expiry()
            shared = await self._link.attempt(lambda: self._storage.incr(key, seconds), allowance)
        window = windows.get(caller)
        if window is None or window.ends <= time() or (shared == 1 and not window.unshared):
            window = windows[caller] = _Window(time() + rate.get_expiry())
        if shared:
            # After an outage, a Redis that counts from 1 again has lost what it knew.
            window.unshared += window.shared * (shared == 1)
            window.shared = shared
        else:
            window.unshared += 1
        return window

    async def _end_in_redis(
        self, rate: RateLimitItem, caller: str, allowance: WaitAllowance
    ) -> float | None:
        assert self._link
        key = rate.key_for(caller)
        return await self._link.attempt(lambda: self._storage.get_expiry(key), allowance)
