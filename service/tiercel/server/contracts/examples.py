"""For each route a request that works, and the answer that it gets.

Some answers take a second of CPU, so `make export` records them all in examples.json.
"""

from pathlib import Path

from tiercel.api.operations import OPERATIONS
from tiercel.core.documents import parse_json
from tiercel.server.contracts.json_schema import Definitions, Schema

RECORDED = Path(__file__).with_name("examples.json")


def add_examples(document: Schema, schemas: Definitions) -> None:
    recorded = parse_json(RECORDED.read_bytes())
    for methods in document["paths"].values():
        for route in methods.values():
            if exchange := recorded["routes"].get(route["operationId"]):
                _add_request(route, exchange["request"])
                _add_answer(route["responses"]["200"], exchange["answer"])
                if exchange.get("shortened"):
                    route["responses"]["200"]["description"] += f" {exchange['shortened']}"
    for name, problem in recorded["problems"].items():
        _add_answer(document["components"]["responses"][name], problem)
    for operation in OPERATIONS.values():
        schemas.learn_examples(operation.input, operation.example)


def _add_request(route: Schema, request: Schema) -> None:
    if "requestBody" in route:
        route["requestBody"]["content"]["application/json"]["example"] = request
        return
    for parameter in route.get("parameters", []):
        if parameter["name"] in request:
            parameter["example"] = request[parameter["name"]]


def _add_answer(response: Schema, answer: object) -> None:
    content = response["content"].items()
    response["content"] = {kind: each | {"example": answer} for kind, each in content}
