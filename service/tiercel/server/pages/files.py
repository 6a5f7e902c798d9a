"""The package's own files as responses. A URL picks from a list, and never becomes a path."""

import gzip
from functools import cache, cached_property
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from tiercel.server.cache.tiers import etag_of
from tiercel.server.requests import takes_gzip
from tiercel.server.responses import revalidated

PAGES = Path(__file__).parent
PLAYGROUND = PAGES.parents[1] / "playground"
# The system's own table of types differs from machine to machine.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_POLICY = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self'",
    "font-src": "'self'",
    "connect-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'none'",
}


class StaticFile:
    """One file, which is read on first use. `NAME.gz` is `NAME`, compressed."""

    def __init__(self, path: Path, policy: dict[str, str]) -> None:
        self._path = path
        self._media_type = _MEDIA_TYPES.get(
            Path(path.name.removesuffix(".gz")).suffix, "text/plain"
        )
        self._policy = "; ".join(f"{name} {sources}" for name, sources in policy.items())

    @cached_property
    def _stored(self) -> bytes:
        return self._path.read_bytes()

    @cached_property
    def _unzipped(self) -> bytes:
        return gzip.decompress(self._stored)

    @cached_property
    def _etag(self) -> str:
        return etag_of(self._stored + self._policy.encode())

    async def respond(self, request: Request) -> Response:
        body, headers = self._stored, {"content-security-policy": self._policy}
        if self._path.suffix == ".gz":
            if takes_gzip(request.headers):
                headers |= {"content-encoding": "gzip", "vary": "accept-encoding"}
            else:
                body = self._unzipped
        return revalidated(request, body, self._etag, self._media_type, headers)


def page(path: Path, allowances: dict[str, str]) -> StaticFile:
    """An HTML page, with what its Content-Security-Policy must allow beyond the strict one."""
    return StaticFile(path, _POLICY | allowances)


@cache
def assets() -> dict[str, StaticFile]:
    """Every script, style sheet, picture and licence, by its name under /assets/."""
    return {
        prefix + path.relative_to(folder).as_posix().removesuffix(".gz"): StaticFile(path, _POLICY)
        for prefix, folder in [("", PAGES / "assets"), ("playground/", PLAYGROUND)]
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in (".html", ".ts")
    }
