"""Reading a request's body, query string and preferences, within limits."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import parse_qsl

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request

from tiercel.api.problems import HttpRefusal, client_left
from tiercel.core.counting import MOST_VALUES, ValueCounter
from tiercel.core.documents import parse_json, parse_yaml
from tiercel.core.refusal import pointer_to, quoted, refuse
from tiercel.server.background import in_background
from tiercel.server.cache.redis_link import WaitAllowance
from tiercel.server.memory import RequestMemory

MOST_BODY_BYTES = 1024 * 1024
# The largest map is about 2 MB and 150,000 values, as an import hands it back.
MOST_MAP_BODY_BYTES = 4 * MOST_BODY_BYTES
MOST_MAP_VALUES = 250_000
MOST_URL_BYTES = 16 * 1024
# In the scope of a request that was cancelled because its client left.
LEFT = "tiercel.left"

# Parsed, and then as part of a model.
_BYTES_PER_VALUE = 250
# A longer one is parsed in a thread, so that other requests get turns meanwhile.
_SHORT_YAML = 8000
_SHORT_BODY = 4000
# The same for JSON. A body within this cannot pass the limit on values.
LONG_BODY = MOST_VALUES

_Pending = asyncio.Handle | asyncio.Task[None]


def allowance_of(request: Request) -> WaitAllowance:
    allowance: WaitAllowance = request.scope.setdefault("tiercel.allowance", WaitAllowance())
    return allowance


def media_type_of(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


def preferences(header: str) -> dict[str, float]:
    """The weight of each choice in an Accept or Accept-Encoding header."""
    weights: dict[str, float] = {}
    for entry in header[:500].lower().split(","):
        name, *parameters = (part.strip() for part in entry.split(";"))
        weight = next((p[2:] for p in parameters if p.startswith("q=")), "1")
        try:
            weights.setdefault(name, float(weight))
        except ValueError:
            continue
    return weights


def takes_gzip(headers: Headers) -> bool:
    weights = preferences(",".join(headers.getlist("accept-encoding")))
    return weights.get("gzip", weights.get("*", 0)) > 0


async def stream_body(request: Request, most_bytes: int) -> AsyncIterator[bytes]:
    """A body in pieces. Starlette's own limit would answer in plain text."""
    if any(each.lower() != "identity" for each in request.headers.getlist("content-encoding")):
        detail = "Send the body without a Content-Encoding."
        raise HttpRefusal("unsupported_media_type", detail, 415)

    def check(size: int) -> None:
        if size > most_bytes:
            raise HttpRefusal("too_large", f"A body may have {most_bytes:,} bytes.", 413)

    check(int(request.headers.get("content-length", "").lstrip("0") or 0))
    received = 0
    try:
        async for piece in request.stream():
            check(received := received + len(piece))
            yield piece
    except ClientDisconnect:
        raise client_left() from None


class ClientWatch:
    """Stops the work inside it, which follows the reading of a body, if the client leaves."""

    def __init__(self, request: Request) -> None:
        self._request, self._work = request, asyncio.current_task()

    def __enter__(self) -> None:
        # Work that never waits is over before this, and so starts no task.
        self._pending: _Pending = asyncio.get_running_loop().call_soon(self._start)

    def __exit__(self, *_: object) -> None:
        self._pending.cancel()

    def _start(self) -> None:
        self._pending = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
        self._request.scope[LEFT] = self._work and self._work.cancel()


async def read_body(
    request: Request, memory: RequestMemory, most_bytes: int = MOST_BODY_BYTES
) -> bytes:
    """It returns once there is room to parse the body."""
    # Not a list, since a client can send pieces of one byte.
    body = bytearray()
    async for piece in stream_body(request, most_bytes):
        body += piece
    if len(body) > _SHORT_BODY:
        values = min(sum(map(body.count, b",[{\n")), MOST_MAP_VALUES)
        await memory.reserve(3 * len(body) + _BYTES_PER_VALUE * values, len(body))
    return bytes(body)


async def read_document(request: Request, memory: RequestMemory, takes_map: bool = False) -> Any:
    """The body as JSON, whatever its label, unless it is labelled as YAML."""
    if request.scope["query_string"] and (names := list(read_parameters(request))):
        detail = f"There is no query parameter {quoted(names[0])}. Put the input in the body."
        raise refuse(pointer_to(names[0]), "unknown_field", detail)
    if media_type_of(request).endswith("yaml"):
        body = await read_body(request, memory)
        if len(body) <= _SHORT_YAML:
            return ValueCounter().add(parse_yaml(body))
        return await in_background(lambda: ValueCounter().add(parse_yaml(body)))
    body = await read_body(request, memory, MOST_MAP_BODY_BYTES if takes_map else MOST_BODY_BYTES)
    return await parse_json_body(body, MOST_MAP_VALUES if takes_map else MOST_VALUES)


def read_parameters(request: Request) -> dict[str, str]:
    """Starlette's `query_params` would let bad UTF-8 and a repeated name pass in silence."""
    try:
        query = request.scope["query_string"].decode()
        pairs = parse_qsl(query, keep_blank_values=True, errors="strict")
    except UnicodeDecodeError:
        raise HttpRefusal("unreadable", "The query is not valid UTF-8.", 400) from None
    parameters: dict[str, str] = {}
    for name, value in pairs:
        if name in parameters:
            detail = f"The parameter {quoted(name)} is given twice. Keep one."
            raise refuse(pointer_to(name), "duplicate_key", detail)
        parameters[name] = value
    return parameters


async def parse_json_body(body: bytes, most_values: int = MOST_VALUES) -> Any:
    if len(body) <= LONG_BODY:
        return parse_json(body)
    return await in_background(lambda: ValueCounter(most_values).add(parse_json(body)))
