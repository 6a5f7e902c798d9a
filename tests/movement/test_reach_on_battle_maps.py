import random

import pytest

from tests.board.oracle import STEPS, Oracle, random_map, wall
from tests.declared_types import misfits
from tests.support import ask, refusal
from tiercel.board.battle_map import Point
from tiercel.core.output import to_data
from tiercel.movement.reach import ReachedCell, reach

ALTERNATE = {"settings": {"alternateDiagonals": True}}


def points(*cells):
    return [{"x": x, "y": y} for x, y in cells]


def request(width, height, start=(0, 0), budget=20, system="dice", **fields):
    parts = {name: fields.pop(name) for name in ("rows", "walls", "doors") if name in fields}
    token = {"system": system, "start": points(start)[0], "budget": budget}
    return {"battleMap": {"width": width, "height": height, **parts}, **token, **fields}


def costs(*sides, **fields):
    cells = ask(reach, **request(*sides, **fields))["cells"]
    return {(cell["x"], cell["y"]): cell["cost"] for cell in cells}


def test_a_thin_wall_takes_no_floor_and_its_end_is_not_cut():
    assert costs(2, 2, walls=[wall(1, 0, 1, 1)]) == {(0, 0): 0, (0, 1): 1, (1, 1): 2, (1, 0): 3}


def test_every_second_diagonal_costs_one_more():
    found = costs(5, 5, houseRules=ALTERNATE)
    assert [found[n, n] for n in range(5)] == [0, 1, 3, 4, 6]


def test_a_foe_blocks_a_corridor_and_an_ally_is_passed():
    assert costs(4, 1, occupied=points((2, 0))) == {(0, 0): 0, (1, 0): 1}
    cells = ask(reach, **request(4, 1, allies=points((2, 0))))["cells"]
    assert [cell.get("passingOnly") for cell in cells] == [None, None, True, None]


def test_the_tokens_own_cell_among_the_occupied_is_a_warning():
    result = ask(reach, **request(3, 2, size=2, occupied=points((1, 1), (1, 0))))
    assert len(result["cells"]) == 2
    assert [(w["code"], w["pointer"]) for w in result["warnings"]] == [("own_cell", "/occupied/0")]


def test_a_large_body_needs_a_wide_doorway_and_pays_for_its_worst_ground():
    assert (3, 0) not in costs(5, 2, size=2, walls=[wall(3, 1, 3, 2)])
    assert costs(4, 2, size=2, rows=["....", "..~."]) == {(0, 0): 0, (1, 0): 2, (2, 0): 4}


def test_a_large_body_does_not_slide_along_a_wall_that_would_split_it():
    assert costs(5, 2, size=2, walls=[wall(3, 1, 5, 1)]) == {(0, 0): 0, (1, 0): 1}


def test_doors_are_walls_unless_they_are_open_or_paid_for():
    doors = [wall(1, 0, 1, 1, key="a", open=True), wall(2, 0, 2, 1, key="b")]
    assert list(costs(4, 1, doors=doors).values()) == [0, 1]
    assert list(costs(4, 1, doors=doors, openDoors=True).values()) == [0, 1, 4, 5]


def test_a_jump_clears_a_gap_but_no_wall_or_token():
    gap = {"system": "slots", "rows": ["._."]}
    assert costs(3, 1, **gap) == {(0, 0): 0, (2, 0): 2}
    assert costs(3, 1, **gap, walls=[wall(2, 0, 2, 1)]) == {(0, 0): 0}
    assert costs(3, 1, system="slots", rows=[".~."], occupied=points((1, 0))) == {(0, 0): 0}


def slots(tiles):
    """A Dash of 2, and then Rushes of 3."""
    return tiles and 1 + tiles // 3


def steps(oracle, at, odd, alternate):
    for dx, dy in STEPS:
        to, diagonal = (at[0] + dx, at[1] + dy), bool(dx and dy) and alternate
        if cost := oracle.step_cost(at, to):
            yield to, odd ^ diagonal, 1 + (odd and diagonal), cost == 2


