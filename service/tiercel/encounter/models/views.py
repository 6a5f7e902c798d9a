"""An encounter as it stands after a step."""

from tiercel.board.battle_map import Point
from tiercel.character.fighter import FighterState, Health, Stance
from tiercel.character.traits.spell_uses import SpellUses
from tiercel.combat.initiative.draw_initiative import InitiativeEntry
from tiercel.core.output import Output, Wording
from tiercel.dice.rolls import DiceLog
from tiercel.encounter.models.events import Event, PlayerEvent
from tiercel.encounter.models.ground import LyingView, TrapView
from tiercel.encounter.models.questions import Pending
from tiercel.rulebook.calculation import Result


class Supply(Output):
    """Ammunition, or something to throw."""

    item: str
    """The item's id."""
    ref: str | None = None
    """Its line's `ref`."""
    left: int
    """How many are left."""


class EffectInForce(Output):
    """A modifier from a spell or from the GM."""

    label: Wording
    """What it is called."""
    phases: int | None = None
    """How many of the fighter's phases it still lasts. Without it, all."""


class DoorState(Output):
    """A door as it stands."""

    key: str
    """Its key on the map."""
    open: bool
    """Whether it is open."""
    locked: bool | None = None
    """True if it is locked. A side learns that by trying it."""


class ZoneView(Output):
    """A card's area that lasts."""

    card: str
    """The id of its card."""
    cells: list[Point]
    """Its cells, row by row. A side is told only of those that it sees."""
    rounds: int
    """How many rounds it lasts after this one."""


class _InPlainSight(Output):
    id: str
    """The fighter's id."""
    name: Wording
    """The name used in summaries."""
    side: str
    """The fighter's side."""
    health: Health
    """What the wounds amount to."""
    weapon: str
    """The id of the weapon in hand."""
    position: Point | None = None
    """The cell on the map. One who has fled has none."""
    size: int
    """The side of the square that the fighter fills, in cells."""
    fled: bool | None = None
    """True for one who got away."""
    mount: str | None = None
    """The id of the mount."""
    light: str | None = None
    """The id of the light that is carried lit."""
    unaware: bool | None = None
    """True for one who has noticed no danger."""
    surrendered: bool | None = None
    """True for a prisoner."""
    held_by: str | None = None
    """The fighter who has hold of this one."""
    footing: str | None = None
    """`flying`, `pit` for one who has fallen into a gap, or `under` for one under water."""


class FighterView(_InPlainSight):
    """A fighter as things stand."""

    state: FighterState
    """Wounds, fatigue and conditions."""
    fortune: int
    """Fortune Points left."""
    stance: Stance
    """The stance."""
    phases_left: int
    """Phases still to take in this round."""
    supplies: list[Supply]
    """Ammunition and things to throw."""
    spells: list[SpellUses]
    """Spells, with their uses."""
    effects: list[EffectInForce]
    """Modifiers from spells or the GM."""
    ward: str | None = None
    """The ally that the fighter protects."""
    hidden: bool | None = None
    """True for one who is unknown to foes."""


class View(Output):
    """The fight as things stand."""

    round: int
    """The round, from 1. While exploring, 0."""
    phase: int
    """Which of their phases the acting fighter is in: 1 or 2."""
    order: list[InitiativeEntry]
    """This round's order, delays included."""
    fighters: list[FighterView]
    """Everyone, the dead included."""
    doors: list[DoorState]
    """The doors of the map."""
    exploring: bool
    """Whether no fight is under way, and anyone may act."""
    seconds: int
    """The time since the encounter began."""
    ground: list[LyingView]
    """What lies on the ground."""
    traps: list[TrapView]
    """The traps that are armed."""
    zones: list[ZoneView]
    """The areas that last."""
    strict: bool
    """Whether breaches of the rules are refused, and not just warned of."""
    auto: list[str]
    """The sides that the service plays."""
    lighting: list[str] | None = None
    """If the request asks for `lighting`, a letter for each cell of the map, row by row: `D`
    daylight, `L` lit, `d` dim and `.` dark."""


class SeenFighter(_InPlainSight):
    """A fighter as one side sees them. The fields from `state` on are only for its own."""

    conditions: list[str]
    """The ids of the conditions that the fighter is in."""
    state: FighterState | None = None
    """Wounds, fatigue and conditions."""
    fortune: int | None = None
    """Fortune Points left."""
    stance: Stance | None = None
    """The stance."""
    phases_left: int | None = None
    """Phases still to take in this round."""
    supplies: list[Supply] | None = None
    """Ammunition and things to throw."""
    spells: list[SpellUses] | None = None
    """Spells, with their uses."""
    effects: list[EffectInForce] | None = None
    """Modifiers from spells or the GM."""
    ward: str | None = None
    """The ally that the fighter protects."""
    hidden: bool | None = None
    """True for one who is unknown to foes."""


class LastSeen(Output):
    """A foe who has gone out of sight."""

    fighter: str
    """The foe's id."""
    name: Wording
    """The foe's name."""
    position: Point
    """Where the side last saw them."""


class SideView(Output):
    """The fight as far as one side can see it."""

    round: int
    """The round, from 1. While exploring, 0."""
    order: list[InitiativeEntry]
    """This round's order, of those in view. A foe shows only the card that counts."""
    fighters: list[SeenFighter]
    """The side's own fighters, and the foes in view."""
    doors: list[DoorState]
    """The doors in view."""
    exploring: bool
    """Whether no fight is under way, and anyone may act."""
    seconds: int
    """The time since the encounter began."""
    ground: list[LyingView]
    """What lies on the ground, in view."""
    traps: list[TrapView]
    """The traps that the side knows of."""
    zones: list[ZoneView]
    """The areas that last, as far as they are in view."""
    last_seen: list[LastSeen]
    """On a map, the foes who were in view and no longer are."""
    may_step_in: list[str]
    """Its fighters who may send `interrupt` now, having readied or holding a Joker."""
    deciding: str | None = None
    """The fighter who is being asked, if in view."""
    lighting: list[str] | None = None
    """If the request asks for `lighting`, each cell as the side sees it, and `?` if it does not."""


class PlayerView(Output):
    """What one side knows of a step. It is safe to broadcast to that side's players."""

    side: str
    """The side."""
    view: SideView
    """The fight as it sees it now."""
    events: list[PlayerEvent]
    """What it saw happen."""
    pending: Pending | None = None
    """The open question, if one of its fighters must answer it. It is made from what it knows."""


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
    """Once it is over, the only side with anyone left on the field."""
    dice: DiceLog
    """The dice of this step."""
    player_views: list[PlayerView] | None = None
    """One for each side in the request's `playerViews`."""
