"""Finding the handler of a path by dictionary, which costs the same however many there are."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from urllib.parse import unquote

from starlette.types import Scope

from tiercel.core.names import nearest
from tiercel.core.refusal import Refusal, quoted, refuse
from tiercel.web.incoming import Incoming
from tiercel.web.replies import Reply
from tiercel.web.statuses import HttpRefusal

Handler = Callable[[Incoming], Awaitable[Reply]]

READ = ("GET", "HEAD")
POST = ("POST",)

# In /v1/items/{id} and its like, the id is always this segment.
_ID_SEGMENT = 3


@dataclass(frozen=True, slots=True)
class Route:
    """A guarded route needs an API key and counts toward the rate limit, where those are set."""

    path: str
    methods: tuple[str, ...]
    handle: Handler
    guarded: bool = True


class Routes:
    def __init__(self, routes: Iterable[Route]) -> None:
        self._by_path = {route.path: route for route in routes}
        self._fixed = {path: route for path, route in self._by_path.items() if "{" not in path}

    def find(self, scope: Scope) -> Route | None:
        if route := self._fixed.get(scope["path"]):
            return route
        segments = _segments(scope)
        if len(segments) <= _ID_SEGMENT or not segments[_ID_SEGMENT]:
            return None
        segments[_ID_SEGMENT] = "{id}"
        return self._by_path.get("/".join(segments))

    def not_found(self, path: str) -> Refusal:
        detail = f"There is nothing at {quoted(path)}."
        return refuse("", "not_found", detail, nearest(path, list(self._fixed)), "not_found")


def id_in_path(scope: Scope) -> str:
    return unquote(_segments(scope)[_ID_SEGMENT])


def _segments(scope: Scope) -> list[str]:
    """Split before decoding, so that a name may hold a slash."""
    raw_path: bytes = scope["raw_path"]
    return raw_path.decode("latin-1").split("/")


def not_allowed(method: str) -> Refusal:
    detail = f"This route does not take {method}. The Allow header lists what it takes."
    return HttpRefusal("method_not_allowed", detail, 405)
