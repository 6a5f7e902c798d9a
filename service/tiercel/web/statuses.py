"""The HTTP status of a refusal."""

from tiercel.core.refusal import Fault, Refusal

_STATUSES = {"invalid": 422, "unreadable": 400, "too_large": 413, "not_found": 404, "conflict": 409}


class HttpRefusal(Refusal):
    """A refusal on grounds that only HTTP has."""

    def __init__(self, code: str, detail: str, status: int) -> None:
        super().__init__([Fault(pointer="", code=code, detail=detail)])
        self.status = status


def status_of(refusal: Refusal) -> int:
    return refusal.status if isinstance(refusal, HttpRefusal) else _STATUSES[refusal.grounds]
