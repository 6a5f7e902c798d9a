"""The pages that people open in a browser."""

from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route


def routes() -> list[BaseRoute]:
    return [Route(path, RedirectResponse("openapi.json")) for path in ("/", "/docs")]


def explorer() -> Response:
    """What a browser gets from GET /graphql."""
    return RedirectResponse("docs")
