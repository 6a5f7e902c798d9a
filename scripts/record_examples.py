"""Record a real request and answer of every route, for the OpenAPI document's examples."""

import json

from prometheus_client import generate_latest

from tiercel.api.jobs import prepare
from tiercel.api.lookups import LOOKUPS
from tiercel.api.operations import OPERATIONS
from tiercel.api.problems import problem_json
from tiercel.core.documents import parse_json
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.rulebook.library import Library
from tiercel.rulebook.tables import TABLES
from tiercel.server.contracts.examples import RECORDED
from tiercel.server.contracts.openapi import as_file
from tiercel.server.metrics import REGISTRY

LIBRARY = Library()
MOST_LISTED = 10
MOST_BUNDLED = 3


def parameters(lookup):
    name, is_record = lookup.path.split("/")[2], "{id}" in lookup.path
    if name == "search":
        return {"q": "sword", "limit": MOST_LISTED}
    if name in ("rulesets", "languages"):
        return {"id": "basic"} if is_record else {}
    chosen = {} if LIBRARY.get("basic").tables[name] else {"ruleset": "starter"}
    table = LIBRARY.get(chosen.get("ruleset", "basic")).tables[name]
    if is_record:
        return {"id": next(iter(table)).id} | chosen
    return chosen | ({"limit": MOST_LISTED} if len(table) > MOST_LISTED else {})


def answer(name, request):
    if name in LOOKUPS:
        return to_data(LOOKUPS[name].run(read(LOOKUPS[name].input, request), LIBRARY))
    return json.loads(prepare(OPERATIONS[name], request).run(LIBRARY))


def exchange(name, request):
    found = answer(name, request)
    if not found.keys() >= TABLES.keys():
        return {"request": request, "answer": found}
    # A whole bundle is half as large as the rest of the document.
    cut = found | {table: found[table][:MOST_BUNDLED] for table in TABLES}
    note = f"The example has the first {MOST_BUNDLED} records of each table."
    return {"request": request, "answer": cut, "shortened": note}


def batch():
    entries = [{"operation": name, "input": OPERATIONS[name].example} for name in ("pay", "fall")]
    results = [{"status": 200, "body": answer(*entry.values())} for entry in entries]
    return {"request": {"requests": entries}, "answer": {"results": results}}


def problem(attempt, *arguments):
    try:
        attempt(*arguments)
    except Refusal as refusal:
        return json.loads(problem_json(refusal))
    raise ValueError(f"{arguments} was not refused.")


def recording():
    requests = {name: parameters(lookup) for name, lookup in LOOKUPS.items()}
    requests |= {name: operation.example for name, operation in OPERATIONS.items()}
    alive = {"request": {}, "answer": {"status": "ok"}}
    metric = generate_latest(REGISTRY.restricted_registry(["tiercel_redis_up"])).decode()
    metrics = {"request": {}, "answer": metric, "shortened": "The example has one metric."}
    return {
        "routes": {name: exchange(name, request) for name, request in requests.items()}
        | {"batch": batch(), "health": alive, "readiness": alive, "metrics": metrics},
        "problems": {
            "Unreadable": problem(parse_json, b"{"),
            "NotFound": problem(answer, "item", {"id": "longsord"}),
            "DigestMismatch": problem(answer, "fall", {"tiles": 4, "expectDigest": "0"}),
            "Invalid": problem(answer, "fall", {"tiles": -1}),
        },
    }


if __name__ == "__main__":
    RECORDED.write_bytes(as_file(recording()))
