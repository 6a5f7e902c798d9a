"""Rolls as mutations, and results that come back as input."""

import pytest
from graphql import build_client_schema, get_introspection_query

from tests.server.support import fault, graphql_fault

VALIDATE = "query($c: SheetInput!) { validateCharacter(input: {character: $c}) { status } }"


def test_the_mutations_are_the_fields_whose_result_has_dice(service):
    schema = build_client_schema(service.graphql(get_introspection_query())["data"])
    queries, mutations = schema.query_type.fields, schema.mutation_type.fields
    assert mutations.keys() == {name for name, f in queries.items() if "dice" in f.type.fields}
    assert mutations.keys() >= {"resolveCheck", "resolveAttack", "advanceEncounter"}


def test_each_alias_of_a_mutation_is_its_own_roll(service):
    roll = "diceMovement(input: {character: {}}) { dice { seed } }"
    first, second = service.graphql(f"mutation {{ a: {roll} b: {roll} }}")["data"].values()
    assert first["dice"]["seed"] != second["dice"]["seed"]


def test_a_sheet_with_type_names_is_read_over_both_protocols(service):
    made = service.graphql("""mutation { generateCharacter(input: {dice: {seed: "1"}}) {
      character { __typename race traits { __typename id rank choice } } } }""")
    sheet = made["data"]["generateCharacter"]["character"]
    assert sheet["traits"][0]["__typename"] == "TraitEntry"
    status = service.graphql(VALIDATE, c=sheet)["data"]["validateCharacter"]["status"]
    rest = service.client.post("/v1/characters/validate", json={"character": sheet})
    assert rest.json()["status"] == status


@pytest.mark.parametrize("extra", [{"__typename": {"a": 1}}, {"__typeName": "Sheet"}])
def test_nothing_else_passes_for_a_type_name(service, extra):
    expected = ("unknown_field", f"/character/{next(iter(extra))}")
    assert graphql_fault(service.graphql(VALIDATE, c=extra)) == expected
    rest = service.client.post("/v1/characters/validate", json={"character": extra})
    assert fault(rest) == expected
