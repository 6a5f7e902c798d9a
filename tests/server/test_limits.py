import pytest

from tests.server.worst_bodies import BODIES, capped_service, send


@pytest.fixture(scope="module")
def capped():
    with capped_service() as service:
        yield service


@pytest.mark.parametrize("name", BODIES)
def test_it_is_refused_briefly_and_for_its_cause(capped, name):
    response = send(capped, name)
    first = response.json()["errors"][0]
    assert first.get("extensions", first)["code"] == BODIES[name][2]
    assert len(response.content) < 20_000
