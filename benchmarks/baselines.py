"""The servers to compare with: `python -m benchmarks.baselines PORT [ANSWER_FILE]`."""

import sys
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from tests.servers import Service
from tiercel.core.collector import settle_collector


def bare_app(answer):
    async def fixed(request):
        return Response(answer, media_type="application/json")

    return Starlette(routes=[Route("/{path:path}", fixed, methods=["GET", "POST"])])


def strawberry_app():
    """Our schema with Strawberry's own view, executor, and parser and validation caches."""
    from strawberry.asgi import GraphQL
    from strawberry.extensions import ParserCache, ValidationCache

    from tiercel.config.settings import OperatorSettings
    from tiercel.rulebook.library import Library
    from tiercel.server.cache.redis_link import WaitAllowance
    from tiercel.server.graphql.context import QueryContext
    from tiercel.server.graphql.schema import build_schema
    from tiercel.server.resources import Resources

    resources = Resources(OperatorSettings(), Library())

    class View(GraphQL):
        async def get_context(self, request, response):
            return QueryContext(resources, WaitAllowance(), b"")

    async def ready(request):
        return Response()

    graphql = View(build_schema(extensions=[ParserCache, ValidationCache]))
    settle_collector()
    return Starlette(routes=[Route("/graphql", graphql), Route("/readyz", ready)])


class Baseline(Service):
    """A bare Starlette route that returns `answer`, or without one, cached stock Strawberry."""

    def __init__(self, answer=None):
        super().__init__()
        self._arguments = [str(self.port)]
        if answer is not None:
            file = Path(self._folder.name, "answer")
            file.write_bytes(answer)
            self._arguments.append(str(file))

    def _command(self):
        return [sys.executable, "-m", __name__, *self._arguments]

    def _environment(self):
        return super()._environment() | {"PYTHONPATH": str(Path(__file__).parents[1])}


if __name__ == "__main__":
    port, *answer_file = sys.argv[1:]
    app = bare_app(Path(answer_file[0]).read_bytes()) if answer_file else strawberry_app()
    uvicorn.run(app, port=int(port), access_log=False, log_level="warning")
