"""The servers to compare with: `python -m benchmarks.baselines PORT [ANSWER_FILE]`."""

import sys
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from tests.servers import Service


def bare_app(answer):
    async def fixed(request):
        return Response(answer, media_type="application/json")

    return Starlette(routes=[Route("/{path:path}", fixed, methods=["GET", "POST"])])


def strawberry_app():
    from strawberry.asgi import GraphQL

    from tiercel.rulebook.library import Library
    from tiercel.web.graphql.schema import build_schema

    async def ready(request):
        return Response()

    graphql = GraphQL(build_schema(Library()).stock)
    return Starlette(routes=[Route("/graphql", graphql), Route("/readyz", ready)])


class Baseline(Service):
    """A bare Starlette route that returns `answer`, or without one, stock Strawberry."""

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
