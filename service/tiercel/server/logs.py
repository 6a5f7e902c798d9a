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

request_id: ContextVar[str] = ContextVar("request_id", default="")

# Secrets that a client may have put in the wrong place, such as the path.
_secrets: list[str] = []


def keep_out_of_logs(secrets: Iterable[str]) -> None:
    _secrets[:] = sorted(secrets, key=len, reverse=True)


def masked(text: str) -> str:
    for secret in _secrets:
        text = text.replace(secret, "***")
    return text


def _entry(level: str, message: str, logger: str, fields: dict[str, Any]) -> dict[str, Any]:
    time = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return {"time": time, "level": level, "message": message, "logger": logger, **fields}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {"requestId": masked(id_)} if (id_ := request_id.get()) else {}
        if record.exc_info:
            fields["trace"] = masked(self.formatException(record.exc_info))
        message = masked(record.getMessage().strip())
        entry = _entry(record.levelname.lower(), message, record.name, fields)
        # Unlike a request's line, this may hold a lone surrogate, which only `json` will write.
        return json.dumps(entry, separators=(",", ":"))


def log_request(fields: dict[str, Any]) -> None:
    """Not through `logging`, which would add a third to a lookup's time."""
    line = to_json(_entry("info", "request", "tiercel.access", fields), ensure_ascii=True)
    try:
        os.write(sys.stdout.fileno(), line + b"\n")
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
