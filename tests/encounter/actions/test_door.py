"""`door`: when it is offered, and what the GM does with one."""

import pytest

from tests.encounter.actions.support import labels, told
from tests.encounter.scenes.support import PASSES, Scene, hall
from tests.encounter.support import Table, at, on, wall


def gated(kind=Table, **door):
    ground = hall(9, 1, doors=[wall(1, 0, 1, 1, key="gate", **door)])
    return kind(on("a", 0, 0), on("b", 8, 0), battleMap=ground)


@pytest.mark.parametrize(
    ("door", "offered"),
    [
        ({}, ["Open the door gate"]),
        ({"open": True}, ["Shut the door gate"]),
        ({"locked": True}, ["Open the door gate"]),
        ({"secret": True}, []),
    ],
)
def test_a_door_is_offered_as_the_side_knows_it_and_once_before_the_move(door, offered):
    table = gated(**door)
    assert labels(table, "door") == offered
    assert not offered or labels(table.act("door", door="gate"), "door") == []


def test_a_door_that_is_known_to_be_locked_is_offered_only_to_be_forced():
    table = gated(locked=True).act("door", door="gate").act("pass")
    assert (labels(table, "door"), labels(table, "check")) == ([], ["Force the door gate"])


def test_the_last_two_squares_of_a_move_pay_for_a_door():
    table = gated().act("move", {"move": [2]}, to=at(0, 0)).act("door", door="gate")
    assert told(table.act("door", door="gate")) == ["a shuts the door gate."]


@pytest.mark.parametrize(("locked", "detail"), [(True, "locked"), (False, "unlocked")])
def test_the_gm_locks_and_unlocks(locked, detail):
    table = gated(locked=not locked).act("door", door="gate", free=True, locked=locked)
    assert [each["detail"] for each in table.events("door")] == [detail]


@pytest.mark.parametrize(("skill", "is_open"), [("pick-lock", False), ("strength", True)])
def test_a_picked_door_stays_shut_and_a_forced_one_is_open(skill, is_open):
    ground = hall(9, 1, doors=[wall(1, 0, 1, 1, key="gate", locked=True)])
    scene = Scene(on("a", 0, 0, items=["thieves-tools"]), battleMap=ground)
    (door,) = scene.act("check", PASSES, door="gate", skill=skill).result["view"]["doors"]
    assert (door["open"], bool(door.get("locked"))) == (is_open, False)
    assert {each["fighter"] for each in scene.events("door")} == {"a"}
    assert "locks" in scene.result["rulings"]
