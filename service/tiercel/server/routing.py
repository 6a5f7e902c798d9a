"""From a request's URL to its route."""

from collections.abc import Sequence
from urllib.parse import unquote

from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from tiercel.api.problems import HttpRefusal
from tiercel.server.requests import MOST_URL_BYTES


class RouteTable:
    """A Router tries each route in turn, so it gets only the paths that are not found here.

    A whole path comes before a pattern: `/v1/rulesets/resolve` is never a ruleset's id.
    """

    def __init__(self, routes: Sequence[Route]) -> None:
        self._all = Router(routes, redirect_slashes=False)
        self._by_path = {each.path: each for each in routes if not each.param_convertors}
        records = [each for each in routes if each.path.endswith("/{id}")]
        self._by_parent = {each.path.removesuffix("/{id}"): each for each in records}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        raw_path = scope["raw_path"]
        if len(raw_path) + len(scope["query_string"]) > MOST_URL_BYTES:
            raise HttpRefusal("too_large", f"A URL may have {MOST_URL_BYTES:,} bytes.", 414)
        if b"%" in raw_path:
            # A route matches the decoded path, which would cut a name that holds a slash in two.
            segments = (unquote(each).replace("/", "%2F") for each in raw_path.split(b"/"))
            scope["path"] = "/".join(segments)
        scope["router"], path = self._all, scope["path"]
        parent, _, id_ = path.rpartition("/")
        if route := self._by_path.get(path) or (id_ and self._by_parent.get(parent)):
            scope["route"] = route
        await (route.handle if route else self._all.app)(scope, receive, send)
