"""/graphql, as the GraphQL-over-HTTP draft has it."""

from functools import lru_cache, partial
from typing import Any

from pydantic_core import to_json

from tiercel.cache.tiers import Cache
from tiercel.core.documents import parse_json
from tiercel.core.refusal import Refusal, refuse
from tiercel.web import pages
from tiercel.web.calculator import Calculator
from tiercel.web.gate import Gate
from tiercel.web.graphql.errors import Error, Rejected, error_of
from tiercel.web.graphql.executor import Executor, Query
from tiercel.web.incoming import Incoming, parse_json_body
from tiercel.web.page_bridge import reply_of
from tiercel.web.problems import as_refusal
from tiercel.web.replies import JSON, Header, Reply, kept, preferences
from tiercel.web.statuses import HttpRefusal, status_of

_GRAPHQL_JSON = b"application/graphql-response+json"
_CHARSET = b"; charset=utf-8"
_VARY = [(b"vary", b"accept")]
_PARAMETERS = {"query": str, "operationName": str, "variables": dict, "extensions": dict}


class _NotToKeep(Exception):
    """Carries a response with errors out of the cache."""

    def __init__(self, body: bytes) -> None:
        self.body = body


class Endpoint:
    """It asks the gate itself, because the explorer's page needs no key."""

    def __init__(self, calculator: Calculator, tables: Cache[Reply], gate: Gate | None) -> None:
        self._executor = Executor(calculator)
        self._tables = tables
        self._gate = gate

    async def handle(self, incoming: Incoming) -> Reply:
        accept = incoming.headers.get(b"accept", b"")[:500]
        if b"text/html" in accept and _opens_explorer(incoming):
            page = await reply_of(pages.explorer(), incoming)
            assert page is not None
            page.headers += _VARY
            return page
        if self._gate and (turned_away := await self._gate.turn_away(incoming)):
            return turned_away
        media_type = _media_type(accept)
        try:
            if media_type is None:
                detail = f"Accept {_GRAPHQL_JSON.decode()} or {JSON.decode()}."
                raise HttpRefusal("not_acceptable", detail, 406)
            return await self._answer(incoming, media_type)
        except Rejected as rejected:
            if rejected.has_mutation and incoming.scope["method"] != "POST":
                return _failure(rejected.errors, 405, media_type, (b"allow", b"POST"))
            # With the older media type, only a 200 tells a client that the body is GraphQL's.
            status = 200 if media_type == JSON + _CHARSET else 400
            return _failure(rejected.errors, status, media_type)
        except Exception as error:
            refusal = as_refusal(error)
            return _failure([error_of(refusal)], status_of(refusal), media_type)

    async def _answer(self, incoming: Incoming, media_type: bytes) -> Reply:
        is_post = incoming.scope["method"] == "POST"
        if is_post and incoming.media_type != JSON:
            detail = "Send the request as JSON, with Content-Type: application/json."
            raise HttpRefusal("unsupported_media_type", detail, 415)
        raw = await incoming.body() if is_post else incoming.scope["query_string"]
        key = b"%s %d %s" % (media_type, is_post, raw)
        if reply := self._tables.peek(key):
            return reply
        fields = parse_json_body(raw) if is_post else _from_url(incoming.parameters())
        query = await self._executor.prepare(*_parameters(fields))
        if not query.reads_only_tables:
            body, _ = await self._executor.execute(query, incoming.patience)
            return Reply(body, 200, media_type, _VARY)
        make = partial(self._keepable, query, incoming)
        dress = partial(kept, media_type=media_type, headers=_VARY)
        try:
            reply, tier = await self._tables.fetch(key, make, dress, incoming.patience)
        except _NotToKeep as flawed:
            return Reply(flawed.body, 200, media_type, _VARY)
        return reply.served_by(tier)

    async def _keepable(self, query: Query, incoming: Incoming) -> bytes:
        body, is_clean = await self._executor.execute(query, incoming.patience)
        if not is_clean:
            raise _NotToKeep(body)
        return body


def _opens_explorer(incoming: Incoming) -> bool:
    scope = incoming.scope
    return scope["method"] != "POST" and b"&query=" not in b"&" + scope["query_string"]


@lru_cache(maxsize=64)
def _media_type(accept: bytes) -> bytes | None:
    weights = preferences(accept or b"*/*")
    anything = weights.get(b"application/*", weights.get(b"*/*", 0))
    modern, plain = weights.get(_GRAPHQL_JSON, 0), weights.get(JSON, anything)
    if max(modern, plain) > 0:
        return (_GRAPHQL_JSON if modern >= plain else JSON) + _CHARSET
    return None


def _from_url(parameters: dict[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = dict(parameters)
    for name in ("variables", "extensions"):
        try:
            fields[name] = parse_json(fields[name].encode()) if fields.get(name) else None
        except Refusal as refusal:
            raise refusal.under(f"/{name}") from None
    return fields


def _parameters(fields: Any) -> tuple[str, str | None, dict[str, Any]]:
    if not isinstance(fields, dict):
        detail = "Expected one JSON object with a query. For a batch, use aliases."
        raise refuse("", "wrong_type", detail, grounds="unreadable")
    if fields.get("query") is None:
        raise refuse("/query", "missing_field", "This field is required.", grounds="unreadable")
    for name, kind in _PARAMETERS.items():
        if fields.get(name) is not None and not isinstance(fields[name], kind):
            detail = f"Expected {'text' if kind is str else 'an object'}."
            raise refuse(f"/{name}", "wrong_type", detail, grounds="unreadable")
    return fields["query"], fields.get("operationName") or None, fields.get("variables") or {}


def _failure(errors: list[Error], status: int, media_type: bytes | None, *more: Header) -> Reply:
    body = to_json({"errors": errors})
    return Reply(body, status, media_type or JSON + _CHARSET, [*_VARY, *more])
