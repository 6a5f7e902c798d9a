import json
from contextlib import suppress

from tests.server.support import connect, read_to_end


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
