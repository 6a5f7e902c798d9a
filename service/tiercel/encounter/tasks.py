"""What each kind of task does when it comes up."""

from collections.abc import Callable

from tiercel.combat.combatant import BARE_HANDS
from tiercel.combat.phases import (
    impose,
    is_down,
    loses_phase,
    pass_phase,
    roll_duration,
)
from tiercel.core.refusal import Refusal
from tiercel.encounter.fight import Fight, Pause
from tiercel.encounter.rolling import dice_for
from tiercel.encounter.saved import Question, Task, TaskKind
from tiercel.encounter.strikes import strike
from tiercel.movement.dice_move import Move, MovePlan, plan_move, roll_move

_INTERCEPT_DIE = 6


def _phase(fight: Fight, task: Task) -> None:
    so_far, vitals = fight.seats[task.fighter].round, fight.fighters[task.fighter].vitals
    if not so_far.phases_left:
        return fight.finish()
    if vitals.defense_bonus and not so_far.acted:
        fight.set_vitals(task.fighter, vitals._replace(defense_bonus=0))
    # A phase that began with a move goes on, unless the fighter was struck down in it.
    if so_far.moved and is_down(vitals, fight.cast.rules):
        return fight.finish(Task(kind="end_phase", fighter=task.fighter))
    if not so_far.moved and loses_phase(vitals, fight.cast.rules):
        return fight.finish(Task(kind="idle", fighter=task.fighter))
    raise Pause(Question(kind="turn", fighter=task.fighter))


def _close_phase(fight: Fight, id_: str) -> None:
    so_far = fight.seats[id_].round
    if so_far.phases_left:
        so_far.phases_left -= 1
        so_far.phases_taken = min(so_far.phases_taken + 1, 2)
    so_far.acted, so_far.moved = True, None
    fight.finish()


def _end_phase(fight: Fight, task: Task) -> None:
    fight.set_vitals(
        task.fighter,
        pass_phase(
            fight.fighters[task.fighter].vitals, fight.cast.rules, dice_for(fight, task), True
        ),
    )
    _close_phase(fight, task.fighter)


def _idle(fight: Fight, task: Task) -> None:
    """A phase lost to an injury, to Stun or to helplessness."""
    fighter, dice = fight.fighters[task.fighter], dice_for(fight, task)
    before, name = fighter.vitals, fighter.name
    staggers = before.has("stunned") and not before.has("helpless")
    move = roll_move(plan_task_move(fight, task), dice) if staggers else None
    after = pass_phase(before, fight.cast.rules, dice)
    fight.cast.cited.add("idle-phases")
    cause = "is helpless" if before.has("helpless") else "is stunned" if staggers else "reels"
    fight.tell("lost_phase", task.fighter, f"{name} {cause}, and loses a phase")
    if move and move.squares.value:
        _tell_move(fight, task.fighter, "may stagger", move)
    if before.has("helpless") and not after.has("helpless"):
        fight.tell(
            "condition", task.fighter, f"{name} stirs, and {_lasting(after.conditions, 'stunned')}"
        )
    elif is_down(before, fight.cast.rules) and not is_down(after, fight.cast.rules):
        fight.tell("condition", task.fighter, f"{name} is no longer stunned")
    fight.set_vitals(task.fighter, after)
    _close_phase(fight, task.fighter)


def _lasting(conditions: tuple[tuple[str, int | None], ...], condition: str) -> str:
    phases = dict(conditions)[condition]
    return f"is {condition}" + (f" for {phases} phase{'s' * (phases > 1)}" if phases else "")


def impose_and_tell(fight: Fight, id_: str, condition: str, phases: int | None) -> None:
    vitals = impose(fight.fighters[id_].vitals, condition, phases)
    fight.set_vitals(id_, vitals)
    fight.tell("condition", id_, f"{fight.name(id_)} {_lasting(vitals.conditions, condition)}")


def _condition(fight: Fight, task: Task) -> None:
    if task.condition:
        phases = roll_duration(task.condition, fight.cast.rules, dice_for(fight, task))
        impose_and_tell(fight, task.fighter, task.condition, phases)
    fight.finish()


def plan_task_move(fight: Fight, task: Task) -> MovePlan:
    fighter = fight.fighters[task.fighter]
    gait = "combat" if task.kind == "idle" else task.gait
    return plan_move(
        fighter.who, fighter.vitals, gait, task.fleeing, task.spend, fighter.stance.frenzy
    )


