"""The parts of one worker, and their life from start to stop."""

import asyncio
from pathlib import Path

from tiercel.cache.fingerprint import fingerprint
from tiercel.cache.redis_link import RedisLink
from tiercel.cache.tiers import Cache
from tiercel.rulebook.library import Library
from tiercel.web.calculator import Calculator
from tiercel.web.gate import Gate
from tiercel.web.logs import Visit, keep_out_of_logs, write_access_log
from tiercel.web.metrics import Metrics, Series
from tiercel.web.replies import Reply
from tiercel.web.settings import Settings

_FLUSH_SECONDS = 0.05
_MEGABYTE = 1024 * 1024


class Service:
    def __init__(self, settings: Settings, library: Library, metrics_folder: Path | None) -> None:
        self.link = RedisLink(settings.redis_url.get_secret_value()) if settings.redis_url else None
        prefix = f"tiercel:{fingerprint(library)}" if self.link else ""
        self.tables: Cache[Reply] = Cache(
            f"{prefix}:tables", settings.table_cache_mb * _MEGABYTE, self.link
        )
        results: Cache[bytes] = Cache(
            f"{prefix}:results", settings.result_cache_mb * _MEGABYTE, self.link
        )
        self.calculator = Calculator(library, results, settings.pool_size, settings.pool_queue)
        keys = [key.get_secret_value() for key in settings.api_keys]
        keep_out_of_logs(keys)
        is_gated = keys or settings.rate_limit
        self.gate = Gate(keys, settings.rate_limit, self.link) if is_gated else None
        self.metrics = Metrics(self._readings, metrics_folder)
        # Finished requests wait here, to be logged and counted many at a time.
        self.visits: list[Visit] = []
        self._access_log = settings.access_log
        self._flusher: asyncio.Task[None] | None = None

    async def start(self) -> None:
        if self.link:
            await self.link.open()
        self._flusher = asyncio.create_task(self._keep_flushing())

    async def stop(self) -> None:
        if self._flusher:
            self._flusher.cancel()
        self.flush()
        self.metrics.share()
        await self.calculator.pool.close()
        if self.link:
            await self.link.close()

    def flush(self) -> None:
        if self.visits:
            self.metrics.count(self.visits)
            if self._access_log:
                write_access_log(self.visits)
            self.visits.clear()

    async def _keep_flushing(self) -> None:
        while True:
            self.metrics.share()
            for _ in range(5):
                await asyncio.sleep(_FLUSH_SECONDS)
                self.flush()

    def _readings(self) -> dict[Series, float]:
        pool = self.calculator.pool
        readings: dict[Series, float] = {
            ("pool_size",): pool.size,
            ("pool_running",): pool.running,
            ("pool_waiting",): pool.jobs - pool.running,
        }
        for outcome, count in pool.counts.items():
            readings["pool_jobs", outcome] = count
        for name, cache in (("tables", self.tables), ("results", self.calculator.results)):
            readings["cache_bytes", name] = cache.memory.size
            for tier, count in cache.served.items():
                readings["cache_lookups", name, tier] = count
        if self.link:
            readings["redis_up",] = self.link.is_up
            readings["redis_failures",] = self.link.failures
        return readings
