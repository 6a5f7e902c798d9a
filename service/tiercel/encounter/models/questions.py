"""The question that an encounter is paused for."""

from typing import Literal

from tiercel.board.battle_map import Point
from tiercel.combat.attack.steps import Outcome
from tiercel.core.explained import Explained
from tiercel.core.output import Output, Wording
from tiercel.dice.rolls import DiceLog
from tiercel.encounter.models.actions import Action, RollRequest
from tiercel.rulebook.settings.values import Injury

PendingKind = Literal[
    "turn",
    "interrupt",
    "opportunity",
    "intercept",
    "fortune",
    "roll",
    "wait",
    "destination",
    "explore",
]


class PendingBlow(Output):
    """An attack as far as it has come."""

    attacker: str
    """Who struck. For a side that does not see them, it is empty, and so is `weapon`."""
    defender: str
    """Who was struck at."""
    weapon: str
    """The id of the weapon or the card."""
    target: Explained
    """What the attack die had to reach."""
    outcome: Outcome | None = None
    """How the blow landed. It is left out for a hit whose Defense die is still to fall."""
    injury: Injury | None = None
    """The injury as it stands, once that is known."""
    lethal: bool
    """Whether that injury kills."""
    dice: DiceLog
    """The dice so far."""
    summary: Wording
    """The same in a sentence."""


class ActionOdds(Output):
    """What an offered attack or card may do to one target, if nobody reacts."""

    action: int
    """Its place in `pending.actions`."""
    target: str
    """The target."""
    needs: int | None = None
    """What the attack die must reach, if there is one."""
    hit: float
    """The chance that it lands, in part or in full."""
    injury: float
    """The chance of a wound or worse."""
    death: float
    """The chance that the target dies."""


class Destination(Output):
    """A cell that a move can get to."""

    x: int
    """The column."""
    y: int
    """The row."""
    cost: int
    """The squares that it takes."""
    previous: Point | None = None
    """The cell before it on the way. The start has none."""
    provokes: list[str]
    """The foes who may strike on that way."""


class Pending(Output):
    """Who must decide what."""

    fighter: str
    """The fighter being asked."""
    kind: PendingKind
    """The question. `wait` follows a round in which nobody could act, or much `auto` play. For
    `explore` any fighter may act, and an action names its own."""
    summary: Wording
    """The question in a sentence."""
    actions: list[Action]
    """Answers that can be sent as they are, or edited. The first is a sensible default."""
    roll: RollRequest | None = None
    """For `roll`, the dice. A `roll` action without them rolls them from the seed."""
    may_roll: list[RollRequest] | None = None
    """For `roll`, all the dice that the action may still need, to send together."""
    attack: PendingBlow | None = None
    """For a Fortune question about an attack, the blow so far."""
    dice: DiceLog | None = None
    """For a Fortune question, the dice that have fallen."""
    odds: list[ActionOdds] | None = None
    """If the request asks for `odds`, those of the offered attacks and cards."""
    squares: int | None = None
    """For `destination`, the squares that are left to go. For Fortune on a move, those rolled."""
    cells: list[Destination] | None = None
    """For `destination`, every cell where the move can end, cheapest first."""
    passing: list[Destination] | None = None
    """For `destination`, the cells that it can only pass through, which `previous` may name."""
