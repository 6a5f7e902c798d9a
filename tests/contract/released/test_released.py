"""What release 1.0.0 answered is still the answer, and its client still works."""

import json
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.clients.adventure import assert_adventure
from tests.contract.released.recording import differences, send
from tests.support import RULES

HERE = Path(__file__).parent
LINES = (HERE / "sample.jsonl").read_text().splitlines()
EXCHANGES = {exchange["name"]: exchange for exchange in map(json.loads, LINES)}
CORRECTIONS = yaml.safe_load((HERE / "corrections.yaml").read_text())
# What docs/compatibility.md lets a release change.
WORDING = ("summary", "detail", "label", "description", "message", "suggestions")
GROWING = ("rulings", "actions")


@pytest.mark.parametrize("name", EXCHANGES)
def test_the_answer_is_the_released_one(service, name):
    exchange = EXCHANGES[name]
    found = differences(exchange["answer"], send(service.url, exchange), WORDING, GROWING)
    corrections = [each for each in CORRECTIONS if name in each["answers"]]
    excused = tuple(place + end for each in corrections for place in each["at"] for end in "/ ")
    assert [each for each in found if not each.startswith(excused)] == []
    assert found or not corrections, "It is listed as corrected, but has not changed."


def test_a_correction_names_a_ruling_and_recorded_answers():
    for correction in CORRECTIONS:
        answers = [json.dumps(EXCHANGES[name]["answer"]) for name in correction["answers"]]
        if "now_accepted" in correction:
            assert all('"errors"' in each for each in answers)
        elif "because" not in correction:
            assert RULES.tables["rulings"].get(correction["ruling"])


@pytest.mark.parametrize(
    ("now", "is_same"),
    [
        ({"a": [1, True], "digest": "y", "added": 1}, True),
        ({"a": [2, True], "digest": "x"}, False),
        ({"a": [1, 1], "digest": "x"}, False),
        ({"a": [1, True, 3], "digest": "x"}, False),
        ({"a": [1, True]}, False),
    ],
)
def test_only_added_fields_and_a_new_digest_pass(now, is_same):
    assert (differences({"a": [1, True], "digest": "x"}, now) == []) == is_same


def test_the_released_client_runs_its_example(service):
    command = ["node", "examples/node.js", service.url]
    assert_adventure(subprocess.check_output(command, cwd=HERE / "client", text=True).splitlines())
