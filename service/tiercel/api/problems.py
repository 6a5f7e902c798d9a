"""Refusals as RFC 9457 problem documents."""

import logging
from collections.abc import Mapping
from http import HTTPStatus

from tiercel.core.output import Output, to_json
from tiercel.core.refusal import Fault, Refusal

PROBLEM_JSON = "application/problem+json"

_STATUSES = {"invalid": 422, "unreadable": 400, "too_large": 413, "not_found": 404, "conflict": 409}
# Python's own phrases for the last three differ between versions.
TITLES = {status.value: status.phrase for status in HTTPStatus}
TITLES |= {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}
# No client sees it. It is what logs and metrics say, as nginx's do, of a request that was dropped.
CLIENT_LEFT = 499
TITLES[CLIENT_LEFT] = "Client Closed Request"

_log = logging.getLogger("tiercel.web")


class HttpRefusal(Refusal):
    """A refusal on grounds that only a server has, with the headers that go with it."""

    def __init__(
        self, code: str, detail: str, status: int, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__([Fault(pointer="", code=code, detail=detail, suggestions=[])])
        self.status = status
        self.headers = headers


def busy(detail: str) -> HttpRefusal:
    return HttpRefusal("busy", detail, 503, {"retry-after": "1"})


def stopping() -> HttpRefusal:
    return busy("The service is stopping. Try again.")


def client_left() -> HttpRefusal:
    return HttpRefusal("left", "The client left.", CLIENT_LEFT)


def status_of(refusal: Refusal) -> int:
    return refusal.status if isinstance(refusal, HttpRefusal) else _STATUSES[refusal.grounds]


class Problem(Output):
    """Why a request got no answer, as RFC 9457 lays it out."""

    type: str
    """Always `about:blank`. Tell problems apart by `code`."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    detail: str
    """The first fault, in a sentence."""
    code: str
    """The code of the first fault."""
    errors: list[Fault]
    """Every fault that was found, up to 50."""


def problem_json(refusal: Refusal) -> bytes:
    return to_json(
        Problem(
            type="about:blank",
            title=TITLES[status_of(refusal)],
            status=status_of(refusal),
            detail=refusal.detail,
            code=refusal.code,
            errors=[fault.worded() for fault in refusal.faults],
        )
    )


def without_trace(refusal: Refusal) -> Refusal:
    """A traceback keeps every frame's locals alive, and a request can gather 200 refusals."""
    refusal.__context__ = refusal.__cause__ = None
    return refusal.with_traceback(None)


def as_refusal(error: Exception) -> Refusal:
    """What the client is told. The trace of a bug goes to the log, and only there."""
    if isinstance(error, Refusal):
        return without_trace(error)
    _log.error("A request failed.", exc_info=error)
    detail = "The service failed. Its log has the cause, under this response's X-Request-Id."
    return HttpRefusal("internal_error", detail, 500)
