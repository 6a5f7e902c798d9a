"""Sending a body: compressed, as a problem document, or not at all if the client holds it."""

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipResponder
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tiercel.api.problems import PROBLEM_JSON, HttpRefusal, problem_json, status_of
from tiercel.core.refusal import Refusal
from tiercel.server.cache.tiers import CachedAnswer
from tiercel.server.requests import takes_gzip

JSON = "application/json"
_LEAST_COMPRESSED = 1400
# In the scope of a request that needed an API key.
KEYED = "tiercel.keyed"

_CACHE_STATUS = {"memory": "memory; hit", "redis": "redis; hit", "miss": "memory; fwd=miss"}


class Reply(Response):
    """Any response with a body. Starlette's gzip middleware would take `gzip;q=0` for a yes."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app: ASGIApp = super().__call__
        if len(self.body) >= _LEAST_COMPRESSED:
            if takes_gzip(Headers(scope=scope)):
                # Every answer is compressed anew, and higher levels gain little for their time.
                app = GZipResponder(app, _LEAST_COMPRESSED, compresslevel=2)
            else:
                self.headers.add_vary_header("Accept-Encoding")
        await app(scope, receive, send)


def problem(refusal: Refusal) -> Response:
    headers = refusal.headers if isinstance(refusal, HttpRefusal) else None
    return Reply(problem_json(refusal), status_of(refusal), headers, PROBLEM_JSON)


def revalidated(
    request: Request, body: bytes, etag: str, media_type: str, headers: dict[str, str]
) -> Response:
    """The body, or a 304 if the client has it. The ETag is weak, since gzip shares it."""
    headers["etag"] = f"W/{etag}"
    headers["cache-control"] = "private, no-cache" if request.scope.get(KEYED) else "no-cache"
    held = ",".join(request.headers.getlist("if-none-match"))
    if (etag not in held and held != "*") or request.method == "POST":
        return Reply(body, 200, headers, media_type)
    response = Response(None, 304, headers)
    if len(body) >= _LEAST_COMPRESSED:
        response.headers.add_vary_header("accept-encoding")
    return response


def cached(
    request: Request, answer: CachedAnswer, media_type: str = JSON, **headers: str
) -> Response:
    headers["cache-status"] = _CACHE_STATUS[answer.served_by]
    return revalidated(request, answer.body, answer.etag, media_type, headers)
