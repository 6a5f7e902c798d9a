"""Running Starlette's routes and responses, so that pages leave by the same door as the API."""

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message

from tiercel.web.incoming import Incoming
from tiercel.web.problems import problem
from tiercel.web.replies import Reply
from tiercel.web.routing import not_allowed
from tiercel.web.statuses import HttpRefusal


async def reply_of(app: ASGIApp, incoming: Incoming) -> Reply | None:
    """What an ASGI app answers, or None if it has nothing at this path."""
    messages: list[Message] = []

    async def collect(message: Message) -> None:
        messages.append(message)

    # With an `app` in the scope Starlette raises its errors. The server drops a HEAD's body.
    method = incoming.scope["method"]
    scope = {**incoming.scope, "app": app, "method": "GET" if method == "HEAD" else method}
    try:
        await app(scope, incoming.receive, collect)
    except HTTPException as error:
        if error.status_code == 404:
            return None
        if error.status_code == 405:
            return problem(not_allowed(method), [(b"allow", b"GET, HEAD")])
        raise HttpRefusal("invalid_value", error.detail, error.status_code) from None
    start, *parts = messages
    headers = [(name, value) for name, value in start["headers"] if name != b"content-length"]
    reply = Reply(b"".join(part.get("body", b"") for part in parts), start["status"], None, headers)
    reply.is_large &= b"content-encoding" not in dict(headers)
    return reply
