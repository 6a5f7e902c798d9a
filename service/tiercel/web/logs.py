"""JSON logs on standard output, one object to a line."""

import json
import logging
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from contextvars import ContextVar
from functools import lru_cache
from json.encoder import encode_basestring_ascii
from typing import Any

# One finished request: its start and length in seconds, id, method, path, route and status.
Visit = tuple[float, float, bytes, str, str, str, int]

request_id: ContextVar[bytes] = ContextVar("request_id", default=b"")

_STDOUT = 1
# A write of at most this size to a pipe is never mixed with another worker's.
_ATOMIC_BYTES = 4096
_MOST_PATH = 200

# Secrets that a client may have put in the wrong place, such as the path.
_secrets: list[str] = []


def keep_out_of_logs(secrets: Iterable[str]) -> None:
    _secrets[:] = sorted(secrets, key=len, reverse=True)


def _masked(text: str) -> str:
    for secret in _secrets:
        text = text.replace(secret, "***")
    return text


@lru_cache(maxsize=256)
def _timestamp(milliseconds: int) -> str:
    seconds, rest = divmod(milliseconds, 1000)
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{rest:03}Z"


def write_access_log(visits: list[Visit]) -> None:
    """Formatted by hand and written in bulk, since `logging` would halve a lookup's speed."""
    epoch = time.time() - time.perf_counter()
    lines = []
    for started, seconds, id_, method, path, route, status in visits:
        name = id_.decode()
        if _secrets:
            name, path = _masked(name), _masked(path)
        lines.append(
            f'{{"time":"{_timestamp(int((epoch + started) * 1000))}","level":"info",'
            f'"message":"request","requestId":"{name}","method":"{method}",'
            f'"path":{encode_basestring_ascii(path[:_MOST_PATH])},"route":"{route}",'
            f'"status":{status},"microseconds":{int(seconds * 1e6)}}}\n'
        )
    _write("".join(lines).encode())


def _write(lines: bytes) -> None:
    start = 0
    # A closed or full log is no reason to stop answering.
    with suppress(OSError):
        while start < len(lines):
            end = lines.rfind(b"\n", start, start + _ATOMIC_BYTES) + 1 or len(lines)
            start += os.write(_STDOUT, lines[start:end])


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": _timestamp(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "message": _masked(record.getMessage().strip()),
            "logger": record.name,
        }
        if id_ := request_id.get():
            entry["requestId"] = _masked(id_.decode())
        if record.exc_info:
            entry["trace"] = _masked(self.formatException(record.exc_info))
        return json.dumps(entry, separators=(",", ":"))


LOG_CONFIG: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": f"{__name__}.JsonFormatter"}},
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "formatter": "json",
            "stream": "ext://sys.stdout",
        }
    },
    "root": {"handlers": ["stdout"], "level": "INFO"},
}
