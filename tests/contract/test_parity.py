"""The same generated inputs get the same answers, and the same refusals, from REST and GraphQL."""

import os
from random import Random
from urllib.parse import quote

import pytest
from graphql import build_schema

from tests.contract.document import body_of, resolve
from tests.contract.mistakes import spoil
from tests.contract.plausible import Plausible
from tiercel.api.lookups import LOOKUPS
from tiercel.api.operations import OPERATIONS
from tiercel.server.contracts.files import contract_files

CASES = int(os.environ.get("PARITY_CASES", "20"))
ROOT_FIELDS = build_schema(contract_files()["schema/schema.graphql"].decode()).query_type.fields


def cases(name):
    """Balancing plays hundreds of fights for each answer."""
    return CASES // 4 if name == "balanceEncounter" else CASES


@pytest.fixture(scope="module")
def plausible(client):
    bundle = client.get("/v1/rulesets/starter/bundle").json()
    return Plausible(client.get("/openapi.json").json(), bundle)


def selection(document, schema):
    """Every field that REST documents, as a GraphQL selection."""
    schema = resolve(document, schema)
    if "items" in schema:
        return selection(document, schema["items"])
    fields = [
        name + selection(document, each) for name, each in schema.get("properties", {}).items()
    ]
    return f" {{ {' '.join(fields)} }}" if fields else ""


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(each) for key, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value


class Both:
    """Asks one operation both ways. Each gives a status, and a result or a list of faults."""

    def __init__(self, service, plausible, name):
        self._service, self._plausible, self._name = service, plausible, name
        self._route = plausible.routes[name]
        result = self._route["responses"]["200"]["content"]["application/json"]["schema"]
        arguments = ROOT_FIELDS[name].args
        declared = ", ".join(f"${key}: {each.type}" for key, each in arguments.items())
        passed = ", ".join(f"{key}: ${key}" for key in arguments)
        fields = selection(plausible.document, result)
        self._query = f"query({declared}) {{ {name}({passed}){fields} }}"

    def request(self, random):
        request = self._plausible.request(self._name, random)
        if self._name in OPERATIONS and "dice" in OPERATIONS[self._name].input.model_fields:
            # Without a seed, each answer would get a fresh one.
            request["dice"] = (request.get("dice") or {}) | {"seed": str(random.random())}
        return request

    def rest(self, request):
        path = self._route["path"]
        if body_of(self._route):
            response = self._service.client.post(path, json=request)
        else:
            query = without_nulls(request)
            path = path.replace("{id}", quote(query.pop("id", ""), safe=""))
            response = self._service.client.get(path, params=query)
        body = response.json()
        return response.status_code, body if response.is_success else body["errors"]

    def graphql(self, request):
        variables = {"input": request} if body_of(self._route) else request
        body = self._service.graphql(self._query, **variables)
        if "errors" not in body:
            return 200, without_nulls(body["data"][self._name])
        extensions = body["errors"][0]["extensions"]
        first = extensions["errors"][0]
        assert (extensions["code"], extensions["pointer"]) == (first["code"], first["pointer"])
        return extensions["status"], extensions["errors"]


def test_every_graphql_field_is_compared():
    assert ROOT_FIELDS.keys() == OPERATIONS.keys() | LOOKUPS.keys()


@pytest.mark.parametrize("name", ROOT_FIELDS)
def test_valid_input_gets_the_same_answer(service, plausible, name):
    both, random = Both(service, plausible, name), Random(name)
    statuses = []
    for _ in range(cases(name)):
        request = both.request(random)
        status, answer = both.rest(request)
        assert status in (200, 404, 409, 422), request
        assert both.graphql(request) == (status, answer), request
        statuses.append(status)
    assert statuses.count(200) >= cases(name) / 10


def gist(status, answer):
    """GraphQL words its own type errors, so only the codes and pointers must agree."""
    return status, answer if status == 200 else [(f["code"], f["pointer"]) for f in answer]


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_mistake_gets_the_same_refusal(service, plausible, name):
    both, random = Both(service, plausible, name), Random(name)
    refusals = 0
    for _ in range(cases(name)):
        request = spoil(OPERATIONS[name].example or {"ruleset": "basic"}, random)
        if name == "importMap" and "file" not in request:
            # Over REST, such a body is the file itself.
            continue
        status, answer = gist(*both.rest(request))
        other_status, other = gist(*both.graphql(request))
        assert status == other_status < 500, request
        if status != 200:
            assert answer == other, request
            refusals += 1
    assert refusals >= cases(name) / 4


@pytest.mark.parametrize("name", LOOKUPS)
def test_a_bad_lookup_gets_the_same_refusal(service, plausible, name):
    both = Both(service, plausible, name)
    mistakes = {"id": "swrod", "ruleset": "basci", "limit": -1, "offset": 10**6, "q": "x" * 201}
    for key in ROOT_FIELDS[name].args.keys() & mistakes.keys():
        request = both.request(Random(name)) | {key: mistakes[key]}
        status, faults = both.rest(request)
        assert status in (404, 422), request
        assert both.graphql(request) == (status, faults), request


def test_an_enum_written_in_a_query_reaches_a_slow_calculation(service):
    income = '{source: "trade", amount: {gold: 1}, per: month}'
    query = f"{{ ledger(input: {{years: 100, income: [{income}]}}) {{ closing {{ gold }} }} }}"
    assert service.graphql(query) == {"data": {"ledger": {"closing": {"gold": 1200}}}}
