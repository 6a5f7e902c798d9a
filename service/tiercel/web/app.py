"""The ASGI application.

Every request passes through `App.__call__`, which does the work of a stack of middleware (ids,
keys, ETags, gzip, CORS, logs and metrics) in one function, because each layer would cost a tenth
of a lookup's time.
"""

import asyncio
import re
import secrets
from functools import cache
from itertools import count
from pathlib import Path
from time import perf_counter

from starlette.routing import Router
from starlette.types import Receive, Scope, Send

from tiercel.core.collector import settle_collector
from tiercel.rulebook.library import Library
from tiercel.web import pages
from tiercel.web.cors import Cors
from tiercel.web.incoming import MOST_URL_BYTES, Incoming
from tiercel.web.logs import request_id
from tiercel.web.metrics import METRICS_TYPE
from tiercel.web.openapi import openapi_json
from tiercel.web.page_bridge import reply_of
from tiercel.web.problems import as_refusal, problem
from tiercel.web.replies import Reply, kept, takes_gzip
from tiercel.web.rest import rest_routes
from tiercel.web.routing import POST, READ, Handler, Route, Routes, not_allowed
from tiercel.web.service import Service
from tiercel.web.settings import Settings
from tiercel.web.statuses import HttpRefusal

_USABLE_ID = re.compile(rb"[\w.:=+/-]{1,128}")
# Long enough for the server to start listening first.
_SETTLING_SECONDS = 0.1
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_HEALTHY = Reply(b'{"status":"ok"}', headers=[(b"cache-control", b"no-store")])


class App:
    def __init__(
        self, settings: Settings, library: Library, metrics_folder: Path | None = None
    ) -> None:
        self.service = service = Service(settings, library, metrics_folder)
        self._cors = Cors(settings.cors_origins)
        self._pages = Router(pages.routes())
        self._id_format = secrets.token_hex(6).encode() + b"-%x"
        self._numbers = count(1)
        self._graphql: asyncio.Future[Handler] | None = None
        self._routes = Routes(
            [
                *rest_routes(service.calculator, service.tables),
                Route("/graphql", (*READ, *POST), self._answer_graphql, guarded=False),
                Route("/openapi.json", READ, _openapi, guarded=False),
                Route("/healthz", READ, _health, guarded=False),
                Route("/readyz", READ, _health, guarded=False),
                Route("/metrics", READ, self._metrics, guarded=False),
            ]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._live(receive, send)
            return
        started = perf_counter()
        method = scope["method"]
        headers = dict(scope["headers"])
        id_ = headers.get(b"x-request-id")
        if id_ is None or not _USABLE_ID.fullmatch(id_):
            id_ = self._id_format % next(self._numbers)
        request_id.set(id_)

        route = self._routes.find(scope)
        incoming = Incoming(scope, headers, receive)
        try:
            if len(scope["raw_path"]) + len(scope["query_string"]) > MOST_URL_BYTES:
                detail = f"A URL may have {MOST_URL_BYTES:,} bytes."
                raise HttpRefusal("too_large", detail, 414)
            if route is None or method not in route.methods:
                reply = await self._off_route(route, incoming)
            elif (gate := self.service.gate) and route.guarded:
                reply = await gate.turn_away(incoming) or await route.handle(incoming)
            else:
                reply = await route.handle(incoming)
        except Exception as error:
            reply = problem(as_refusal(error))

        held = headers.get(b"if-none-match")
        if held and reply.etag and method in READ and (reply.etag in held or held == b"*"):
            reply = reply.not_modified()
        elif reply.is_large and takes_gzip(headers.get(b"accept-encoding", b"")[:200]):
            reply = await reply.zipped()
        cors = self._cors.headers(headers.get(b"origin"))
        sent = [*reply.headers, *cors, _NO_SNIFFING, (b"x-request-id", id_)]
        await send({"type": "http.response.start", "status": reply.status, "headers": sent})
        await send({"type": "http.response.body", "body": reply.body})

        label = route.path if route else "other"
        visit = (started, perf_counter() - started, id_, method, scope["path"], label, reply.status)
        self.service.visits.append(visit)

    async def _off_route(self, route: Route | None, incoming: Incoming) -> Reply:
        """A preflight, a page, or a mistake."""
        method = incoming.scope["method"]
        if method == "OPTIONS" and b"access-control-request-method" in incoming.headers:
            return self._cors.preflight(incoming.headers)
        if route is None:
            page = await reply_of(self._pages, incoming)
            return page or problem(self._routes.not_found(incoming.scope["path"]))
        allow = [(b"allow", ", ".join([*route.methods, "OPTIONS"]).encode())]
        if method == "OPTIONS":
            return Reply(b"", 204, None, allow)
        return problem(not_allowed(method), allow)

    def _load_graphql(self) -> asyncio.Future[Handler]:
        """Building the schema is a third of the start, so REST is served meanwhile."""

        def build() -> Handler:
            from tiercel.web.graphql.endpoint import Endpoint

            endpoint = Endpoint(self.service.calculator, self.service.tables, self.service.gate)
            settle_collector()
            return endpoint.handle

        if self._graphql is None:
            self._graphql = asyncio.ensure_future(asyncio.to_thread(build))
        return self._graphql

    async def _answer_graphql(self, incoming: Incoming) -> Reply:
        handle = await self._load_graphql()
        return await handle(incoming)

    async def _metrics(self, incoming: Incoming) -> Reply:
        self.service.flush()
        return Reply(self.service.metrics.exposition(), media_type=METRICS_TYPE)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        await self.service.start()
        await send({"type": "lifespan.startup.complete"})
        asyncio.get_running_loop().call_later(_SETTLING_SECONDS, self._load_graphql)
        await receive()
        await self.service.stop()
        await send({"type": "lifespan.shutdown.complete"})


@cache
def _openapi_reply() -> Reply:
    return kept(openapi_json())


async def _openapi(incoming: Incoming) -> Reply:
    return _openapi_reply()


async def _health(incoming: Incoming) -> Reply:
    """A worker listens only once its rules are loaded, and needs nothing else to be ready."""
    return _HEALTHY
