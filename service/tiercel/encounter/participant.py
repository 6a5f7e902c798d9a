"""A fighter in a fight."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Annotated, Literal, cast

from pydantic import Field

from tiercel.character.fighter import (
    MOST_EFFECTS,
    PLAIN_STANCE,
    Count,
    Health,
    Stance,
    Tactics,
    Vitals,
)
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.attack.options import Surprise
from tiercel.combat.loadout import Loadout
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.core.message import Named, Words, msg
from tiercel.core.model import Id, Name
from tiercel.core.output import Wording
from tiercel.core.value import evolve
from tiercel.encounter.fields import (
    NOT_STORED,
    Amount,
    Derived,
    Path,
    Phases,
    Square,
    State,
    Stored,
)
from tiercel.movement.dice_move import Gait

MOST_DRAWS_OWED = 4
Fright = Literal["critical", "losses"]
_FRESH, _NOT_YET = Vitals(), cast(Loadout, None)


@dataclass(slots=True, eq=False)
class Participant(Stored):
    """No field holds anything mutable, so a shallow copy is a whole one."""

    id: Id
    side: Id
    # Always stored, so that a new default cannot change a fight that is under way.
    tactics: Tactics
    # An index into the roster's sheets.
    sheet: Amount = 0
    weapon: Id | None = None
    stance: Stance = field(default_factory=lambda: PLAIN_STANCE)
    effects: Annotated[tuple[PassingEffect, ...], Field(max_length=MOST_EFFECTS)] = ()
    vitals: State = _FRESH
    # These follow from the fields above. The health is stored too, since a death is a fact.
    health: Health = "unhurt"
    loadout: Annotated[Loadout, Derived, NOT_STORED] = _NOT_YET
    name: Annotated[Wording, NOT_STORED] = ""

    surprising: bool = False
    surprise: Surprise = "none"
    # Unknown to every foe, even in plain sight. Without a map, so is an ambusher until striking.
    hidden: bool = False
    lurking: bool = False
    # One who hid by Stealth stays so in their own belief, if only the unseen have noticed them.
    is_stealthy: bool = False
    # The foes who have had a Notice check, and whether from the next cell.
    eluded: tuple[tuple[Id, bool], ...] = ()
    unaware: bool = False
    # While exploring: the phases spent so far, and whether the last of them were a move.
    clock: Amount = 0
    was_moving: bool = False
    # The causes for which morale has been checked, and whether it failed.
    frights: tuple[Fright, ...] = ()
    broken: bool = False
    surrendered: bool = False
    group: Id | None = None
    position: Square | None = None
    fled: bool = False
    mount: Id | None = None
    # The item that is carried lit, and the rounds that it has burnt.
    light: Id | None = None
    burnt: Amount = 0
    # The same for the lights that were put out.
    stubs: tuple[tuple[Id, Amount], ...] = ()
    # How much of each line of the kit is gone, as (index, count).
    used: tuple[tuple[Amount, Amount], ...] = ()
    # The weapons and lights that were entered with, or given by the GM, and are on no sheet.
    brought: tuple[Id, ...] = ()
    # The name of the weapon that was last thrown, while the hand is still empty.
    thrown: Id | None = None
    # Draws that the next move pays for.
    draws_owed: Annotated[int, Field(ge=0, le=MOST_DRAWS_OWED)] = 0
    # Phases of unhindered flight in a row, and the last round of a Scurry.
    fleeing_phases: Count = 0
    scurries_until: Count | None = None
    # Without a map, the foe last attacked in melee, and not left since.
    engaged: Id | None = None
    ward: Id | None = None
    # How often each advantageous skill has been rolled.
    attempts: tuple[tuple[Id, Count], ...] = ()
    # Whether they lie at the bottom of a gap, and the rounds begun since they went under water.
    in_pit: bool = False
    rounds_under: Count | None = None
    # Cells that were crossed without a stop, whose zones are still to be met.
    passed_through: Path = ()

    # Of the current round. A spell is readied by its name, or by a move as any spell.
    spell_readied: bool = False
    readied: Name | None = None
    has_stance: bool = False
    phases_left: Phases = 0
    phases_taken: Phases = 0
    # One who has begun to act in a round can no longer interrupt.
    acted: bool = False
    attacked: bool = False
    aimed: bool = False
    moved: Gait | None = None
    delayed: bool = False
    # One who has readied holds their phases, and may be watching for another's turn.
    holding: bool = False
    watching: Id | None = None
    opportunities: Amount = 0
    intercepted: bool = False
    # Whether fire has landed on one who regenerates.
    seared: bool = False
    # The center of the last burst, which is what it pushes from.
    burst_at: Square | None = None

    # Of the current phase: what its move left and paid for, and the cells of a fast one.
    squares_left: Amount = 0
    draws_paid: Count = 0
    owes_door: bool = False
    # Things given or picked up before the move, which pays for them.
    handled: Annotated[int, Field(ge=0, le=MOST_DRAWS_OWED)] = 0
    from_hiding: bool = False
    has_struck: bool = False
    flees: bool = False
    trail: Path = ()
    # Whom the move drags, and the checks for rough ground that it has made.
    dragging: Id | None = None
    crossed: tuple[Literal["jump", "swim", "climb"], ...] = ()
    # Whether a failed check, a fall or a push has ended the move.
    is_halted: bool = False

    @property
    def loses_phase(self) -> bool:
        return self.vitals.lost_phases > 0 or not self.loadout.is_able

    @property
    def is_conscious(self) -> bool:
        is_out = self.health == "dead" or self.fled or self.surrendered
        return not (is_out or self.loadout.who.status.defenseless)

    @property
    def is_aloft(self) -> bool:
        status = self.loadout.who.status
        return self.loadout.flies and not (status.prone or status.defenseless)

    @property
    def may_take_stance(self) -> bool:
        return not (self.acted or self.has_stance)

    def called(self, has_namesake: bool) -> Words:
        name = self.loadout.who.named or self.id
        if has_namesake:
            name = msg("namesake", name=name, id=self.id)
        return Named("", self.id, name)

    def show(self) -> None:
        self.hidden = self.lurking = self.is_stealthy = False

    def begin_round(self, is_active: bool) -> None:
        self.phases_left = PHASES_PER_ROUND if is_active else 0
        self.phases_taken = self.opportunities = 0
        self.acted = self.attacked = self.aimed = False
        self.delayed = self.holding = self.intercepted = False
        self.watching = self.readied = None
        self.spell_readied = self.has_stance = False
        self.forget_move()

    def forget_move(self) -> None:
        self.moved, self.trail = None, ()
        self.dragging, self.crossed, self.is_halted = None, (), False
        self.squares_left = self.draws_paid = self.handled = 0
        self.owes_door = self.flees = self.has_struck = self.from_hiding = False

    def calm_down(self, clock: int) -> None:
        """At the end of a fight."""
        self.begin_round(False)
        self.clock, self.vitals = clock, evolve(self.vitals, defense_bonus=0, lost_phases=0)
        self.surprise, self.frights, self.attempts = "none", (), ()
        # An ambusher who has not struck goes on lurking.
        self.surprising, self.broken, self.was_moving = self.lurking, False, False
        self.engaged = self.scurries_until = None
        self.draws_owed = self.fleeing_phases = 0

    def copy(self) -> "Participant":
        return Participant(*_fields_of(self))


_fields_of = attrgetter(*(each.name for each in fields(Participant)))
