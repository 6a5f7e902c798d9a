"""A bounded pool of processes, so that slow work never holds up a lookup.

`concurrent.futures` would fail every job when one process dies, and cannot stop a stuck one.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from mmap import PAGESIZE
from pathlib import Path
from typing import Any, TypeVar

from tiercel.api.problems import busy
from tiercel.core.refusal import Refusal
from tiercel.server.metrics import POOL_JOBS, POOL_RUNNING, POOL_SIZE, POOL_WAITING
from tiercel.server.workers import pool_process
from tiercel.server.workers.pool_process import LENGTH_BYTES, frame

S = TypeVar("S")
T = TypeVar("T")

MOST_JOB_SECONDS = 120.0
# How long a job that nobody waits for may go on. Stopping it costs a new process.
_GRACE_SECONDS = 1.0
# Each of a process's caches is bounded, but not their sum, nor what the allocator keeps.
MOST_GROWTH_BYTES = 64_000_000
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

_log = logging.getLogger("tiercel.pool")


class JobFailed(Exception):
    """A job raised something other than a Refusal. The message is its trace."""


class _PoolProcess:
    """One process, which starts with its first job, and again after it is stopped."""

    def __init__(self, setup: Callable[[], object]) -> None:
        self._setup = setup
        self._process: asyncio.subprocess.Process | None = None
        self._size_at_start = 0

    async def stop_if_outgrown(self) -> None:
        if self._resident_bytes() - self._size_at_start > MOST_GROWTH_BYTES:
            _log.info("A pool process has grown too large, and is replaced.")
            await self.stop()

    def _resident_bytes(self) -> int:
        """Only Linux tells. Elsewhere a process seems never to grow."""
        assert self._process
        try:
            return int(Path(f"/proc/{self._process.pid}/statm").read_bytes().split()[1]) * PAGESIZE
        except OSError:
            return 0

    async def call(self, job: Callable[[], T]) -> T:
        if self._process is None:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", pool_process.__name__),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                env=os.environ | _ONE_THREAD,
            )
            await self.call(self._setup)
            self._size_at_start = self._resident_bytes()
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

    async def stop(self) -> None:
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
        setup: Callable[[], object] = os.getpid,
        most_seconds: float = MOST_JOB_SECONDS,
    ) -> None:
        POOL_SIZE.set(size)
        for outcome in ("done", "rejected", "died", "timed_out", "abandoned"):
            POOL_JOBS.labels(outcome)
        self._jobs = 0
        self._runs: set[asyncio.Task[Any]] = set()
        self._room = size + queue
        self._most_seconds = most_seconds
        self._processes = [_PoolProcess(setup) for _ in range(size)]
        # Last in, first out, so that a second process starts only when one is not enough.
        self._idle: asyncio.LifoQueue[_PoolProcess] = asyncio.LifoQueue()
        for process in self._processes:
            self._idle.put_nowait(process)

    @property
    def idle(self) -> int:
        """The processes that no job has or waits for."""
        return max(len(self._processes) - self._jobs, 0)

    async def run(self, job: Callable[[], T]) -> T:
        with self._places(1):
            return await self._run(job)

    async def run_shared(
        self, shares: Sequence[Callable[[], S]], gather: Callable[[list[S]], T]
    ) -> T:
        """Jobs side by side, and then one on their results, which is never turned away."""
        with self._places(len(shares)):
            runs = [asyncio.ensure_future(self._run(share)) for share in shares]
            try:
                results = await asyncio.gather(*runs)
            finally:
                for run in runs:
                    run.cancel()
            return await self._run(partial(gather, results))

    async def close(self) -> None:
        for run in self._runs:
            run.cancel()
        await asyncio.gather(*self._runs, return_exceptions=True)
        await asyncio.gather(*(process.stop() for process in self._processes))

    @contextmanager
    def _places(self, count: int) -> Iterator[None]:
        if self._jobs + count > self._room:
            POOL_JOBS.labels("rejected").inc()
            raise busy("Too many slow calculations are waiting. Try again shortly.")
        self._jobs += count
        try:
            yield
        finally:
            self._jobs -= count

    async def _run(self, job: Callable[[], T]) -> T:
        with POOL_WAITING.track_inprogress():
            process = await self._idle.get()
        POOL_RUNNING.inc()
        run = asyncio.create_task(self._run_on(process, job))
        self._runs.add(run)
        run.add_done_callback(partial(self._release, process))
        try:
            await asyncio.wait([run])
        except asyncio.CancelledError:
            POOL_JOBS.labels("abandoned").inc()
            asyncio.get_running_loop().call_later(_GRACE_SECONDS, run.cancel)
            raise
        return run.result()

    def _release(self, process: _PoolProcess, run: asyncio.Task[Any]) -> None:
        POOL_RUNNING.dec()
        self._runs.discard(run)
        self._idle.put_nowait(process)
        # Marks an error as seen, since nobody may be left to see it.
        if not run.cancelled():
            run.exception()

    async def _run_on(self, process: _PoolProcess, job: Callable[[], T]) -> T:
        # Jobs are pure, so one whose process dies can run again in a new one.
        for _ in range(2):
            try:
                async with asyncio.timeout(self._most_seconds):
                    result = await process.call(job)
            except TimeoutError:
                POOL_JOBS.labels("timed_out").inc()
                await process.stop()
                raise busy("The calculation ran out of time. Try again later.") from None
            except (EOFError, OSError):
                POOL_JOBS.labels("died").inc()
                _log.warning("A pool process died, and is replaced.")
                await process.stop()
            except asyncio.CancelledError:
                await process.stop()
                raise
            except Refusal:
                await process.stop_if_outgrown()
                raise
            else:
                POOL_JOBS.labels("done").inc()
                await process.stop_if_outgrown()
                return result
        raise busy("The calculation was interrupted. Try again later.")
