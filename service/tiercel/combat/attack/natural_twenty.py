"""The point that a natural 20 gives, and where the attacker's tactics put it."""

from dataclasses import replace

from tiercel.character.fighter import Vitals
from tiercel.character.stats.defense_bands import against_hit
from tiercel.combat.attack.plan import NATURAL_TWENTY, AttackPlan
from tiercel.core.explained import Explained


def with_twenty(plan: AttackPlan) -> AttackPlan:
    """The attack's numbers once the point is on Hit or on Damage."""
    if plan.twenty is None:
        plan.twenty = _spend(plan)
    return plan.twenty


def _spend(plan: AttackPlan) -> AttackPlan:
    attacker = plan.situation.attacker
    if attacker.tactics.natural20 == "hit":
        hit = _one_more(plan.hit)
        bands = against_hit(plan.defense, hit.value, attacker.who.settings.defense_floor)
        return replace(plan, hit=hit, defense=bands)
    if attacker.tactics.natural20 == "damage":
        return replace(plan, damage=_one_more(plan.damage))
    return replace(plan)


def guarded_by_twenty(plan: AttackPlan, attacker: Vitals) -> Vitals:
    """The attacker's state, if the point is on Defense."""
    if plan.situation.attacker.tactics.natural20 != "defense":
        return attacker
    return attacker._replace(defense_bonus=attacker.defense_bonus + NATURAL_TWENTY.amount)


def _one_more(number: Explained) -> Explained:
    value = number.value + NATURAL_TWENTY.amount
    return Explained(value=value, parts=[*number.parts, NATURAL_TWENTY])
