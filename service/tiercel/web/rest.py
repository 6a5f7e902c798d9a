"""The REST routes."""

from tiercel.api.operations import OPERATIONS
from tiercel.api.operations.operation import Operation
from tiercel.cache.tiers import Cache
from tiercel.core.model import to_json
from tiercel.core.reading import read
from tiercel.core.refusal import refuse
from tiercel.rulebook.library import Library
from tiercel.web.batch import BATCH_PATH, answer_batch
from tiercel.web.budget import Budget
from tiercel.web.calculator import Calculator, prepare
from tiercel.web.incoming import Incoming
from tiercel.web.lookups import LOOKUPS, Lookup
from tiercel.web.replies import Reply, kept
from tiercel.web.routing import POST, READ, Route, id_in_path


def rest_routes(calculator: Calculator, tables: Cache[Reply]) -> list[Route]:
    async def batch(incoming: Incoming) -> Reply:
        return Reply(await answer_batch(calculator, await incoming.document(), incoming.patience))

    return [
        *(_lookup_route(lookup, calculator.library, tables) for lookup in LOOKUPS.values()),
        *(_calculation_route(operation, calculator) for operation in OPERATIONS.values()),
        Route(BATCH_PATH, POST, batch),
    ]


def _lookup_route(lookup: Lookup, library: Library, tables: Cache[Reply]) -> Route:
    async def handle(incoming: Incoming) -> Reply:
        scope = incoming.scope
        key = scope["raw_path"] + b"?" + scope["query_string"]
        return tables.peek(key) or await look_up(incoming, key)

    async def look_up(incoming: Incoming, key: bytes) -> Reply:
        parameters = incoming.parameters()
        if "{id}" in lookup.path:
            if "id" in parameters:
                raise refuse("/id", "unknown_field", "The id goes in the path, not in the query.")
            parameters["id"] = id_in_path(incoming.scope)
        query = read(lookup.input, parameters)

        async def make() -> bytes:
            return to_json(lookup.run(query, library))

        reply, tier = await tables.fetch(key, make, kept, incoming.patience)
        return reply.served_by(tier)

    return Route(lookup.path, READ, handle)


def _calculation_route(operation: Operation, calculator: Calculator) -> Route:
    async def handle(incoming: Incoming) -> Reply:
        job = prepare(operation, await incoming.document())
        budget = Budget()
        budget.charge(budget.work_of(job.request))
        return Reply(await calculator.answer(job, incoming.patience))

    return Route(operation.path, POST, handle)
