"""The generated documents: current, complete, and true of the running service."""

from pathlib import Path

import pytest
from graphql import build_schema
from jsonschema import Draft202012Validator

from tests.support import BOOK_DWARF
from tiercel.api.operations import OPERATIONS
from tiercel.core.documents import parse_json
from tiercel.rulebook.tables import TABLES
from tiercel.server.contracts.files import contract_files

ROOT = Path(__file__).parents[3]
FILES = contract_files()
OPENAPI = parse_json(FILES["openapi/openapi.json"])
SCHEMAS = OPENAPI["components"]["schemas"]
GRAPHQL = build_schema(FILES["schema/schema.graphql"].decode())
ROUTES = {
    route["operationId"]: (method, path, route)
    for path, methods in OPENAPI["paths"].items()
    for method, route in methods.items()
}


def check(value, schema):
    Draft202012Validator(schema | {"components": OPENAPI["components"]}).validate(value)


@pytest.mark.parametrize("name", FILES)
def test_the_generated_files_are_current(name):
    is_current = (ROOT / name).read_bytes() == FILES[name]
    assert is_current, f"{name} is stale. Run `make export`."


def test_the_service_serves_the_same_document(client):
    assert client.get("/openapi.json").json() == OPENAPI
    assert client.get("/openapi-plain.json").content == FILES["openapi/openapi-plain.json"]


def test_everything_has_a_description():
    described = {name: route for name, (_, _, route) in ROUTES.items()} | SCHEMAS
    for name, owner in list(described.items()):
        described |= {f"{name}.{k}": each for k, each in owner.get("properties", {}).items()}
        described |= {f"{name}.{each['name']}": each for each in owner.get("parameters", [])}
    for name, kind in GRAPHQL.type_map.items():
        if not name.startswith("__"):
            fields = getattr(kind, "fields", {})
            described |= {f"{name}:{k}": vars(v) for k, v in [("", kind), *fields.items()]}
    assert [name for name, each in described.items() if not each.get("description")] == []


def test_every_input_has_a_maximum():
    keywords = {
        "array": "maxItems",
        "string": "maxLength",
        "integer": "maximum",
        "number": "maximum",
    }

    def is_bounded(schema):
        kinds = schema.get("type", [])
        inner = [*schema.get("anyOf", []), *([schema["items"]] if "items" in schema else [])]
        needed = [keyword for kind, keyword in keywords.items() if kind in kinds]
        has_limit = "enum" in schema or "exclusiveMaximum" in schema or set(needed) <= set(schema)
        return has_limit and all(map(is_bounded, inner))

    assert [
        f"{name}.{field}"
        for name, schema in SCHEMAS.items()
        for field, each in schema["properties"].items()
        if name.endswith("Input") and not is_bounded(each)
    ] == []


@pytest.mark.parametrize("name", sorted(ROUTES.keys() - {"metrics"}))
def test_every_example_is_what_the_service_answers_and_fits_its_schemas(client, name):
    method, path, route = ROUTES[name]
    given = {
        each["name"]: each["example"] for each in route.get("parameters", []) if "example" in each
    }
    body = None
    if method == "post":
        content = route["requestBody"]["content"]["application/json"]
        check(body := content["example"], content["schema"])
    path = path.replace("{id}", given.pop("id", ""))
    response = client.request(method, path, params=given, json=body)
    assert response.status_code == 200, response.text
    answer, success = response.json(), route["responses"]["200"]["content"]["application/json"]
    check(answer, success["schema"])
    if name in ("bundle", "resolveRuleset"):
        answer |= {table: answer[table][:3] for table in TABLES}
    assert success.get("example") == answer, "Run `make export`."


@pytest.mark.parametrize("name", OPERATIONS)
def test_every_calculation_documents_its_errors(client, name):
    _, path, route = ROUTES[name]
    for body in (b"{", b"7", b" " * 2_000_000):
        response = client.post(path, content=body)
        reference = route["responses"][str(response.status_code)]["$ref"].rpartition("/")[2]
        content = OPENAPI["components"]["responses"][reference]["content"]
        check(response.json(), content[response.headers["content-type"]]["schema"])


def test_both_schemas_say_that_null_means_absent():
    check({"ruleset": None, "houseRules": None}, SCHEMAS["RequestInput"])
    check({"id": "torch", "kind": None, "unset": None}, SCHEMAS["ItemPatchInput"])
    fields = GRAPHQL.type_map["ItemPatchInput"].fields
    assert [str(fields[name].type) for name in ("id", "unset")] == ["String!", "[String!]"]


def test_only_a_closed_vocabulary_is_an_enum_in_outputs():
    kind = SCHEMAS["Item"]["properties"]["kind"]
    assert "enum" not in kind
    assert "`weapon`" in kind["description"]
    assert "killing" in SCHEMAS["DamageRow"]["properties"]["injury"]["enum"]
    assert str(GRAPHQL.type_map["Item"].fields["kind"].type) == "String!"
    assert str(GRAPHQL.type_map["DamageRow"].fields["injury"].type) == "Injury!"


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("sheet", BOOK_DWARF, BOOK_DWARF | {"xp": -1}),
        ("ruleset", {"id": "a", "settings": {"baseFortune": 2}}, {"id": "a", "setings": {}}),
    ],
)
def test_a_file_schema_stands_alone(name, good, bad):
    schema = parse_json(FILES[f"schema/{name}.schema.json"])
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    assert (validator.is_valid(good), validator.is_valid(bad)) == (True, False)
