"""The routes under /v1."""

from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import unquote

from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from tiercel.api.batches import BATCH_PATH, Batch, answer_batch
from tiercel.api.lookups import LOOKUPS, Lookup
from tiercel.api.operations import OPERATIONS
from tiercel.api.operations.movement import IMPORT_MAP
from tiercel.api.operations.operation import Operation
from tiercel.core.counting import values_in
from tiercel.core.output import to_json
from tiercel.core.reading import read
from tiercel.core.refusal import refuse
from tiercel.server.background import in_background
from tiercel.server.requests import (
    ClientWatch,
    allowance_of,
    read_document,
    read_parameters,
)
from tiercel.server.resources import Resources
from tiercel.server.responses import JSON, Reply, cached
from tiercel.server.rest.map_upload import upload_map
from tiercel.server.workers.calculator import MOST_VALUES_IN_PLACE

# In /v1/items/{id} and its like, the id is always this segment.
_ID_SEGMENT = 3


class _Endpoint:
    """A plain function would be wrapped for exception handlers, of which we have none."""

    def __init__(self, respond: Callable[[Request], Awaitable[Response]]) -> None:
        self._respond = respond

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._respond(Request(scope, receive))
        await response(scope, receive, send)


def api_routes(resources: Resources, guards: list[Middleware]) -> list[Route]:
    def route(method: str, path: str, respond: Callable[..., Awaitable[Response]]) -> Route:
        endpoint = _Endpoint(partial(respond, resources))
        return Route(path, endpoint, methods=[method], middleware=guards)

    return [
        *(route("GET", each.path, partial(_look_up, each)) for each in LOOKUPS.values()),
        *(
            route(
                "POST", each.path, upload_map if each is IMPORT_MAP else partial(_calculate, each)
            )
            for each in OPERATIONS.values()
        ),
        route("POST", BATCH_PATH, _batch),
    ]


async def _look_up(lookup: Lookup, resources: Resources, request: Request) -> Response:
    raw_path = request.scope["raw_path"]
    key = raw_path + b"?" + request.scope["query_string"]
    if answer := resources.tables.peek(key):
        return cached(request, answer)
    parameters = read_parameters(request)
    if "{id}" in lookup.path:
        if "id" in parameters:
            raise refuse("/id", "unknown_field", "The id goes in the path, not in the query.")
        # Split before decoding, so that a name may hold a slash.
        parameters["id"] = unquote(raw_path.split(b"/")[_ID_SEGMENT])
    query = read(lookup.input, parameters)

    async def make() -> bytes:
        return to_json(lookup.run(query, resources.library))

    return cached(request, await resources.tables.fetch(key, make, allowance_of(request)))


async def _calculate(operation: Operation, resources: Resources, request: Request) -> Response:
    data = await read_document(request, resources.memory, operation.takes_map)
    with ClientWatch(request):
        body = await resources.calculator.answer_alone(operation, data, allowance_of(request))
    return Reply(body, media_type=JSON)


async def _batch(resources: Resources, request: Request) -> Response:
    calculator, memory = resources.calculator, resources.memory
    answer = partial(calculator.answer, allowance=allowance_of(request))
    data = await read_document(request, memory)
    is_long = len(values_in(data)) > MOST_VALUES_IN_PLACE
    batch = await in_background(partial(read, Batch, data)) if is_long else read(Batch, data)
    with ClientWatch(request):
        body = await answer_batch(batch, calculator.plan, answer, memory.grow)
    return Reply(body, media_type=JSON)
