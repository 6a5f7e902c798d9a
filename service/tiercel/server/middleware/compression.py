"""Starlette's gzip, for the clients that really accept it."""

from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from tiercel.server.requests import preferences
from tiercel.server.responses import LEAST_COMPRESSED

# The one compressed type that we serve. Starlette goes through this list for every request.
_PACKED = ("font/woff2",)


class Compression:
    """Starlette only looks for the word, so it would take `gzip;q=0` for a yes."""

    def __init__(self, app: ASGIApp) -> None:
        # Every answer is compressed anew, and higher levels gain little for their time.
        self._app = GZipMiddleware(
            app, LEAST_COMPRESSED, compresslevel=2, exclude_content_types=_PACKED
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if accepted := dict(scope["headers"]).get(b"accept-encoding"):
            weights = preferences(accepted.decode("latin-1"))
            takes_gzip = weights.get("gzip", weights.get("*", 0)) > 0
            MutableHeaders(scope=scope)["accept-encoding"] = "gzip" if takes_gzip else "identity"
        await self._app(scope, receive, send)
