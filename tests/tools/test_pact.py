"""The manual's Pact recipe."""

import json

from tests.tools.commands import attempt, from_manual, run


def test_the_recipe_holds_and_a_wrong_expectation_fails(service, tmp_path):
    for name in ("consumer.py", "provider.py"):
        (tmp_path / name).write_text(from_manual("contract-testing.md", name, service.url))
    run("python", "consumer.py", folder=tmp_path)
    run("python", "provider.py", folder=tmp_path)

    [file] = tmp_path.glob("pacts/*.json")
    pact = json.loads(file.read_text())
    pact["interactions"][0]["response"]["body"]["content"]["damage"] = 41
    file.write_text(json.dumps(pact))
    failed = attempt("python", "provider.py", folder=tmp_path)
    assert failed.returncode == 1
    assert "$.damage" in failed.stdout + failed.stderr
