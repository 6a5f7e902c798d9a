"""The largest and worst bodies, and a service that may not grow by much."""

import json
from contextlib import contextmanager

import psutil

from tests.servers import Service

HEADROOM = 400 * 1024 * 1024
TOTALS = "/v1/equipment/totals"
BY_VARIABLE = "query($h: HouseRulesInput) { resolveRuleset(input: {houseRules: $h}) { format } }"
UNKNOWN_FIELDS = {f"k{number}": 0 for number in range(80_000)}
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def through_graphql(house_rules):
    return "/graphql", {"query": BY_VARIABLE, "variables": {"h": house_rules}}


BODIES = {
    "a long list": (TOTALS, {"items": [{}] * 99_000}, "too_long"),
    "too many values": (TOTALS, {"items": [[{}] * 400] * 400}, "too_large"),
    "a long list of faults": (TOTALS, {"items": [1] * 99_000}, "too_long"),
    "many unknown fields": (TOTALS, UNKNOWN_FIELDS, "unknown_field"),
    "a long key": (TOTALS, {"k" * 1_000_000: 0}, "unknown_field"),
    "a long id": (TOTALS, {"items": [{"item": "a" * 1_000_000}]}, "too_long"),
    "a large number": (TOTALS, {"items": [{"item": "torch", "quantity": 10**300}]}, "out_of_range"),
    "faults in every entry": (
        TOTALS,
        {"items": [dict.fromkeys(map(str, range(150)), 0)] * 500},
        "unknown_field",
    ),
    "YAML aliases": (TOTALS, LAUGHS, "too_large"),
    "YAML aliases of text": (TOTALS, f"[&a {'a' * 10_000}{', *a' * 5000}]", "too_large"),
    "a variable used again and again": (
        "/graphql",
        {
            "query": "query($l: LineInput!) { equipmentTotals(input: {items: ["
            + "$l " * 3000
            + "]}) { armorValue } }",
            "variables": {"l": {"meta": [{"key": "k", "value": "v"}] * 20_000}},
        },
        "too_large",
    ),
    "YAML values": (TOTALS, "- a\n" * 200_000, "too_large"),
    "YAML depth": (TOTALS, "[" * 500_000 + "]" * 500_000, "unreadable"),
    "a long batch": ("/v1/batch", {"requests": [{}] * 99_000}, "too_long"),
    "a long list in a variable": (*through_graphql({"items": [{"id": "a"}] * 49_000}), "too_long"),
    "unknown fields in a variable": (*through_graphql(UNKNOWN_FIELDS), "unknown_field"),
}


@contextmanager
def capped_service():
    with Service() as service:
        service.graphql("{ __typename }")
        process = psutil.Process(service.process.pid)
        process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + HEADROOM,) * 2)
        yield service


def send(service, name):
    path, body, _ = BODIES[name]
    is_yaml = isinstance(body, str)
    return service.client.post(
        path,
        content=body if is_yaml else json.dumps(body, separators=(",", ":")),
        headers={"Content-Type": "application/yaml" if is_yaml else "application/json"},
    )
