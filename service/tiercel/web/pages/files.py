"""The package's own files as responses. A URL picks from a list, and never becomes a path."""

import gzip
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from tiercel.web.replies import takes_gzip

_HERE = Path(__file__).parent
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


class File:
    """An ASGI app for one file, which is read on first use. `NAME.gz` is `NAME`, compressed."""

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
        return f'"{blake2b(self._stored + self._policy.encode(), digest_size=12).hexdigest()}"'

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._response(Headers(scope=scope))(scope, receive, send)

    def _response(self, asked: Headers) -> Response:
        headers = {
            "etag": f"W/{self._etag}",
            "cache-control": "no-cache",
            "content-security-policy": self._policy,
        }
        held = asked.get("if-none-match", "")
        if self._etag in held or held == "*":
            return Response(None, 304, headers)
        body = self._stored
        if self._path.suffix == ".gz":
            if takes_gzip(asked.get("accept-encoding", "")[:200].encode("latin-1")):
                headers["content-encoding"] = "gzip"
            else:
                body = self._unzipped
        return Response(body, 200, headers, self._media_type)


def page(name: str, allowances: dict[str, str]) -> File:
    """An HTML page, with what its Content-Security-Policy must allow beyond the strict one."""
    return File(_HERE / name, _POLICY | allowances)


@cache
def assets() -> dict[str, File]:
    """Every script, style sheet, picture and licence, by its name under /assets/."""
    folder = _HERE / "assets"
    return {
        path.relative_to(folder).as_posix().removesuffix(".gz"): File(path, _POLICY)
        for path in folder.rglob("*")
        if path.is_file()
    }
