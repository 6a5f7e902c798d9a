"""What runs inside a process of the pool: jobs in on stdin, outcomes out on stdout."""

import os
import pickle
import sys
import traceback
from contextlib import suppress
from typing import Any

LENGTH_BYTES = 4
NICENESS = 10


def frame(value: Any) -> bytes:
    payload = pickle.dumps(value)
    return len(payload).to_bytes(LENGTH_BYTES) + payload


def _serve() -> None:
    if os.name == "posix":
        # Ctrl-C and a signal to the group are for the server, which lets jobs finish. A new
        # session would do that too, but Linux shares CPU between sessions whatever their niceness.
        os.setpgrp()
        os.nice(NICENESS)
    # Imported after the lines above, so that even starting up gives way to the server.
    from tiercel.core.refusal import Refusal

    jobs, outcomes = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    # The pipe closes however the server ends, so no process is left behind.
    while length := int.from_bytes(jobs.read(LENGTH_BYTES)):
        outcome: tuple[Any, Any]
        try:
            outcome = (pickle.loads(jobs.read(length))(), None)
        except Refusal as refusal:
            outcome = (None, refusal)
        except Exception:
            outcome = (None, traceback.format_exc())
        outcomes.write(frame(outcome))
        outcomes.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError):
        _serve()
