import pytest

from tests.server.worst_bodies import BODIES, capped_service, send
from tiercel.server.requests import LONG_BODY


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


def test_long_variables_are_read_as_short_ones_are(service):
    query = """query($i: EquipmentRequestInput!, $kind: String = "armor") {
      equipmentTotals(input: $i) { cost { totalCopper } } items(kind: $kind) { count } }"""
    for line in ({"item": "torch"}, {"item": 1}):
        short = service.graphql(query, i={"items": [line]})
        assert service.graphql(query, i={"items": [line]}, padding=" " * LONG_BODY) == short
        assert ("errors" in short) == (line["item"] == 1)
