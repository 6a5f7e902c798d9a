"""Changing any of these settings changes some answer."""

import pytest

from tests.rulebook.settings.support import assert_changes_answer, names_in
from tests.support import sheet
from tiercel.rulebook.settings.movement import MovementSettings


def move(race):
    return "diceMovement", {"character": sheet(race=race), "dice": {"seed": "s"}}


def plan(*types, faces=(1,), difficulty=None, **fields):
    actions = [{"type": type_, "difficulty": difficulty} for type_ in types]
    return "slotMovement", {
        "actions": actions,
        "dice": {"seed": "s", "rolls": {"stress": list(faces)}},
        **fields,
    }


def paths(*rows):
    return "reach", {"system": "dice", "map": list(rows), "start": {"x": 0, "y": 0}, "budget": 5}


CHANGES = {
    "pace": (3, move("human")),
    "shortPace": (3, move("dwarf")),
    "diagonalExtraCost": (1, paths("..", "..")),
    "cutCorners": (True, paths(".#", "#.")),
    "baseSlots": (1, plan("jump")),
    "leastSlots": (2, plan("jump", agility=-9)),
    "actionsKeepMomentum": (True, plan("dash", "jump")),
    "stressFaces": (2, plan("climb", faces=[2])),
    "stressPerFailure": (2, plan("climb")),
    "extremeStressDie": (4, plan("climb", difficulty="extreme")),
    "burnoutStress": (1, plan("climb")),
    "fallRoundsUp": (True, ("fall", {"tiles": 4, "agility": 3})),
}


@pytest.mark.parametrize("setting", names_in(MovementSettings))
def test_a_setting_changes_an_answer(setting):
    assert_changes_answer(setting, *CHANGES[setting])
