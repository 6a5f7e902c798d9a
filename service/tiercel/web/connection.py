"""What uvicorn's HTTP/1.1 protocol needs before it faces the open internet."""

from asyncio import Transport
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tiercel.core.refusal import Refusal, refuse
from tiercel.web.problems import TITLES, problem
from tiercel.web.statuses import HttpRefusal

MOST_HEAD_BYTES = 64 * 1024
_CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"
_OFFER = b"pgrade: h2c"


class _Corked:
    """A transport that sends a response's head and body in one system call, not two."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._pieces: list[bytes] = []
        self.is_closing = transport.is_closing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        self._pieces.append(data)
        if len(self._pieces) > 1 or data == _CONTINUE:
            self.flush()

    def flush(self) -> None:
        if self._pieces:
            pieces, self._pieces = self._pieces, []
            if not self.is_closing():
                self._transport.write(b"".join(pieces))

    def close(self) -> None:
        self.flush()
        self._transport.close()


class Connection(HttpToolsProtocol):
    """Bounds a request's head, which uvicorn would gather without end, and words its errors."""

    _unfinished: Any = None
    _head_bytes = 0

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._corked = _Corked(transport)
        self.transport = cast(Transport, self._corked)

    def on_response_complete(self) -> None:
        self._corked.flush()
        super().on_response_complete()

    def data_received(self, data: bytes) -> None:
        # Java's HTTP client offers HTTP/2 by default, and httptools then drops the body.
        if _OFFER in data and (self.cycle is None or self.cycle.response_complete):
            head, gap, body = data.partition(b"\r\n\r\n")
            data = head.replace(_OFFER, b"pgrade-Declined: h2c") + gap + body
        super().data_received(data)
        # A request gets its cycle when its head is complete.
        if self.cycle is not None and self.cycle.scope is self.scope:
            return
        if self._unfinished is not self.scope:
            # The first piece is not counted, since it may hold the end of the request before.
            self._unfinished, self._head_bytes = self.scope, 0
            return
        self._head_bytes += len(data)
        if self._head_bytes > MOST_HEAD_BYTES:
            detail = f"The URL and headers may have {MOST_HEAD_BYTES:,} bytes."
            self._hang_up(HttpRefusal("too_large", detail, 431))

    def send_400_response(self, msg: str) -> None:
        self._hang_up(
            refuse("", "unreadable", "The request is not valid HTTP.", grounds="unreadable")
        )

    def _hang_up(self, refusal: Refusal) -> None:
        if not self.transport.is_closing():
            reply = problem(refusal, [(b"connection", b"close")])
            status = f"HTTP/1.1 {reply.status} {TITLES[reply.status]}\r\n".encode()
            headers = b"".join(b"%s: %s\r\n" % header for header in reply.headers)
            self.transport.write(status + headers + b"\r\n" + reply.body)
            self.transport.close()
