import asyncio
import json
from contextlib import suppress

import httpx
import pytest

from tests.server.support import connect, fault, read_to_end
from tests.servers import Service
from tiercel.api.operations import OPERATIONS
from tiercel.config.settings import OperatorSettings
from tiercel.rulebook.library import Library
from tiercel.server.app import App
from tiercel.server.requests import MOST_BODY_BYTES

RESOLVE = "/v1/rulesets/resolve"
RULES = '{"houseRules": {"items": [{"id": "épée", "name": "Épée", "kind": "weapon"}]}}'
PREFLIGHT = {
    "Origin": "https://table.example",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization, content-type",
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_body_is_read_however_it_was_saved(client, encoding):
    saved = RULES.replace(" ", "\r\n").encode(encoding)
    clean = client.post(RESOLVE, content=RULES).json()
    assert client.post(RESOLVE, content=saved).json() == clean
    assert clean["items"][-1]["name"] == "Épée"


def test_a_body_may_be_yaml(client):
    body = "houseRules:\n  items:\n  - {id: 1.10, name: no, kind: Gear, food: yes}\n"
    response = client.post(RESOLVE, content=body, headers={"Content-Type": "application/yaml"})
    item = response.json()["items"][-1]
    assert (item["id"], item["name"], item["food"]) == ("1-10", "no", True)


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "unreadable"),
        (b"{", 400, "unreadable"),
        (b'{"ruleset": "\xff"}', 400, "unreadable"),
        (b'{"ruleset": "\\ud800"}', 400, "unreadable"),
        (b'{"ruleset": NaN}', 400, "unreadable"),
        (b'{"ruleset": "a", "ruleset": "b"}', 400, "duplicate_key"),
        (b"[" * 2000 + b"]" * 2000, 400, "too_deep"),
        (b"9" * 5000, 400, "unreadable"),
        (b"7", 422, "wrong_type"),
        (b"null", 422, "wrong_type"),
        (b'{"expectDigest": "stale"}', 409, "digest_mismatch"),
        (b"{}" + b" " * MOST_BODY_BYTES, 413, "too_large"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_gets_a_problem(client, body, status, code):
    assert fault(client.post(RESOLVE, content=body), status)[0] == code


def test_the_body_limit_holds_to_the_byte_without_a_length(client):
    def post(size):
        return client.post(RESOLVE, content=iter([b"{", b" " * (size - 2), b"}"]))

    assert post(MOST_BODY_BYTES).status_code == 200
    assert fault(post(MOST_BODY_BYTES + 1), 413)[0] == "too_large"


def test_other_mistakes_get_a_problem(client):
    assert fault(client.post(f"{RESOLVE}?ruleset=x", json={})) == ("unknown_field", "/ruleset")
    assert fault(client.get("/v1/items?q=" + "a" * 17_000), 414)[0] == "too_large"
    zipped = client.post(RESOLVE, content=b"\x1f\x8b", headers={"Content-Encoding": "gzip"})
    assert fault(zipped, 415)[0] == "unsupported_media_type"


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


def test_an_offer_of_http2_does_not_lose_the_body(client):
    offer = {
        "Connection": "Upgrade, HTTP2-OperatorSettings",
        "Upgrade": "h2c",
        "HTTP2-OperatorSettings": "AA",
    }
    assert client.post("/v1/batch", json={"requests": []}, headers=offer).json() == {"results": []}


def test_broken_http_gets_a_problem(service):
    with connect(service) as connection:
        connection.sendall(b"hello\r\n\r\n")
        head, _, body = read_to_end(connection).partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 400")
    assert json.loads(body)["code"] == "unreadable"


def test_an_endless_header_is_cut_off(service):
    with connect(service) as connection:
        with suppress(ConnectionError):
            connection.sendall(b"GET /healthz HTTP/1.1\r\nX-Long: " + b"a" * 2_000_000)
        assert connection.recv(12) == b"HTTP/1.1 431"


@pytest.mark.parametrize(
    ("path", "accepted", "is_zipped"),
    [
        ("/v1/items", "gzip, br", True),
        ("/openapi.json", "*", True),
        ("/v1/items", "gzip;q=0, *", False),
        ("/v1/items", "gzip;q=high", False),
        ("/v1/lifestyles/poor", "gzip", False),
    ],
)
def test_large_responses_are_compressed_on_request(client, path, accepted, is_zipped):
    plain = client.get(path, headers={"Accept-Encoding": "identity"})
    response = client.get(path, headers={"Accept-Encoding": accepted})
    assert response.content == plain.content
    assert (response.num_bytes_downloaded < len(plain.content) / 3) == is_zipped
    assert not is_zipped or plain.headers["vary"] == response.headers["vary"] == "accept-encoding"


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
        assert ("access-control-allow-origin" in headers, headers["vary"]) == (False, "origin")


def test_a_bug_shows_its_trace_to_the_log_alone(monkeypatch, caplog):
    def fail(*_):
        raise KeyError("private detail")

    async def scenario():
        transport = httpx.ASGITransport(App(OperatorSettings(), Library()))
        async with httpx.AsyncClient(transport=transport, base_url="http://tiercel") as client:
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
