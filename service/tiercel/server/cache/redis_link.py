"""A connection to Redis that no request can wait on for long."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any, TypeVar

from tiercel.server.metrics import REDIS_FAILURES, REDIS_UP

T = TypeVar("T")

MOST_WAIT = 0.075
_PROBE_PAUSE = 0.2
_CONNECT_WAIT = 1.0
_CONNECTIONS = 32

_log = logging.getLogger("tiercel.redis")


class WaitAllowance:
    """The seconds that one HTTP request may still spend on Redis, over all its calls."""

    left = MOST_WAIT


class RedisLink:
    """A circuit breaker: after a failure, only a background probe talks to Redis."""

    def __init__(self, url: str) -> None:
        # Imported here, since a service without Redis would pay for it at every start.
        from redis.asyncio import BlockingConnectionPool, Redis
        from redis.asyncio.retry import Retry
        from redis.backoff import NoBackoff
        from redis.exceptions import ResponseError

        self.pool = BlockingConnectionPool.from_url(
            url, max_connections=_CONNECTIONS, retry=Retry(NoBackoff(), 0)
        )
        self.client: Redis = Redis(connection_pool=self.pool)
        self._refused = ResponseError
        self._probe: asyncio.Task[None] | None = None

    @property
    def is_up(self) -> bool:
        return self._probe is None

    async def open(self) -> None:
        """Connect ahead of the first request, without holding up the start for long."""
        REDIS_UP.set(1)
        try:
            await self._ping(0.25)
        except Exception as error:
            self._trip(error)

    async def close(self) -> None:
        if self._probe:
            self._probe.cancel()
            await asyncio.wait([self._probe])
        await asyncio.wait([asyncio.ensure_future(self.pool.disconnect())], timeout=_CONNECT_WAIT)

    async def attempt(self, call: Callable[[], Awaitable[T]], allowance: WaitAllowance) -> T | None:
        """The result of a call, or None if Redis cannot give it in time."""
        if self._probe or allowance.left <= 0:
            return None
        started = monotonic()
        try:
            async with asyncio.timeout(allowance.left):
                return await call()
        except self._refused:
            # Redis is there, but is full, read-only or holds another type under the key.
            REDIS_FAILURES.inc()
        except Exception as error:
            # Running out of the last of a request's allowance says nothing about Redis.
            if not isinstance(error, TimeoutError) or allowance.left > MOST_WAIT / 2:
                self._trip(error)
        finally:
            allowance.left -= monotonic() - started
        return None

    def _trip(self, error: Exception) -> None:
        REDIS_FAILURES.inc()
        if self._probe is None:
            _log.warning("Redis failed (%s). Serving without it.", type(error).__name__)
            REDIS_UP.set(0)
            self._probe = asyncio.create_task(self._recover())

    async def _recover(self) -> None:
        while True:
            try:
                await self._ping(_CONNECT_WAIT)
                await self._ping(MOST_WAIT)
            except Exception:
                await asyncio.sleep(_PROBE_PAUSE)
            else:
                _log.info("Redis is back.")
                REDIS_UP.set(1)
                self._probe = None
                return

    async def _ping(self, seconds: float) -> None:
        async with asyncio.timeout(seconds):
            pong: Any = self.client.ping()
            await pong
