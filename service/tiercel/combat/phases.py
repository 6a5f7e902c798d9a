"""What the passing of one of a fighter's phases does to them."""

from tiercel.character.fighter import Vitals
from tiercel.core.value import evolve
from tiercel.dice.protocol import Dice, numbered
from tiercel.rulebook.ruleset import Ruleset

PHASES_PER_ROUND = 2


def roll_duration(condition: str, rules: Ruleset, dice: Dice) -> int | None:
    """How many phases a condition lasts, or None for one that lasts until it is removed."""
    sides = rules.conditions.by_id[condition].duration_die
    return dice.roll("duration", numbered(sides)) if sides else None


def is_down(vitals: Vitals, rules: Ruleset) -> bool:
    return bool(vitals.conditions) and standing(vitals, rules) != vitals


def standing(vitals: Vitals, rules: Ruleset) -> Vitals:
    """The fighter as they are whenever they get to attack."""
    records = rules.conditions.by_id
    kept = [each for each in vitals.conditions if not records[each[0]].loses_phases]
    return evolve(vitals, conditions=tuple(kept))


def loses_phase(vitals: Vitals, rules: Ruleset) -> bool:
    return vitals.lost_phases > 0 or is_down(vitals, rules)


def pass_phase(vitals: Vitals, rules: Ruleset, dice: Dice, was_active: bool = False) -> Vitals:
    """Count every condition down, and bring on those that follow.

    An idle phase pays one that is owed. What befell a fighter in an active one costs later phases.
    """
    if vitals.lost_phases and not was_active:
        vitals = evolve(vitals, lost_phases=vitals.lost_phases - 1)
    following = []
    for id_, left in vitals.conditions:
        record = rules.conditions.by_id[id_]
        if left and not (was_active and record.loses_phases):
            vitals = vitals.under(id_, left - 1) if left > 1 else vitals.without(id_)
            if left == 1 and record.then:
                following.append(record.then)
    for id_ in following:
        vitals = impose(vitals, id_, roll_duration(id_, rules, dice))
    return vitals


def impose(vitals: Vitals, condition: str, phases: int | None) -> Vitals:
    """Add a condition, unless the fighter is already in it for longer."""
    for id_, left in vitals.conditions:
        if id_ == condition and (left is None or (phases is not None and left >= phases)):
            return vitals
    return vitals.under(condition, phases)
