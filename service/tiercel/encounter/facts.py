"""What happens in a fight, as facts. `narration` makes the events and their sentences."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tiercel.board.cells import Cell
from tiercel.character.fighter import Stance, Vitals
from tiercel.character.stats.checks import CheckOutcome, CheckPlan
from tiercel.combat.attack.exchange import Exchange
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.combatant import Weapon
from tiercel.combat.initiative.draw_initiative import Dealt
from tiercel.dice.rolls import Reroll, Roll
from tiercel.encounter.loadout import Loadout
from tiercel.encounter.models.actions import Spell
from tiercel.encounter.state import Participant, Task
from tiercel.movement.dice_move import Gait, Move
from tiercel.rulebook.records.combat import FighterCondition
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.records.spells import SpellCard


class RoundBegan(NamedTuple):
    round: int
    order: Sequence[Dealt]


class Attacked(NamedTuple):
    fighter: Participant
    target: Participant
    plan: AttackPlan
    exchange: Exchange
    # The two as they were before the blow.
    loadouts: tuple[Loadout, Loadout]
    vitals: tuple[Vitals, Vitals]
    rolls: Sequence[Roll]
    rerolls: Sequence[Reroll]


class Moved(NamedTuple):
    """A roll for a move, a stretch of it on a map, or both."""

    fighter: Participant
    gait: Gait
    fleeing: bool = False
    move: Move | None = None
    stood: bool = False
    staggered: bool = False
    fatigue: int = 0
    rolls: Sequence[Roll] = ()
    rerolls: Sequence[Reroll] = ()
    path: Sequence[Cell] | None = None


class Checked(NamedTuple):
    fighter: Participant
    target: Participant | None
    plan: CheckPlan
    outcome: CheckOutcome
    fatigue: int
    rolls: Sequence[Roll]
    rerolls: Sequence[Reroll]
    # For a resistance, what was resisted.
    against: str | None = None


class CastSpell(NamedTuple):
    """A spell was cast, or an item with a card thrown."""

    fighter: Participant
    target: Participant | None
    task: Task
    card: SpellCard | None
    touched: Sequence[Participant]
    penalty: int


class Healed(NamedTuple):
    fighter: Participant
    points: int
    card: SpellCard


class EffectChanged(NamedTuple):
    fighter: Participant
    label: str
    began: bool
    phases: int | None = None


class Intercepted(NamedTuple):
    fighter: Participant
    target: Participant
    arrived: bool
    rolls: Sequence[Roll]
    path: Sequence[Cell] | None


class DoorMoved(NamedTuple):
    fighter: Participant | None
    door: str
    open: bool


class LightChanged(NamedTuple):
    fighter: Participant
    item: Item
    change: Literal["lit", "put_out", "burnt_out"]


class Placed(NamedTuple):
    fighter: Participant
    cell: Cell


class MapSet(NamedTuple):
    pass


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
    action: Literal["attack", "move", "cast", "check"]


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
    "fled",
    "declined",
    "kept_fortune",
    "spent_fortune",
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
    | Checked
    | Healed
    | EffectChanged
    | Intercepted
    | DoorMoved
    | LightChanged
    | Placed
    | MapSet
)


class Witness(NamedTuple):
    """What one side could see at the moment of a fact."""

    fighters: frozenset[str]
    # Of the fact's path or door.
    cells: Sequence[Cell] = ()
    door: bool = False


class Logged(NamedTuple):
    fact: Fact
    reason: str | None
    # By side, for those whose players are sent a view.
    witnesses: dict[str, Witness] | None
