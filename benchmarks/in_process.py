"""The algorithms alone, from a request that has been read to a finished result."""

import random
import time
from fractions import Fraction
from functools import partial
from math import isclose
from statistics import median
from typing import get_type_hints

from benchmarks import workloads
from benchmarks.rows import limit_row, ratio_row
from tests.combat import icepool_rules
from tests.combat.icepool_rules import Blow, Duelist
from tests.combat.support import fighter
from tests.support import BOOK_DWARF, RULES
from tiercel.combat.attack.plan import plan_attack
from tiercel.combat.duel.duel_odds import duel_odds
from tiercel.combat.odds.attack_odds import OddsRequest, attack_odds, tally
from tiercel.core.reading import read
from tiercel.movement.reach import reach as find_reach

ICEPOOL_ROUNDS = 4


def ready(calculate, fields):
    request = read(get_type_hints(calculate)["request"], fields)
    return lambda: calculate(request, RULES)


def milliseconds(call, times=1):
    start = time.perf_counter()
    for _ in range(times):
        call()
    return (time.perf_counter() - start) * 1000 / times


def against_icepool(work, ours, theirs, goal, times, rounds):
    pairs = [(milliseconds(ours, times * 10), milliseconds(theirs, times)) for _ in range(rounds)]
    shown = (f"{median(column):,.2f} ms" for column in zip(*pairs, strict=True))
    return ratio_row(work, *shown, median(b / a for a, b in pairs), goal)


def odds():
    """icepool starts from the attack's numbers, so ours is timed from there and from the sheets."""
    attacker = fighter("master-of-arms", "strong", "weapon-expert")
    defender = {"character": BOOK_DWARF, "tactics": {"fortune": "lethal"}}
    fields = {"attacker": attacker, "defender": defender}
    request = read(OddsRequest, fields)
    plan = plan_attack(*request.combatants(RULES, set()), request.options.circumstances())
    blow = Blow(target=7, damage=2, defense=1, armor=3, partial=2, dead_at=5, fortune="lethal")
    theirs = partial(icepool_rules.attack_odds, blow)
    for start, ours in (
        ("its numbers", partial(tally, plan)),
        ("sheets", ready(attack_odds, fields)),
    ):
        assert Fraction(ours().injury.critical.exact) == theirs()["injury"]["critical"]
        yield against_icepool(f"exact odds of an attack, from {start}", ours, theirs, 10, 10, 25)


def duel():
    a, b = fighter("master-of-arms", "strong", items=["leather"]), fighter("weapon-expert", "parry")
    ours = ready(duel_odds, {"a": a, "b": b, "maxRounds": ICEPOOL_ROUNDS})
    sides = Duelist(Blow(target=7, damage=1, defense=1)), Duelist(Blow(damage=1, armor=1))
    exact = []

    def theirs():
        exact[:] = icepool_rules.duel_odds(*sides, ICEPOOL_ROUNDS)

    yield against_icepool(f"a duel cut to {ICEPOOL_ROUNDS} rounds", ours, theirs, 100, 1, 3)
    assert isclose(ours().a_wins.value, exact[0], abs_tol=1e-9)
    for fortune in ("never", "lethal"):
        times = [milliseconds(ready(duel_odds, pair)) for pair in workloads.duels(21, fortune)]
        yield limit_row(f"a whole duel of two PCs, Fortune `{fortune}`", median(times), 100, "ms")


def reach():
    rows = workloads.rough_ground(random.Random(0))
    for system in ("dice", "slots"):
        fields = {"system": system, "map": rows, "start": {"x": 0, "y": 50}, "budget": 1000}
        call = ready(find_reach, fields)
        assert len(call().cells) > 9000
        taken = median(milliseconds(call) for _ in range(15))
        yield limit_row(f"reach over all of a 100 × 100 map, `{system}`", taken, 100, "ms")
