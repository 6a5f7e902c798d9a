import json

import pytest

from tests.server.support import fault
from tests.servers import RedisServer, Service, wait_until
from tiercel.rulebook.tables import TABLES


def ids(response):
    return [record["id"] for record in response.json()["results"]]


@pytest.mark.parametrize("table", [*TABLES, "rulesets"])
def test_every_table_is_served_as_a_list_and_as_records(client, table):
    # The book has no creatures, spell cards or maneuvers.
    rules = {"ruleset": "starter"} if table in ("creatures", "spells", "maneuvers") else {}
    listed = client.get(f"/v1/{table}", params=rules).json()
    assert listed["count"] == len(listed["results"]) > 0
    for record in (listed["results"][0], listed["results"][-1]):
        assert client.get(f"/v1/{table}/{record['id']}", params=rules).json() == record


@pytest.mark.parametrize(
    ("table", "wanted"),
    [
        ("creatures", {"kind": "undead"}),
        ("creatures", {"kind": "beast", "tier": 1}),
        ("spells", {"level": 0}),
        ("spells", {"level": 3}),
    ],
)
def test_creatures_and_spells_are_filtered_over_both_protocols(service, table, wanted):
    every = service.client.get(f"/v1/{table}?ruleset=starter").json()["results"]
    expected = [each["id"] for each in every if wanted.items() <= each.items()]
    assert 0 < len(expected) < len(every)
    filtered = service.client.get(f"/v1/{table}", params=wanted | {"ruleset": "starter"})
    assert ids(filtered) == expected
    arguments = " ".join(f"{name}: {json.dumps(value)}" for name, value in wanted.items())
    found = service.graphql(f'{{ {table}(ruleset: "starter" {arguments}) {{ results {{ id }} }} }}')
    assert [each["id"] for each in found["data"][table]["results"]] == expected


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("races", 9),
        ("items?kind=armor", 11),
        ("items?kind=WEAPON", 26),
        ("items?kind=water&limit=0", 6),
        ("items?kind=mount&q=horse", 3),
        ("races?origin=house", 0),
        ("races?ruleset=Basic", 9),
    ],
)
def test_count_is_all_matches(client, query, count):
    assert client.get(f"/v1/{query}").json()["count"] == count


def test_pages_keep_the_books_order(client):
    assert ids(client.get("/v1/lifestyles?offset=2&limit=2")) == ["poor", "modest"]
    assert ids(client.get("/v1/lifestyles?offset=7")) == []


@pytest.mark.parametrize(
    ("path", "id_"),
    [
        ("races/Drow", "dark-elf"),
        ("items/Mail%20Shirt", "mail-shirt"),
        ("items/Thieves’ tools", "thieves-tools"),
        ("traits/Prepare%2FUse Poison", "poison"),
    ],
)
def test_a_record_is_found_by_name(client, path, id_):
    assert client.get(f"/v1/{path}").json()["id"] == id_


def test_search_forgives_typos_and_keeps_to_a_table(client):
    assert ids(client.get("/v1/search?q=longswrod"))[0] == "longsword"
    hits = client.get("/v1/search?q=dwarf&table=races").json()["results"]
    assert {hit["table"] for hit in hits} == {"races"}


def test_the_bundle_holds_the_same_tables(client):
    bundle = client.get("/v1/rulesets/basic/bundle").json()
    assert bundle["format"] == 1
    assert bundle["items"] == client.get("/v1/items").json()["results"]
    assert bundle == client.post("/v1/rulesets/resolve", json={}).json()


@pytest.mark.parametrize(
    ("path", "status", "expected", "suggestion"),
    [
        ("items/longswrod", 404, ("unknown_id", "/id"), "longsword"),
        ("rulesets/basik/bundle", 404, ("unknown_id", "/id"), "basic"),
        ("items?ruleset=basik", 422, ("unknown_id", "/ruleset"), "basic"),
        ("items?knd=weapon", 422, ("unknown_field", "/knd"), "kind"),
        ("items?kind=wepon", 422, ("unknown_value", "/kind"), "weapon"),
        ("creatures?kind=undaed", 422, ("unknown_value", "/kind"), "undead"),
        ("spells?level=9", 422, ("out_of_range", "/level"), None),
        ("items?limit=-1", 422, ("out_of_range", "/limit"), None),
        ("items?limit=true", 422, ("wrong_type", "/limit"), None),
        ("items?kind=armor&kind=gear", 422, ("duplicate_key", "/kind"), None),
        ("items/torch?id=dagger", 422, ("unknown_field", "/id"), None),
        ("items?q=%ff", 400, ("unreadable", ""), None),
        ("items/%ff%00", 404, ("unknown_id", "/id"), None),
        ("search", 422, ("missing_field", "/q"), None),
        ("itemz", 404, ("not_found", ""), "/v1/items"),
        ("items/", 404, ("not_found", ""), "/v1/items"),
        ("items/torch/bundle", 404, ("not_found", ""), None),
        ("rulesets/{id}/bundle/x", 404, ("not_found", ""), None),
    ],
)
def test_a_bad_lookup_names_its_cause(client, path, status, expected, suggestion):
    response = client.get(f"/v1/{path}")
    assert fault(response, status) == expected
    assert suggestion is None or response.json()["errors"][0]["suggestions"][0] == suggestion


def test_a_current_copy_gets_a_304(client):
    first = client.get("/v1/careers")
    etag = first.headers["etag"]
    for held in (etag, etag.removeprefix("W/"), f'"other", {etag}', "*"):
        again = client.get("/v1/careers", headers={"If-None-Match": held})
        assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", etag)
    in_two_lines = [("If-None-Match", '"other"'), ("If-None-Match", etag)]
    assert client.get("/v1/careers", headers=in_two_lines).status_code == 304
    assert client.get("/v1/races", headers={"If-None-Match": etag}).status_code == 200


def test_head_gives_the_headers_of_get(client):
    got, head = client.get("/v1/races/elf"), client.head("/v1/races/elf")
    assert head.content == b""
    assert head.headers["content-length"] == got.headers["content-length"]


def test_without_redis_memory_serves_the_second_lookup(client):
    statuses = [client.get("/v1/flaws?limit=77").headers["cache-status"] for _ in range(2)]
    assert statuses == ["memory; fwd=miss", "memory; hit"]


def test_a_second_replica_serves_from_redis_whenever_it_is_there(client):
    offsets = iter(range(10_000))

    def shares_a_lookup():
        path = f"/v1/items?limit=1&offset={next(offsets)}"
        responses = [each.get(path) for each in (first.client, second.client, client)]
        assert len({(each.content, each.headers["etag"]) for each in responses}) == 1
        return responses[1].headers["cache-status"] == "redis; hit"

    with (
        RedisServer() as redis,
        Service(redis_url=redis.url) as first,
        Service(redis_url=redis.url) as second,
    ):
        wait_until(shares_a_lookup)
        for fail, mend in ((redis.freeze, redis.thaw), (redis.stop, redis.start)):
            fail()
            assert not shares_a_lookup()
            assert second.client.get("/readyz").status_code == 200
            assert second.metric("tiercel_redis_up") == 0
            mend()
            wait_until(shares_a_lookup)
        assert second.metric("tiercel_cache_lookups_total", cache="tables", tier="redis") == 3
