"""Cross-origin headers. They go on every response, errors included."""

import re

from tiercel.web.problems import problem
from tiercel.web.replies import Header, Reply
from tiercel.web.statuses import HttpRefusal

_ALLOW_ORIGIN = b"access-control-allow-origin"
_EXPOSE = (b"access-control-expose-headers", b"etag, cache-status, retry-after, x-request-id")
_VARY = (b"vary", b"origin")
_HEADER_NAMES = re.compile(rb"[\w\-.!#$%&'*+^`|~, ]{1,2000}")


class Cors:
    def __init__(self, origins: list[str]) -> None:
        self._is_open = "*" in origins
        self._allowed: dict[bytes | None, list[Header]] = {
            origin.encode(): [(_ALLOW_ORIGIN, origin.encode()), _EXPOSE, _VARY]
            for origin in origins
            if not self._is_open
        }
        self._others = [(_ALLOW_ORIGIN, b"*"), _EXPOSE] if self._is_open else [_VARY]

    def headers(self, origin: bytes | None) -> list[Header]:
        return self._allowed.get(origin, self._others)

    def preflight(self, headers: dict[bytes, bytes]) -> Reply:
        if not self._is_open and headers.get(b"origin") not in self._allowed:
            detail = "This service does not take requests from that origin."
            return problem(HttpRefusal("origin_not_allowed", detail, 403))
        allowed = [
            (b"access-control-allow-methods", b"GET, HEAD, POST"),
            (b"access-control-max-age", b"86400"),
        ]
        # A wildcard would not cover Authorization, so the names are repeated back.
        asked = headers.get(b"access-control-request-headers", b"")
        if _HEADER_NAMES.fullmatch(asked):
            allowed.append((b"access-control-allow-headers", asked))
        return Reply(b"", 204, None, allowed)
