"""What `slotMovement` takes and gives."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.core.model import ClosedEnum, Model
from tiercel.core.output import Output, Wording
from tiercel.dice.rolls import DiceLog, DiceSource
from tiercel.rulebook.calculation import Request, Result

SlotActionType = Literal["dash", "rush", "jump", "climb", "swim", "hazard", "other"]
Difficulty = Annotated[Literal["easy", "mid", "hard", "extreme"], ClosedEnum("Difficulty")]
SlotSeverity = Literal["error", "warning"]
SlotCode = Literal[
    "no_momentum", "too_far", "wrong_distance", "wrong_slots", "out_of_range", "burnout"
]
Agility = Annotated[int, Field(ge=-100, le=100)]
Tiles = Annotated[int, Field(ge=0, le=200)]
Distance = Annotated[int, Field(ge=0, le=100_000)]


class SlotAction(Model):
    """One action of a plan."""

    type: SlotActionType
    """What is done. `other` is any action that is not a way of moving."""
    tiles: Tiles | None = None
    """Tiles moved. Without it, the action's own distance: one tile for a climb, a swim or a
    hazard, and none for `other`."""
    slots: Annotated[int, Field(ge=0, le=400)] | None = None
    """Action Slots used. Only `other` needs it, where it defaults to 1."""
    difficulty: Difficulty | None = None
    """For a climb, a swim or a hazard. Without it, it follows from pack and armor."""
    may_move: Tiles | None = None
    """For `other`, the most tiles that it allows in place of free movement. 0 forbids moving."""
    must_move: Tiles | None = None
    """For `other`, the exact tiles that it makes the character move."""
    range: Distance | None = None
    """The action's range in tiles, to check it against the distance to the target."""
    distance: Distance | None = None
    """Tiles to the target as this action starts. Without it, what is left of the last given."""
    away: bool = False
    """Whether the tiles lead away from the target, not toward it."""


class SlotRequest(Request):
    """A plan of actions under the slot system."""

    agility: Agility = 0
    """The Agility score of that system."""
    stress: Annotated[int, Field(ge=0, le=1000)] = 0
    """Stress at the start."""
    momentum: bool = False
    """Whether the character starts with Momentum."""
    pack: bool = False
    """Whether a pack is worn."""
    armor: bool = False
    """Whether armor is worn."""
    distance: Distance | None = None
    """Tiles to a target at the start."""
    actions: Annotated[list[SlotAction], Field(max_length=100)]
    """The plan."""
    dice: DiceSource | None = None
    """A seed, dice rolled at the table, or both."""

    def work(self) -> int:
        return 1 + sum(action.tiles or 1 for action in self.actions) // 150


class SlotFinding(Output):
    """Something that is wrong with a plan, or that cuts it short."""

    severity: SlotSeverity
    """An error makes the plan illegal."""
    code: SlotCode
    """The kind of finding."""
    pointer: str
    """The action, as a JSON pointer into the input."""
    detail: Wording
    """The cause, in a sentence."""


class SlotStep(Output):
    """One action, as it went. An illegal one, or one after burnout, is not taken."""

    type: SlotActionType
    """What was to be done."""
    taken: bool
    """Whether it was done."""
    tiles: int
    """Tiles moved."""
    slots: int
    """Action Slots used."""
    round: int
    """The round that it starts in, from 1."""
    momentum: bool
    """Whether the character has Momentum afterwards."""
    stress: int
    """Stress afterwards."""
    difficulty: Difficulty | None = None
    """For a climb, a swim or a hazard, the difficulty used."""
    distance: int | None = None
    """Tiles to the target afterwards, if there is one."""
    in_range: bool | None = None
    """For an action with a range, whether any of its slots is within it."""
    in_range_at_slot: int | None = None
    """The first such slot of the action, from 1."""


class SlotResult(Result):
    """A plan, played out."""

    legal: bool
    """Whether every action is allowed."""
    tiles: int
    """Tiles moved."""
    slots: int
    """Action Slots used."""
    slots_per_round: int
    """The character's Action Slots in a round."""
    rounds: int
    """Rounds begun."""
    momentum: bool
    """Whether the character has Momentum at the end."""
    stress: int
    """Stress at the end."""
    burnout: bool
    """Whether the character burned out, and stopped."""
    steps: list[SlotStep]
    """Each action."""
    findings: list[SlotFinding]
    """What makes the plan illegal, or cuts it short."""
    dice: DiceLog
    """The dice."""
