import pytest

from tests.server.support import fault
from tests.servers import Service

RESOLVE = "/v1/rulesets/resolve"
PREFLIGHT = {
    "Origin": "https://table.example",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization, content-type",
}


@pytest.mark.parametrize("path", ["/v1/races", "/v1/races/x", "/nowhere", RESOLVE, "/graphql", "/"])
def test_cors_is_open_on_answers_and_errors(client, path):
    headers = client.get(path, headers={"Origin": "https://table.example"}).headers
    assert headers["access-control-allow-origin"] == "*"
    assert "etag" in headers["access-control-expose-headers"]
    preflight = client.options(path, headers=PREFLIGHT)
    assert preflight.status_code == 204
    assert preflight.headers["access-control-allow-headers"] == "authorization, content-type"


def test_cors_can_be_kept_to_some_origins():
    with Service(cors_origins="https://Table.example/, http://localhost:5173") as service:
        allowed = service.client.options(RESOLVE, headers=PREFLIGHT)
        assert allowed.headers["access-control-allow-origin"] == "https://table.example"
        other = {"Origin": "https://table.example.org"}
        refused = service.client.options(RESOLVE, headers=PREFLIGHT | other)
        assert fault(refused, 403)[0] == "origin_not_allowed"
        headers = service.client.get("/healthz", headers=other).headers
        assert ("access-control-allow-origin" in headers, headers["vary"]) == (False, "Origin")
