"""The route that takes a map's file as it was saved, picture and all.

A large file goes to disk as it arrives, and a pool process reads it there, so the worker that
serves other requests neither holds nor parses it.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from tiercel.api.operations.movement import IMPORT_MAP
from tiercel.api.problems import busy
from tiercel.board.importing.import_map import ImportOptions
from tiercel.board.importing.map_file import MOST_FILE_BYTES
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.server.requests import (
    MOST_BODY_BYTES,
    ClientWatch,
    allowance_of,
    parse_json_body,
    read_parameters,
    stream_body,
)
from tiercel.server.resources import Resources
from tiercel.server.responses import JSON, Reply
from tiercel.server.workers import pool_jobs

# With the wait for its turn, so that a stalled client does not keep one for ever.
MOST_UPLOAD_SECONDS = 300.0

_MAP_KEYS = frozenset(("resolution", "grid"))
_log = logging.getLogger("tiercel.web")


async def upload_map(resources: Resources, request: Request) -> Response:
    parameters, pieces = read_parameters(request), stream_body(request, MOST_FILE_BYTES)
    options = read(ImportOptions, parameters)
    head = bytearray()
    async for piece in pieces:
        head += piece
        if len(head) > MOST_BODY_BYTES:
            answer = await _import_large(resources, request, head, pieces, options)
            return Reply(answer, media_type=JSON)
    calculator = resources.calculator
    with ClientWatch(request):
        if fields := await _as_request(bytes(head)):
            data = parameters | fields
            answer = await calculator.answer_alone(IMPORT_MAP, data, allowance_of(request))
        else:
            answer = await calculator.quick.run(partial(pool_jobs.import_bytes, head, options))
    return Reply(answer, media_type=JSON)


async def _as_request(body: bytes) -> dict[str, Any] | None:
    """What GraphQL and batches take, with the file's text under `file`, works here too."""
    with suppress(Refusal):
        document = await parse_json_body(body)
        if isinstance(document, dict) and "file" in document and _MAP_KEYS.isdisjoint(document):
            return document
    return None


async def _import_large(
    resources: Resources,
    request: Request,
    head: bytearray,
    rest: AsyncIterator[bytes],
    options: ImportOptions,
) -> bytes:
    try:
        async with asyncio.timeout(MOST_UPLOAD_SECONDS), resources.upload_turns:
            # On Windows no other process can read the file until it is closed here, and it
            # cannot be deleted while an abandoned job still reads it.
            with TemporaryDirectory(prefix="tiercel-map-", ignore_cleanup_errors=True) as folder:
                path = Path(folder, "map")
                with path.open("wb") as file:
                    await asyncio.to_thread(file.write, head)
                    async for piece in rest:
                        await asyncio.to_thread(file.write, piece)
                with ClientWatch(request):
                    job = partial(pool_jobs.import_path, path, options)
                    return await resources.calculator.quick.run(job)
    except TimeoutError:
        detail = f"The upload took over {MOST_UPLOAD_SECONDS:.0f} seconds."
    except OSError as error:
        _log.warning("An uploaded map does not fit in the temporary folder: %s", error)
        detail = "The service has no room for the file."
    detail += " Try again later, or with an empty `image`."
    raise busy(detail)
