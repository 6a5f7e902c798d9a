import pytest

from tests.support import ask, refusal
from tiercel.movement.slots import slot_movement


def plan(*actions, stress_dice=(), **fields):
    actions = [{"type": action} if isinstance(action, str) else action for action in actions]
    dice = {"rolls": {"stress": [*stress_dice, *[2] * 20]}}
    return ask(slot_movement, actions=actions, dice=dice, **fields)


def other(**fields):
    return {"type": "other", **fields}


@pytest.mark.parametrize(
    ("actions", "tiles", "slots", "momentum"),
    [
        ([other(slots=5, tiles=5)], 5, 5, False),
        ([other(slots=5)], 0, 5, False),
        ([other(slots=1, mustMove=4)], 4, 1, False),
        ([other(slots=1, mayMove=4, tiles=3)], 3, 1, False),
        ([other(slots=3, mayMove=0)], 0, 3, False),
        (["dash"], 2, 1, True),
        (["dash", "rush", "rush"], 8, 3, True),
        (["dash", {"type": "rush", "tiles": 2}], 4, 2, False),
        (["dash", "jump"], 4, 3, False),
        (["climb", "swim", {"type": "hazard", "tiles": 3}], 5, 10, False),
    ],
)
def test_legal_plans(actions, tiles, slots, momentum):
    result = plan(*actions)
    assert (result["legal"], result["findings"]) == (True, [])
    assert (result["tiles"], result["slots"], result["momentum"]) == (tiles, slots, momentum)


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        (["rush"], "no_momentum"),
        (["dash", {"type": "rush", "tiles": 2}, "rush"], "no_momentum"),
        (["dash", other(), "rush"], "no_momentum"),
        ([other(slots=2, tiles=3)], "too_far"),
        ([other(slots=3, mayMove=0, tiles=1)], "too_far"),
        ([other(slots=3, mustMove=2, tiles=1)], "wrong_distance"),
        ([{"type": "dash", "tiles": 3}], "too_far"),
        (["dash", {"type": "rush", "tiles": 4}], "too_far"),
        ([{"type": "jump", "tiles": 1}], "wrong_distance"),
        # There is no free movement while climbing.
        ([{"type": "climb", "tiles": 2, "slots": 2}], "wrong_slots"),
        ([other(slots=5, tiles=5, distance=7, range=1)], "out_of_range"),
    ],
)
def test_the_last_action_is_illegal(actions, code):
    result = plan(*actions)
    (finding,) = result["findings"]
    assert (result["legal"], result["steps"][-1]["taken"]) == (False, False)
    assert (finding["code"], finding["pointer"]) == (code, f"/actions/{len(actions) - 1}")


def test_momentum_carries_over_between_rounds():
    result = plan("rush", "rush", "rush", momentum=True, agility=-3)
    assert [step["round"] for step in result["steps"]] == [1, 1, 2]
    assert (result["legal"], result["slotsPerRound"], result["rounds"]) == (True, 2, 2)
    assert plan("dash", agility=-9)["slotsPerRound"] == 1


def test_one_slot_within_range_is_enough():
    closing = plan("dash", other(slots=5, tiles=5, range=1), distance=8)["steps"][1]
    assert (closing["inRange"], closing["inRangeAtSlot"], closing["distance"]) == (True, 5, 1)
    leaving = plan(other(slots=5, tiles=5, range=1, distance=1, away=True))["steps"][0]
    assert (leaving["inRange"], leaving["inRangeAtSlot"], leaving["distance"]) == (True, 1, 6)


@pytest.mark.parametrize(
    ("fields", "difficulty", "sides"),
    [
        ({}, None, [20]),
        ({"pack": True}, None, [10]),
        ({"armor": True}, None, [10]),
        ({"pack": True, "armor": True}, None, [6]),
        ({"pack": True}, "easy", [20]),
        ({}, "extreme", [10, 10]),
    ],
)
def test_stress_dice(fields, difficulty, sides):
    rolls = plan({"type": "swim", "difficulty": difficulty}, **fields)["dice"]["rolls"]
    assert [roll["sides"] for roll in rolls] == sides


def test_a_one_adds_stress_and_an_extreme_tile_a_d10_more():
    assert plan({"type": "climb", "tiles": 3}, stress_dice=[1, 2, 1], stress=4)["stress"] == 6
    assert plan({"type": "climb", "difficulty": "extreme"}, stress_dice=[1, 7])["stress"] == 8


def test_a_jump_does_not_step_on_the_hazard_and_so_rolls_nothing():
    result = ask(slot_movement, actions=[{"type": "jump"}], pack=True)
    assert result["dice"] == {"rolls": []}


def test_burnout_stops_the_plan_on_the_tile_that_brings_it():
    result = plan({"type": "climb", "tiles": 5}, "dash", "rush", stress_dice=[2, 1], stress=9)
    assert (result["burnout"], result["legal"], result["tiles"], result["slots"]) == (
        True,
        True,
        2,
        4,
    )
    assert [finding["code"] for finding in result["findings"]] == ["burnout"]


def test_fields_that_do_not_fit_are_refused():
    assert refusal(slot_movement, actions=[other(range=1)]).pointer == "/actions/0/distance"
    hard_dash = [{"type": "dash", "difficulty": "hard"}]
    assert refusal(slot_movement, actions=hard_dash).pointer == "/actions/0/difficulty"
