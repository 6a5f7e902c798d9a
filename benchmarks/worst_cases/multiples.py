"""One request made into many: as batch entries, as aliases, and on many connections at once."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from graphql import build_schema

from tests.contract.test_parity import selection
from tiercel.api.batches import BATCH_PATH, MOST_ENTRIES
from tiercel.server.contracts.files import contract_files
from tiercel.server.requests import MOST_BODY_BYTES

# More than the pool runs and queues together.
CONNECTIONS = 24
_MOST_FIELDS = 2900


@cache
def _contracts():
    files = contract_files()
    schema = build_schema(files["schema/schema.graphql"].decode())
    return json.loads(files["openapi/openapi.json"]), schema.query_type.fields


def query(operation, request, aliases=1):
    """It selects every field, under as many of the aliases as the limit on fields allows."""
    document, root_fields = _contracts()
    answer = document["paths"][operation.path]["post"]["responses"]["200"]["content"]
    fields = selection(document, answer["application/json"]["schema"])
    root = root_fields[operation.name]
    count = max(min(aliases, _MOST_FIELDS // (len(fields.split()) + 2)), 1)
    calls = " ".join(f"a{n}: {operation.name}(input: $i) {{ ...all }}" for n in range(count))
    text = f"query($i: {root.args['input'].type}) {{ {calls} }} fragment all on {root.type}{fields}"
    return "/graphql", {"query": text, "variables": {"i": request}}


def batch(operation, request, entries=MOST_ENTRIES):
    """As many of the entries as a body holds."""
    entry = {"operation": operation.name, "input": request}
    room = MOST_BODY_BYTES // (len(json.dumps(entry, separators=(",", ":"))) + 20)
    return BATCH_PATH, {"requests": [entry] * max(min(entries, room, MOST_ENTRIES), 1)}


def flood(service, *requests):
    """Paths and bodies, taken in turn. Copies that roll dice get a seed each, and share no run."""

    def send(number):
        path, body = requests[number % len(requests)]
        own = {"dice": {"seed": str(number)}} if "dice" in body else {}
        return service.send(path, body | own).status_code

    with ThreadPoolExecutor(CONNECTIONS) as clients:
        return list(clients.map(send, range(CONNECTIONS)))
