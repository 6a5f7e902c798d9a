"""Schemathesis outside a checkout, with only the settings that the service serves."""

import json
import re
import tomllib

import pytest

from tests.tools.commands import attempt


@pytest.fixture
def schemathesis(service, tmp_path):
    settings = service.client.get("/schemathesis.toml").text
    assert "hooks" not in tomllib.loads(settings)
    (tmp_path / "schemathesis.toml").write_text(settings)
    return lambda *options: attempt("schemathesis", "run", *options, "--seed", "7", folder=tmp_path)


@pytest.mark.parametrize(
    "arguments",
    [
        "/openapi.json --phases fuzzing --max-examples 4",
        "/openapi.json --phases examples,coverage --include-tag tables",
        "/graphql --max-examples 4",
    ],
)
def test_it_finds_no_failure(schemathesis, service, arguments):
    done = schemathesis(*(service.url + arguments).split())
    assert done.returncode == 0, done.stdout + done.stderr
    selected, tested = re.search(r"Selected: (\d+)/\d+\s+Tested: (\d+)", done.stdout).groups()
    assert int(tested) == int(selected) > 30


def test_a_service_that_departs_from_the_document_fails(schemathesis, service, tmp_path):
    document = service.client.get("/openapi.json").json()
    document["components"]["schemas"]["Race"]["properties"]["name"]["type"] = "integer"
    for each in document["paths"]["/v1/races"]["get"]["parameters"]:
        each["schema"] |= {"maximum": 5} if each["name"] == "limit" else {}
    (tmp_path / "openapi.json").write_text(json.dumps(document))
    options = ("--include-operation-id", "races", "--phases", "coverage", "--continue-on-failure")
    done = schemathesis("openapi.json", "--url", service.url, *options)
    assert done.returncode == 1
    assert "Schema-violating request accepted" in done.stdout
    assert "Response violates schema" in done.stdout
