"""The memory that a worker's large requests hold together, from their input to their answer."""

import asyncio
from contextvars import ContextVar
from typing import Any

from tiercel.api.problems import busy

_MEGABYTE = 1024 * 1024
# Past the first, new inputs wait unparsed. Past the second, growing answers are given up.
_ROOM, _MOST_HELD = 32 * _MEGABYTE, 40 * _MEGABYTE
_MOST_WAITING = 32 * _MEGABYTE
# Requests that hold less are never turned away.
_LITTLE = 256 * 1024

_Task = asyncio.Task[Any]
# GraphQL answers each field in a task of its own, which inherits this.
_reserver: ContextVar[_Task | None] = ContextVar("reserver", default=None)


class RequestMemory:
    """What a task holds is given back when it ends. One request by itself always fits."""

    def __init__(self) -> None:
        self._held: dict[_Task, int] = {}
        self._total = self._waiting = 0
        self._turn = asyncio.Lock()
        self._freed = asyncio.Event()

    async def reserve(self, size: int, waiting_size: int) -> None:
        """Wait until `size` bytes are free, while holding `waiting_size`."""
        if size < _LITTLE:
            return
        if self._waiting + waiting_size > _MOST_WAITING:
            raise busy("Too many large requests are waiting. Try again shortly.")
        self._waiting += waiting_size
        try:
            async with self._turn:
                # Others get a turn between one large input and the next.
                await asyncio.sleep(0)
                while self._total and self._total + size > _ROOM:
                    self._freed.clear()
                    await self._freed.wait()
                self.grow(size)
                _reserver.set(asyncio.current_task())
        finally:
            self._waiting -= waiting_size

    def grow(self, size: int, task: _Task | None = None) -> None:
        task = task or asyncio.current_task()
        assert task
        if task not in self._held:
            task.add_done_callback(self._release)
        self._held[task] = held = self._held.get(task, 0) + size
        self._total += size
        if self._total > _MOST_HELD and _LITTLE <= held < self._total - _LITTLE:
            # At once, so that the others can go on.
            self._release(task)
            raise busy("Too many large requests are being answered. Try again shortly.")

    def hand_over(self, other: "RequestMemory") -> None:
        """What this request holds so far counts there instead."""
        if (task := _reserver.get()) and task in self._held:
            other.grow(self._held[task], task)
            self._release(task)

    def _release(self, task: _Task) -> None:
        self._total -= self._held.pop(task, 0)
        self._freed.set()
