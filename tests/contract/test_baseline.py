"""Today's API breaks no client of the first release, or of the newest."""

import json
from pathlib import Path

import pytest

from tests.contract.breaking import graphql_breaks, openapi_breaks
from tiercel.server.contracts.files import contract_files

BASELINES = Path(__file__).with_name("baselines")
TODAY = contract_files()


def stored(pattern):
    files = sorted(BASELINES.glob(f"*/{pattern}"))
    assert {file.parent.name for file in files} >= {"first", "newest"}
    return [pytest.param(file, id=f"{file.parent.name}/{file.name}") for file in files]


@pytest.mark.parametrize("released", stored("openapi*.json"))
def test_an_openapi_document_breaks_nothing(released):
    today = json.loads(TODAY[f"openapi/{released.name}"])
    assert openapi_breaks(json.loads(released.read_bytes()), today) == []


@pytest.mark.parametrize("released", stored("schema.graphql"))
def test_the_graphql_schema_breaks_nothing(released):
    today = TODAY["schema/schema.graphql"].decode()
    assert graphql_breaks(released.read_text(encoding="utf-8"), today) == []
