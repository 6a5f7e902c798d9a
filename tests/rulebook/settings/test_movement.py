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


def through_a_door():
    hall = {"width": 2, "height": 1, "doors": [{"key": "d", "x1": 1, "y1": 0, "x2": 1, "y2": 1}]}
    token = {"start": {"x": 0, "y": 0}, "budget": 9, "openDoors": True}
    return "reach", {"system": "dice", "battleMap": hall, **token}


def look(race):
    cave = {"width": 5, "height": 1, "light": "dark"}
    return "sight", {"battleMap": cave, "from": {"x": 0, "y": 0}, "character": sheet(race=race)}


CHANGES = {
    "pace": (3, move("human")),
    "shortPace": (3, move("dwarf")),
    "diagonalExtraCost": (1, paths("..", "..")),
    "cutCorners": (True, paths(".#", "#.")),
    "alternateDiagonals": (True, paths("...", "...", "...")),
    "darkVisionSquares": (2, look("dwarf")),
    "doorCost": (5, through_a_door()),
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
