"""What happens in a fight, as facts. `narration` makes the events and their sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tiercel.character.fighter import Stance
from tiercel.combat.attack.exchange import Exchange
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.combatant import Combatant, Weapon
from tiercel.combat.initiative.draw_initiative import Dealt
from tiercel.dice.rolls import Roll
from tiercel.encounter.models import Spell
from tiercel.encounter.state import Participant
from tiercel.movement.dice_move import Gait, Move
from tiercel.rulebook.records.combat import FighterCondition


class RoundBegan(NamedTuple):
    round: int
    order: Sequence[Dealt]


class Attacked(NamedTuple):
    fighter: Participant
    target: Participant
    plan: AttackPlan
    exchange: Exchange
    # The two as they were before the blow.
    attacker: Combatant
    defender: Combatant
    rolls: Sequence[Roll]


class Moved(NamedTuple):
    fighter: Participant
    gait: Gait
    move: Move
    stood: bool = False
    staggered: bool = False


class CastSpell(NamedTuple):
    fighter: Participant
    target: Participant | None
    spell: Spell


class Readied(NamedTuple):
    fighter: Participant
    spell: Spell | None
    trigger: str | None


class TookStance(NamedTuple):
    fighter: Participant
    stance: Stance


class Drew(NamedTuple):
    fighter: Participant
    weapon: Weapon


class LostPhase(NamedTuple):
    fighter: Participant
    # None for a phase lost to an injury.
    condition: FighterCondition | None


class ConditionBegan(NamedTuple):
    fighter: Participant
    condition: FighterCondition
    phases: int | None
    follows: FighterCondition | None = None


class ConditionEnded(NamedTuple):
    fighter: Participant
    condition: FighterCondition


class Cancelled(NamedTuple):
    fighter: Participant
    action: Literal["attack", "move", "cast"]


class StateSet(NamedTuple):
    fighter: Participant
    changed: Sequence[str]


class Ended(NamedTuple):
    winner: str | None


DeedKind = Literal[
    "died",
    "aimed",
    "passed",
    "waited_in_vain",
    "delayed",
    "stepped_in",
    "interrupted",
    "seized_opening",
    "intercepted",
    "came_too_late",
    "protected",
    "joined",
    "left",
]


class Deed(NamedTuple):
    """A fact that needs no more than who, and to whom."""

    kind: DeedKind
    fighter: Participant
    target: Participant | None = None


Fact = (
    RoundBegan
    | Attacked
    | Moved
    | CastSpell
    | Readied
    | TookStance
    | Drew
    | LostPhase
    | ConditionBegan
    | ConditionEnded
    | Cancelled
    | StateSet
    | Ended
    | Deed
)
