import json

import pytest

from tests.tools.commands import run


@pytest.mark.parametrize("name", ["openapi.json", "openapi-plain.json"])
def test_the_recommended_rules_miss_only_a_licence(name, service, tmp_path):
    report = run("redocly", "lint", f"{service.url}/{name}", "--format=json", folder=tmp_path)
    assert [each["ruleId"] for each in json.loads(report)["problems"]] == ["info-license"]
