"""Today's API breaks no client of the last release. `scripts/refresh-baseline` stores a release."""

import json
from pathlib import Path

from tests.contract.breaking import graphql_breaks, openapi_breaks
from tiercel.server.contracts.files import contract_files

BASELINE = Path(__file__).with_name("baseline")
TODAY = contract_files()


def test_the_openapi_document_breaks_nothing():
    released = json.loads((BASELINE / "openapi.json").read_bytes())
    assert openapi_breaks(released, json.loads(TODAY["openapi/openapi.json"])) == []


def test_the_graphql_schema_breaks_nothing():
    released = (BASELINE / "schema.graphql").read_text(encoding="utf-8")
    assert graphql_breaks(released, TODAY["schema/schema.graphql"].decode()) == []
