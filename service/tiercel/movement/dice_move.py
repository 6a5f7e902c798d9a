"""`diceMovement`: a move by the basic rules."""

from collections.abc import Sequence, Set
from functools import cache
from typing import Annotated, Literal, NamedTuple

from tiercel.character.fighter import (
    FRESH_STATE,
    MOST_EFFECTS,
    PLAIN_STANCE,
    FighterState,
    Stance,
    Vitals,
    vitals_of,
)
from tiercel.character.profile import Profile, load_profile
from tiercel.character.sheet import Sheet
from tiercel.character.stats.fortune import pay_for_rerolls
from tiercel.character.stats.wounds import MOST_BANE_DICE, hindrance, roll_bane, wound_track
from tiercel.character.status import ended_by
from tiercel.character.traits.modifiers import PassingEffect
from tiercel.core.chance import Chance, exact_chance
from tiercel.core.explained import Explained, Part, explain, overridden, part, total
from tiercel.core.message import msg
from tiercel.core.model import ClosedEnum, Id, many, shared
from tiercel.core.output import Output
from tiercel.core.refusal import refuse
from tiercel.dice.exhaustive import Spread, every_outcome
from tiercel.dice.protocol import Dice, at_least, numbered
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import Decisions, DiceLog, DiceSource
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.ruleset import Ruleset

Gait = Annotated[Literal["combat", "fast", "run"], ClosedEnum("Gait")]
Spending = Literal["stand", "draw", "ready_spell"]

_DICE = {"combat": 1, "fast": 2, "run": 3}
MOVE_DIE = 6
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
    stance: Stance = shared(PLAIN_STANCE)
    """How the mover fights. Only `frenzy` matters to a move."""
    mount: Id | None = None
    """The mount that is ridden, whose speed gives the Pace."""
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
    # The rulings that count once the move is rolled.
    rulings: Set[str]


class Move(NamedTuple):
    squares: Explained
    vitals: Vitals
    chaos: bool


def dice_movement(request: MoveRequest, rules: Ruleset) -> MoveResult:
    """Roll a move by the basic rules, and get the exact chance of every length."""
    cited: set[str] = set()
    who = load_profile(request.character, rules, cited, request.effects)
    roller = Roller(request.dice, request.decisions.reroll if request.decisions else ())
    vitals = pay_for_rerolls(who, vitals_of(request.state, rules), request.decisions)
    mount = find_mount(rules, request.mount, "/mount") if request.mount else None
    frenzy = request.stance.frenzy
    if frenzy and request.fleeing:
        raise refuse("/fleeing", "cannot_act", msg("frenzy_does_not_flee"))
    plan = plan_move(who, vitals, request.gait, request.fleeing, request.spend, frenzy, mount)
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
        can_act=request.gait != "run" and not plan.who.status.down,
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
    mount: Item | None = None,
    costs: Sequence[Part] = (),
) -> MovePlan:
    who = who.under(vitals)
    facts = who.facts | {name for name, on in (("fleeing", fleeing), ("frenzy", frenzy)) if on}
    _check_able(who, vitals, gait, facts, mount)
    cited = {"move-total"}
    hindered = hindrance(who, vitals, facts)
    parts = [*who.parts("move", facts), *hindered.move]
    if penalty := who.load.band.move_penalty:
        parts.append(
            part(
                "load", msg("part_load_band", band=who.load.band.id), -penalty, "encumbrance-bands"
            )
        )
    parts = _in_the_saddle(who, mount, parts) if mount else who.pace_parts(facts) + parts
    parts += costs
    if who.status.prone and "stand" not in spend:
        cited.add("standing")
        spend = ("stand", *spend)
    for spending in spend:
        cost = who.printed[spending.replace("_", "-")].move
        parts.append(who.unless_waived("draw_cost", cost, facts) if spending == "draw" else cost)
    spare = (
        0 if mount else min(max(total(who.parts("move_dice", facts), cited), 0), _MOST_SPARE_DICE)
    )
    bane = [who.printed["run"].bane, *hindered.bane] if gait == "run" else []
    bane_dice = explain(bane, cited, least=0, most=MOST_BANE_DICE)
    kept = _DICE[gait]
    return MovePlan(who, vitals, kept + spare, kept, parts, bane_dice, "stand" in spend, cited)


def find_mount(rules: Ruleset, name: str, pointer: str) -> Item:
    item = rules.items.require(name, pointer)
    if item.kind != "mount" or item.speed_feet is None:
        mounts = [each.id for each in rules.items if each.kind == "mount" and each.speed_feet]
        raise refuse(
            pointer, "invalid_value", msg("not_a_mount_with_speed", item=item.named), mounts[:20]
        )
    return item


def _in_the_saddle(who: Profile, mount: Item, parts: list[Part]) -> list[Part]:
    settings, reason = who.settings, msg("void_mount_walks")
    pace = (mount.speed_feet or 0) // settings.mount_feet_per_pace - settings.mount_pace_less
    own = [
        overridden(each, reason) if each.source in ("wounds", "load") else each for each in parts
    ]
    return [part("pace", msg("part_mount_pace", item=mount.named), pace, "mounted-pace"), *own]


def _check_able(
    who: Profile, vitals: Vitals, gait: Gait, facts: frozenset[str], mount: Item | None
) -> None:
    if wound_track(who, facts).health(vitals.wounds) == "dead":
        raise refuse("/state/wounds", "cannot_act", msg("mover_is_dead"))
    if cause := who.status.immobile:
        detail = msg("condition_stops_move", condition=cause.named)
        raise refuse("/state/conditions", "cannot_act", detail)
    if gait != "combat" and (cause := who.status.staggering):
        detail = msg("condition_slows_move", condition=cause.named)
        raise refuse("/gait", "cannot_act", detail)
    if gait != "combat" and not mount and who.load.band.combat_move_only:
        raise refuse("/gait", "cannot_act", msg("too_laden_to_hurry"))


def _gets_going(plan: MovePlan, dice: Dice) -> bool:
    return not plan.who.status.staggering or dice.roll("check", at_least(_STUNNED_TARGET, 20))


def roll_move(plan: MovePlan, roller: Roller) -> Move:
    cited = plan.who.cited
    cited |= plan.rulings
    if not _gets_going(plan, roller):
        unmoved = [overridden(each, msg("void_stunned_mover_failed")) for each in plan.parts]
        return Move(explain(unmoved, cited), plan.vitals, False)
    faces = roller.roll_best("move", MOVE_DIE, plan.rolled, plan.kept)
    parts = [part("die", msg("part_movement_die"), face) for face in faces] + plan.parts
    vitals, chaos = roll_bane(plan.who, plan.vitals, plan.bane.value, roller, cited)
    return Move(
        explain(parts, cited, least=0),
        ended_by("standing", vitals, plan.who.rules) if plan.stands else vitals,
        chaos,
    )


@cache
def _best_of(rolled: int, kept: int) -> Spread[int]:
    return every_outcome(
        lambda d: sum(sorted(d.roll_pool("move", numbered(MOVE_DIE), rolled))[-kept:])
    )


def _lengths(plan: MovePlan) -> Spread[int]:
    bonus = total(plan.parts, plan.who.cited)
    return _best_of(plan.rolled, plan.kept).then(
        lambda pips, dice: max(pips + bonus, 0) if _gets_going(plan, dice) else 0
    )
