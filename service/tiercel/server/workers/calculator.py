"""Answering one calculation: in place if it is cheap, else from the cache or the pool."""

from functools import partial
from hashlib import blake2b

from tiercel.api.jobs import Job
from tiercel.core.model import to_json
from tiercel.rulebook.library import Library
from tiercel.server.cache.redis_link import WaitAllowance
from tiercel.server.cache.tiers import Cache
from tiercel.server.workers import pool_jobs
from tiercel.server.workers.pool import Pool


class Calculator:
    def __init__(self, library: Library, results: Cache, size: int, queue: int) -> None:
        self._library = library
        self._results = results
        self.pool = Pool(size, queue, partial(pool_jobs.open_library, library.files))

    async def answer(self, job: Job, allowance: WaitAllowance) -> bytes:
        """The result as JSON. The caller has charged the budget for it."""
        name, request = job.operation.name, job.request
        if not request.is_costly():
            return to_json(job.run(self._library))
        run = partial(self.pool.run, partial(pool_jobs.calculate, name, job.data))
        if not request.is_repeatable():
            return await run()
        asked = request.model_dump_json(exclude_unset=True, exclude_none=True)
        key = blake2b(f"{name} {asked}".encode()).digest()
        return (await self._results.fetch(key, run, allowance)).body
