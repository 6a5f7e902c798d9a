"""A connection's transport, as its responses see it."""

import asyncio
from collections.abc import Callable

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle


class Outlet:
    """A head leaves with its body, since a packet takes longer than most answers do."""

    def __init__(self, transport: asyncio.Transport, close: Callable[[], None]) -> None:
        self._transport = transport
        self._held = b""
        self.close = close
        self.is_closing = transport.is_closing

    def serve(self, cycle: RequestResponseCycle) -> None:
        self._cycle, cycle.transport = cycle, self  # type: ignore[assignment]

    def write(self, data: bytes) -> None:
        if self._held:
            self._transport.writelines((self._held, data))
            self._held = b""
        elif self._cycle.expected_content_length and self._cycle.scope["method"] != "HEAD":
            self._held = data
        else:
            self._transport.write(data)
