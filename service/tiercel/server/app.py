"""The Starlette application: its routes, its middleware and its life from start to stop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.types import ASGIApp

from tiercel.config.settings import OperatorSettings
from tiercel.rulebook.library import Library
from tiercel.server import metrics
from tiercel.server.error_handlers import ERROR_HANDLERS
from tiercel.server.graphql.route import GraphQLRoute
from tiercel.server.logs import keep_out_of_logs
from tiercel.server.middleware.access import AccessControl, AccessPolicy
from tiercel.server.middleware.compression import Compression
from tiercel.server.middleware.cors import CrossOrigin
from tiercel.server.middleware.request_log import RequestLog
from tiercel.server.middleware.urls import UrlCheck
from tiercel.server.pages import page_routes
from tiercel.server.resources import Resources
from tiercel.server.rest.probes import probe_routes
from tiercel.server.rest.routes import api_routes

# Long enough for the server to start listening first.
_SETTLING_SECONDS = 0.1


def create_app(settings: OperatorSettings, library: Library, has_siblings: bool = False) -> ASGIApp:
    resources = Resources(settings, library)
    keys = [key.get_secret_value() for key in settings.api_keys]
    keep_out_of_logs(keys)
    guards = []
    if keys or settings.rate_limit:
        policy = AccessPolicy(keys, settings.rate_limit, resources.redis)
        guards.append(Middleware(AccessControl, policy))
    graphql = GraphQLRoute(resources, guards)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        with metrics.reporting(has_siblings) as app.state.metrics:
            async with resources:
                asyncio.get_running_loop().call_later(_SETTLING_SECONDS, graphql.load)
                yield

    app = Starlette(
        # The router tries them in order.
        routes=[graphql, *api_routes(resources, guards), *probe_routes(), *page_routes()],
        middleware=[Middleware(UrlCheck), Middleware(Compression)],
        exception_handlers=ERROR_HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    # Around the whole application, so that a 500 gets its CORS headers and its id too.
    return RequestLog(CrossOrigin(app, settings.cors_origins), settings.access_log)
