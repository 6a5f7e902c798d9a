"""The steps of an attack. Each is written once, and runs on any source of dice."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from tiercel.character.fighter import Vitals
from tiercel.character.stats.attack_targets import failing_faces
from tiercel.character.stats.defense_bands import NATURAL_TWENTY
from tiercel.character.stats.defense_die import defense_faces
from tiercel.character.stats.fortune import fortune_left
from tiercel.character.stats.wounds import roll_bane
from tiercel.character.status import ended_by
from tiercel.combat.attack.plan import AttackPlan, BarePlan
from tiercel.combat.phases import impose, roll_duration
from tiercel.core.message import msg
from tiercel.core.model import ClosedEnum
from tiercel.core.refusal import refuse
from tiercel.core.value import Value, evolve
from tiercel.dice.protocol import Dice, at_least, numbered
from tiercel.rulebook.ruleset import Ruleset
from tiercel.rulebook.settings.values import Injury

Outcome = Annotated[
    Literal["miss", "avoided", "deflected", "partial", "full"], ClosedEnum("Outcome")
]
Swing = Literal["miss", "hit", "twenty"]

INJURIES: tuple[Injury, ...] = ("none", "scratch", "wound", "critical", "killing")
NONE, SCRATCH, WOUND, CRITICAL, KILLING = range(5)
STRAY_TARGET = 16

_MOST_DAMAGE_SHIFT = 250
_ALL_MISS: tuple[Swing, ...] = tuple("miss" for _ in range(20))
_ALL_HIT: tuple[Swing, ...] = tuple("twenty" if face == 20 else "hit" for face in numbered(20))


class Blow(Value):
    """How far an attack has come, on the defender's side."""

    vitals: Vitals
    outcome: Outcome = "miss"
    # An index into INJURIES.
    level: int = NONE
    # Whether a natural 20 is still to be spent.
    twenty: bool = False
    # Whether it brought the defender to death, even if they then clung to life.
    struck_down: bool = False


P = TypeVar("P", bound=BarePlan)
Step = Callable[[P, Blow, Dice], Blow]


def _swing_faces(target: int) -> tuple[Swing, ...]:
    misses = failing_faces(target)
    return _ALL_MISS[:misses] + _ALL_HIT[misses:]


def roll_swing(plan: BarePlan, dice: Dice) -> Swing:
    numbers = plan.numbers
    if numbers.lands or not numbers.aims:
        return "hit"
    swing = dice.roll("attack", _swing_faces(numbers.target))
    if swing == "twenty":
        plan.cited.add("natural-twenty")
    return swing


def roll_attacker_bane(plan: AttackPlan, attacker: Vitals, dice: Dice) -> tuple[Vitals, bool]:
    return roll_bane(plan.situation.attacker.who, attacker, plan.bane, dice, plan.cited)


def guarded_by_twenty(plan: BarePlan, attacker: Vitals) -> Vitals:
    """The attacker's state, if the point of a natural 20 is on Defense."""
    if plan.numbers.natural20 != "defense":
        return attacker
    return evolve(attacker, defense_bonus=attacker.defense_bonus + NATURAL_TWENTY.amount)


def roll_stray(plan: AttackPlan, dice: Dice) -> int | None:
    """The d20 of a missile that missed into a melee."""
    situation = plan.situation
    if situation.mode != "missile" or situation.options.into_melee == "none":
        return None
    plan.cited.add("stray-shot")
    return dice.roll("stray", numbered(20))


def opening_blow(vitals: Vitals, swing: Swing) -> Blow:
    """A hit counts as full until the Defense die says otherwise."""
    return Blow(vitals) if swing == "miss" else Blow(vitals, "full", NONE, swing == "twenty")


def roll_defense(plan: BarePlan, blow: Blow, dice: Dice) -> Blow:
    if blow.outcome == "miss":
        return blow
    numbers = plan.numbers.with_twenty() if blow.twenty else plan.numbers
    if numbers.lands:
        return Blow(blow.vitals, numbers.lands)
    faces = defense_faces(numbers.bands(plan.rules.settings.defense_floor))
    return Blow(blow.vitals, dice.roll("defense", faces), NONE, blow.twenty)


def _damage_faces(rules: Ruleset, bonus: int, partial: bool) -> tuple[int, ...]:
    settings = rules.settings
    levels = []
    for face in numbered(settings.damage_die):
        row = next(r for r in settings.damage_table if r.up_to is None or face + bonus <= r.up_to)
        levels.append(max(INJURIES.index(row.injury) - partial * settings.partial_hit_levels, NONE))
    return tuple(levels)


