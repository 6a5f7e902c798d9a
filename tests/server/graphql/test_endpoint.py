import pytest

from tests.server.support import graphql_fault

MODERN, PLAIN = "application/graphql-response+json", "application/json"
COUNT = {"query": "{ races { count } }"}


@pytest.mark.parametrize(
    ("accept", "media_type", "status_if_invalid"),
    [
        (MODERN, MODERN, 400),
        (f"{MODERN}, {PLAIN};q=0.9", MODERN, 400),
        (f"{MODERN};q=0.5, {PLAIN}", PLAIN, 200),
        (PLAIN, PLAIN, 200),
        ("*/*", PLAIN, 200),
        ("", PLAIN, 200),
    ],
)
def test_the_media_type_is_negotiated(client, accept, media_type, status_if_invalid):
    def post(query):
        response = client.post("/graphql", json={"query": query}, headers={"Accept": accept})
        assert response.headers["content-type"] == f"{media_type}; charset=utf-8"
        return response.status_code, list(response.json())

    assert post("{ races { count } }") == (200, ["data"])
    assert post('{ race(id: "x") { id } }') == (200, ["data", "errors"])
    for invalid in ("{", "{ nothing }", "query($n: Int!) { races(limit: $n) { count } }"):
        assert post(invalid) == (status_if_invalid, ["errors"])


def test_other_media_types_are_refused(client):
    assert client.post("/graphql", json=COUNT, headers={"Accept": "text/xml"}).status_code == 406
    assert client.post("/graphql", data=COUNT).status_code == 415


def test_get_takes_variables_a_name_and_an_etag(client):
    parameters = {
        "query": "query A { __typename } query B($id: String!) { race(id: $id) { name } }",
        "operationName": "B",
        "variables": '{"id": "drow"}',
        "extensions": "{}",
    }
    response = client.get("/graphql", params=parameters, headers={"Accept": "text/html, */*"})
    assert response.json()["data"]["race"]["name"].lower() == "dark elf"
    held = {"If-None-Match": response.headers["etag"]}
    assert client.get("/graphql", params=parameters, headers=held).status_code == 304
    broken = client.get("/graphql", params=parameters | {"variables": "{"})
    assert (broken.status_code, graphql_fault(broken.json())) == (400, ("unreadable", "/variables"))


def test_get_refuses_a_mutation(client):
    response = client.get("/graphql", params={"query": "mutation { __typename }"})
    assert (response.status_code, response.headers["allow"]) == (405, "POST")


def test_null_parameters_are_absent(client):
    nulls = dict.fromkeys(("operationName", "variables", "extensions"))
    assert client.post("/graphql", json=COUNT | nulls).json() == {"data": {"races": {"count": 9}}}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"7",
        b"[]",
        b"{}",
        b'{"query": 7}',
        b'{"query": "\xff"}',
        b'{"query": "{__typename}", "variables": []}',
        b'{"query": "{__typename}", "operationName": {}}',
        b'{"query": "{__typename}", "extensions": "x"}',
        b'{"query": "{__typename}", "variables": {"a": %s}}' % (b"9" * 5000),
        b"[" * 2000 + b"]" * 2000,
    ],
    ids=lambda body: repr(body)[:60],
)
def test_a_malformed_request_gets_a_400(client, body):
    response = client.post("/graphql", content=body, headers={"Content-Type": PLAIN})
    assert (response.status_code, list(response.json())) == (400, ["errors"])


@pytest.mark.parametrize(
    ("query", "second_status"),
    [
        ("{ cached: races { count } classes { count } __typename }", "memory; hit"),
        ("{ races { count } resolveRuleset(input: {}) { format } }", None),
        ("{ races { count } ... { resolveRuleset(input: {}) { format } } }", None),
        ('{ races { count } race(id: "x") { id } }', None),
    ],
)
def test_only_clean_table_queries_are_cached(client, query, second_status):
    first, second = (client.post("/graphql", json={"query": query}) for _ in range(2))
    assert (second.content, second.headers.get("cache-status")) == (first.content, second_status)


def test_the_cache_tells_variables_apart(service):
    query = "query($id: String!) { race(id: $id) { id } }"
    for id_ in ("elf", "dwarf", "elf"):
        assert service.graphql(query, id=id_)["data"] == {"race": {"id": id_}}
