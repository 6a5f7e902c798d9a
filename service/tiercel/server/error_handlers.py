"""Whatever goes wrong in a route, or in finding one, becomes a problem document."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from tiercel.api.problems import HttpRefusal, as_refusal
from tiercel.core.names import nearest
from tiercel.core.refusal import Refusal, quoted, refuse
from tiercel.server.pages import PageRoute
from tiercel.server.responses import problem


async def _refused(request: Request, error: Exception) -> Response:
    return problem(as_refusal(error))


async def _not_found(request: Request, error: Exception) -> Response:
    path = request.scope["path"]
    paths = [each.path for each in request.app.routes if not isinstance(each, PageRoute)]
    near = nearest(path, [each for each in paths if "{" not in each])
    detail = f"There is nothing at {quoted(path)}."
    return problem(refuse("", "not_found", detail, near, "not_found"))


async def _wrong_method(request: Request, error: Exception) -> Response:
    route = request.scope["route"]
    methods = sorted(route.methods) + ([] if isinstance(route, PageRoute) else ["OPTIONS"])
    allow = {"allow": ", ".join(methods)}
    if request.method in methods:
        return Response(None, 204, allow)
    detail = f"This route does not take {request.method}. The Allow header lists what it takes."
    return problem(HttpRefusal("method_not_allowed", detail, 405, allow))


ERROR_HANDLERS: dict[Any, Any] = {
    Refusal: _refused,
    Exception: _refused,
    404: _not_found,
    405: _wrong_method,
}
