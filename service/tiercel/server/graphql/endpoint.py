"""GraphQL over HTTP, as the draft has it. Strawberry's own view answers odd bodies with a 500."""

from functools import lru_cache, partial
from typing import Any

from graphql import GraphQLError
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from strawberry.types.execution import PreExecutionError
from strawberry.types.graphql import OperationType

from tiercel.api.problems import HttpRefusal, as_refusal, status_of
from tiercel.core.documents import parse_json
from tiercel.core.refusal import Refusal, refuse
from tiercel.server.graphql.batches import answer_batch
from tiercel.server.graphql.context import QueryContext
from tiercel.server.graphql.errors import Rejected, error_of, failure_of, take_cause
from tiercel.server.graphql.extensions import ExplainErrors, LoadDocument, TableCache
from tiercel.server.graphql.persisted import UnknownHash, checked_digest, recall
from tiercel.server.graphql.schema import build_schema
from tiercel.server.graphql.shortcuts import PlainArguments, QuickExecutor
from tiercel.server.requests import (
    LONG_BODY,
    ClientWatch,
    allowance_of,
    media_type_of,
    parse_json_body,
    preferences,
    read_body,
    read_parameters,
)
from tiercel.server.resources import Resources
from tiercel.server.responses import JSON, Reply, cached

_GRAPHQL_JSON = "application/graphql-response+json"
_CHARSET = "; charset=utf-8"
_PARAMETERS = {"query": str, "operationName": str, "variables": dict, "extensions": dict}


class GraphQLEndpoint:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._schema = build_schema(
            extensions=[LoadDocument, TableCache, ExplainErrors, PlainArguments],
            execution_context_class=QuickExecutor,
        )

    async def respond(self, request: Request) -> Response:
        media_type = _negotiate(request.headers.get("accept", "")[:500])
        try:
            if media_type is None:
                raise HttpRefusal("not_acceptable", f"Accept {_GRAPHQL_JSON} or {JSON}.", 406)
            return await self._answer(request, media_type)
        except UnknownHash as unknown:
            # Clients look for this in a 200.
            return _failure(unknown.errors, 200, media_type)
        except Rejected as rejected:
            if rejected.needs_post:
                return _failure(rejected.errors, 405, media_type, {"allow": "POST"})
            # With the older media type, only a 200 tells a client that the body is GraphQL's.
            status = 200 if media_type == JSON + _CHARSET else 400
            return _failure(rejected.errors, status, media_type)
        except Exception as error:
            refusal = as_refusal(error)
            return _failure([error_of(refusal)], status_of(refusal), media_type)

    async def _answer(self, request: Request, media_type: str) -> Response:
        is_post, tables = request.method == "POST", self._resources.tables
        if is_post and media_type_of(request) != JSON:
            detail = "Send the request as JSON, with Content-Type: application/json."
            raise HttpRefusal("unsupported_media_type", detail, 415)
        raw = (
            await read_body(request, self._resources.memory)
            if is_post
            else request.scope["query_string"]
        )
        key = b"graphql %d %s" % (is_post, raw)
        answer = tables.peek(key)
        if answer is None:
            fields = await parse_json_body(raw) if is_post else _from_url(read_parameters(request))
            # A batch skips the table cache, so that its cost does not depend on what that holds.
            entries: list[Any] = fields if isinstance(fields, list) else []
            context = QueryContext(self._resources, allowance_of(request), None if entries else key)
            context.has_long_body = len(raw) > LONG_BODY
            with ClientWatch(request):
                if entries:
                    return await self._answer_batch(entries, context, media_type)
                result = await self._execute(fields, context, is_post)
            if not (context.cache_key and context.reads_only_tables) or "errors" in result:
                return Reply(to_json(result), 200, {"vary": "accept"}, media_type)
            answer = context.cached or await tables.put(
                context.cache_key, to_json(result), context.allowance
            )
        return cached(request, answer, media_type, vary="accept")

    async def _answer_batch(
        self, entries: list[Any], context: QueryContext, media_type: str
    ) -> Response:
        execute = partial(self._execute, context=context, is_post=True)
        status, results = await answer_batch(entries, context, execute)
        return Reply(to_json(results), status, {"vary": "accept"}, media_type)

    async def _execute(self, fields: Any, context: QueryContext, is_post: bool) -> dict[str, Any]:
        """One operation's response. Raises Rejected or a Refusal if it has no `data`."""
        _check_parameters(fields)
        sent, persisted = fields.get("query"), _persisted_in(fields)
        digest = checked_digest(persisted, sent) if persisted else None
        query = await recall(digest, context) if digest and not sent else sent
        if sent and digest and context.cache_key:
            # Or its cached answer would be given next time, and the query not stored again.
            context.cache_key = b"persisting " + context.cache_key
        if context.pause:
            context.charge_query(query)
        result = await self._schema.execute(
            query,
            fields.get("variables"),
            context,
            operation_name=fields.get("operationName") or None,
            allowed_operation_types=OperationType.from_http("POST" if is_post else "GET"),
        )
        if isinstance(result, PreExecutionError) and result.errors:
            raise take_cause(result.errors)
        context.check_limits()
        errors = failure_of(result.errors) if result.errors else {}
        if sent and digest:
            await self._resources.queries.put(digest, sent.encode(), context.allowance)
        return {"data": result.data, **errors}


@lru_cache(maxsize=64)
def _negotiate(accept: str) -> str | None:
    weights = preferences(accept or "*/*")
    anything = weights.get("application/*", weights.get("*/*", 0))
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


def _persisted_in(fields: dict[str, Any]) -> Any:
    extensions = fields.get("extensions")
    return extensions.get("persistedQuery") if isinstance(extensions, dict) else None


def _check_parameters(fields: Any) -> None:
    if not isinstance(fields, dict):
        detail = "Expected one JSON object with a query, or for a batch a list of them."
        raise refuse("", "wrong_type", detail, grounds="unreadable")
    if fields.get("query") is None and not _persisted_in(fields):
        raise refuse("/query", "missing_field", "This field is required.", grounds="unreadable")
    for name, kind in _PARAMETERS.items():
        if fields.get(name) is not None and not isinstance(fields[name], kind):
            detail = f"Expected {'text' if kind is str else 'an object'}."
            raise refuse(f"/{name}", "wrong_type", detail, grounds="unreadable")


def _failure(
    errors: list[GraphQLError],
    status: int,
    media_type: str | None,
    headers: dict[str, str] | None = None,
) -> Response:
    headers = {"vary": "accept", **(headers or {})}
    return Reply(to_json(failure_of(errors)), status, headers, media_type or JSON + _CHARSET)
