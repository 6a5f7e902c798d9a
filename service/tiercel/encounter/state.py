"""All that changes during a fight. It is small, and cheap to copy."""

from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Literal, NamedTuple

from tiercel.character.fighter import Health, Stance, Tactics, Vitals
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.combatant import Combatant
from tiercel.combat.initiative.draw_initiative import Dealt
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.dice.rolls import Reroll, Roll
from tiercel.encounter.loadout import Loadout
from tiercel.encounter.models import PendingKind, RollRequest, Spell
from tiercel.movement.dice_move import Gait, Spending

MOST_ROUNDS = 200

TaskKind = Literal[
    "phase",
    "end_phase",
    "idle",
    "interrupt",
    "opportunity",
    "intercept",
    "intercept_move",
    "pass_guards",
    "attack",
    "move",
    "cast",
    "condition",
]
FortuneQuestion = Literal["bane", "damage", "injury", "wounds"]


@dataclass(slots=True, eq=False)
class Participant:
    """A fighter in a fight. No field holds anything mutable, so a shallow copy is a whole one."""

    id: str
    side: str
    # An index into the roster's sheets.
    sheet: int
    weapon: str | None
    stance: Stance
    tactics: Tactics
    effects: tuple[PassingEffect, ...]
    vitals: Vitals
    # These three follow from the fields above, and `Fight.refresh` keeps them so.
    loadout: Loadout
    health: Health = "unhurt"
    name: str = ""

    surprising: bool = False
    # The foe last attacked in melee, and not left since.
    engaged: str | None = None
    ward: str | None = None
    spell_readied: bool = False

    phases_left: int = 0
    phases_taken: int = 0
    # One who has begun to act in a round can no longer interrupt.
    acted: bool = False
    attacked: bool = False
    aimed: bool = False
    moved: Gait | None = None
    delayed: bool = False
    # One who has readied holds their phases, and may be watching for another's turn.
    holding: bool = False
    watching: str | None = None
    opportunities: int = 0
    intercepted: bool = False

    def begin_round(self, is_active: bool) -> None:
        self.phases_left = PHASES_PER_ROUND if is_active else 0
        self.phases_taken = self.opportunities = 0
        self.acted = self.attacked = self.aimed = False
        self.delayed = self.holding = self.intercepted = False
        self.moved = self.watching = None

    def combatant(self, vitals: Vitals | None = None) -> Combatant:
        return self.loadout.combatant(self.name, vitals or self.vitals)

    def copy(self) -> "Participant":
        return Participant(*_fields_of(self))


_fields_of = attrgetter(*(each.name for each in fields(Participant)))


@dataclass(slots=True, eq=False)
class Task:
    """Something still to be asked or done. One that pauses is run again on the dice it kept."""

    kind: TaskKind
    fighter: str
    target: str | None = None
    # Of an attack, or of the attack that led to this.
    options: Circumstances = PLAIN_ATTACK
    # For an interrupt, whether it comes before the attack.
    early: bool = False
    # For a phase, whether it is taken by interrupting.
    out_of_turn: bool = False
    gait: Gait = "combat"
    fleeing: bool = False
    spend: tuple[Spending, ...] = ()
    spell: Spell | None = None
    condition: str | None = None
    rolls: tuple[Roll, ...] = ()
    rerolls: tuple[Reroll, ...] = ()
    reduce_injury: bool | None = None
    declined: tuple[FortuneQuestion, ...] = ()
    # The plan that the attack was checked with, if nothing can have happened since. Never stored.
    plan: AttackPlan | None = None


class Question(NamedTuple):
    """What a fight is paused for."""

    kind: PendingKind
    fighter: str
    roll: RollRequest | None = None
    about: FortuneQuestion | None = None
    rerolls: tuple[Reroll, ...] = ()
    # Whether spending Fortune is the sensible default.
    urgent: bool = False


@dataclass(slots=True, eq=False)
class FightState:
    participants: dict[str, Participant] = field(default_factory=dict)
    ask_for_rolls: bool = False
    round: int = 0
    # The cards dealt since the last shuffle.
    dealt: tuple[str, ...] = ()
    order: tuple[Dealt, ...] = ()
    # What is under way, next first.
    agenda: list[Task] = field(default_factory=list)
    question: Question | None = None
    # Whether anyone has been asked anything in this round.
    decided: bool = True
    # Whether the fight was stopped without a winner.
    ended: bool = False

    def copy(self) -> "FightState":
        participants = {id_: each.copy() for id_, each in self.participants.items()}
        return replace(self, participants=participants, agenda=[replace(t) for t in self.agenda])
