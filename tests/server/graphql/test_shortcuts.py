"""Our execution against Strawberry's own, and against REST."""

import json

import pytest
from graphql import get_introspection_query, get_named_type, is_object_type

from tests.server.support import graphql_fault
from tests.support import LIBRARY
from tiercel.api.operations import OPERATIONS
from tiercel.rulebook.tables import TABLES
from tiercel.server.graphql.schema import build_schema

SCHEMA = build_schema(LIBRARY)
ROOTS = SCHEMA.core.query_type.fields


def everything(field, links=0):
    """A selection of every field, which follows links this many deep."""
    kind = get_named_type(field.type)
    if not is_object_type(kind):
        return ""
    chosen = [
        name + everything(inner, links - is_link)
        for name, inner in kind.fields.items()
        if (is_link := (kind.name, name) in SCHEMA.links) <= links
    ]
    return "{" + " ".join(chosen) + "}"


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value


def same_as_stock(service, query, **variables):
    stock = SCHEMA.stock.execute_sync(query, variables, context_value={})
    assert stock.errors is None
    ours = service.graphql(query, **variables)
    # As text, so that the order of keys counts.
    assert json.dumps(ours, indent=0).split("\n") == json.dumps(
        {"data": stock.data}, indent=0
    ).split("\n")
    return ours["data"]


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_calculation_equals_stock_and_rest(service, name):
    operation, root = OPERATIONS[name], ROOTS[name]
    query = f"query($in: {root.args['input'].type}) {{ {name}(input: $in) {everything(root)} }}"
    data = same_as_stock(service, query, **{"in": operation.example})
    rest = service.client.post(operation.path, json=operation.example)
    assert without_nulls(data[name]) == rest.json()


@pytest.mark.parametrize("table", [*TABLES, "rulesets"])
def test_a_table_equals_stock_and_rest(service, table):
    same_as_stock(service, f"{{ {table}(limit: 40) {everything(ROOTS[table], links=1)} }}")
    data = service.graphql(f"{{ {table} {everything(ROOTS[table])} }}")["data"]
    assert without_nulls(data[table]) == service.client.get(f"/v1/{table}").json()


QUERIES = [
    '{ __typename a: race(id: "Drow") { __typename n: name name } class(id: "hsu") { id } }',
    '{ item(id: "dagger") { price { gold } id } item(id: "dagger") { price { copper } en } }',
    '{ ...Q } fragment Q on Query { race(id: "elf") { ...R id ...R } } fragment R on Race { name }',
    '{ race(id: "elf") { ... { id } ... on Race @skip(if: true) { name } } }',
    '{ race(id: "elf") { id @include(if: false) } races @skip(if: true) { count } }',
    '{ search(q: "swrd", limit: 2, table: null) { count results { id score } } }',
    '{ bundle(id: "basic") { races { grantedTraits { id } } } }',
    'query($id: String = "orc", $n: Int) { races(q: $id, limit: $n) { results { id } } }',
    """query($en: Float) { resolveRuleset(input: {houseRules: {items: {id: "torch", en: $en},
       settings: {damageTable: {injury: wound}}}}) { ruleset { digest } } }""",
    '{ __type(name: "Money") { kind fields { name type { ofType { name } } } } races { count } }',
    '{ __type(name: "Nothing") { name } }',
    get_introspection_query(),
    get_introspection_query(
        specified_by_url=True,
        directive_is_repeatable=True,
        schema_description=True,
        input_value_deprecation=True,
    ),
]


@pytest.mark.parametrize("query", QUERIES, ids=range(len(QUERIES)))
def test_the_language_works_as_in_stock(service, query):
    same_as_stock(service, query)


def test_a_plan_that_variables_shaped_is_not_reused(service):
    query = 'query($a: Boolean!) { race(id: "elf") { id @include(if: $a) name @skip(if: $a) } }'
    assert same_as_stock(service, query, a=True) == {"race": {"id": "elf"}}
    assert same_as_stock(service, query, a=False) == {"race": {"name": "Elf"}}


def test_links_lead_both_ways(service):
    query = '{ trait(id: "parry") { prerequisites { id prerequisiteOf { id } } } }'
    (needed,) = service.graphql(query)["data"]["trait"]["prerequisites"]
    assert needed["id"] == "master-of-arms"
    assert {"id": "parry"} in needed["prerequisiteOf"]


def test_links_stay_within_their_own_house_rules(service):
    query = """{
      a: resolveRuleset(input: {houseRules: {traits: [{id: "tough", cost: 7}]}}) { ...Costs }
      b: resolveRuleset(input: {}) { ...Costs }
    } fragment Costs on Bundle { races { id grantedTraits { id cost } } }"""
    costs = [
        {t["cost"] for race in bundle["races"] for t in race["grantedTraits"] if t["id"] == "tough"}
        for bundle in same_as_stock(service, query).values()
    ]
    assert costs[0] == {7} != costs[1]


def test_copper_passes_32_bits(service):
    query = """{ resolveRuleset(input: {houseRules: {lifestyles: [
      {id: "wretched", price: {copper: 100000000000}}]}})
      { lifestyles { price { totalCopper } } } }"""
    first, *_ = same_as_stock(service, query)["resolveRuleset"]["lifestyles"]
    assert first == {"price": {"totalCopper": 10**11}}


def test_one_refused_field_does_not_spoil_the_rest(service):
    body = service.graphql('{ bad: item(id: "crosbow") { id } good: item(id: "torch") { id } }')
    assert body["data"] == {"bad": None, "good": {"id": "torch"}}
    assert graphql_fault(body) == ("unknown_id", "/id")
    (error,) = body["errors"]
    assert (error["path"], error["extensions"]["suggestions"][0]) == (["bad"], "crossbow")
