"""Asking those who may react, if they still can when their moment comes."""

from tiercel.encounter.facts import Intercepted
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Question, Task
from tiercel.encounter.supplies import weapon_lapse
from tiercel.encounter.tasks.dice import TaskRoller
from tiercel.encounter.tasks.phases import loses_phase

INTERCEPT_DIE = 6


def may_interrupt(fighter: Participant) -> bool:
    return fighter.phases_left > 0 and not fighter.acted and not loses_phase(fighter)


def ask_interrupt(fight: Fight, task: Task, fighter: Participant) -> Question | None:
    if task.target in fight.active and may_interrupt(fighter):
        fight.cited.add("interrupts")
        return Question("interrupt", fighter.id)
    fight.finish()
    return None


def has_opportunity(fight: Fight, fighter: Participant, target: Participant) -> bool:
    """Whether the fighter could punish a lapse, if near enough."""
    loadout = fighter.loadout
    if not loadout.threatens or fighter.opportunities >= loadout.opportunities:
        return False
    is_surprised = fight.surprise(target, fighter) != "none"
    return not is_surprised and not (fight.state.strict and weapon_lapse(fighter, 0))


def ask_opportunity(fight: Fight, task: Task, fighter: Participant) -> Question | None:
    target = fight.active.get(task.target or "")
    is_armed = task.options.opportunity != "unarmed" or fighter.loadout.is_armed
    if (
        target
        and is_armed
        and has_opportunity(fight, fighter, target)
        and fight.space.can_strike(fighter, target)
    ):
        fight.cited.add("provocation")
        return Question("opportunity", fighter.id)
    fight.finish()
    return None


def ask_intercept(fight: Fight, task: Task, guard: Participant) -> Question | None:
    ward = fight.active.get(task.target or "")
    is_free = guard.loadout.is_able and not guard.intercepted
    if (
        is_free
        and ward
        and not fight.protectors(ward)
        and fight.space.may_intercept(guard, ward, INTERCEPT_DIE)
    ):
        return Question("intercept", guard.id)
    fight.finish()
    return None


def intercept(fight: Fight, task: Task, guard: Participant) -> None:
    if ward := fight.active.get(task.target or ""):
        dice = TaskRoller(fight, task)
        squares = dice.roll_number("move", INTERCEPT_DIE)
        arrives, path = fight.space.intercept(guard, ward, squares, task.options.distance)
        if arrives:
            guard.ward = ward.id
        fight.tell(Intercepted(guard, ward, arrives, dice.rolls, path), task.reason)
    fight.finish()


def pass_guards(fight: Fight, task: Task, attacker: Participant) -> None:
    """Whoever by now protects the ward may punish the attacker for ignoring them."""
    ward = fight.everyone.get(task.target or "")
    guards = [each for each in fight.protectors(ward) if each is not attacker] if ward else []
    fight.finish(*(Task("opportunity", each.id, attacker.id, task.options) for each in guards))
