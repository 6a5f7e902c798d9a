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
