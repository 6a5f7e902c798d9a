import pytest

from tests.server.support import fault
from tiercel.server.requests import MOST_BODY_BYTES

RESOLVE = "/v1/rulesets/resolve"
RULES = '{"houseRules": {"items": [{"id": "épée", "name": "Épée", "kind": "weapon"}]}}'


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
