"""One attack, rolled from start to end."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tiercel.character.fighter import Vitals
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.combat.attack.natural_twenty import guarded_by_twenty
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import (
    INJURY_STEPS,
    WOUND_STEPS,
    Blow,
    Swing,
    opening_blow,
    roll_attacker_bane,
    roll_stray,
    roll_swing,
)
from tiercel.combat.combatant import Combatant
from tiercel.dice.protocol import Dice
from tiercel.dice.rolls import Decisions, Purpose

Moment = Literal["bane", "injury", "wounds"]

_ATTACKERS_DICE: tuple[Purpose, ...] = ("bane", "damage", "stray")
DEFENDERS_DICE: tuple[Purpose, ...] = ("defense", "phaseLoss", "survival", "duration")


class Exchange(NamedTuple):
    swing: Swing
    blow: Blow
    attacker: Vitals
    chaos: bool
    stray: int | None
    # The level of the injury before Fortune.
    rolled_level: int


def after_rerolls(
    attacker: Combatant, defender: Combatant, decisions: Decisions | None
) -> tuple[Combatant, Combatant]:
    """The two fighters, once each has paid for rerolls of their own dice."""
    if not (decisions and decisions.reroll):
        return attacker, defender

    def charged(fighter: Combatant, own: tuple[Purpose, ...]) -> Combatant:
        return fighter._replace(vitals=pay_for_rerolls(fighter.who, fighter.vitals, decisions, own))

    return charged(attacker, _ATTACKERS_DICE), charged(defender, DEFENDERS_DICE)


def roll_exchange(
    plan: AttackPlan, dice: Dice, watch: Callable[[Moment, Blow], None] | None = None
) -> Exchange:
    """`watch` is called at each moment where a player may want to stop and spend Fortune."""
    swing = roll_swing(plan, dice)
    vitals, chaos = roll_attacker_bane(plan, dice)
    if swing == "twenty":
        vitals = guarded_by_twenty(plan, vitals)
    blow = opening_blow(plan.situation.defender.vitals, swing)
    if watch:
        watch("bane", blow)
    stray = roll_stray(plan, swing, dice)
    for step in INJURY_STEPS:
        blow = step(plan, blow, dice)
    rolled_level = blow.level
    if watch:
        watch("injury", blow)
    for step in WOUND_STEPS:
        blow = step(plan, blow, dice)
    if watch:
        watch("wounds", blow)
    return Exchange(swing, blow, vitals, chaos, stray, rolled_level)
