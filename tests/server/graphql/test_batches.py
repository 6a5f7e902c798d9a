import pytest

from tests.server.graphql.test_persisted import NOT_FOUND, hashed
from tests.server.support import graphql_fault

COST = """query($rules: HouseRulesInput) { resolveRuleset(input: {houseRules: $rules}) {
  races { grantedTraits { id cost } } } }"""
ITEMS = {"query": "{ items { results { id name description aliases price { gold silver } } } }"}
SIMULATE = """simulateCombat(input: {trials: 2, dice: {seed: "%s"}, sides: [
  {name: "a", fighters: [{character: {}, weapon: "club"}]},
  {name: "b", fighters: [{character: {}, weapon: "club"}]}]}) { trials }"""


def post(client, body):
    return client.post("/graphql", json=body)


def test_each_entry_gets_what_it_would_get_alone(client):
    entries = [
        {"query": "{ races { count } }"},
        {"query": COST, "variables": {"rules": {"traits": [{"id": "tough", "cost": 7}]}}},
        {"query": COST},
        {"query": '{ item(id: "crosbow") { id } fall(input: {tiles: 4}) { damage } }'},
        {"query": "mutation { diceMovement(input: {character: {}}) { __typename } }"},
        {"query": "query A { __typename } query B { classes { count } }", "operationName": "B"},
        {"query": "{ __typename }" + " " * 5000},
        {"query": "{ nothing }"},
        {"query": "{"},
        {"query": "query($n: Int) { races(limit: $n) { count } }", "variables": {"n": "x"}},
        {"query": "{a" * 300},
        {},
        7,
    ]
    response = post(client, entries)
    assert response.status_code == 200
    assert response.json() == [post(client, entry).json() for entry in entries]
    assert response.json()[1] != response.json()[2]


def test_entries_may_be_persisted(client):
    query = "{ batched: races { count } }"
    known, unknown = {"extensions": hashed(query)}, {"extensions": hashed("{ unknown }")}
    post(client, [known | {"query": query}])
    first, second = post(client, [known, unknown]).json()
    assert (first, graphql_fault(second)) == ({"data": {"batched": {"count": 9}}}, NOT_FOUND)


def test_a_batch_may_have_200_entries(client):
    entry = {"query": "{ races { count } }"}
    assert post(client, [entry] * 200).json() == [{"data": {"races": {"count": 9}}}] * 200
    response = post(client, [entry] * 201)
    assert (response.status_code, graphql_fault(response.json())) == (422, ("too_long", ""))


@pytest.mark.parametrize(
    ("entry", "count"),
    [(ITEMS, 200), ({"query": "{ __typename }" + " " * 90_000}, 8)],
    ids=["responses", "text"],
)
def test_entries_share_one_budget(client, entry, count):
    assert list(post(client, [entry]).json()[0]) == ["data"]
    response = post(client, [entry] * count)
    assert response.status_code == 422
    assert [graphql_fault(each) for each in response.json()] == [("too_costly", "")] * count


@pytest.mark.parametrize("as_batch", [True, False], ids=["batch", "aliases of a mutation"])
def test_all_is_charged_before_anything_runs(service, as_batch):
    """Each new set of house rules costs 100 units, so 199 of them are past the budget."""
    move = "diceMovement(input: {character: {}, houseRules: {settings: {baseFortune: %d}}})"
    fields = [SIMULATE % as_batch, *(f"a{n}: {move % (n % 2)} {{ rulings }}" for n in range(199))]

    def send(fields):
        entries = [{"query": f"mutation {{ {each} }}"} for each in fields]
        body = entries if as_batch else {"query": f"mutation {{ {' '.join(fields)} }}"}
        before = service.metric("tiercel_cache_lookups_total", cache="results")
        status = post(service.client, body).status_code
        return status, service.metric("tiercel_cache_lookups_total", cache="results") > before

    assert send(fields) == (422, False)
    assert send(fields[:3]) == (200, True)
