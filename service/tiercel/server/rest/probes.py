"""The routes that describe the service and its health. They need no key."""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files

from prometheus_client import generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tiercel.api.problems import stopping
from tiercel.server.background import in_background
from tiercel.server.cache.tiers import CachedAnswer, etag_of
from tiercel.server.contracts.openapi import openapi_json
from tiercel.server.contracts.plain import plain_openapi_json
from tiercel.server.responses import JSON, Reply, cached

_SCHEMATHESIS = files("tiercel.server.contracts") / "schemathesis.toml"


def probe_routes() -> list[Route]:
    return [
        Route("/openapi.json", partial(_describe, openapi_json)),
        Route("/openapi-plain.json", partial(_describe, plain_openapi_json)),
        Route("/schemathesis.toml", _test_settings),
        Route("/healthz", _health),
        Route("/readyz", _readiness),
        Route("/metrics", _metrics),
    ]


@cache
def _document(make: Callable[[], bytes]) -> CachedAnswer:
    body = make()
    return CachedAnswer(body, etag_of(body), "memory")


async def _describe(make: Callable[[], bytes], request: Request) -> Response:
    return cached(request, await in_background(partial(_document, make)))


async def _test_settings(request: Request) -> Response:
    return Reply(_SCHEMATHESIS.read_bytes(), media_type="application/toml")


async def _health(request: Request) -> Response:
    return Reply(b'{"status":"ok"}', media_type=JSON)


async def _readiness(request: Request) -> Response:
    """A worker listens only once its rules are loaded, and needs nothing else to be ready."""
    if request.state.server.lame_duck:
        raise stopping()
    return await _health(request)


async def _metrics(request: Request) -> Response:
    return Reply(generate_latest(request.state.metrics), media_type="text/plain; version=0.0.4")
