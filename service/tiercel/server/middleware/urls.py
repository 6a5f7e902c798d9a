"""A URL's length, and slashes inside its segments."""

from urllib.parse import unquote

from starlette.types import ASGIApp, Receive, Scope, Send

from tiercel.api.problems import HttpRefusal
from tiercel.server.requests import MOST_URL_BYTES


class UrlCheck:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        raw_path = scope["raw_path"]
        if len(raw_path) + len(scope["query_string"]) > MOST_URL_BYTES:
            raise HttpRefusal("too_large", f"A URL may have {MOST_URL_BYTES:,} bytes.", 414)
        if b"%" in raw_path:
            # The router splits the decoded path, which would cut a name that holds a slash in two.
            segments = (unquote(each).replace("/", "%2F") for each in raw_path.split(b"/"))
            scope["path"] = "/".join(segments)
        await self._app(scope, receive, send)
