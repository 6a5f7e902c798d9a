"""`diceMovement`: a move by the basic rules."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal, NamedTuple

from tiercel.character.fighter import FRESH_STATE, MOST_EFFECTS, FighterState, Vitals, vitals_of
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.character.stats.wounds import MOST_BANE_DICE, hindrance, roll_bane, wound_track
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.core.chance import Chance, exact_chance
from tiercel.core.explained import Explained, Part, explain, overridden, part, total
from tiercel.core.model import ClosedEnum, Output, many, shared
from tiercel.core.refusal import refuse
from tiercel.dice.exhaustive import Spread, every_outcome
from tiercel.dice.protocol import Dice, at_least, numbered
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceLog, DiceSource
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

Gait = Annotated[Literal["combat", "fast", "run"], ClosedEnum("Gait")]
Spending = Literal["stand", "draw", "ready_spell"]

_DICE = {"combat": 1, "fast": 2, "run": 3}
_SIDES = 6
_MOST_SPARE_DICE = 7
_STUNNED_TARGET = 11


class MoveRequest(Request):
    """A move to roll."""

    character: Sheet
    """The mover."""
    gait: Gait = "combat"
    """A combat move rolls one die, a fast move two and a run three."""
    fleeing: bool = False
    """Whether the mover is running away."""
    state: FighterState = shared(FRESH_STATE)
    """Wounds, fatigue and conditions."""
    spend: list[Spending] = many(10)
    """What else is paid for out of the move."""
    effects: list[PassingEffect] = many(MOST_EFFECTS)
    """Modifiers from spells or the GM."""
    decisions: Decisions | None = None
    """Dice to reroll with Fortune."""
    dice: DiceSource | None = None
    """A seed, dice rolled at the table, or both."""


class MoveChance(Output):
    """One length that a move can have."""

    squares: int
    """The length."""
    chance: Chance
    """How likely it is."""


class MoveResult(Result):
    """A move, rolled."""

    squares: Explained
    """How far the mover can go. Difficult ground costs 2 a square, and a run cannot enter it."""
    distribution: list[MoveChance]
    """Every length that the move could have had, shortest first."""
    attack_penalty: int
    """The penalty on an action in this phase, if there can be one and it is no charge."""
    can_act: bool
    """Whether an action is possible in this phase."""
    bane_dice: Explained
    """How many Bane dice were rolled. Only a run has any."""
    chaos: bool
    """Whether a Bane die showed Chaos."""
    state: FighterState
    """The state to send with the next request."""
    dice: DiceLog
    """The dice."""


class MovePlan(NamedTuple):
    who: Profile
    vitals: Vitals
    rolled: int
    kept: int
    parts: list[Part]
    bane: Explained
    stands: bool


class Move(NamedTuple):
    squares: Explained
    vitals: Vitals
    chaos: bool


def dice_movement(request: MoveRequest, rules: Ruleset) -> MoveResult:
    """Roll a move by the basic rules, and get the exact chance of every length."""
    cited: set[str] = set()
    who = load_profile(request.character, rules, cited, request.effects)
    roller = Roller(request.dice, request.decisions.reroll if request.decisions else ())
    vitals = pay_for_rerolls(who, vitals_of(request.state), request.decisions)
    plan = plan_move(who, vitals, request.gait, request.fleeing, request.spend)
    move = roll_move(plan, roller)
    lengths = _lengths(plan)
    return MoveResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        squares=move.squares,
        distribution=[
            MoveChance(squares=squares, chance=exact_chance(ways, lengths.total))
            for squares, ways in sorted(lengths.ways.items())
        ],
        attack_penalty=who.printed["fast-move"].target.amount if request.gait == "fast" else 0,
        can_act=request.gait != "run" and not vitals.has("stunned"),
        bane_dice=plan.bane,
        chaos=move.chaos,
        state=move.vitals.to_state(),
        dice=roller.log(),
    )


def plan_move(
    who: Profile,
    vitals: Vitals,
    gait: Gait,
    fleeing: bool = False,
    spend: Sequence[Spending] = (),
    frenzy: bool = False,
) -> MovePlan:
    facts = who.facts | {name for name, on in (("fleeing", fleeing), ("frenzy", frenzy)) if on}
    _check_able(who, vitals, gait, facts)
    who.cited.add("move-total")
    hindered = hindrance(who, vitals, facts)
    parts = [*who.pace_parts(facts), *who.parts("move", facts), *hindered.move]
    if penalty := who.load.band.move_penalty:
        parts.append(part("load", f"Load: {who.load.band.id}", -penalty, "encumbrance-bands"))
    for spending in spend:
        cost = who.printed[spending.replace("_", "-")].move
        parts.append(who.unless_waived("draw_cost", cost, facts) if spending == "draw" else cost)
    spare = min(max(who.total("move_dice", facts), 0), _MOST_SPARE_DICE)
    bane = [who.printed["run"].bane, *hindered.bane] if gait == "run" else []
    bane_dice = explain(bane, who.cited, least=0, most=MOST_BANE_DICE)
    kept = _DICE[gait]
    return MovePlan(who, vitals, kept + spare, kept, parts, bane_dice, "stand" in spend)


def _check_able(who: Profile, vitals: Vitals, gait: Gait, facts: frozenset[str]) -> None:
    if wound_track(who, facts).health(vitals.wounds) == "dead":
        raise refuse("/state/wounds", "cannot_act", "With this many wounds, the mover is dead.")
    if vitals.has("helpless"):
        raise refuse("/state/conditions", "cannot_act", "A helpless character cannot move.")
    if gait != "combat" and vitals.has("stunned"):
        raise refuse("/gait", "cannot_act", "A stunned character can only try a combat move.")
    if gait != "combat" and who.load.band.combat_move_only:
        raise refuse("/gait", "cannot_act", "With this load, only a combat move is possible.")


def _gets_going(plan: MovePlan, dice: Dice) -> bool:
    return not plan.vitals.has("stunned") or dice.roll("check", at_least(_STUNNED_TARGET, 20))


def roll_move(plan: MovePlan, roller: Roller) -> Move:
    cited = plan.who.cited
    if not _gets_going(plan, roller):
        unmoved = [overridden(each, "The stunned mover failed the roll.") for each in plan.parts]
        return Move(explain(unmoved, cited), plan.vitals, False)
    faces = roller.roll_best("move", _SIDES, plan.rolled, plan.kept)
    parts = [part("die", "Movement die", face) for face in faces] + plan.parts
    vitals, chaos = roll_bane(plan.who, plan.vitals, plan.bane.value, roller)
    return Move(
        explain(parts, cited, least=0), vitals.without("prone") if plan.stands else vitals, chaos
    )


@cache
def _best_of(rolled: int, kept: int) -> Spread[int]:
    return every_outcome(
        lambda d: sum(sorted(d.roll_pool("move", numbered(_SIDES), rolled))[-kept:])
    )


def _lengths(plan: MovePlan) -> Spread[int]:
    bonus = total(plan.parts, plan.who.cited)
    return _best_of(plan.rolled, plan.kept).then(
        lambda pips, dice: max(pips + bonus, 0) if _gets_going(plan, dice) else 0
    )
