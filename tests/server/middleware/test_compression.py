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
