"""What one worker's routes share."""

import asyncio

from tiercel.config.settings import OperatorSettings
from tiercel.rulebook.library import Library
from tiercel.server.cache.fingerprint import fingerprint
from tiercel.server.cache.redis_link import RedisLink
from tiercel.server.cache.tiers import Cache
from tiercel.server.memory import RequestMemory
from tiercel.server.workers.calculator import Calculator

_MEGABYTE = 1024 * 1024
_PERSISTED_QUERY_BYTES = 2 * _MEGABYTE
# Large uploads that a worker has on disk at once. Others wait unread.
_UPLOADS_AT_ONCE = 4


class Resources:
    def __init__(self, settings: OperatorSettings, library: Library) -> None:
        url = settings.redis_url
        self.library = library
        self.redis = RedisLink(url.get_secret_value()) if url else None
        prefix = f"tiercel:{fingerprint(library)}" if url else ""
        self.tables = Cache("tables", prefix, settings.table_cache_mb * _MEGABYTE, self.redis)
        self.queries = Cache("queries", prefix, _PERSISTED_QUERY_BYTES, self.redis)
        results = Cache("results", prefix, settings.result_cache_mb * _MEGABYTE, self.redis)
        self.memory = RequestMemory()
        self.calculator = Calculator(library, results, self.memory, settings)
        self.upload_turns = asyncio.Semaphore(_UPLOADS_AT_ONCE)

    async def __aenter__(self) -> None:
        if self.redis:
            await self.redis.open()

    async def __aexit__(self, *_: object) -> None:
        await self.calculator.close()
        if self.redis:
            await self.redis.close()
