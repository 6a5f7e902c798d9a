"""The pages that people open in a browser."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp

from tiercel.web.pages.files import File, assets, page

# Swagger UI and GraphiQL keep their icons and fonts inside their style sheets.
_EMBEDDED = {"img-src": "'self' data:", "font-src": "'self' data:"}
_PLAYGROUND = page("playground.html", {})
_REFERENCE = page("reference.html", _EMBEDDED)
# GraphiQL's menus and dialogs add style elements as they open.
_EXPLORER = page("explorer.html", _EMBEDDED | {"style-src": "'self' 'unsafe-inline'"})


def routes() -> list[BaseRoute]:
    return [
        Route("/", _PLAYGROUND, methods=["GET"]),
        Route("/docs", _REFERENCE, methods=["GET"]),
        Route("/assets/{name:path}", _asset, methods=["GET"]),
    ]


def explorer() -> ASGIApp:
    """What a browser gets from GET /graphql."""
    return _EXPLORER


async def _asset(request: Request) -> File:
    if file := assets().get(request.path_params["name"]):
        return file
    raise HTTPException(404)
