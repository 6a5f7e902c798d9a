"""Clients that are slow, rude or gone, on a service of the test's own."""

import json
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPResponse

import psutil
import pytest

from tests.server.support import connect, read_to_end
from tests.servers import Service, wait_until
from tiercel.api.operations import OPERATIONS

MEGABYTE = 1024 * 1024
HEALTH = b"GET /healthz HTTP/1.1\r\n\r\n"
POST = b"POST /v1/batch HTTP/1.1\r\nOrigin: https://table.example\r\n"


@pytest.fixture(scope="module")
def strict():
    with Service(client_timeout_seconds=1, keep_alive_seconds=2, pool_size=1) as service:
        service.graphql("{ __typename }")
        yield service


def refusal_on(connection):
    """Its status and code, once it is seen to have all that any response has."""
    response = HTTPResponse(connection)
    response.begin()
    assert response.headers["date"].endswith("GMT")
    assert response.headers["x-request-id"]
    assert response.headers["access-control-allow-origin"] == "*"
    assert response.headers["content-type"] == "application/problem+json"
    return response.status, json.load(response)["code"]


def resident(service):
    return psutil.Process(service.process.pid).memory_info().rss


def test_an_offer_of_http2_does_not_lose_the_body(client):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AA"}
    assert client.post("/v1/batch", json={"requests": []}, headers=offer).json() == {"results": []}


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (b"hello\r\n\r\n", (400, "unreadable")),
        (POST + b"Content-Length: x\r\n\r\n", (400, "unreadable")),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n", (400, "unreadable")),
        (b"GET /\xff HTTP/1.1\r\n\r\n", (400, "unreadable")),
        (b"GET /healthz HTTP/1.1\r\nX-Long: " + b"a" * 2_000_000, (431, "too_large")),
        (b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\nOrigin: a\r\n\r\n", (414, "too_large")),
        (b"GET /healthz HTT", (408, "timeout")),
        (POST + b"Content-Length: 15\r\n\r\n{", (408, "timeout")),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_every_refusal_is_a_whole_response(strict, sent, expected):
    with connect(strict) as connection:
        connection.sendall(sent)
        assert refusal_on(connection) == expected


def test_a_request_before_a_broken_one_is_answered_first(service):
    with connect(service) as connection:
        connection.sendall(HEALTH + b"hello\r\n\r\n")
        received = read_to_end(connection)
    assert [part[:3] for part in received.split(b"HTTP/1.1 ")[1:]] == [b"200", b"400"]


def test_a_length_padded_with_zeros_is_read(service):
    head = POST + b"Connection: close\r\nContent-Length: " + b"0" * 5000 + b"15\r\n\r\n"
    with connect(service) as connection:
        connection.sendall(head + b'{"requests":[]}')
        assert read_to_end(connection).endswith(b'{"results":[]}')


@pytest.mark.parametrize("wish", ["close", "keep-alive"])
def test_a_client_that_sends_all_before_it_reads_gets_its_413(service, wish):
    connection = HTTPConnection("127.0.0.1", service.port, timeout=60)
    connection.request("POST", "/v1/batch", bytes(30 * MEGABYTE), {"Connection": wish})
    assert connection.getresponse().status == 413
    connection.close()


@pytest.mark.parametrize("sent", [b"", HEALTH, b"\r\n"])
def test_an_idle_connection_is_closed_after_the_keep_alive(strict, sent):
    with connect(strict) as connection:
        connection.sendall(sent)
        assert read_to_end(connection).count(b"HTTP/1.1") == (sent == HEALTH)


def test_a_slow_client_that_keeps_moving_is_answered(strict):
    pieces = [b" " * 2000] * 12 + [b'{"requests":[]}']
    length = sum(map(len, pieces))
    with connect(strict) as connection:
        connection.sendall(POST + b"Connection: close\r\nContent-Length: %d\r\n\r\n" % length)
        for piece in pieces:
            time.sleep(0.2)
            connection.sendall(piece)
        assert read_to_end(connection).endswith(b'{"results":[]}')


def test_pipelined_requests_are_all_answered_in_order(service):
    bodies = [b'{"rounds":%d}' % (number % 50 + 1) + b" " * 90 * number for number in range(100)]
    heads = b"POST /v1/movement/breath HTTP/1.1\r\nX-Request-Id: n%d\r\nContent-Length: %d\r\n\r\n"
    requests = [heads % (number, len(body)) + body for number, body in enumerate(bodies)]
    with connect(service) as connection:
        connection.sendall(b"".join(requests) + b"GET /healthz HTTP/1.0\r\n\r\n")
        answers = read_to_end(connection).split(b"HTTP/1.1 ")[1:]
    assert [each[:3] for each in answers] == [b"200"] * 101
    assert all(b"x-request-id: n%d\r" % number in answers[number] for number in range(100))


def test_a_client_that_pipelines_and_never_reads_costs_little_and_is_dropped(strict):
    before = resident(strict)
    with connect(strict) as connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET /v1/items HTTP/1.1\r\n\r\n" * 200 + HEALTH * 2_000_000)
    assert resident(strict) - before < 30 * MEGABYTE


def test_unfinished_bodies_share_a_bounded_memory(service):
    before = resident(service)
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(service)) for _ in range(150)]
        for connection in connections:
            with suppress(ConnectionError):
                connection.sendall(POST + b"Content-Length: 1000001\r\n\r\n" + b" " * 1_000_000)
        wait_until(lambda: service.metric("tiercel_requests_total", status="503") > 100)
        assert resident(service) - before < 100 * MEGABYTE
        assert service.client.post("/v1/batch", json={"requests": []}).status_code == 200


def test_work_stops_when_its_client_leaves(strict):
    simulate = OPERATIONS["simulateCombat"]
    with ExitStack() as stack:
        for number in range(17):
            long = simulate.example | {"trials": 10_000, "dice": {"seed": str(number)}}
            body = json.dumps(long).encode()
            head = f"POST {simulate.path} HTTP/1.1\r\nContent-Length: {len(body)}\r\n\r\n"
            stack.enter_context(connect(strict)).sendall(head.encode() + body)
        wait_until(lambda: strict.metric("tiercel_pool_waiting") == 16)
    wait_until(lambda: strict.metric("tiercel_requests_total", status="499") == 17)
    wait_until(lambda: strict.metric("tiercel_pool_running") == 0)
    assert strict.metric("tiercel_pool_jobs_total", outcome="done") == 0
    assert strict.client.post(simulate.path, json=simulate.example).status_code == 200
    assert not [line for line in strict.logs() if line["level"] == "error"]
