"""Starlette's CORS, with the statuses that our preflights are promised to have."""

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp

from tiercel.api.problems import HttpRefusal
from tiercel.server.responses import problem

_EXPOSED = "etag, cache-status, retry-after, x-request-id"


class CrossOrigin(CORSMiddleware):
    def __init__(self, app: ASGIApp, origins: list[str]) -> None:
        super().__init__(
            app,
            allow_origins=origins,
            allow_methods=("GET", "HEAD", "POST"),
            allow_headers=["*"],
            expose_headers=[_EXPOSED],
            max_age=24 * 60 * 60,
        )

    def preflight_response(self, request_headers: Headers) -> Response:
        if not self.is_allowed_origin(request_headers["origin"]):
            detail = "This service does not take requests from that origin."
            return problem(HttpRefusal("origin_not_allowed", detail, 403, {"vary": "origin"}))
        headers = super().preflight_response(request_headers).headers
        del headers["content-type"], headers["content-length"]
        return Response(None, 204, {**headers, "access-control-expose-headers": _EXPOSED})
