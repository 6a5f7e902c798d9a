"""One attack, rolled from start to end."""

from collections.abc import Callable
from typing import Literal

from tiercel.character.fighter import Vitals
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import (
    INJURY_STEPS,
    WOUND_STEPS,
    Blow,
    Swing,
    guarded_by_twenty,
    opening_blow,
    roll_attacker_bane,
    roll_stray,
    roll_swing,
)
from tiercel.core.value import Value
from tiercel.dice.protocol import Dice
from tiercel.dice.rolls import Purpose

Moment = Literal["bane", "stray", "injury", "wounds"]

ATTACKERS_DICE: tuple[Purpose, ...] = ("bane", "damage", "stray")
DEFENDERS_DICE: tuple[Purpose, ...] = ("defense", "phaseLoss", "survival", "duration")


class Exchange(Value):
    swing: Swing
    blow: Blow
    attacker: Vitals
    chaos: bool
    stray: int | None
    # The level of the injury before Fortune.
    rolled_level: int


def roll_exchange(
    plan: AttackPlan,
    attacker: Vitals,
    defender: Vitals,
    dice: Dice,
    watch: Callable[[Moment, Blow], None] | None = None,
) -> Exchange:
    """The states are given apart from the plan, so that one plan serves many blows.

    `watch` is called at each moment where a player may want to stop and spend Fortune.
    """
    swing = roll_swing(plan, dice)
    attacker, chaos = roll_attacker_bane(plan, attacker, dice)
    if swing == "twenty":
        attacker = guarded_by_twenty(plan, attacker)
    blow = opening_blow(defender, swing)
    if watch:
        watch("bane", blow)
    if swing == "miss":
        if (stray := roll_stray(plan, dice)) and watch:
            watch("stray", blow)
        return Exchange(swing, blow, attacker, chaos, stray, blow.level)
    for step in INJURY_STEPS:
        blow = step(plan, blow, dice)
    rolled_level = blow.level
    if watch:
        watch("injury", blow)
    if rolled_level:
        for suffer in WOUND_STEPS:
            blow = suffer(plan, blow, dice)
        if watch:
            watch("wounds", blow)
    return Exchange(swing, blow, attacker, chaos, None, rolled_level)
