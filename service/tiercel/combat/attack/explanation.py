"""An attack's numbers with their parts, for one that is reported."""

from typing import NamedTuple

from tiercel.character.stats.defense_bands import NATURAL_TWENTY
from tiercel.character.stats.defense_die import Bands
from tiercel.character.stats.wounds import MOST_BANE_DICE
from tiercel.combat.attack.plan import AttackPlan
from tiercel.core.explained import Explained, Sum, add_up


class Explanation(NamedTuple):
    target: Explained
    bane: Explained
    hit: Explained
    damage: Explained
    defense: Bands


def explain_attack(plan: AttackPlan, twenty: bool = False) -> Explanation:
    """`twenty` is whether the attack die showed a natural 20."""
    numbers = plan.numbers.with_twenty() if twenty else plan.numbers
    return Explanation(
        Explained(value=numbers.target, parts=plan.target_parts()),
        add_up(plan.bane_parts(), least=0, most=MOST_BANE_DICE).explained(),
        _raised_to(numbers.hit, plan.offense.hit),
        _raised_to(numbers.damage, plan.offense.damage),
        plan.guard.defenses.explained(numbers.hit, plan.rules.settings.defense_floor),
    )


def _raised_to(value: int, plain: Sum) -> Explained:
    if value == plain.value:
        return plain.explained()
    return Explained(value=value, parts=[*plain.parts, NATURAL_TWENTY])
