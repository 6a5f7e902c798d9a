"""Fights that the first release played, and that no correction touches, go the same way."""

import json
from pathlib import Path

import pytest

from tests.encounter.support import story
from tests.support import ask
from tiercel.encounter.start_and_advance import advance_encounter, start_encounter

FIGHTS = Path(__file__).with_name("released_fights.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", FIGHTS, ids=range(len(FIGHTS)))
def test_a_released_fight_replays_event_for_event(line):
    fight = json.loads(line)
    result = ask(start_encounter, **fight["start"])
    assert story(result) == fight["story"]
    for step in fight["steps"]:
        result = ask(
            advance_encounter,
            encounter=result["encounter"],
            action=step["action"],
            dice=step["dice"],
        )
        assert story(result) == step["story"]
