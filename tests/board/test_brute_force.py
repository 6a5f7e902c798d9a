"""Steps, sight, routes and light on random maps, against the rules done the slow way."""

import random
from itertools import combinations, pairwise

import pytest

from tests.board.oracle import STEPS, Oracle, board, random_map
from tiercel.board.cells import distance
from tiercel.board.hindrances import what_blocks_sight, why_no_step, why_not_stand
from tiercel.board.light import light_at, light_of_every_cell
from tiercel.board.routes import approach, routes_from, walk, way_to_nearest


def maps(seed, count, **fields):
    rng = random.Random(seed)
    for _ in range(count):
        battle_map = random_map(rng, **fields)
        yield rng, battle_map, Oracle(battle_map)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_standing_and_steps(size):
    allowed = refused = 0
    for _, battle_map, oracle in maps(size, 60):
        ours = board(**battle_map)
        for a in oracle.ground:
            stands = oracle.can_stand(a, size)
            assert ours.can_stand(a, size) == stands, (battle_map, a)
            assert (why_not_stand(ours, a, size) is None) == stands
            for dx, dy in STEPS if stands else ():
                b, running = (a[0] + dx, a[1] + dy), dx > 0
                cost = oracle.step_cost(a, b, size, running)
                assert ours.step_cost(a, b, size, running) == cost, (battle_map, a, b)
                assert (why_no_step(ours, a, b, size, running) is None) == bool(cost)
                allowed, refused = allowed + bool(cost), refused + (not cost)
    assert min(allowed, refused) > 20


def test_sight_line_by_line_and_all_at_once_and_both_ways():
    seen = hidden = 0
    for rng, battle_map, oracle in maps("sight", 60, most_side=6):
        ours = board(**battle_map)
        eyes = [cell for cell, mark in oracle.ground.items() if mark != "#"]
        views = {eye: set(ours.cells_in_sight(eye)) for eye in eyes}
        for a, b in combinations(eyes, 2):
            sees = oracle.in_sight(a, b)
            assert (b in views[a]) == (a in views[b]) == sees, (battle_map, a, b)
            assert ours.in_sight(a, b) == ours.in_sight(b, a) == sees, (battle_map, a, b)
            assert (what_blocks_sight(ours, b, a) is None) == sees
            assert ours.walls_clear(a, b) == oracle.clear(a, b, "movement")
            seen, hidden = seen + sees, hidden + (not sees)
        for eye in eyes:
            radius = rng.randint(0, 3)
            assert eye in views[eye] <= set(eyes)
            within = {cell for cell in views[eye] if distance(eye, cell) <= radius}
            assert set(ours.cells_in_sight(eye, radius)) == within
    assert min(seen, hidden) > 500


@pytest.mark.parametrize(("alternate", "extra"), [(False, 0), (True, 0), (True, 1)])
def test_routes(alternate, extra):
    for rng, battle_map, oracle in maps(f"routes {alternate} {extra}", 70):
        ours = board({"alternateDiagonals": alternate, "diagonalExtraCost": extra}, **battle_map)
        size, running, budget = rng.choice([1, 1, 2]), rng.random() < 0.3, rng.randint(0, 12)
        if not (places := [cell for cell in oracle.ground if oracle.can_stand(cell, size)]):
            continue
        start, goal, token = rng.choices(places, k=3)
        blocked = {token} - set(oracle.body(start, size))
        least = oracle.least_costs(start, size, running, blocked, alternate, extra)
        how = {"size": size, "running": running}
        routes = routes_from(ours, start, budget, blocked=blocked, **how)
        within = {cell: cost for cell, cost in least.items() if cost <= budget}
        assert {cell: cost for cell, cost, _ in routes} == within
        assert all(one[1] <= other[1] for one, other in pairwise(routes))
        for cell in places:
            assert routes.cost(cell) == within.get(cell)
            if way := routes.way_to(cell):
                assert walk(ours, start, way.cells, **how) == (way.costs, None)
        way = way_to_nearest(ours, start, goal.__eq__, blocked=blocked, **how)
        assert (way and [0, *way.costs][-1]) == least.get(goal)
        free = oracle.least_costs(start, size, False, (), alternate, extra)
        covering = [cost for cell, cost in free.items() if goal in oracle.body(cell, size)]
        toward = approach(ours, goal, size=size)
        assert toward.cost(start) == min(covering, default=None)
        downhill = walk(ours, start, toward.path_from(start), size=size)
        assert [0, *downhill.costs][-1] == min(covering, default=0)


def test_light():
    levels = set()
    for rng, battle_map, oracle in maps("light", 60):
        lights = [
            {"x": rng.uniform(-2, 8), "y": rng.uniform(-2, 8), "normal": rng.randint(0, 3)}
            | {"maximum": rng.randint(3, 6)}
            for _ in range(2)
        ]
        lamps = [
            ((int(e["x"] // 1), int(e["y"] // 1)), e["normal"], e["maximum"], 9) for e in lights
        ]
        own = rng.choice(["dark", "dark", "dim"])
        fixed, bare = board(**battle_map, light=own, lights=lights), board(**battle_map, light=own)
        for (cell, mark), at_once in zip(
            oracle.ground.items(), light_of_every_cell(fixed), strict=True
        ):
            shining = [
                "lit" if distance(at, cell) <= normal else "dim"
                for at, normal, maximum, _ in lamps
                if distance(at, cell) <= maximum and oracle.in_sight(at, cell)
            ]
            level = max([own, *shining], key=["dark", "dim", "lit"].index)
            if mark != "#":
                assert at_once == light_at(fixed, cell) == light_at(bare, cell, lamps) == level
                levels.add(level)
    assert levels == {"dark", "dim", "lit"}
