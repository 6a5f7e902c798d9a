"""Automatic persisted queries: a client sends a query once, and from then on only its hash."""

from hashlib import sha256
from typing import Any

from tiercel.core.model import to_data
from tiercel.core.refusal import Fault, refuse
from tiercel.server.graphql.context import QueryContext
from tiercel.server.graphql.errors import Rejected, error_of

_POINTER = "/extensions/persistedQuery"
_HEX_DIGITS = frozenset("0123456789abcdefABCDEF")
_WANTED = "Expected {version: 1, sha256Hash}, with the query's SHA-256 as 64 hexadecimal digits."


class UnknownHash(Rejected):
    """Clients know this by its message or its code, and then send the query itself."""

    def __init__(self) -> None:
        detail = "No query is held under this hash. Send the query with it."
        error = error_of(refuse(_POINTER, "PERSISTED_QUERY_NOT_FOUND", detail, (), "not_found"))
        error.message = "PersistedQueryNotFound"
        super().__init__([error])


async def recall(persisted: Any, context: QueryContext) -> str:
    """The query that a request's `persistedQuery` stands for."""
    digest = _digest_in(persisted)
    if digest is None:
        raise refuse(_POINTER, "invalid_value", _WANTED, grounds="unreadable")
    held = await context.resources.queries.get(digest, context.allowance)
    if held is None:
        raise UnknownHash
    return held.body.decode()


async def remember(query: str, persisted: Any, context: QueryContext) -> dict[str, Any]:
    """Store a query that is known to be valid. Gives what to add to its response.

    Under a hash that is not its own it is still answered, as with any extension that we ignore.
    """
    text = query.encode()
    digest = sha256(text).digest()
    if digest == _digest_in(persisted):
        await context.resources.queries.put(digest, text, context.allowance)
        return {}
    detail = f"The query was not stored. {_WANTED}"
    warning = Fault(pointer=_POINTER, code="query_not_stored", detail=detail)
    return {"extensions": {"warnings": [to_data(warning)]}}


def _digest_in(persisted: Any) -> bytes | None:
    match persisted:
        case {"version": 1, "sha256Hash": str(text)} if len(text) == 64:
            return bytes.fromhex(text) if _HEX_DIGITS.issuperset(text) else None
    return None
