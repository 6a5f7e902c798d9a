"""What the passing of one of a fighter's phases does to them."""

from collections.abc import Container

from tiercel.character.fighter import ConditionId, Vitals
from tiercel.dice.protocol import Dice, numbered

PHASES_PER_ROUND = 2

_DURATION_DICE = {"helpless": 6, "stunned": 3}


def has_rolled_duration(condition: ConditionId) -> bool:
    return condition in _DURATION_DICE


def roll_duration(condition: ConditionId, dice: Dice) -> int | None:
    """How many phases a condition lasts, or None for one that lasts until it is removed."""
    sides = _DURATION_DICE.get(condition)
    return dice.roll("duration", numbered(sides)) if sides else None


def is_down(vitals: Vitals) -> bool:
    return vitals.has("helpless") or vitals.has("stunned")


def standing(vitals: Vitals) -> Vitals:
    """The fighter as they are whenever they get to attack."""
    return vitals.without("helpless").without("stunned")


def loses_phase(vitals: Vitals) -> bool:
    return vitals.lost_phases > 0 or is_down(vitals)


def pass_phase(vitals: Vitals, dice: Dice) -> Vitals:
    """Pay one owed phase, and count every condition down. Helplessness gives way to Stun."""
    if not (vitals.lost_phases or vitals.conditions):
        return vitals
    after = vitals._replace(
        lost_phases=max(vitals.lost_phases - 1, 0), conditions=_count_down(vitals)
    )
    if vitals.has("helpless") and not after.has("helpless"):
        return impose(after, "stunned", roll_duration("stunned", dice))
    return after


def pass_active_phase(vitals: Vitals) -> Vitals:
    """The end of a phase that the fighter acted in. What befell them in it costs later phases."""
    if not vitals.conditions:
        return vitals
    return vitals._replace(conditions=_count_down(vitals, spared=_DURATION_DICE))


def _count_down(
    vitals: Vitals, spared: Container[str] = ()
) -> tuple[tuple[ConditionId, int | None], ...]:
    counted = (
        (id_, left if id_ in spared else left and left - 1) for id_, left in vitals.conditions
    )
    return tuple((id_, left) for id_, left in counted if left != 0)


def impose(vitals: Vitals, condition: ConditionId, phases: int | None) -> Vitals:
    """Add a condition, unless the fighter is already in it for longer."""
    for id_, left in vitals.conditions:
        if id_ == condition and (left is None or (phases is not None and left >= phases)):
            return vitals
    return vitals.under(condition, phases)
