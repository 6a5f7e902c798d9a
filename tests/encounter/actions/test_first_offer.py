"""The first offer is a sensible default."""

import pytest

from tests.encounter.rules.rough import WINS
from tests.encounter.scenes.support import Scene, hall
from tests.encounter.support import MISS, Huddle, Table, at, entrant, on, under, wall


def default(table):
    assert table.offers[0]["fighter"] == table.asks[0]
    return table.offers[0]["label"]


def test_a_blow_or_else_the_move_toward_one_or_else_nothing():
    assert default(Table(entrant("a"), entrant("b"))) == "Attack b"
    table = Table(on("a", 0, 0), on("b", 19, 0), battleMap=hall(20, 1))
    assert default(table) == "Run toward (18, 0)"
    assert default(table.act("move", to=at(1, 0))) == "Pass"
    assert default(Scene(on("a", 0, 0, items=["caltrops"]))) == "a: Pass"


def test_one_who_is_under_water_swims_before_all_else():
    table = Table(on("a", 0, 0), on("b", 2, 0), battleMap=hall(3, 1, rows=[".w."]))
    assert default(table.act("move", MISS | {"check": [2], "move": [6]}, to=at(1, 0))) == "Attack b"
    assert (default(table.act("pass")), table.offers[0]["gait"]) == ("Move", "combat")


def test_one_who_is_held_and_has_a_poor_shot_tries_to_escape():
    archer = entrant("a", weapon="bow", **under("blind"))
    table = Huddle(entrant("b"), archer, ruleset="starter")
    table.act("maneuver", WINS, maneuver="grapple", target="a").until("a")
    assert default(table) == "Escape from b"


@pytest.mark.parametrize(("blocks", "expected"), [(None, "Move"), ("movement", "Attack b")])
def test_a_long_throw_is_the_default_only_with_no_way_to_come_closer(blocks, expected):
    ground = hall(13, 1, walls=[wall(1, 0, 1, 1, blocks=blocks)] if blocks else [])
    table = Table(on("a", 0, 0, weapon="axe"), on("b", 12, 0), battleMap=ground)
    assert default(table).startswith(("Move", "Run") if expected == "Move" else expected)
    assert default(table.act("move", to=at(0, 0))) == "Pass"


def test_a_locked_door_in_the_way_is_forced():
    ground = hall(9, 1, doors=[wall(1, 0, 1, 1, key="gate", locked=True)])
    table = Table(on("a", 0, 0), on("b", 8, 0), battleMap=ground).act("door", door="gate")
    assert default(table) == "Force the door gate"
