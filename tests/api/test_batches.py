import re

import pytest

from tests.server.support import fault
from tiercel.api.operations import OPERATIONS


def batch(client, *entries):
    return client.post("/v1/batch", json={"requests": list(entries)})


def test_a_batch_gives_what_each_route_would(client):
    entries = [
        (each, body)
        for each in OPERATIONS.values()
        for body in (each.example, each.example | {"x": 1})
    ]
    alone = [client.post(each.path, json=body) for each, body in entries]
    together = batch(client, *({"operation": each.name, "input": body} for each, body in entries))
    assert together.json()["results"] == [
        {"status": r.status_code, "body": r.json()} for r in alone
    ]
    assert [each.status_code for each in alone] == [200, 422] * len(OPERATIONS)


def test_an_unknown_operation_fails_alone(client):
    response = batch(client, {"operation": "resolveRulset"}, {"operation": "resolve_ruleset"})
    unknown, known = response.json()["results"]
    assert (unknown["status"], known["status"]) == (422, 200)
    assert unknown["body"]["errors"][0]["suggestions"][0] == "resolveRuleset"


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([{"input": {}}], ("missing_field", "/requests/0/operation")),
        ([{"operation": "x", "inputs": {}}], ("unknown_field", "/requests/0/inputs")),
        ([{"operation": "x"}] * 201, ("too_long", "/requests")),
    ],
)
def test_a_malformed_batch_is_refused_whole(client, entries, expected):
    assert fault(batch(client, *entries)) == expected


def test_the_size_of_the_answers_is_charged(client):
    entry = {"operation": "resolveRuleset"}
    refused = batch(client, *[entry] * 200)
    assert fault(refused)[0] == "too_costly"
    fitting = int(re.search(r"ran out after (\d+) of the 200", refused.json()["detail"])[1])
    assert batch(client, *[entry] * fitting).status_code == 200
