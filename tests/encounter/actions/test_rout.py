"""What a creature does once its nerve has broken."""

import pytest

from tests.encounter.scenes.support import LOW, Scene, goblin, hall
from tests.encounter.support import entrant, on, under, wall

BROKEN, CORNERED = "Its nerve has broken.", "Its nerve has broken, and it has no way out."


def broken(*fighters, **fields):
    """`b` fails its morale check when `b2` dies."""
    scene = Scene(*fighters, **{"exploring": False, "auto": ["b"], "battleMap": None} | fields)
    return scene.send({"type": "set_state", "fighter": "b2", "state": {"wounds": 20}}, {}, LOW)


def deeds(scene):
    """Those of `b` in its next turn, while the others pass."""
    events = []
    while not any(each.get("reason") for each in events):
        events += scene.act("pass", {}).result["events"]
    return [each for each in events if each.get("reason")]


@pytest.mark.parametrize(
    ("on_map", "load", "gait"), [(True, 0, "fast"), (False, 0, "fast"), (False, 18, "combat")]
)
def test_it_flees_as_fast_as_its_load_allows(on_map, load, gait):
    runner = goblin("b", 20, 20)
    runner["character"]["inventory"] = [{"item": "great-weapon"}] * load
    ground = hall(60, 60) if on_map else None
    move, *rest = deeds(broken(on("a", 23, 20), runner, goblin("b2", 30, 30), battleMap=ground))
    assert (move["type"], move["gait"], move["fleeing"]) == ("move", gait, True)
    assert {each["reason"] for each in (move, *rest)} == {BROKEN}
    assert "pass" in [each["type"] for each in rest]


def test_it_does_not_interrupt():
    scene = broken(entrant("a"), goblin("b", weapon="spear"), goblin("b2")).act(
        "attack", target="b"
    )
    assert [each["reason"] for each in scene.events("decline")][:1] == [BROKEN]
    assert "interrupt" not in scene.happened


def test_without_a_map_it_surrenders_to_two_and_runs_from_one():
    for attackers, deed in ((["a"], ("move", BROKEN)), (["a", "a2"], ("surrender", CORNERED))):
        scene = broken(entrant("a"), entrant("a2"), goblin("b"), goblin("b2"))
        for id_ in attackers:
            scene.until(id_).act("attack", target="b")
        done = [(e["type"], e["reason"]) for e in deeds(scene) if e["type"] != "decline"]
        assert done[0] == deed


def test_one_who_cannot_move_surrenders():
    scene = broken(entrant("a"), goblin("b", **under("entangled", 4)), goblin("b2"))
    assert deeds(scene)[0]["type"] == "surrender"


WALLED = [wall(0, 0, 30, 0), wall(0, 1, 30, 1), wall(0, 0, 0, 1)]


def test_it_flees_through_a_door():
    ground = hall(30, 1, walls=WALLED, doors=[wall(4, 0, 4, 1, key="gate")])
    scene = broken(on("a", 0, 0), goblin("b", 3, 0), goblin("b2", 1, 0), battleMap=ground)
    assert deeds(scene)[0]["type"] == "move"
    assert scene.where("b")[0] > 4


@pytest.mark.parametrize(("exploring", "deed"), [(True, "move"), (False, "surrender")])
def test_with_no_way_off_the_map_it_makes_for_cover_only_in_a_scene(exploring, deed):
    walls = [*WALLED, wall(30, 0, 30, 1), wall(6, 0, 6, 1, blocks="sight")]
    fighters = on("a", 0, 0), goblin("b", 3, 0), goblin("b2", 1, 0)
    scene = broken(*fighters, battleMap=hall(30, 1, walls=walls), exploring=exploring)
    assert deeds(scene)[0]["type"] == deed
    assert scene.where("b") == ((6, 0) if exploring else (3, 0))


def test_it_lets_the_chance_to_intercept_go():
    guard = goblin("b")
    guard["character"]["traits"] = [{"id": "sentinel", "rank": 2}]
    scene = broken(entrant("a"), guard, goblin("b2"))
    scene.act("join", join=goblin("b3")).act("attack", target="b3")
    assert "intercept" not in scene.happened
    assert BROKEN in [each["reason"] for each in scene.events("decline")]
