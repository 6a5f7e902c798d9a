"""Asking those who may react, if they still can when their moment comes."""

from tiercel.encounter.facts import Deed
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Question, Task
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


def ask_opportunity(fight: Fight, task: Task, fighter: Participant) -> Question | None:
    loadout = fighter.loadout
    is_armed = task.options.opportunity != "unarmed" or loadout.is_armed
    can_strike = loadout.is_able and is_armed and not loadout.shoots
    if can_strike and task.target in fight.active and fighter.opportunities < loadout.opportunities:
        fight.cited.add("provocation")
        return Question("opportunity", fighter.id)
    fight.finish()
    return None


def ask_intercept(fight: Fight, task: Task, guard: Participant) -> Question | None:
    ward = fight.active.get(task.target or "")
    if guard.loadout.is_able and not guard.intercepted and ward and not fight.protectors(ward):
        return Question("intercept", guard.id)
    fight.finish()
    return None


def intercept(fight: Fight, task: Task, guard: Participant) -> None:
    if ward := fight.active.get(task.target or ""):
        squares = TaskRoller(fight, task).roll_number("move", INTERCEPT_DIE)
        if arrives := squares >= task.options.distance - 1:
            guard.ward = ward.id
        fight.tell(Deed("intercepted" if arrives else "came_too_late", guard, ward))
    fight.finish()


def pass_guards(fight: Fight, task: Task, attacker: Participant) -> None:
    """Whoever by now protects the ward may punish the attacker for ignoring them."""
    ward = fight.everyone.get(task.target or "")
    guards = [each for each in fight.protectors(ward) if each is not attacker] if ward else []
    fight.finish(*(Task("opportunity", each.id, attacker.id, task.options) for each in guards))
