"""What a client sends to an encounter, and sees of it."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.character.fighter import MOST_EFFECTS, Fighter, FighterState, Health, Stance, Tactics
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.attack.options import MOST_TARGETS, AttackOptions
from tiercel.combat.attack.report import AttackReport
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS, InitiativeEntry
from tiercel.core.explained import Explained
from tiercel.core.model import Id, Model, Name, Output
from tiercel.dice.rolls import DiceLog, Purpose, Reroll
from tiercel.movement.dice_move import Gait, Spending
from tiercel.rulebook.calculation import Result
from tiercel.rulebook.records.characters import SpellLevel

GmActionType = Literal["apply_condition", "set_state", "join", "remove", "end"]
ActionType = Literal[
    "attack",
    "aim",
    "move",
    "cast",
    "delay",
    "ready",
    "interrupt",
    "opportunity",
    "spend_fortune",
    "reroll",
    "roll",
    "pass",
    GmActionType,
]
PendingKind = Literal["turn", "interrupt", "opportunity", "intercept", "fortune", "roll", "wait"]
EventType = Literal[
    "round",
    "attack",
    "death",
    "aim",
    "move",
    "cast",
    "delay",
    "ready",
    "interrupt",
    "opportunity",
    "intercept",
    "pass",
    "stance",
    "draw",
    "protect",
    "lost_phase",
    "condition",
    "cancelled",
    "set_state",
    "join",
    "remove",
    "end",
]


class Entrant(Fighter):
    """A fighter who enters an encounter."""

    id: Id
    """A label, different for each fighter."""
    side: Id
    """The side that the fighter is on."""
    surprising: bool = False
    """Whether the fighter has partial surprise, for an extra card in the first round."""


class Spell(Model):
    """A spell being cast or readied. The GM applies what it does."""

    name: Name
    """The spell's name."""
    level: SpellLevel
    """Its Tier, or 0 for Lesser. Above 1, it takes both phases."""
    war: bool = False
    """Whether it is a war spell, which provokes no attack."""


class Action(Model):
    """A decision by a player or the GM."""

    type: ActionType
    """What is done. The last five are the GM's, and are accepted at any time."""
    fighter: Id | None = None
    """Who does it, or whom a GM's action is about. Without it, the one being asked."""
    target: Id | None = None
    """Whom to attack or cast at. For `ready`, the fighter whose turn to watch for."""
    targets: list[Id] | None = Field(default=None, min_length=1, max_length=MOST_TARGETS)
    """Several foes to attack in one phase."""
    damage_shares: list[Annotated[int, Field(ge=0, le=1000)]] | None = Field(
        default=None, max_length=MOST_TARGETS
    )
    """The share of the Damage bonus for each of `targets`. Without it, even shares."""
    weapon: Id | None = None
    """A weapon to draw first."""
    options: AttackOptions | None = None
    """The distance and other circumstances. The encounter itself sets `aim`, `joker`, `targets`,
    `opportunity`, `sentinel`, `damageShare`, `followUp` and `autoHit`."""
    stance: Stance | None = None
    """A stance to take, with the fighter's first action of a round. It lasts until changed."""
    protect: Id | None = None
    """For a Sentinel, the ally to protect from now on. One's own id ends it."""
    spell: Spell | None = None
    """The spell to cast or to ready."""
    gait: Gait | None = None
    """For `move`, where it defaults to what `options.move` implies. On a `cast` of both phases,
    `combat` rolls the move of each."""
    spend: list[Spending] | None = Field(default=None, max_length=10)
    """What else a `move` pays for."""
    fleeing: bool | None = None
    """Whether a `move` runs away."""
    provokes: list[Id] | None = Field(default=None, max_length=MOST_FIGHTERS)
    """The foes near enough for an attack of opportunity, in place of those last in melee."""
    after: Id | None = None
    """For `delay`, whom to act after."""
    trigger: Name | None = None
    """For `ready`, the circumstances to wait for."""
    reroll: Reroll | None = None
    """For `reroll`, which die. Without it, the first that was offered."""
    state: FighterState | None = None
    """For `set_state`, the new state. For `apply_condition`, the `conditions` to add."""
    tactics: Tactics | None = None
    """For `set_state`, new tactics."""
    effects: list[PassingEffect] | None = Field(default=None, max_length=MOST_EFFECTS)
    """For `set_state`, the modifiers from spells or the GM, in place of the old ones."""
    join: Entrant | None = None
    """For `join`, the reinforcement, who acts from the next round."""


class RollRequest(Model):
    """Dice that the table must roll."""

    purpose: Purpose
    """The list of `dice.rolls` to send them in."""
    sides: Annotated[int, Field(ge=1, le=100)]
    """The sides of each die."""
    count: Annotated[int, Field(ge=1, le=100)]
    """How many."""


class Pending(Output):
    """Who must decide what."""

    fighter: str
    """The fighter being asked."""
    kind: PendingKind
    """The question. `wait` means that a whole round went by in which nobody could act."""
    summary: str
    """The question in a sentence."""
    actions: list[Action]
    """Answers that can be sent as they are, or edited. The first is a sensible default."""
    roll: RollRequest | None = None
    """For `roll`, the dice. A `roll` action without them rolls them from the seed."""


class Event(Output):
    """Something that happened."""

    type: EventType
    """What kind of thing."""
    fighter: str | None = None
    """Who did it, or to whom it happened."""
    target: str | None = None
    """Whom it was aimed at."""
    summary: str
    """A sentence for a chat log."""
    attack: AttackReport | None = None
    """For `attack`, the numbers."""
    squares: Explained | None = None
    """For `move`, how far the fighter may go."""


class FighterView(Output):
    """A fighter as things stand."""

    id: str
    """The fighter's id."""
    name: str
    """The name used in summaries."""
    side: str
    """The fighter's side."""
    state: FighterState
    """Wounds, fatigue and conditions."""
    health: Health
    """What the wounds amount to."""
    fortune: int
    """Fortune Points left."""
    weapon: str
    """The id of the weapon in hand."""
    stance: Stance
    """The stance."""
    phases_left: int
    """Phases still to take in this round."""


class View(Output):
    """The fight as things stand."""

    round: int
    """The round, from 1."""
    phase: int
    """Which of their phases the acting fighter is in: 1 or 2."""
    order: list[InitiativeEntry]
    """This round's order, delays included."""
    fighters: list[FighterView]
    """Everyone, the dead included."""


class EncounterResult(Result):
    """An encounter after a step."""

    encounter: str
    """The whole state, to send with the next action. It is opaque, and the GM's to hold."""
    view: View
    """The fight as things stand."""
    events: list[Event]
    """What happened in this step."""
    pending: Pending | None = None
    """Who must decide next. Absent once the fight is over."""
    winner: str | None = None
    """The only side with anyone alive."""
    dice: DiceLog
    """The dice of this step."""
