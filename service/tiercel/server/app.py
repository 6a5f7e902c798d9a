"""Starlette's router, the middleware around it, and a worker's life from start to stop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from starlette.middleware import Middleware
from starlette.routing import Router
from starlette.types import ASGIApp, Receive, Scope, Send

from tiercel.config.settings import OperatorSettings
from tiercel.rulebook.library import Library
from tiercel.server import metrics
from tiercel.server.graphql.route import GraphQLRoute
from tiercel.server.logs import keep_out_of_logs
from tiercel.server.middleware.access import AccessControl, AccessPolicy
from tiercel.server.middleware.cors import CrossOrigin
from tiercel.server.middleware.problems import ProblemDocuments
from tiercel.server.middleware.proxies import NearestProxy
from tiercel.server.middleware.request_log import RequestLog
from tiercel.server.pages import page_routes
from tiercel.server.resources import Resources
from tiercel.server.rest.probes import probe_routes
from tiercel.server.rest.routes import api_routes
from tiercel.server.routing import RouteTable

# Long enough for the server to start listening first.
_SETTLING_SECONDS = 0.1


def create_app(settings: OperatorSettings, library: Library, has_siblings: bool = False) -> ASGIApp:
    library.load_languages()
    resources = Resources(settings, library)
    keys = [key.get_secret_value() for key in settings.api_keys]
    keep_out_of_logs(keys)
    guards = []
    if keys or settings.rate_limit:
        policy = AccessPolicy(keys, settings.rate_limit, resources.redis)
        guards.append(Middleware(AccessControl, policy))
    graphql = GraphQLRoute(resources, guards)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[dict[str, Any]]:
        with metrics.reporting(has_siblings) as registry:
            async with resources:
                asyncio.get_running_loop().call_later(_SETTLING_SECONDS, graphql.load)
                yield {"metrics": registry}

    routes = RouteTable([graphql, *api_routes(resources, guards), *probe_routes(), *page_routes()])
    # Errors are worded inside the rest, so that a 500 has CORS headers and an id too.
    app: ASGIApp = CrossOrigin(ProblemDocuments(routes), settings.cors_origins)
    app = RequestLog(app, settings.access_log)
    if settings.trusted_proxies == ["*"]:
        app = NearestProxy(app)
    life = Router(lifespan=lifespan)

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        await (app if scope["type"] == "http" else life)(scope, receive, send)

    return dispatch
