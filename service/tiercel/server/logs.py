"""JSON logs on standard output, one object to a line."""

import asyncio
import json
import logging
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import lru_cache
from logging.handlers import MemoryHandler
from typing import Any

request_id: ContextVar[str] = ContextVar("request_id", default="")
access_log = logging.getLogger("tiercel.access")

_FLUSH_SECONDS = 0.05
# What a pipe takes in one piece.
_ATOMIC_BYTES = 4096
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# Secrets that a client may have put in the wrong place, such as the path.
_secrets: list[str] = []


def keep_out_of_logs(secrets: Iterable[str]) -> None:
    _secrets[:] = sorted(secrets, key=len, reverse=True)


def masked(text: str) -> str:
    for secret in _secrets:
        text = text.replace(secret, "***")
    return text


@lru_cache(1)
def _second(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%dT%H:%M:%S}"


class JsonFormatter(logging.Formatter):
    """A record may bring `fields` of its own, in `extra`."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": f"{_second(int(record.created))}.{int(record.msecs):03}Z",
            "level": record.levelname.lower(),
            "message": masked(record.getMessage().strip()),
            "logger": record.name,
        }
        if id_ := request_id.get():
            entry["requestId"] = masked(id_)
        if record.exc_info:
            entry["trace"] = masked(self.formatException(record.exc_info))
        return _to_json(entry | getattr(record, "fields", {}))


class LineBuffer(MemoryHandler):
    """Writes many lines at once, and never a part of one, since workers share their output."""

    def flush(self) -> None:
        records, self.buffer = self.buffer, []
        text = ""
        for record in records:
            line = self.format(record) + "\n"
            if len(text) + len(line) > _ATOMIC_BYTES:
                _write(text)
                text = ""
            text += line
        if text:
            _write(text)


def _write(text: str) -> None:
    """As in `logging`'s own handlers, an output that has gone away fails no request."""
    with suppress(OSError):
        sys.stdout.write(text)
        sys.stdout.flush()


@asynccontextmanager
async def writing_logs() -> AsyncIterator[None]:
    """Request lines are buffered, because a run of them is written far faster than each alone."""
    # The logging manual's switches for details that we never print.
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False

    async def keep_flushing() -> None:
        while True:
            try:
                await asyncio.sleep(_FLUSH_SECONDS)
            finally:
                for handler in access_log.handlers:
                    handler.flush()

    flusher = asyncio.create_task(keep_flushing())
    yield
    flusher.cancel()
    await asyncio.wait([flusher])


LOG_CONFIG: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": f"{__name__}.JsonFormatter"}},
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "formatter": "json",
            "stream": "ext://sys.stdout",
        },
        "buffer": {"()": f"{__name__}.LineBuffer", "capacity": 1000, "formatter": "json"},
    },
    "loggers": {access_log.name: {"handlers": ["buffer"], "propagate": False}},
    "root": {"handlers": ["stdout"], "level": "INFO"},
}