def jumps(oracle, at, alternate):
    for dx, dy in STEPS:
        to = (at[0] + 2 * dx, at[1] + 2 * dy)
        lands = oracle.ground.get(to) == "." and not (alternate and dx and dy)
        if lands and oracle.clear(at, to, "movement"):
            yield to


def slot_costs(oracle, start, alternate, budget):
    """A state is a cell, whether the next diagonal is dear, and the open tiles run unpaid."""
    best, waiting = {(start, 0, 0): 0}, [(start, 0, 0)]
    while waiting:
        at, odd, tiles = state = waiting.pop(0)
        paid, moves = best[state], []
        stopped = paid + slots(tiles)
        for to, after, length, difficult in steps(oracle, at, odd, alternate):
            if difficult:
                moves.append(((to, after, 0), stopped + 2 * length))
            elif tiles + length <= 3 * budget:
                moves.append(((to, after, tiles + length), paid))
        moves += [((to, odd, 0), stopped + 2) for to in jumps(oracle, at, alternate)]
        for to, cost in moves:
            if cost < best.get(to, budget + 1):
                best[to] = cost
                waiting.append(to)
    least = {}
    for (cell, _, tiles), paid in best.items():
        if (cost := paid + slots(tiles)) <= budget:
            least[cell] = min(cost, least.get(cell, cost))
    return least


@pytest.mark.parametrize("alternate", [False, True])
def test_slots_among_thin_walls_match_brute_force(alternate):
    rng, reached = random.Random(alternate), 0
    for _ in range(40):
        oracle = Oracle(battle_map := random_map(rng))
        if oracle.can_stand((0, 0)):
            rules = {"houseRules": ALTERNATE} if alternate else {}
            found = costs(**battle_map, system="slots", budget=4, **rules)
            assert found == slot_costs(oracle, (0, 0), alternate, 4), battle_map
            reached += len(found)
    assert reached > 100


def test_cells_have_the_published_form():
    for cell in ask(reach, **request(2, 2, allies=points((1, 1))))["cells"]:
        fields = {name.replace("passingOnly", "passing_only"): v for name, v in cell.items()}
        fields["previous"] = Point(**cell["previous"]) if "previous" in cell else None
        assert not list(misfits(declared := ReachedCell(**fields)))
        assert to_data(declared) == cell


@pytest.mark.parametrize(
    ("fields", "pointer", "words"),
    [
        ({"start": (3, 0)}, "/start", "off a map of 3 columns and 2 rows"),
        ({"start": (2, 0), "size": 2}, "/start", "does not fit"),
        ({"rows": ["#..", "..."]}, "/start", "inside a wall"),
        ({"rows": ["...", "._."], "size": 2}, "/start", "over a gap"),
        ({"walls": [wall(0, 0, 1, 1)]}, "/start", "the wall from (0, 0) to (1, 1)"),
        ({"doors": [wall(1, 0, 1, 2, key="gate")], "size": 2}, "/start", "shut door 'gate'"),
        ({"occupied": points((1, 1), (0, 2))}, "/occupied/1", "off a map"),
        ({"allies": points((9, 9))}, "/allies/0", "off a map"),
        ({"map": ["."]}, "/battleMap", "not both"),
        ({"battleMap": None}, "/map", "`battleMap`"),
        ({"system": "slots", "openDoors": True}, "/openDoors", "dice system"),
    ],
)
def test_refusals(fields, pointer, words):
    fault = refusal(reach, **request(3, 2, **fields))
    assert fault.pointer == pointer
    assert words in fault.detail


@pytest.mark.parametrize(
    ("door", "cells"),
    [({}, 2), ({"locked": True}, 1), ({"secret": True}, 1), ({"locked": True, "open": True}, 2)],
)
def test_locked_and_secret_doors_are_not_opened_on_the_way(door, cells):
    hall = {"width": 2, "height": 1, "doors": [wall(1, 0, 1, 1, key="d", **door)]}
    token = {"system": "dice", "start": {"x": 0, "y": 0}, "budget": 9, "openDoors": True}
    assert len(ask(reach, battleMap=hall, **token)["cells"]) == cells