def roll_damage(plan: BarePlan, blow: Blow, dice: Dice) -> Blow:
    if blow.outcome not in ("partial", "full") or not plan.numbers.harms:
        return Blow(blow.vitals, blow.outcome) if blow.twenty else blow
    plan.cited.add("damage-table")
    damage = (plan.numbers.with_twenty() if blow.twenty else plan.numbers).damage
    # Past this shift every face is off the same end of any table, and the memo stays small.
    bonus = min(max(damage, -_MOST_DAMAGE_SHIFT), _MOST_DAMAGE_SHIFT)
    faces = plan.rules.derive(_damage_faces, bonus, blow.outcome == "partial")
    return Blow(blow.vitals, blow.outcome, dice.roll("damage", faces))


def _wounds_after(plan: BarePlan, wounds: int, level: int) -> int:
    life, rule = plan.numbers.victim.life, plan.rules.settings
    if level == KILLING and not life.is_brute:
        return life.dead_at
    points = (0, 0, rule.wound_points, rule.critical_points, rule.brute_killing_points)[level]
    return min(wounds + points, life.dead_at)


def is_lethal(plan: BarePlan, blow: Blow) -> bool:
    return _wounds_after(plan, blow.vitals.wounds, blow.level) >= plan.numbers.victim.life.dead_at


def _wants_fortune(plan: AttackPlan, blow: Blow, already_spent: int) -> bool:
    lethal = is_lethal(plan, blow)
    if plan.reduce_injury is not None:
        return plan.reduce_injury and (lethal or not already_spent)
    tactic = plan.guard.defender.tactics.fortune or "lethal"
    return (
        tactic == "always"
        or (tactic == "critical" and (lethal or blow.level >= CRITICAL))
        or (tactic == "lethal" and lethal)
    )


def spend_fortune(plan: AttackPlan, blow: Blow, dice: Dice) -> Blow:
    defender = plan.guard.defender
    if blow.level == NONE or not (plan.reduce_injury or defender.tactics.fortune != "never"):
        return blow
    for spent in range(defender.who.settings.fortune_per_injury):
        if blow.level == NONE or not _wants_fortune(plan, blow, spent):
            break
        if not fortune_left(defender.who, blow.vitals):
            if plan.reduce_injury and not spent:
                detail = msg("defender_has_no_fortune")
                raise refuse("/decisions/reduceInjury", "no_fortune", detail)
            break
        plan.cited.add("fortune")
        vitals = evolve(blow.vitals, fortune_spent=blow.vitals.fortune_spent + 1)
        blow = Blow(vitals, blow.outcome, blow.level - 1)
    return blow


def take_wounds(plan: BarePlan, blow: Blow, dice: Dice) -> Blow:
    vitals, outcome, level = blow.vitals, blow.outcome, blow.level
    if level == NONE:
        return blow
    plan.cited.add("wound-track")
    vitals = ended_by("injury", vitals, plan.rules)
    if level == SCRATCH:
        return Blow(vitals, outcome, level)
    vitals = evolve(vitals, wounds=_wounds_after(plan, vitals.wounds, level))
    if vitals.reserves.treated:
        vitals = evolve(vitals, reserves=evolve(vitals.reserves, treated=False))
    if vitals.wounds < plan.numbers.victim.life.dead_at:
        return Blow(vitals, outcome, level)
    return Blow(_cling_to_life(plan, vitals, dice), outcome, level, struck_down=True)


def roll_phase_loss(plan: BarePlan, blow: Blow, dice: Dice) -> Blow:
    if blow.level == NONE or blow.struck_down:
        return blow
    settings, vitals = plan.rules.settings, blow.vitals
    plan.cited.add("lost-phase")
    faces = settings.phase_loss_faces[min(blow.level, CRITICAL) - SCRATCH]
    keeps_phase = at_least(faces + 1, 6)
    if dice.roll("phaseLoss", keeps_phase) or vitals.lost_phases >= settings.most_lost_phases:
        return blow
    return Blow(evolve(vitals, lost_phases=vitals.lost_phases + 1), blow.outcome, blow.level)


def _cling_to_life(plan: BarePlan, vitals: Vitals, dice: Dice) -> Vitals:
    target = plan.numbers.victim.life.survival
    if target is None or not dice.roll("survival", at_least(min(max(target, 1), 21), 20)):
        return vitals
    plan.cited.add("helpless")
    survivor = evolve(vitals, wounds=plan.numbers.victim.life.dead_at - 1)
    # A survivor falls into the first condition that leaves one defenseless.
    for condition in plan.rules.conditions:
        if condition.defenseless:
            return impose(survivor, condition.id, roll_duration(condition.id, plan.rules, dice))
    return survivor


# What a hit goes through, in two halves: how bad it is, and then what that does to the defender.
INJURY_STEPS: tuple[Step[BarePlan], ...] = (roll_defense, roll_damage)
WOUND_STEPS: tuple[Step[AttackPlan], ...] = (spend_fortune, take_wounds, roll_phase_loss)
