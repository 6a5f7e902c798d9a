"""JSON logs on standard output, one object to a line."""

import json
import logging
import os
import sys
from collections.abc import Iterable
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

_MOST_PATH = 200

request_id: ContextVar[str] = ContextVar("request_id", default="")

# Secrets that a client may have put in the wrong place, such as the path.
_secrets: list[str] = []


def keep_out_of_logs(secrets: Iterable[str]) -> None:
    _secrets[:] = sorted(secrets, key=len, reverse=True)


def masked(text: str) -> str:
    for secret in _secrets:
        text = text.replace(secret, "***")
    return text


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level, message = record.levelname.lower(), masked(record.getMessage().strip())
        entry = {"time": _now(), "level": level, "message": message, "logger": record.name}
        if id_ := request_id.get():
            entry["requestId"] = masked(id_)
        if record.exc_info:
            entry["trace"] = masked(self.formatException(record.exc_info))
        # Unlike a request's line, this may hold a lone surrogate, which only `json` will write.
        return json.dumps(entry, separators=(",", ":"))


def log_request(method: str, path: str, route: str, status: int, seconds: float) -> None:
    """Not through `logging`, which would add a third to a lookup's time."""
    entry = {
        "time": _now(),
        "level": "info",
        "message": "request",
        "logger": "tiercel.access",
        "requestId": masked(request_id.get()),
        "method": method,
        "path": masked(path)[:_MOST_PATH],
        "route": route,
        "status": status,
        "microseconds": int(seconds * 1e6),
    }
    try:
        os.write(sys.stdout.fileno(), to_json(entry, ensure_ascii=True) + b"\n")
    except OSError:
        # As in its handlers, an output that has gone away fails no request.
        return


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
    },
    "root": {"handlers": ["stdout"], "level": "INFO"},
}
