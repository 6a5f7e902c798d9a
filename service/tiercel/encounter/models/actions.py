"""What a player or the GM can do."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.board.battle_map import BattleMap, Point
from tiercel.character.fighter import MOST_EFFECTS, FighterState, Stance, Tactics
from tiercel.character.sheet import MOST_QUANTITY
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.combat.attack.options import MOST_TARGETS, AttackOptions
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS
from tiercel.core.model import Id, Model, Name, Text
from tiercel.core.output import MAY_BE_WORDING
from tiercel.dice.rolls import Purpose, Reroll
from tiercel.encounter.models.entrants import Entrant
from tiercel.movement.dice_move import Gait, Spending
from tiercel.rulebook.records.characters import SpellLevel

GmActionType = Literal[
    "apply_condition", "set_state", "join", "remove", "end", "place", "set_map", "begin_fight"
]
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
    "door",
    "check",
    "throw",
    "use",
    "hide",
    "give",
    "drop",
    "pick_up",
    "surrender",
    "maneuver",
    "drop_prone",
    "let_go",
    GmActionType,
]
StateField = Literal[
    "wounds",
    "fatigue",
    "fortuneSpent",
    "lostPhases",
    "defenseBonus",
    "conditions",
    "spellsSpent",
    "spellsTraded",
    "spellsChanneled",
    "restedHours",
    "treated",
]
MOST_PATH = 1000
# In place of a light or a mount, to do without.
NOTHING = "none"


class Spell(Model):
    """A spell being cast or readied. Without a card of this name, the GM applies what it does."""

    name: Name
    """The spell's name."""
    level: SpellLevel
    """Its Tier, or 0 for Lesser. Above 1, it takes both phases. The sheet's level wins."""
    war: bool = False
    """Whether it is a war spell, which provokes no attack. A card says this itself."""


class RollRequest(Model):
    """Dice that the table must roll."""

    purpose: Purpose
    """The list of `dice.rolls` to send them in."""
    sides: Annotated[int, Field(ge=1, le=100)]
    """The sides of each die."""
    count: Annotated[int, Field(ge=1, le=100)]
    """How many."""


class Action(Model):
    """A decision by a player or the GM."""

    type: ActionType
    """What is done. Those from `apply_condition` to `begin_fight` are the GM's, and are accepted at
    any time."""
    fighter: Id | None = None
    """Who does it, or whom a GM's action is about. Without it, the one being asked."""
    target: Id | None = None
    """Whom to attack, cast at, give to or take from. For `ready`, whose turn to watch for."""
    targets: list[Id] | None = Field(default=None, min_length=1, max_length=MOST_TARGETS)
    """Several foes to attack in one phase, or several targets of a card. For `begin_fight`,
    those to alert."""
    damage_shares: list[Annotated[int, Field(ge=0, le=1000)]] | None = Field(
        default=None, min_length=1, max_length=MOST_TARGETS
    )
    """The share of the Damage bonus for each of `targets`. Without it, even shares."""
    weapon: Id | None = None
    """A weapon to draw first."""
    options: AttackOptions | None = None
    """The distance and other circumstances. The encounter itself sets `aim`, `joker`, `targets`,
    `opportunity`, `sentinel`, `damageShare`, `followUp`, `autoHit` and `forWard`."""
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
    """The foes near enough for an attack of opportunity, in place of those last in melee. A
    map knows them itself."""
    after: Id | None = None
    """For `delay`, whom to act after."""
    trigger: Name | None = None
    """For `ready`, the circumstances to wait for."""
    reroll: Reroll | None = None
    """For `reroll`, which die. Without it, the first that was offered."""
    state: FighterState | None = None
    """For `set_state`, the fields to change. For `apply_condition`, the `conditions` to add."""
    unset: list[StateField] | None = Field(default=None, max_length=20)
    """For `set_state`, the fields of the state to put back to their defaults."""
    tactics: Tactics | None = None
    """For `set_state`, new tactics."""
    effects: list[PassingEffect] | None = Field(default=None, max_length=MOST_EFFECTS)
    """For `set_state`, the modifiers from spells or the GM, in place of the old ones."""
    join: Entrant | None = None
    """For `join`, the reinforcement, who acts from the next round."""

    to: Point | None = None
    """On a map: where a `move` heads, where `place` puts a fighter, where a trap is set, the
    center of a burst, or where a cone or a line points."""
    path: list[Point] | None = Field(default=None, min_length=1, max_length=MOST_PATH)
    """For `move`, the cells to enter, in place of the cheapest way."""
    open_doors: bool | None = None
    """Whether a `move` opens the shut doors on its way."""
    door: Id | None = None
    """For `door`, the key of the door to open if it is shut, or to shut if it is open. For `check`,
    the door to pick or to force."""
    light: Id | None = None
    """A light to take out and carry lit, or `none` to put one out. Also for `set_state`."""
    mount: Id | None = None
    """For `set_state`, the mount that is ridden from now on, or `none`."""
    battle_map: BattleMap | None = None
    """For `set_map`, the new map."""
    item: Id | None = None
    """An item or a line's `ref`: what is thrown, used, given, dropped, picked up or set as a trap.
    While exploring, `pick_up` with a `target` and no item takes everything, and the purse."""
    quantity: Annotated[int, Field(ge=1, le=MOST_QUANTITY)] | None = None
    """How many are given, dropped or picked up. Without it, the whole line."""
    trap: Id | None = None
    """For `check`, the key of the trap to disarm."""
    sneaking: bool | None = None
    """Whether a `move` goes at half speed, and keeps a hidden fighter hidden."""
    maneuver: Id | None = None
    """For `maneuver`, the row of `maneuvers`."""
    drag: Id | None = None
    """For `move`, the held or helpless neighbor to drag along."""
    channel: bool | None = None
    """For `cast`, whether to strengthen the card with Channeling."""
    trade: Name | None = None
    """For `cast`, an unspent spell to give up for this one with Arcane Mastery."""
    skill: Id | None = None
    """For `check`, the skill or the row of `checks`."""
    choice: Name | None = None
    """For `check`, its subject or sense."""
    setting: Literal["urban", "outdoor", "underground"] | None = None
    """For `check`, where it happens, which matters to Alley Cat, Rover and Tunnel Rat."""
    attempt: Annotated[int, Field(ge=1, le=100)] | None = None
    """For `check`, which use of an advantageous skill it is. Without it, the encounter counts."""
    free: bool | None = None
    """For `check` and `door`, that it is the GM's doing: at any time, and at no cost."""
    open: bool | None = None
    """For a `check` with `free`, that the players are told of it."""
    locked: bool | None = None
    """For `door` with `free`, to lock it or unlock it, and leave it shut."""
    hidden: bool | None = None
    """For `set_state`, whether the fighter is unknown to foes, even in plain sight."""
    unaware: bool | None = None
    """For `set_state`, whether the fighter has noticed nothing. The sight of a foe undoes it."""
    surrendered: bool | None = None
    """For `set_state`, whether the fighter is a prisoner."""
    side: Id | None = None
    """For `set_state`, the side that the fighter goes over to."""
    decline_all: bool | None = None
    """For `pass` on a Fortune question, to decline the rest of this blow's questions too."""
    label: Annotated[Text, MAY_BE_WORDING] | None = None
    """What tells an offered action from the others. It is ignored when sent back."""
    may_roll: list[RollRequest] | None = Field(default=None, max_length=20)
    """With `askForRolls`, the dice that an offered action may need. Ignored when sent back."""