def _tell_move(fight: Fight, id_: str, verb: str, move: Move) -> None:
    squares = move.squares.value
    text = f"{fight.name(id_)} {verb} up to {squares} square{'s' * (squares != 1)}"
    text += "; Chaos breaks loose" if move.chaos else ""
    fight.tell("move", id_, text, squares=move.squares)


def _move(fight: Fight, task: Task) -> None:
    try:
        plan = plan_task_move(fight, task)
    except Refusal:
        fight.tell("cancelled", task.fighter, f"{fight.name(task.fighter)} can no longer move")
        return fight.finish()
    move = roll_move(plan, dice_for(fight, task))
    verb = {"combat": "moves", "fast": "moves fast,", "run": "runs"}[task.gait]
    _tell_move(fight, task.fighter, f"stands and {verb}" if plan.stands else verb, move)
    fight.set_vitals(task.fighter, move.vitals)
    seat = fight.seats[task.fighter]
    seat.spell_readied |= "ready_spell" in task.spend
    if task.fleeing or task.gait != "combat":
        seat.engaged = None
        for other in fight.seats.values():
            if other.engaged == task.fighter:
                other.engaged = None
    return fight.finish()


def _cast(fight: Fight, task: Task) -> None:
    name = fight.name(task.fighter)
    if task.spell and fight.is_able(task.fighter):
        at = f" at {fight.name(task.target)}" if task.target in fight.seats else ""
        fight.tell("cast", task.fighter, f"{name} casts {task.spell.name}{at}", target=task.target)
    else:
        fight.tell("cancelled", task.fighter, f"{name} can no longer cast")
    fight.seats[task.fighter].spell_readied = False
    fight.finish()


def may_interrupt(fight: Fight, id_: str) -> bool:
    so_far = fight.seats[id_].round
    fresh = so_far.phases_left > 0 and not so_far.acted
    return (
        fresh
        and id_ in fight.living
        and not loses_phase(fight.fighters[id_].vitals, fight.cast.rules)
    )


def _interrupt(fight: Fight, task: Task) -> None:
    if task.target in fight.living and may_interrupt(fight, task.fighter):
        fight.cast.cited.add("interrupts")
        raise Pause(Question(kind="interrupt", fighter=task.fighter))
    fight.finish()


def _opportunity(fight: Fight, task: Task) -> None:
    fighter = fight.fighters[task.fighter]
    allowed = 1 + fighter.who.total("opportunities", fighter.facts())
    armed = task.options.opportunity != "unarmed" or fighter.weapon is not BARE_HANDS
    can_strike = fight.is_able(task.fighter) and armed and not fighter.weapon.shoots
    if (
        can_strike
        and task.target in fight.living
        and fight.seats[task.fighter].round.opportunities < allowed
    ):
        fight.cast.cited.add("provocation")
        raise Pause(Question(kind="opportunity", fighter=task.fighter))
    fight.finish()


def _intercept(fight: Fight, task: Task) -> None:
    free = fight.is_able(task.fighter) and not fight.seats[task.fighter].round.intercepted
    if free and task.target in fight.living and not any(fight.protectors(task.target)):
        raise Pause(Question(kind="intercept", fighter=task.fighter))
    fight.finish()


def _intercept_move(fight: Fight, task: Task) -> None:
    if task.target in fight.living:
        squares = dice_for(fight, task).roll_number("move", _INTERCEPT_DIE)
        name, ward = fight.name(task.fighter), fight.name(task.target)
        if arrives := squares >= task.options.distance - 1:
            fight.seats[task.fighter].ward = task.target
        text = (
            f"{name} steps in to protect {ward}"
            if arrives
            else f"{name} cannot reach {ward} in time"
        )
        fight.tell("intercept", task.fighter, text, target=task.target)
    fight.finish()


def _pass_guards(fight: Fight, task: Task) -> None:
    """Whoever by now protects the ward may punish the attacker for ignoring them."""
    protectors = fight.protectors(task.target) if task.target else ()
    options = task.options
    fight.finish(
        *(
            Task(kind="opportunity", fighter=id_, target=task.fighter, options=options)
            for id_ in protectors
            if id_ != task.fighter
        )
    )


HANDLERS: dict[TaskKind, Callable[[Fight, Task], None]] = {
    "phase": _phase,
    "end_phase": _end_phase,
    "idle": _idle,
    "interrupt": _interrupt,
    "opportunity": _opportunity,
    "intercept": _intercept,
    "intercept_move": _intercept_move,
    "pass_guards": _pass_guards,
    "attack": strike,
    "move": _move,
    "cast": _cast,
    "condition": _condition,
}
