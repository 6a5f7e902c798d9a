"""An attack as clients see it: the numbers, their parts and one sentence."""

from typing import Any, TypeVar

from tiercel.character.fighter import FighterState, Health
from tiercel.character.stats.defense_die import Bands
from tiercel.combat.attack.exchange import Exchange
from tiercel.combat.attack.explanation import explain_attack
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.attack.steps import INJURIES, STRAY_TARGET, Outcome
from tiercel.combat.attack.summary import summarize
from tiercel.combat.combatant import Combatant
from tiercel.core.explained import Explained
from tiercel.core.message import sentence
from tiercel.core.output import Output, Wording
from tiercel.dice.rolls import DiceLog
from tiercel.rulebook.settings.values import Injury


class Standing(Output):
    """A fighter after an attack."""

    state: FighterState
    """The state to send with the next request."""
    health: Health
    """What the wounds amount to."""


class StrayShot(Output):
    """A missile that missed into a melee."""

    roll: int
    """The d20."""
    hit: bool
    """Whether it flies at someone adjacent. Resolve that with `autoHit`."""


class AttackReport(Output):
    """One attack, resolved."""

    target: Explained
    """What the attack die had to reach."""
    bane_dice: Explained
    """How many Bane dice were rolled."""
    hit_bonus: Explained
    """The Hit bonus, which slides the Defense bands up."""
    damage_bonus: Explained
    """What is added to the Damage die."""
    defense: Bands
    """The Defense die, after the Hit bonus."""
    outcome: Outcome
    """How the blow landed."""
    injury: Injury
    """The injury, after Fortune."""
    chaos: bool
    """Whether a Bane die showed Chaos, which is for the GM to narrate."""
    stray_shot: StrayShot | None = None
    """Only for a missile that missed into a melee."""
    attacker: Standing
    """The attacker afterwards."""
    defender: Standing
    """The defender afterwards."""
    summary: Wording
    """One plain sentence for a chat log."""
    dice: DiceLog
    """The dice."""


R = TypeVar("R", bound=AttackReport)


def report(
    plan: AttackPlan, exchange: Exchange, attacker: Combatant, defender: Combatant, dice: DiceLog
) -> AttackReport:
    return report_as(AttackReport, plan, exchange, (attacker, defender), dice)


def report_as(
    model: type[R],
    plan: AttackPlan,
    exchange: Exchange,
    fighters: tuple[Combatant, Combatant],
    dice: DiceLog,
    **more: Any,
) -> R:
    """The fighters are as they were before the blow. `more` has the model's other fields."""
    attacker, defender = fighters
    blow = exchange.blow
    shown = explain_attack(plan, exchange.swing == "twenty")
    stray = exchange.stray
    return model(
        target=shown.target,
        bane_dice=shown.bane,
        hit_bonus=shown.hit,
        damage_bonus=shown.damage,
        defense=shown.defense,
        outcome=blow.outcome,
        injury=INJURIES[blow.level],
        chaos=exchange.chaos,
        stray_shot=StrayShot(roll=stray, hit=stray >= STRAY_TARGET) if stray else None,
        attacker=Standing(state=exchange.attacker.to_state(), health=attacker.health),
        defender=Standing(
            state=blow.vitals.to_state(), health=plan.track.health(blow.vitals.wounds)
        ),
        summary=sentence(summarize(exchange, attacker, defender)),
        dice=dice,
        **more,
    )
