"""What happened in a step."""

from typing import Any, Literal, Self

from tiercel.board.battle_map import Point
from tiercel.character.fighter import Health, Stance
from tiercel.character.resolve_check import CheckReport
from tiercel.combat.attack.report import AttackReport
from tiercel.combat.attack.steps import Outcome
from tiercel.combat.initiative.draw_initiative import InitiativeEntry
from tiercel.core.explained import Explained
from tiercel.core.output import Output, Wording
from tiercel.dice.rolls import DiceLog, Reroll
from tiercel.encounter.models.actions import Spell
from tiercel.movement.dice_move import Gait
from tiercel.rulebook.settings.values import Injury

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
    "check",
    "throw",
    "heal",
    "effect",
    "door",
    "light",
    "fled",
    "place",
    "set_map",
    "fortune",
    "decline",
    "drop",
    "give",
    "pick_up",
    "use",
    "hide",
    "aware",
    "trap",
    "morale",
    "surrender",
    "explore",
    "maneuver",
    "hold",
    "push",
    "fall",
    "injury",
    "water",
    "zone",
    "recharge",
]


class _Happening(Output):
    type: EventType
    """What kind of thing."""
    fighter: str | None = None
    """Who did it, or to whom it happened."""
    target: str | None = None
    """Whom it was aimed at."""
    summary: Wording
    """A sentence for a chat log."""
    detail: str | None = None
    """Which case of its type this is, where there are several. The manual lists them."""
    round: int | None = None
    """For `round`, its number."""
    order: list[InitiativeEntry] | None = None
    """For `round`, the cards."""
    weapon: str | None = None
    """The id of the weapon that was used or drawn."""
    item: str | None = None
    """The id of the thing that was thrown or used, or that changed hands, or of the light."""
    quantity: int | None = None
    """How many changed hands."""
    trap: str | None = None
    """For `trap`, its key."""
    spell: Spell | None = None
    """The spell that was cast or readied."""
    skill: str | None = None
    """For `check`, what was rolled."""
    success: bool | None = None
    """For `check`, whether it succeeded."""
    path: list[Point] | None = None
    """On a map, the cells that were entered, in order."""
    condition: str | None = None
    """The id of the condition that began, ended or cost a phase, or that a survivor fell into."""
    effect: Wording | None = None
    """For `effect`, its label."""
    phases: int | None = None
    """How long a condition or an effect lasts."""
    rounds: int | None = None
    """For `zone`, how many rounds it lasts after this one."""
    maneuver: str | None = None
    """For `maneuver`, its id. `success` is then whether it hit."""
    door: str | None = None
    """For `door`, its key."""
    side: str | None = None
    """For `join`, the side that was joined, and for `end` and `explore`, the winner."""
    squares: Explained | None = None
    """For `move`, how far the fighter may go."""
    targets: list[str] | None = None
    """For `cast` and `throw`, everyone whom a card touches."""
    card: str | None = None
    """The id of the spell card behind this."""
    text: Wording | None = None
    """What the card leaves to the GM."""
    penalty: int | None = None
    """For `cast`, the penalty that a fast move puts on it."""
    traded: str | None = None
    """For `cast`, the spell that was given up for it."""
    channeled: bool | None = None
    """For `cast`, whether it was strengthened."""
    rolled_injury: Injury | None = None
    """For `attack`, the injury before Fortune."""
    lost_phase: bool | None = None
    """For `attack`, whether the target lost a phase to it."""
    check: CheckReport | None = None
    """For `check`, the numbers. The defenseless fail some without a roll, and then have none."""
    gait: Gait | None = None
    """For `move`, the gait."""
    fleeing: bool | None = None
    """For `move`, whether it runs away."""
    stood: bool | None = None
    """For `move`, whether the fighter stood up first."""
    to: Point | None = None
    """Where a fighter was placed, where a trap is, or the center of an area."""
    fatigue: int | None = None
    """Levels of fatigue that the fighter gained by it."""
    chaos: bool | None = None
    """Whether a Bane die showed Chaos."""
    dice: DiceLog | None = None
    """For `move`, `intercept`, `maneuver` and `recharge`, the dice. A side also gets its own dice
    of an `attack` or an `injury`."""
    rerolls: list[Reroll] | None = None
    """The dice that were rerolled with Fortune."""
    stance: Stance | None = None
    """For `stance`, the new one."""
    follows: str | None = None
    """For `condition`, the one that it took over from."""
    healed: int | None = None
    """For `heal`, the wound points removed."""
    trigger: str | None = None
    """For `ready`, the circumstances."""

    @classmethod
    def from_told(cls, fields: dict[str, Any], **own: Any) -> Self:
        """A fact tells the GM and the players alike. Each event takes only the fields it has."""
        return cls(**own, **{k: v for k, v in fields.items() if k in cls.__struct_fields__})


class Event(_Happening):
    """Something that happened. Its fields hold every fact that its summary states."""

    attack: AttackReport | None = None
    """For `attack` and `injury`, the numbers."""
    needed: Explained | None = None
    """For `maneuver`, what the attack die had to reach."""
    reason: Wording | None = None
    """Why the service chose this, for a side that it plays."""
    changed: list[str] | None = None
    """For `set_state`, the fields that were set."""


class PlayerEvent(_Happening):
    """What one side saw of an event. Whoever it did not see is left out, and so are a foe's dice
    and numbers."""

    outcome: Outcome | None = None
    """For `attack`, how it landed."""
    injury: Injury | None = None
    """For `attack`, the injury."""
    needs: int | None = None
    """For an `attack` of its own, what the die had to reach."""
    health: Health | None = None
    """For `attack`, how badly hurt the target then is."""
    strayed: bool | None = None
    """For `attack`, whether a shot that missed flies at someone else."""
