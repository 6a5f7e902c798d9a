"""The states that one side of a duel can be in, found with the steps that resolve one attack."""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from tiercel.character.fighter import Vitals
from tiercel.combat.attack.options import Circumstances, Provocation
from tiercel.combat.attack.plan import AttackPlan, plan_attack
from tiercel.combat.attack.steps import (
    INJURY_STEPS,
    WOUND_STEPS,
    Blow,
    Swing,
    opening_blow,
)
from tiercel.combat.duel.arms import Arms
from tiercel.combat.duel.budget import too_costly
from tiercel.combat.duel.spread import Array
from tiercel.combat.odds.every_blow import through
from tiercel.combat.phases import PHASES_PER_ROUND, is_down, loses_phase, pass_phase, standing
from tiercel.core.meter import current_meter
from tiercel.core.value import evolve
from tiercel.dice.exhaustive import certain
from tiercel.rulebook.ruleset import Ruleset

# Some neighboring rows, the rows that they move to, and the chance.
Run = tuple[slice, slice, float]
_Moves = list[tuple[Vitals, float]]

_MOST_BODIES = 400
_WORK_PER_BODY, _WORK_PER_PAIRING = 0.4, 0.1
LANDED: tuple[Swing, ...] = ("hit", "twenty")


class Pairing(NamedTuple):
    """What an attack's injuries depend on: the two weapons, and what provoked it."""

    attacker: int
    defender: int
    cause: Provocation | None = None


class Duelist:
    """One fighter's possible states, and how the foe's hits and their own phases move them."""

    def __init__(self, arms: list[Arms], foe: list[Arms]) -> None:
        self.arms, self._foe = arms, foe
        self.fighter = fighter = arms[0].fighter
        self._rules = rules = fighter.who.rules
        most = fighter.who.settings.most_fatigue
        self.fatigues = range(min(fighter.vitals.fatigue, most), most + 1)
        self._openings = [each.openings for each in arms]
        # The attacks that can be made on this fighter.
        self.pairings = list(_pairings(foe, arms))
        self._plan = cache(self._plan_against)
        self._levels = cache(self._injury_levels)
        self._suffered: dict[Hashable, _Moves] = {}
        self.hit_changes = cache(self._hit_changes)
        start = self._body(fighter.vitals)
        ticks = self._explore(start)
        # First come those who can attack, then those who only owe a phase, and then the fallen.
        # A phase moves whole runs of neighbors together.
        self.bodies = sorted(ticks, key=lambda body: _sort_key(body, rules))
        self.able = sum(not loses_phase(body, rules) for body in self.bodies)
        self.up = sum(not is_down(body, rules) for body in self.bodies)
        self._index = index = {body: place for place, body in enumerate(self.bodies)}
        self.start = index[start]
        moves = [(index[body], index[to], p) for body in self.bodies for to, p in ticks[body]]
        # Where a phase takes the idle, and where the start of one takes a Defense bonus.
        self.idle_runs = _runs([move for move in moves if move[0] >= self.able])
        resets = [(row, index[evolve(b, defense_bonus=0)], 1.0) for b, row in index.items()]
        self.turn_runs = _runs(resets) if start.defense_bonus else []

    def openings(self, arms: int, cause: Provocation) -> int:
        """How many attacks of opportunity a round may have, if this one is to be among them."""
        return self._openings[arms] if cause != "unarmed" or self.arms[arms].is_armed else 0

    def _hit_changes(self, pairing: Pairing) -> Array:
        """For a plain hit and for a natural 20: the change to each body. Death leaks out."""
        changes = np.tile(-np.eye(len(self.bodies)), (len(LANDED), 1, 1))
        for row, body in enumerate(self.bodies):
            for change, swing in zip(changes, LANDED, strict=True):
                for after, chance in self._landings(pairing, body, swing):
                    change[row, self._index[after]] += chance
        return changes

    def _body(self, vitals: Vitals) -> Vitals:
        """Drop what cannot matter, so that equal futures share a state."""
        # A phase that is owed is paid by an idle one, of which a condition may promise enough.
        records = self._rules.conditions.by_id
        idle = any(
            (left or PHASES_PER_ROUND) > 1
            or ((then := records[id_].then) and records[then].loses_phases)
            for id_, left in vitals.conditions
            if records[id_].loses_phases and not records[id_].ends_on
        )
        if idle and max(vitals.lost_phases, self._most_lost) <= PHASES_PER_ROUND:
            vitals = evolve(vitals, lost_phases=0)
        return evolve(vitals, fatigue=0) if vitals.fatigue else vitals

    @property
    def _most_lost(self) -> int:
        return self.fighter.who.settings.most_lost_phases

    def _plan_against(self, pairing: Pairing, guard: Vitals) -> AttackPlan:
        foe = self._foe[pairing.attacker].fighter
        return plan_attack(
            foe.with_vitals(standing(foe.vitals, self._rules)),
            self.arms[pairing.defender].fighter.with_vitals(guard),
            Circumstances(opportunity=pairing.cause),
        )

    def _injury_levels(self, pairing: Pairing, guard: Vitals, swing: Swing) -> dict[int, float]:
        levels: dict[int, float] = {}
        plan = self._plan(pairing, guard)
        for blow, chance in through(
            INJURY_STEPS, plan, certain(opening_blow(guard, swing))
        ).shares():
            levels[blow.level] = levels.get(blow.level, 0) + chance
        return levels

    def _landings(self, pairing: Pairing, body: Vitals, swing: Swing) -> _Moves:
        guard, landings = self.guard_of(body), []
        plan = self._plan(pairing, guard)
        for level, chance in self._levels(pairing, guard, swing).items():
            if (key := (body, level, plan.numbers.victim)) not in self._suffered:
                blows = through(WOUND_STEPS, plan, certain(Blow(body, "full", level)))
                self._suffered[key] = [
                    (self._body(blow.vitals), share)
                    for blow, share in blows.shares()
                    if blow.vitals.wounds < plan.track.dead_at
                ]
            landings += [(after, chance * share) for after, share in self._suffered[key]]
        return landings

    def _explore(self, start: Vitals) -> dict[Vitals, _Moves]:
        """Every body that can be reached, with where an idle phase leads."""
        ticks: dict[Vitals, _Moves] = {}
        waiting = [start]
        while waiting:
            if (body := waiting.pop()) in ticks:
                continue
            if len(ticks) == _MOST_BODIES:
                cause = f"This fighter can be in over {_MOST_BODIES} states."
                raise too_costly(self.fighter.pointer, cause)
            current_meter().spent += _WORK_PER_BODY + _WORK_PER_PAIRING * len(self.pairings)
            for pairing, swing in product(self.pairings, LANDED):
                waiting += [after for after, _ in self._landings(pairing, body, swing)]
            passed = certain(evolve(body, defense_bonus=0)).then(
                lambda before, dice: pass_phase(before, self._rules, dice)
            )
            ticks[body] = [(self._body(after), chance) for after, chance in passed.shares()]
            waiting += [after for after, _ in ticks[body]]
            waiting.append(evolve(body, defense_bonus=0))
        return ticks

    def guard_of(self, body: Vitals) -> Vitals:
        """All that an attack's plan needs to know of the defender."""
        records = (self._rules.conditions.by_id[id_] for id_, _ in body.conditions)
        kept = [
            (each.id, None) for each in records if each.effects or each.defenseless or each.blinds
        ]
        return Vitals(defense_bonus=body.defense_bonus, conditions=tuple(kept))


