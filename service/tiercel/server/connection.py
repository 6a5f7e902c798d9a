"""What uvicorn's HTTP/1.1 protocol needs to face the open internet, and no setting gives."""

from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tiercel.api.problems import TITLES, HttpRefusal
from tiercel.server.responses import problem

MOST_HEAD_BYTES = 64 * 1024
_OFFER = b"pgrade: h2c"


class GuardedProtocol(HttpToolsProtocol):
    """Bounds a request's head, which uvicorn would gather without end, and words its errors."""

    _unfinished: Any = None
    _head_bytes = 0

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
        self._hang_up(HttpRefusal("unreadable", "The request is not valid HTTP.", 400))

    def _hang_up(self, refusal: HttpRefusal) -> None:
        if not self.transport.is_closing():
            response = problem(refusal)
            lines = [f"HTTP/1.1 {refusal.status} {TITLES[refusal.status]}".encode()]
            lines += [b"%s: %s" % header for header in response.raw_headers]
            self.transport.write(b"\r\n".join([*lines, b"connection: close", b"", response.body]))
            self.transport.close()
