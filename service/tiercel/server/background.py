"""Python work that needs the worker's own objects, and would hold up its other requests."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# One, because every further thread would take the interpreter from the event loop more often.
_THREAD = ThreadPoolExecutor(1, "background")


async def in_background(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work)
