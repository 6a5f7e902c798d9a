import json

import pytest

from tests.cli.support import tiercel, write
from tiercel.api.operations import OPERATIONS
from tiercel.server.contracts.files import contract_files


@pytest.mark.parametrize("name", OPERATIONS)
def test_it_prints_the_bytes_that_the_service_answers(client, name):
    operation = OPERATIONS[name]
    result = tiercel("run", name, stdin=json.dumps(operation.example))
    served = client.post(operation.path, json=operation.example)
    assert (result.exit_code, result.stdout_bytes) == (0, served.content + b"\n")


def test_it_reads_yaml_and_honours_the_rulesets_folder(tmp_path):
    write(tmp_path, "lucky.yaml", "id: lucky\nsettings: {baseFortune: 9}")
    request = write(tmp_path, "request.txt", "ruleset: Lucky\r\n", "utf-16")
    result = tiercel("run", "resolve-ruleset", request, rulesets_dir=tmp_path)
    assert json.loads(result.stdout)["settings"]["baseFortune"] == 9


@pytest.mark.parametrize(
    ("request_", "exit_code", "code", "message"),
    [
        ('{"ruleset": "basik"}', 1, "unknown_id", "Did you mean basic?"),
        ("{", 2, "unreadable", "Not valid JSON"),
        ("a: 1\na: 2", 2, "duplicate_key", "Line 2"),
        (" " * 5_000_000, 2, "too_large", "4,194,304 bytes"),
    ],
    ids=range(4),
)
def test_a_refusal_is_a_problem_and_a_sentence(request_, exit_code, code, message):
    result = tiercel("run", "resolveRuleset", stdin=request_)
    assert (result.exit_code, json.loads(result.stdout)["code"]) == (exit_code, code)
    assert message in result.stderr


def test_a_misspelt_operation_gets_a_suggestion():
    result = tiercel("run", "resolveRulset")
    assert result.exit_code == 2
    assert "Did you mean resolveRuleset" in result.stderr


def test_export_writes_the_contracts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert tiercel("export").exit_code == 0
    written = {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.glob("*/*")}
    assert written == contract_files()
