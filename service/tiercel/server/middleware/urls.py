"""A URL's length, and slashes inside its segments."""

from urllib.parse import unquote

from starlette.types import ASGIApp, Receive, Scope, Send

from tiercel.api.problems import HttpRefusal
from tiercel.server.requests import MOST_URL_BYTES
from tiercel.server.responses import problem


class UrlCheck:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, raw_path = self._app, scope.get("raw_path", b"")
        if len(raw_path) + len(scope.get("query_string", b"")) > MOST_URL_BYTES:
            detail = f"A URL may have {MOST_URL_BYTES:,} bytes."
            app = problem(HttpRefusal("too_large", detail, 414))
        elif b"%" in raw_path:
            # The router splits the decoded path, which would cut a name that holds a slash in two.
            segments = (unquote(each).replace("/", "%2F") for each in raw_path.split(b"/"))
            scope["path"] = "/".join(segments)
        await app(scope, receive, send)
