import asyncio

import httpx
import pytest

from tests.server.support import fault
from tiercel.api.operations import OPERATIONS
from tiercel.config.settings import OperatorSettings
from tiercel.rulebook.library import Library
from tiercel.server.app import create_app

RESOLVE = "/v1/rulesets/resolve"


@pytest.mark.parametrize(
    ("method", "path", "allow"),
    [
        ("GET", RESOLVE, "POST, OPTIONS"),
        ("DELETE", "/v1/items/torch", "GET, HEAD, OPTIONS"),
        ("PUT", "/graphql", "GET, HEAD, POST, OPTIONS"),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(client, method, path, allow):
    response = client.request(method, path)
    assert (fault(response, 405)[0], response.headers["allow"]) == ("method_not_allowed", allow)
    assert client.options(path).headers["allow"] == allow


def test_a_bug_shows_its_trace_to_the_log_alone(monkeypatch, caplog):
    def fail(*_):
        raise KeyError("private detail")

    async def scenario():
        transport = httpx.ASGITransport(create_app(OperatorSettings(), Library()))
        async with httpx.AsyncClient(
            transport=transport,
            base_url="http://tiercel",
            headers={"Origin": "https://table.example"},
        ) as client:
            entries = [{"operation": "resolveRuleset"}]
            query = '{ resolveRuleset(input: {}) { format } race(id: "elf") { id } }'
            return [
                await client.post(OPERATIONS["resolveRuleset"].path, json={}),
                await client.post("/v1/batch", json={"requests": entries}),
                await client.post("/graphql", json={"query": query}),
            ]

    monkeypatch.setattr(Library, "resolve", fail)
    rest, batch, graphql = responses = asyncio.run(scenario())
    assert fault(rest, 500)[0] == "internal_error"
    assert rest.headers["access-control-allow-origin"] == "*"
    assert batch.json()["results"] == [{"status": 500, "body": rest.json()}]
    assert graphql.json()["data"] == {"resolveRuleset": None, "race": {"id": "elf"}}
    assert not any("private" in each.text or "KeyError" in each.text for each in responses)
    assert caplog.text.count("KeyError: 'private detail'") == 3
