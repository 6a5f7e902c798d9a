"""Clients that stall, leave, or send what cannot be a request."""

import asyncio
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from tiercel.api.problems import CLIENT_LEFT, HttpRefusal, busy
from tiercel.server.connection.buffers import Buffers
from tiercel.server.connection.outlet import Outlet
from tiercel.server.connection.pipelining import PacedProtocol
from tiercel.server.requests import MOST_MAP_BODY_BYTES, REFUSAL

MOST_HEAD_BYTES = 64 * 1024
MOST_CONNECTIONS = 4096
# A client that moves less than this in a whole timeout has stalled.
LEAST_PROGRESS_BYTES = 1024

_OFFER = b"pgrade: h2c"
_BYTES_PER_HEADER, _BYTES_PER_REQUEST = 150, 3000


class GuardedProtocol(PacedProtocol):
    """Its refusals go through the application, which words, logs and counts them like any other."""

    _buffers: ClassVar = Buffers()
    _running: tuple[RequestResponseCycle, asyncio.Task[None]] | None = None
    # The scope of the last request that arrived whole.
    _whole: Any = None
    # That of a request that came in pieces, and the bytes after its first piece.
    _partial: Any = None
    _partial_bytes = _first_piece = 0
    # What the client was last seen to owe, and how far it had come.
    _last_look: tuple[object, int] | None = None

    def __init__(self, *arguments: Any, client_timeout: float, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._client_timeout = client_timeout

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._outlet = Outlet(transport, self._close_gently)
        self._watch = self.loop.call_later(self._client_timeout, self._look)
        self._start_idling()
        if len(self.connections) > MOST_CONNECTIONS:
            self._refuse(busy("Too many connections are open. Try again shortly."), lingers=False)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._watch.cancel()
        self._unset_keepalive_if_required()
        self._buffers.note(self, 0)
        self.pipeline.clear()
        self.stop_parsing()
        if self._running and not self._running[0].response_complete:
            self._running[0].disconnected = True
            self._interrupt(self._running[0], HttpRefusal("left", "The client left.", CLIENT_LEFT))
        self._running = None

    def data_received(self, data: bytes) -> None:
        if not self.takes_input:
            return
        # Java's HTTP client offers HTTP/2 by default, and httptools then drops the body.
        if _OFFER in data and (self.cycle is None or self.cycle.response_complete):
            head, gap, body = data.partition(b"\r\n\r\n")
            data = head.replace(_OFFER, b"pgrade-Declined: h2c") + gap + body
        super().data_received(data)
        if self._whole is not self.scope:
            self._count_piece(len(data))
        if self._whole is not self.scope or self.pipeline or self in self._buffers.held:
            self._note_buffers()
        elif self.cycle is None or self.cycle.response_complete:
            # Blank lines, or the end of a body that was refused early.
            self._start_idling()

    def on_message_complete(self) -> None:
        self._whole = self.scope
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self in self._buffers.held:
            self._note_buffers()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._note_buffers()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._note_buffers()

    def send_400_response(self, msg: str) -> None:
        self._refuse(HttpRefusal("unreadable", "The request is not valid HTTP.", 400))

    def evict(self) -> None:
        if self.flow.write_paused or self.pipeline or not self.takes_input:
            self.transport.abort()
        else:
            self._refuse(busy("Too many large requests are arriving. Try again shortly."))

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._outlet.serve(cycle)
        task = self.loop.create_task(cycle.run_asgi(app))
        task.add_done_callback(self.tasks.discard)
        self.tasks.add(task)
        self._running = cycle, task

    def _start_idling(self) -> None:
        self._unset_keepalive_if_required()
        idle = self.loop.call_later(self.timeout_keep_alive, self.timeout_keep_alive_handler)
        self.timeout_keep_alive_task = idle

    @property
    def _has_head(self) -> bool:
        return self.cycle is not None and self.cycle.scope is self.scope

    def _count_piece(self, size: int) -> None:
        if self._partial is not self.scope:
            # The first piece is not held against it, since it may end the request before.
            self._partial, self._first_piece, self._partial_bytes = self.scope, size, 0
            return
        self._partial_bytes += size
        if self._partial_bytes > MOST_HEAD_BYTES and not (self._has_head or self.pipeline):
            detail = f"The URL and headers may have {MOST_HEAD_BYTES:,} bytes."
            self._refuse(HttpRefusal("too_large", detail, 431))

    def _note_buffers(self) -> None:
        size = len(self.flow.unparsed) + _BYTES_PER_REQUEST * len(self.pipeline)
        if self.flow.write_paused:
            size += self.transport.get_write_buffer_size()
        is_answered = self._has_head and self.cycle.response_complete
        if self._whole is not self.scope and self.takes_input and not is_answered:
            # Only an upload is longer than this, and it goes to disk.
            size += min(self._first_piece + self._partial_bytes, MOST_MAP_BODY_BYTES)
            size += _BYTES_PER_HEADER * len(self.headers)
        self._buffers.note(self, size)

    def _look(self) -> None:
        """Hangs up if the client owes what it owed a timeout ago, and has hardly moved."""
        self._watch = self.loop.call_later(self._client_timeout, self._look)
        before, self._last_look = self._last_look, None
        if unsent := self.transport.get_write_buffer_size():
            self._last_look = (id(self._running), -unsent)
        elif not self.takes_input:
            self._last_look = None if self.pipeline else ("closing", 0)
        elif self._whole is not self.scope and not self.flow.read_paused:
            self._last_look = (id(self.scope), self._partial_bytes)
        now = self._last_look
        if before and now and now[0] == before[0] and now[1] - before[1] < LEAST_PROGRESS_BYTES:
            if unsent or not self.takes_input:
                self.transport.abort()
            else:
                self._refuse(HttpRefusal("timeout", "The request stopped arriving.", 408))

    def _refuse(self, refusal: HttpRefusal, lingers: bool = True) -> None:
        """Answer the request that is arriving, in its turn, and take no more."""
        if not self.takes_input or self.transport.is_closing():
            return
        self.stop_parsing()
        self._unset_keepalive_if_required()
        is_arriving = self._whole is not self.scope
        if is_arriving and self._has_head:
            if self.cycle.response_complete:
                self.transport.close()
            self._interrupt(self.cycle, refusal)
            return
        before, self.cycle = self.cycle, self._stand_in(self.headers if is_arriving else [])
        self._interrupt(self.cycle, refusal)
        if not lingers:
            self.cycle.on_response = self.transport.close
        if before is None or before.response_complete:
            self._start_asgi_task(self.cycle, self.app)
        else:
            self.pipeline.appendleft((self.cycle, self.app))

    def _interrupt(self, cycle: RequestResponseCycle, refusal: HttpRefusal) -> None:
        cycle.scope[REFUSAL] = refusal  # type: ignore[literal-required]
        cycle.keep_alive = False
        if self._running and self._running[0] is cycle:
            # A task that is cancelled before its first step would never answer.
            self.loop.call_soon(self._running[1].cancel)

    def _stand_in(self, headers: list[tuple[bytes, bytes]]) -> RequestResponseCycle:
        """A request to answer, for one whose head cannot be had."""
        known = {name: value for name, value in headers if name in (b"origin", b"x-request-id")}
        self.on_message_begin()
        # Its origin may not have arrived, and where all are allowed, any will do.
        self.headers += ({b"origin": b"null"} | known).items()
        self.scope.update({"method": "", "path": "", "raw_path": b"", "query_string": b""})
        return RequestResponseCycle(
            self.scope,
            self.transport,
            self.flow,
            self.logger,
            self.access_logger,
            access_log=False,
            default_headers=self.server_state.default_headers,
            message_event=asyncio.Event(),
            expect_100_continue=False,
            keep_alive=False,
            on_response=self.on_response_complete,
        )

    def _close_gently(self) -> None:
        """Closing with input unread resets the connection, and the client loses its answer."""
        if self._whole is self.scope and self.takes_input:
            self.transport.close()
        elif not self.transport.is_closing():
            self.stop_parsing()
            self.pipeline.clear()
            self.transport.write_eof()
            self.flow.resume_reading()
