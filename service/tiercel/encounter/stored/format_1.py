"""What an encounter string holds, format 1. Stored strings must open in every later release."""

from typing import Annotated

from pydantic import ConfigDict, Field

from tiercel.character.fighter import Count
from tiercel.combat.attack.options import PLAIN_OPTIONS, AttackOptions
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS, InitiativeEntry
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.core.model import Id, Model, many, shared
from tiercel.dice.deck import Deck
from tiercel.dice.rolls import Face, Purpose, Reroll
from tiercel.encounter.models import Entrant, PendingKind, RollRequest, Spell
from tiercel.encounter.state import MOST_ROUNDS, FortuneQuestion, TaskKind
from tiercel.movement.dice_move import Gait, Spending
from tiercel.rulebook.house_rules.patches import HouseRules

MOST_TASKS = 400

Phases = Annotated[int, Field(ge=0, le=PHASES_PER_ROUND)]


class Progress(Model):
    """The part of the state that the machine changes in place."""

    model_config = ConfigDict(frozen=False)


class RoundSoFar(Progress):
    """What a fighter has done in this round."""

    phases_left: Phases = 0
    """Phases still to take."""
    phases_taken: Phases = 0
    """Phases ended."""
    acted: bool = False
    """Whether the fighter has begun to act, and so can no longer interrupt."""
    attacked: bool = False
    """Whether the fighter's first attack is behind them."""
    aimed: bool = False
    """Whether the first phase went to aiming."""
    moved: Gait | None = None
    """The move made in the current phase."""
    delayed: bool = False
    """Whether the fighter has used their Delay."""
    holding: bool = False
    """Whether the fighter has readied, and waits to step in."""
    watching: Id | None = None
    """The fighter whose turn a readied fighter waits for."""
    opportunities: Count = 0
    """Attacks of opportunity made."""
    intercepted: bool = False
    """Whether a Sentinel has tried to intercept."""


class Seat(Progress):
    """A fighter's place in the fight."""

    fighter: Entrant
    """The fighter, with their current state, stance and weapon."""
    round: RoundSoFar = Field(default_factory=RoundSoFar)
    """What they have done in this round."""
    engaged: Id | None = None
    """The foe that they last attacked in melee, and have not left."""
    ward: Id | None = None
    """The ally that they protect."""
    spell_readied: bool = False
    """Whether they have a spell readied."""


class KeptRoll(Model):
    """A die that has fallen for a task that is not yet done."""

    purpose: Purpose
    """What it was rolled for."""
    sides: Face
    """Its sides."""
    value: Face
    """The face shown."""
    supplied: bool
    """Whether it was rolled at the table."""


class StoredTask(Progress):
    """Something still to be asked or done. One that pauses is run again on the dice it kept."""

    kind: TaskKind
    """What it is."""
    fighter: Id
    """Whose it is."""
    target: Id | None = None
    """Whom it is aimed at."""
    options: AttackOptions = shared(PLAIN_OPTIONS)
    """The circumstances of an attack, or of the attack that led to this."""
    early: bool = False
    """For an interrupt, whether it comes before the attack."""
    out_of_turn: bool = False
    """For a phase, whether it is taken by interrupting."""
    gait: Gait = "combat"
    """For a move, the gait."""
    fleeing: bool = False
    """For a move, whether it runs away."""
    spend: list[Spending] = many(11)
    """For a move, what else it pays for."""
    spell: Spell | None = None
    """For a cast, the spell."""
    condition: Id | None = None
    """A condition whose duration is to be rolled."""
    rolls: list[KeptRoll] = many(200)
    """The dice so far."""
    rerolls: list[Reroll] = many(20)
    """The dice rerolled with Fortune."""
    reduce_injury: bool | None = None
    """Whether the defender chose to lower the injury."""
    declined: list[FortuneQuestion] = many(4)
    """The chances to spend Fortune that were passed up."""


class StoredQuestion(Model):
    """What the fight is paused for."""

    kind: PendingKind
    """The kind of question."""
    fighter: Id
    """Who is asked."""
    roll: RollRequest | None = None
    """The dice to roll."""
    about: FortuneQuestion | None = None
    """What Fortune might be spent on."""
    rerolls: list[Reroll] = many(40)
    """The dice that may be rerolled."""
    urgent: bool = False
    """Whether spending Fortune is the sensible default."""


class SavedEncounter(Progress):
    """A fight between two steps. It holds no seed, and no order of the cards still to come."""

    ruleset: Id
    """The id of the ruleset."""
    house_rules: HouseRules | None = None
    """The house rules over it."""
    ask_for_rolls: bool = False
    """Whether to pause for each roll that was not supplied."""
    seats: list[Seat] = Field(max_length=MOST_FIGHTERS)
    """The fighters."""
    round: Annotated[int, Field(ge=0, le=MOST_ROUNDS)] = 0
    """The round."""
    deck: Deck = shared(Deck())
    """The cards dealt since the last shuffle."""
    order: list[InitiativeEntry] = many(MOST_FIGHTERS)
    """This round's order."""
    agenda: list[StoredTask] = many(MOST_TASKS)
    """What is under way, next first."""
    question: StoredQuestion | None = None
    """What the fight is paused for."""
    decided: bool = True
    """Whether anyone has been asked anything in this round."""
    ended: bool = False
    """Whether the fight was stopped without a winner."""
