"""Responses as ready bytes and ready headers, so that a cached one costs nothing to send again."""

import asyncio
import zlib
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b

from tiercel.cache.tiers import Tier

Header = tuple[bytes, bytes]

JSON = b"application/json"
LEAST_COMPRESSED = 1400
_LEAST_COMPRESSED_APART = 200_000
_GZIP_FRAME = 31

_CACHE_STATUS: dict[Tier, Header] = {
    "memory": (b"cache-status", b"memory; hit"),
    "redis": (b"cache-status", b"redis; hit"),
    "miss": (b"cache-status", b"memory; fwd=miss"),
}
_VARY = (b"vary", b"accept-encoding")


class Reply:
    """A whole response. `etag` is the quoted part of its ETag header, if it has one."""

    __slots__ = ("_zipped", "body", "etag", "headers", "is_large", "status")

    def __init__(
        self,
        body: bytes,
        status: int = 200,
        media_type: bytes | None = JSON,
        headers: Sequence[Header] = (),
        etag: bytes | None = None,
    ) -> None:
        self.body = body
        self.status = status
        self.etag = etag
        self.is_large = len(body) >= LEAST_COMPRESSED and status != 206
        self._zipped: Reply | None = None
        self.headers = [*headers]
        if media_type:
            self.headers.append((b"content-type", media_type))
        if self.is_large:
            self.headers.append(_VARY)
        if status not in (204, 304):
            self.headers.append((b"content-length", b"%d" % len(body)))

    async def zipped(self) -> "Reply":
        """The same in gzip. One that is kept is worth squeezing harder."""
        if self._zipped is None:
            level = 6 if self.etag else 1
            if len(self.body) < _LEAST_COMPRESSED_APART:
                body = zlib.compress(self.body, level, _GZIP_FRAME)
            else:
                body = await asyncio.to_thread(zlib.compress, self.body, level, _GZIP_FRAME)
            self._zipped = self._copy(body, self.status, b"content-length")
            self._zipped.headers += [
                (b"content-encoding", b"gzip"),
                (b"content-length", b"%d" % len(body)),
            ]
        return self._zipped

    def not_modified(self) -> "Reply":
        return self._copy(b"", 304, b"content-length", b"content-type")

    def served_by(self, tier: Tier) -> "Reply":
        """A kept reply says that memory served it. This copy names another tier."""
        if tier == "memory":
            return self
        reply = self._copy(self.body, self.status, b"cache-status")
        reply.headers.append(_CACHE_STATUS[tier])
        return reply

    def _copy(self, body: bytes, status: int, *without: bytes) -> "Reply":
        reply = Reply(body, status, etag=self.etag)
        reply.headers = [header for header in self.headers if header[0] not in without]
        return reply


def kept(body: bytes, media_type: bytes = JSON, headers: Sequence[Header] = ()) -> Reply:
    """A reply for the cache. Its ETag is weak, since the gzip copy shares it."""
    etag = b'"%s"' % blake2b(body, digest_size=12).hexdigest().encode()
    tags = [(b"etag", b"W/" + etag), (b"cache-control", b"no-cache"), _CACHE_STATUS["memory"]]
    return Reply(body, 200, media_type, [*tags, *headers], etag)


def preferences(header: bytes) -> dict[bytes, float]:
    """The weight of each choice in an Accept or Accept-Encoding header."""
    weights: dict[bytes, float] = {}
    for entry in header.lower().split(b","):
        name, *parameters = (part.strip() for part in entry.split(b";"))
        weight = next((p[2:] for p in parameters if p.startswith(b"q=")), b"1")
        try:
            weights.setdefault(name, float(weight))
        except ValueError:
            continue
    return weights


@lru_cache(maxsize=64)
def takes_gzip(accept_encoding: bytes) -> bool:
    weights = preferences(accept_encoding)
    return weights.get(b"gzip", weights.get(b"*", 0)) > 0
