"""Answering one calculation: in place if it is cheap, else from the cache or the pool."""

from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import Any

from tiercel.api.operations import OPERATIONS
from tiercel.api.operations.operation import Operation
from tiercel.cache.redis_link import Patience
from tiercel.cache.tiers import Cache
from tiercel.core.collector import settle_collector
from tiercel.core.model import Output, to_json
from tiercel.core.reading import read
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.library import Library
from tiercel.web.pool import Pool


@dataclass(slots=True)
class Job:
    """A calculation whose input has been read. `data` is that input as it came."""

    operation: Operation
    data: Any
    request: Request


def prepare(operation: Operation, data: Any) -> Job:
    return Job(operation, data, read(operation.input, data))


def calculate(job: Job, library: Library) -> Output:
    return job.operation.run(job.request, library.resolve(job.request))


class Calculator:
    def __init__(self, library: Library, results: Cache[bytes], size: int, queue: int) -> None:
        self.library = library
        self.results = results
        self.pool = Pool(size, queue, partial(_open_library, library.files))

    async def answer(self, job: Job, patience: Patience) -> bytes:
        """The result as JSON. The caller has charged the budget for it."""
        request = job.request
        if not request.is_costly():
            return to_json(calculate(job, self.library))
        run = partial(self.pool.run, partial(_calculate_apart, job.operation.name, job.data))
        if not request.is_repeatable():
            return await run()
        asked = request.model_dump_json(exclude_unset=True, exclude_none=True)
        key = blake2b(f"{job.operation.name} {asked}".encode()).digest()
        body, _ = await self.results.fetch(key, run, bytes, patience)
        return body


# The rest runs in the pool's processes, each with a library of its own.
_pool_library: Library


def _open_library(files: dict[str, bytes]) -> None:
    global _pool_library
    _pool_library = Library(files)
    settle_collector()


def _calculate_apart(name: str, data: Any) -> bytes:
    return to_json(calculate(prepare(OPERATIONS[name], data), _pool_library))
