"""The headers that every response has, and each request's line in the log and in the metrics."""

import re
import secrets
from functools import cache
from itertools import count
from time import perf_counter

from prometheus_client import Counter, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiercel.server.logs import log_request, masked, request_id
from tiercel.server.metrics import REQUEST_SECONDS, REQUESTS
from tiercel.server.pages import PageRoute

_USABLE_ID = re.compile(rb"[\w.:=+/-]{1,128}")
_METHODS = frozenset({"GET", "HEAD", "POST", "OPTIONS"})
_MOST_PATH = 200


class RequestLog:
    def __init__(self, app: ASGIApp, writes_lines: bool) -> None:
        self._app = app
        self._writes_lines = writes_lines
        self._id_format = secrets.token_hex(6).encode() + b"-%x"
        self._numbers = count(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status = perf_counter(), 0
        id_ = dict(scope["headers"]).get(b"x-request-id")
        if id_ is None or not _USABLE_ID.fullmatch(id_):
            id_ = self._id_format % next(self._numbers)
        request_id.set(id_.decode())

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                added = [(b"x-content-type-options", b"nosniff"), (b"x-request-id", id_)]
                # A proxy may keep an unmarked answer to a GET, even a roll or a 404.
                if b"cache-control" not in dict(message["headers"]):
                    added.append((b"cache-control", b"no-store"))
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self._app(scope, receive, send_with_id)
        self._record(scope, status, perf_counter() - started)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        route, method = scope.get("route"), scope["method"]
        name = "other" if route is None or isinstance(route, PageRoute) else route.path_format
        requests, durations = _series(name, method if method in _METHODS else "other", status)
        requests.inc()
        durations.observe(seconds)
        if self._writes_lines:
            fields = {
                "requestId": masked(request_id.get()),
                "method": method,
                "path": masked(scope["path"])[:_MOST_PATH],
                "route": name,
                "status": status,
                "microseconds": int(seconds * 1e6),
            }
            log_request(fields)


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(route, method, status), REQUEST_SECONDS.labels(route)