def _pairings(attacker: list[Arms], defender: list[Arms]) -> Iterator[Pairing]:
    for (own, held), (foe, against) in product(enumerate(attacker), enumerate(defender)):
        if held.shots != 0:
            yield Pairing(own, foe)
        if held.openings and held.is_armed and not against.is_armed:
            yield Pairing(own, foe, "unarmed")
        if held.openings and foe and against.is_drawn:
            yield Pairing(own, foe, "drawing")


def _sort_key(body: Vitals, rules: Ruleset) -> tuple[object, ...]:
    timers = [(id_, left or 0) for id_, left in body.conditions]
    readiness = is_down(body, rules), loses_phase(body, rules)
    tolls = body.wounds, body.fatigue, body.fortune_spent
    return readiness, timers, body.defense_bonus, body.lost_phases, tolls


def _runs(moves: list[tuple[int, int, float]]) -> list[Run]:
    """Join moves of neighboring rows by the same offset and chance into moves of slices."""
    runs: list[Run] = []
    for row, to, chance in sorted(moves, key=lambda m: (m[1] - m[0], m[2], m[0])):
        if runs and (runs[-1][0].stop, runs[-1][1].stop, runs[-1][2]) == (row, to, chance):
            rows, tos, _ = runs.pop()
            runs.append((slice(rows.start, row + 1), slice(tos.start, to + 1), chance))
        else:
            runs.append((slice(row, row + 1), slice(to, to + 1), chance))
    return runs
