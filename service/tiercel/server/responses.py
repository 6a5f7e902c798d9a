"""Problem documents, and answers that a client may already hold."""

from starlette.requests import Request
from starlette.responses import Response

from tiercel.api.problems import PROBLEM_JSON, HttpRefusal, problem_json, status_of
from tiercel.core.refusal import Refusal
from tiercel.server.cache.tiers import CachedAnswer

JSON = "application/json"
LEAST_COMPRESSED = 1400
# In the scope of a request that needed an API key.
KEYED = "tiercel.keyed"

_CACHE_STATUS = {"memory": "memory; hit", "redis": "redis; hit", "miss": "memory; fwd=miss"}


def problem(refusal: Refusal) -> Response:
    headers = refusal.headers if isinstance(refusal, HttpRefusal) else None
    return Response(problem_json(refusal), status_of(refusal), headers, PROBLEM_JSON)


def revalidated(
    request: Request, body: bytes, etag: str, media_type: str, headers: dict[str, str]
) -> Response:
    """The body, or a 304 if the client has it. The ETag is weak, since gzip shares it."""
    headers["etag"] = f"W/{etag}"
    headers["cache-control"] = "private, no-cache" if request.scope.get(KEYED) else "no-cache"
    held = ",".join(request.headers.getlist("if-none-match"))
    if (etag not in held and held != "*") or request.method == "POST":
        return Response(body, 200, headers, media_type)
    response = Response(None, 304, headers)
    if len(body) >= LEAST_COMPRESSED:
        response.headers.add_vary_header("accept-encoding")
    return response


def cached(
    request: Request, answer: CachedAnswer, media_type: str = JSON, **headers: str
) -> Response:
    headers["cache-status"] = _CACHE_STATUS[answer.served_by]
    return revalidated(request, answer.body, answer.etag, media_type, headers)
