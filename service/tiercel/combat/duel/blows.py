"""One kind of attack, made in every state at once.

An attack changes only the defender's body and the attacker's fatigue, so each is a small matrix on
one axis of the joint state. The joint matrix, which would be far too large, is never formed.
"""

from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tiercel.character.fighter import Vitals
from tiercel.combat.attack.options import Circumstances
from tiercel.combat.attack.plan import plan_attack
from tiercel.combat.attack.steps import roll_attacker_bane, roll_swing
from tiercel.combat.duel.duelist import LANDED, Duelist, Pairing
from tiercel.combat.duel.spread import Array
from tiercel.core.value import evolve
from tiercel.dice.exhaustive import every_outcome


class _Attack(NamedTuple):
    # By fatigue: from each of the foe's bodies to each, and to death.
    blows: Array
    kills: Array
    # To each level of fatigue from each.
    tiring: Array


class Blows:
    def __init__(
        self, actor: Duelist, foe: Duelist, pairing: Pairing, options: Circumstances
    ) -> None:
        self._actor, self._foe, self._pairing, self._options = actor, foe, pairing, options
        track = actor.fighter.track
        by_health: dict[str, _Attack] = {}
        # Neighboring bodies of the same health attack alike, and so in one product.
        self._groups: list[tuple[slice, _Attack]] = []
        row = 0
        for health, alike in groupby(actor.bodies[: actor.up], lambda b: track.health(b.wounds)):
            bodies = list(alike)
            if health not in by_health:
                by_health[health] = self._attack(bodies[0])
            self._groups.append((slice(row, row := row + len(bodies)), by_health[health]))
        self.can_kill = any((each.kills > 1e-12).any() for each in by_health.values())

    def _attack(self, body: Vitals) -> _Attack:
        actor, foe, pairing = self._actor, self._foe, self._pairing
        levels = len(actor.fatigues)
        blows = np.tile(np.eye(len(foe.bodies)), (levels, 1, 1))
        tiring = np.zeros((levels, levels))
        guards = [foe.guard_of(each) for each in foe.bodies]
        for guard in dict.fromkeys(guards):
            defender = foe.arms[pairing.defender].fighter.with_vitals(guard)
            rows = np.array([each == guard for each in guards])[:, None]
            changes = dict(zip(LANDED, rows * foe.hit_changes(pairing), strict=True))
            for level, fatigue in enumerate(actor.fatigues):
                vitals = evolve(body, fatigue=fatigue)
                attacker = actor.arms[pairing.attacker].fighter.with_vitals(vitals)
                plan = plan_attack(attacker, defender, self._options)
                for swing, chance in every_outcome(partial(roll_swing, plan)).shares():
                    if swing != "miss":
                        blows[level] += chance * changes[swing]
                tiring[:, level] = 0
                for (after, _), chance in every_outcome(
                    partial(roll_attacker_bane, plan, vitals)
                ).shares():
                    tiring[actor.fatigues.index(after.fatigue), level] += chance
        return _Attack(blows, 1 - blows.sum(axis=-1, keepdims=True), tiring)

    def __call__(self, state: Array) -> tuple[Array, float]:
        """What is left of a state in which the actor stands, and the chance that the foe dies."""
        levels, bodies, foe_levels, struck_from = state.shape
        after, killed = np.empty((levels, bodies, foe_levels, len(self._foe.bodies))), 0.0
        for rows, (blows, kills, tiring) in self._groups:
            if rows.start < bodies:
                attackers = state[:, rows].reshape(levels, -1, struck_from)
                killed += float((attackers @ kills[:, :struck_from]).sum())
                struck = attackers @ blows[:, :struck_from]
                target = after[:, rows]
                target[:] = (tiring @ struck.reshape(levels, -1)).reshape(target.shape)
        return after, killed
