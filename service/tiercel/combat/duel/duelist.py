"""The states that one side of a duel can be in, found with the steps that resolve one attack."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tiercel.character.fighter import Vitals
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.combat.attack.plan import AttackPlan, plan_attack
from tiercel.combat.attack.steps import (
    INJURY_STEPS,
    WOUND_STEPS,
    Blow,
    Swing,
    opening_blow,
)
from tiercel.combat.combatant import Combatant
from tiercel.combat.odds.every_blow import through
from tiercel.combat.phases import PHASES_PER_ROUND, loses_phase, pass_phase, standing
from tiercel.core.meter import current_meter
from tiercel.core.refusal import refuse
from tiercel.dice.exhaustive import certain
from tiercel.rulebook.ruleset import Ruleset

Array = NDArray[np.float64]
# Some neighboring rows, the rows that they move to, and the chance.
Run = tuple[slice, slice, float]
_Moves = list[tuple[Vitals, float]]

_MOST_BODIES = 400
_WORK_PER_BODY = 0.5
LANDED: tuple[Swing, ...] = ("hit", "twenty")


class Duelist:
    """One fighter's possible states, and how the foe's hits and their own phases move them."""

    def __init__(self, fighter: Combatant, foe: Combatant) -> None:
        self.fighter = fighter
        self._foe = foe
        self._rules = rules = fighter.who.rules
        most = fighter.who.settings.most_fatigue
        self.fatigues = range(min(fighter.vitals.fatigue, most), most + 1)
        self._plan = cache(self._plan_against)
        self._levels = cache(self._injury_levels)
        self._suffered = cache(self._suffer)
        start = self._body(fighter.vitals)
        hits, ticks = self._explore(start)
        # Those who can attack come first, and a phase moves whole runs of neighbors together.
        self.bodies = sorted(hits, key=lambda body: _sort_key(body, rules))
        self.able = sum(not loses_phase(body, rules) for body in self.bodies)
        index = {body: place for place, body in enumerate(self.bodies)}
        self.start = index[start]
        # For a plain hit and for a natural 20: the change to each body. Death leaks out.
        self.hit_changes = [-np.eye(len(index)) for _ in LANDED]
        for body, landings in hits.items():
            for change, landing in zip(self.hit_changes, landings, strict=True):
                for after, chance in landing:
                    change[index[body], index[after]] += chance
        moves = [(index[body], index[to], p) for body in self.bodies for to, p in ticks[body]]
        # Where a phase takes the idle, and where the start of a turn takes a Defense bonus.
        self.idle_runs = _runs([move for move in moves if move[0] >= self.able])
        resets = [(row, index[b._replace(defense_bonus=0)], 1.0) for b, row in index.items()]
        self.turn_runs = _runs(resets) if start.defense_bonus else []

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
            vitals = vitals._replace(lost_phases=0)
        return vitals._replace(fatigue=0) if vitals.fatigue else vitals

    @property
    def _most_lost(self) -> int:
        return self.fighter.who.settings.most_lost_phases

    def _plan_against(self, guard: Vitals) -> AttackPlan:
        attacker = self._foe.with_vitals(standing(self._foe.vitals, self._rules))
        return plan_attack(
            attacker, self.fighter.with_vitals(guard), duel_options(attacker, self.fighter)
        )

    def _injury_levels(self, guard: Vitals, swing: Swing) -> dict[int, float]:
        levels: dict[int, float] = {}
        blows = through(INJURY_STEPS, self._plan(guard), certain(opening_blow(guard, swing)))
        for blow, chance in blows.shares():
            levels[blow.level] = levels.get(blow.level, 0) + chance
        return levels

    def _suffer(self, body: Vitals, level: int) -> _Moves:
        plan = self._plan(self.guard_of(body))
        blows = through(WOUND_STEPS, plan, certain(Blow(body, "full", level)))
        return [
            (self._body(blow.vitals), chance)
            for blow, chance in blows.shares()
            if blow.vitals.wounds < plan.track.dead_at
        ]

    def _explore(self, start: Vitals) -> tuple[dict[Vitals, list[_Moves]], dict[Vitals, _Moves]]:
        """Every body that can be reached, with where each kind of hit and a phase lead."""
        hits: dict[Vitals, list[_Moves]] = {}
        ticks: dict[Vitals, _Moves] = {}
        waiting = [start]
        while waiting:
            if (body := waiting.pop()) in hits:
                continue
            if len(hits) == _MOST_BODIES:
                detail = f"This fighter can be in over {_MOST_BODIES} states. Simulate it instead."
                raise refuse(self.fighter.pointer, "too_costly", detail)
            current_meter().spent += _WORK_PER_BODY
            hits[body] = [
                [
                    (after, chance * share)
                    for level, chance in self._levels(self.guard_of(body), swing).items()
                    for after, share in self._suffered(body, level)
                ]
                for swing in LANDED
            ]
            passed = certain(body._replace(defense_bonus=0)).then(
                lambda before, dice: pass_phase(before, self._rules, dice)
            )
            ticks[body] = [(self._body(after), chance) for after, chance in passed.shares()]
            waiting += [after for moves in (*hits[body], ticks[body]) for after, _ in moves]
            waiting.append(body._replace(defense_bonus=0))
        return hits, ticks

    def guard_of(self, body: Vitals) -> Vitals:
        """All that an attack's plan needs to know of the defender."""
        records = (self._rules.conditions.by_id[id_] for id_, _ in body.conditions)
        kept = [
            (each.id, None) for each in records if each.effects or each.defenseless or each.blinds
        ]
        return Vitals(defense_bonus=body.defense_bonus, conditions=tuple(kept))


def duel_options(attacker: Combatant, defender: Combatant) -> Circumstances:
    """One who shoots at a foe who is striking at them shoots into a melee."""
    if attacker.weapon.shoots and not defender.weapon.shoots:
        return Circumstances(into_melee="clear")
    return PLAIN_ATTACK


def _sort_key(body: Vitals, rules: Ruleset) -> tuple[object, ...]:
    timers = [(id_, left or 0) for id_, left in body.conditions]
    return loses_phase(body, rules), timers, body.defense_bonus, body.lost_phases, body[:3]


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
