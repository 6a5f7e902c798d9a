"""The start and the end of a phase, and the conditions that count down with it."""

from tiercel.character.fighter import Vitals
from tiercel.combat.phases import PHASES_PER_ROUND, impose, pass_phase, roll_duration
from tiercel.encounter.facts import ConditionBegan, ConditionEnded, LostPhase, Moved
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Question, Task
from tiercel.encounter.tasks.dice import TaskRoller
from tiercel.encounter.tasks.moving import plan_task_move
from tiercel.movement.dice_move import roll_move


def loses_phase(fighter: Participant) -> bool:
    return fighter.vitals.lost_phases > 0 or not fighter.loadout.is_able


def begin_phase(fight: Fight, task: Task, fighter: Participant) -> Question | None:
    if not fighter.phases_left:
        fight.finish()
        return None
    if fighter.vitals.defense_bonus and not fighter.acted:
        fighter.vitals = fighter.vitals._replace(defense_bonus=0)
    # A phase that began with a move goes on, unless the fighter was struck down in it.
    if fighter.moved and not fighter.loadout.is_able:
        fight.finish(Task("end_phase", fighter.id))
    elif not fighter.moved and loses_phase(fighter):
        fight.finish(Task("idle", fighter.id))
    else:
        return Question("turn", fighter.id)
    return None


def end_phase(fight: Fight, task: Task, fighter: Participant) -> None:
    if fighter.vitals.conditions:
        after = pass_phase(fighter.vitals, fight.rules, TaskRoller(fight, task), was_active=True)
        fight.set_vitals(fighter, after)
    _close_phase(fight, fighter)


def idle(fight: Fight, task: Task, fighter: Participant) -> None:
    """A phase lost to an injury or to a condition."""
    dice, status = TaskRoller(fight, task), fighter.loadout.who.status
    staggers = status.down and status.staggering and not status.immobile
    move = roll_move(plan_task_move(fighter, task), dice) if staggers else None
    after = pass_phase(fighter.vitals, fight.rules, dice)
    fight.cited.add("idle-phases")
    fight.tell(LostPhase(fighter, status.down))
    if move and move.squares.value:
        fight.tell(Moved(fighter, "combat", move, staggered=True))
    _tell_changes(fight, fighter, after)
    fight.set_vitals(fighter, after)
    _close_phase(fight, fighter)


def _tell_changes(fight: Fight, fighter: Participant, after: Vitals) -> None:
    records, left = fight.rules.conditions.by_id, dict(after.conditions)
    for id_, _ in fighter.vitals.conditions:
        ended = records[id_]
        if id_ in left:
            continue
        if ended.then in left:
            fight.tell(ConditionBegan(fighter, records[ended.then], left[ended.then], ended))
        elif ended.loses_phases and not fighter.loadout.who.under(after).status.down:
            fight.tell(ConditionEnded(fighter, ended))


def _close_phase(fight: Fight, fighter: Participant) -> None:
    if fighter.phases_left:
        fighter.phases_left -= 1
        fighter.phases_taken = min(fighter.phases_taken + 1, PHASES_PER_ROUND)
    fighter.acted, fighter.moved = True, None
    fight.finish()


def afflict(fight: Fight, fighter: Participant, condition: str, phases: int | None) -> None:
    vitals = impose(fighter.vitals, condition, phases)
    record = fight.rules.conditions.by_id[condition]
    fight.tell(ConditionBegan(fighter, record, dict(vitals.conditions)[condition]))
    fight.set_vitals(fighter, vitals)


def roll_condition(fight: Fight, task: Task, fighter: Participant) -> None:
    if task.condition in fight.rules.conditions.by_id:
        phases = roll_duration(task.condition, fight.rules, TaskRoller(fight, task))
        afflict(fight, fighter, task.condition, phases)
    fight.finish()
