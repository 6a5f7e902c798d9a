import pytest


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
    assert not is_zipped or all("Accept-Encoding" in e.headers["vary"] for e in (plain, response))


@pytest.mark.parametrize("accepted", ["gzip", "identity", None])
@pytest.mark.parametrize("path", ["/v1/items", "/assets/playground/store.js", "/openapi.json"])
def test_a_cache_is_told_once_that_a_large_answer_varies(client, path, accepted):
    request = client.build_request("GET", path, headers={"Accept-Encoding": accepted or ""})
    if accepted is None:
        del request.headers["accept-encoding"]
    whole = client.send(request)
    request.headers["if-none-match"] = whole.headers["etag"]
    unchanged = client.send(request)
    assert (whole.status_code, unchanged.status_code) == (200, 304)
    for response in (whole, unchanged):
        assert response.headers["vary"].lower().count("accept-encoding") == 1


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/v1/rulesets/resolve", {}, 200),
        ("/v1/batch", {"requests": [{"operation": "resolveRuleset", "input": {}}]}, 200),
        ("/graphql", {"query": "{ items { results { id name } } }"}, 200),
        ("/graphql", [{"query": "{ items { results { id name } } }"}], 200),
        ("/v1/equipment/totals", {"items": [{"item": f"no {n}"} for n in range(30)]}, 422),
        ("/metrics", None, 200),
        ("/assets/playground/store.js", None, 200),
    ],
)
def test_every_kind_of_route_compresses(client, path, body, status):
    method = "GET" if body is None else "POST"
    response = client.request(method, path, json=body, headers={"Accept-Encoding": "gzip"})
    assert (response.status_code, response.headers["content-encoding"]) == (status, "gzip")


@pytest.mark.parametrize(
    ("name", "accepted"),
    [
        ("fraunces/fraunces-latin-wght-normal.woff2", "gzip"),
        ("swagger-ui/swagger-ui.css", "gzip;q=0"),
    ],
)
def test_a_file_comes_as_it_is(client, name, accepted):
    response = client.get(f"/assets/vendor/{name}", headers={"Accept-Encoding": accepted})
    assert response.status_code == 200
    assert "content-encoding" not in response.headers
