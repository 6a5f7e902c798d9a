"""A bounded pool of processes, so that slow work never holds up a lookup.

`concurrent.futures` would fail every job when one process dies, and cannot stop a stuck one.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from tiercel.core.refusal import Refusal
from tiercel.web import pool_process
from tiercel.web.pool_process import LENGTH_BYTES, frame
from tiercel.web.statuses import HttpRefusal

T = TypeVar("T")

MOST_JOB_SECONDS = 120.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

_log = logging.getLogger("tiercel.pool")


class JobFailed(Exception):
    """A job raised something other than a Refusal. The message is its trace."""


class _Seat:
    """A place for one process, which starts with its first job."""

    def __init__(self, setup: Callable[[], None] | None) -> None:
        self._setup = setup
        self._process: asyncio.subprocess.Process | None = None

    async def call(self, job: Callable[[], T]) -> T:
        if self._process is None:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", pool_process.__name__),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                env=os.environ | _ONE_THREAD,
            )
            if self._setup:
                await self.call(self._setup)
        jobs, results = self._process.stdin, self._process.stdout
        if jobs is None or results is None or jobs.is_closing():
            raise EOFError
        jobs.write(frame(job))
        length = int.from_bytes(await results.readexactly(LENGTH_BYTES))
        outcome: tuple[T, Any] = pickle.loads(await results.readexactly(length))
        result, error = outcome
        if error:
            raise error if isinstance(error, Refusal) else JobFailed(error)
        return result

    async def vacate(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


class Pool:
    """Runs picklable jobs, `size` at a time, while up to `queue` more wait."""

    def __init__(
        self,
        size: int,
        queue: int,
        setup: Callable[[], None] | None = None,
        most_seconds: float = MOST_JOB_SECONDS,
    ) -> None:
        self.size = size
        self.jobs = 0
        self.counts = dict.fromkeys(("done", "rejected", "died", "timed_out"), 0)
        self._room = size + queue
        self._most_seconds = most_seconds
        self._seats = [_Seat(setup) for _ in range(size)]
        # Last in, first out, so that a second process starts only when one is not enough.
        self._idle: asyncio.LifoQueue[_Seat] = asyncio.LifoQueue()
        for seat in self._seats:
            self._idle.put_nowait(seat)

    @property
    def running(self) -> int:
        return self.size - self._idle.qsize()

    async def run(self, job: Callable[[], T]) -> T:
        if self.jobs >= self._room:
            self.counts["rejected"] += 1
            raise _busy("Too many slow calculations are waiting. Try again shortly.")
        self.jobs += 1
        try:
            seat = await self._idle.get()
            try:
                return await self._run_on(seat, job)
            finally:
                self._idle.put_nowait(seat)
        finally:
            self.jobs -= 1

    async def close(self) -> None:
        await asyncio.gather(*(seat.vacate() for seat in self._seats))

    async def _run_on(self, seat: _Seat, job: Callable[[], T]) -> T:
        # Jobs are pure, so one whose process dies can run again in a new one.
        for _ in range(2):
            try:
                async with asyncio.timeout(self._most_seconds):
                    result = await seat.call(job)
            except TimeoutError:
                self.counts["timed_out"] += 1
                await seat.vacate()
                raise _busy("The calculation ran out of time. Try again later.") from None
            except (EOFError, OSError):
                self.counts["died"] += 1
                _log.warning("A pool process died, and is replaced.")
                await seat.vacate()
            except asyncio.CancelledError:
                await seat.vacate()
                raise
            else:
                self.counts["done"] += 1
                return result
        raise _busy("The calculation was interrupted. Try again later.")


def _busy(detail: str) -> Refusal:
    return HttpRefusal("busy", detail, 503)
