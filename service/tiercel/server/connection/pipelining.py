"""Requests that are sent ahead of their turn."""

import asyncio

from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

# A parsed request takes a hundred times its bytes, so few are parsed at a time.
_SLICE_BYTES = 4096


class _Flow(FlowControl):
    unparsed = b""

    def resume_reading(self) -> None:
        if not self.unparsed:
            super().resume_reading()


class PacedProtocol(HttpToolsProtocol):
    """uvicorn would parse all that has come, and read more after every response."""

    flow: _Flow
    takes_input = True

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Flow(transport)

    def data_received(self, data: bytes) -> None:
        data, start = self.flow.unparsed + data, 0
        while start < len(data) and not self.pipeline:
            super().data_received(data[start : start + _SLICE_BYTES])
            start += _SLICE_BYTES
            if not self.takes_input:
                return
        self.flow.unparsed = data[start:]
        if self.pipeline:
            self.flow.pause_reading()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.flow.unparsed and not self.pipeline and not self.transport.is_closing():
            PacedProtocol.data_received(self, b"")
            self.flow.resume_reading()

    def stop_parsing(self) -> None:
        self.takes_input, self.flow.unparsed = False, b""
