"""From a request's URL to its route."""

from collections.abc import Sequence
from urllib.parse import unquote

from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from tiercel.api.problems import HttpRefusal
from tiercel.server.requests import MOST_URL_BYTES


class RouteTable:
    """A Router tries each route in turn, so there is one for each path, and one for all the rest.

    A whole path comes before a pattern: `/v1/rulesets/resolve` is never a ruleset's id.
    """

    def __init__(self, routes: Sequence[Route]) -> None:
        self._all = Router(routes, redirect_slashes=False)
        self._by_path = {
            path: Router([each for each in routes if each.path == path], redirect_slashes=False)
            for path in {each.path for each in routes}
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        raw_path = scope["raw_path"]
        if len(raw_path) + len(scope["query_string"]) > MOST_URL_BYTES:
            raise HttpRefusal("too_large", f"A URL may have {MOST_URL_BYTES:,} bytes.", 414)
        if b"%" in raw_path:
            # A route matches the decoded path, which would cut a name that holds a slash in two.
            segments = (unquote(each).replace("/", "%2F") for each in raw_path.split(b"/"))
            scope["path"] = "/".join(segments)
        scope["router"], path = self._all, scope["path"]
        own = self._by_path.get(path) or self._by_path.get(path.rpartition("/")[0] + "/{id}")
        await (own or self._all).app(scope, receive, send)
