"""What schemathesis.toml loads. It needs only Schemathesis, and asks the service for the rest."""

import atexit
import json
import os
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import graphql
import requests
import schemathesis
from hypothesis import strategies as st
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.graphql.checks import GraphQLClientError, GraphQLServerError

from tests.contract.allowances import are_refusals, fits_leniently
from tests.contract.document import body_of, resolve, routes
from tests.contract.plausible import Plausible

_tally = defaultdict(Counter)

schemathesis.graphql.scalar(
    "Copper", st.integers(-(2**53) + 1, 2**53 - 1).map(schemathesis.graphql.nodes.Int)
)


def _is_graphql(operation):
    return operation.label.startswith(("Query.", "Mutation."))


def _name(operation):
    if _is_graphql(operation):
        return operation.label.partition(".")[2]
    return operation.definition.raw["operationId"]


@cache
def _plausible_at(url, headers):
    def get(path):
        response = requests.get(url + path, headers=dict(headers), timeout=60)
        response.raise_for_status()
        return response.json()

    return Plausible(get("/openapi.json"), get("/v1/rulesets/starter/bundle"))


def _plausible(operation):
    url = operation.schema.get_base_url().rstrip("/").removesuffix("/graphql")
    headers = operation.schema.config.headers_for(operation=operation)
    return _plausible_at(url, tuple(headers.items()))


@schemathesis.hook
def before_load_schema(context, document):
    for name, route in routes(document).items() if "paths" in document else ():
        body = body_of(route)
        fields = resolve(document, body["schema"])["properties"] if body else {}
        if "expectDigest" in fields:
            # Or the coverage phase would put a made-up digest in every request.
            fields["expectDigest"]["examples"] = [None]
        if "houseRules" in fields and name != "resolveRuleset":
            # This is most of each request's schema, and walking it once is enough.
            fields["houseRules"] = {"type": ["object", "null"]}


@schemathesis.hook
def flatmap_case(context, case):
    """Give most valid cases a plausible input, and leave the rest as they were made."""
    if case.meta.phase.name != "fuzzing" or case.meta.generation.mode.is_negative:
        return st.just(case)
    return st.randoms(use_true_random=True).map(lambda random: _made_plausible(case, random))


def _made_plausible(case, random):
    if random.random() < 0.2:
        return case
    plausible, name = _plausible(case.operation), _name(case.operation)
    request = plausible.request(name, random)
    has_body = body_of(plausible.routes[name])
    if _is_graphql(case.operation):
        case.body = _with_arguments(case, {"input": request} if has_body else request)
    elif has_body:
        case.body, case.media_type, case.query = request, "application/json", {}
    else:
        case.path_parameters = {"id": request.pop("id")} if "id" in request else {}
        case.query = {name: value for name, value in request.items() if value is not None}
    return case


def _with_arguments(case, arguments):
    """The case's query, with its own selection and other arguments."""
    name = _name(case.operation)
    declared = case.operation.schema.client_schema.query_type.fields[name].args
    literals = [
        f"{key}: {graphql.print_ast(graphql.ast_from_value(value, declared[key].type))}"
        for key, value in arguments.items()
    ]
    [operation] = graphql.parse(case.body).definitions
    [field] = operation.selection_set.selections
    listed = f"({', '.join(literals)})" if literals else ""
    selection = graphql.print_ast(field.selection_set)
    return f"{operation.operation.value} {{ {name}{listed} {selection} }}"


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if isinstance(failure, GraphQLClientError | GraphQLServerError):
        return not are_refusals(failure.errors)
    if isinstance(failure, AcceptedNegativeData) and not _is_graphql(case.operation):
        plausible = _plausible(case.operation)
        route = plausible.routes[_name(case.operation)]
        return not fits_leniently(plausible.document, route, case.body, case.query)
    return True


@schemathesis.hook
def after_call(context, case, response):
    counts = _tally[_name(case.operation)]
    counts["sent"] += 1
    # An example that works says nothing about how far generated requests get.
    if response.status_code == 200 and case.meta and case.meta.phase.name != "examples":
        counts["answered"] += not (_is_graphql(case.operation) and "errors" in response.json())


@atexit.register
def _write_tally():
    if _tally and (path := os.environ.get("CONTRACT_TALLY")):
        Path(path).write_text(json.dumps(_tally, indent=2))
