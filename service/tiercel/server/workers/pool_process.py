"""What runs inside a process of a pool, around its jobs."""

import os
import pickle
import traceback
from collections.abc import Callable
from mmap import PAGESIZE
from pathlib import Path
from typing import Any, NamedTuple

# Each of a process's caches is bounded, but not their sum, nor what the allocator keeps.
MOST_GROWTH_BYTES = 40_000_000

_size_at_start = 0


class JobFailed(Exception):
    """A job raised something other than a Refusal. The message is its trace."""


class Outcome(NamedTuple):
    """A job's error travels as a value, so that it is never taken for one of Pebble's."""

    result: Any
    error: Exception | None
    has_outgrown: bool


def start(niceness: int, pickled_setup: bytes) -> None:
    """The setup is unpickled last, so that what it imports has the priority and the one thread."""
    global _size_at_start
    if os.name == "posix":
        # Ctrl-C and a signal to the group are for the server, which lets jobs finish. A new
        # session would do that too, but Linux shares CPU between sessions whatever their niceness.
        os.setpgrp()
        os.nice(niceness)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    pickle.loads(pickled_setup)()
    _size_at_start = _resident_bytes()


def run(job: Callable[[], Any]) -> Outcome:
    from tiercel.api.problems import without_trace
    from tiercel.core.refusal import Refusal

    result = None
    error: Exception | None = None
    try:
        result = job()
    except Refusal as refusal:
        error = without_trace(refusal)
    except Exception:
        error = JobFailed(traceback.format_exc())
    return Outcome(result, error, _resident_bytes() - _size_at_start > MOST_GROWTH_BYTES)


def _resident_bytes() -> int:
    """Only Linux tells. Elsewhere a process seems never to grow."""
    try:
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * PAGESIZE
    except OSError:
        return 0
