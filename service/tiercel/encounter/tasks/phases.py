"""The start and the end of a phase, and the conditions that count down with it."""

from tiercel.character.fighter import MOST_COUNT, Vitals
from tiercel.combat.phases import PHASES_PER_ROUND, impose, pass_phase, roll_duration
from tiercel.encounter.facts import ConditionBegan, ConditionEnded, EffectChanged, LostPhase, Moved
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Question, Task
from tiercel.encounter.tasks.dice import TaskRoller
from tiercel.encounter.tasks.moving import plan_task_move
from tiercel.movement.dice_move import roll_move


def loses_phase(fighter: Participant) -> bool:
    return fighter.vitals.lost_phases > 0 or not fighter.loadout.is_able


def begin_phase(fight: Fight, task: Task, fighter: Participant) -> Question | None:
    if fighter.vitals.defense_bonus and fighter.phases_left and not fighter.acted:
        fighter.vitals = fighter.vitals._replace(defense_bonus=0)
    if not fighter.phases_left:
        fight.finish()
    elif not fighter.loadout.is_able:
        fight.finish(Task("end_phase" if fighter.moved else "idle", fighter.id))
    # A phase that began with a move goes on, whatever an injury has cost since.
    elif fighter.vitals.lost_phases and not fighter.moved:
        fight.finish(Task("idle", fighter.id))
    else:
        return Question("turn", fighter.id)
    return None


def end_phase(fight: Fight, task: Task, fighter: Participant) -> None:
    if fighter.vitals.conditions:
        after = pass_phase(fighter.vitals, fight.rules, TaskRoller(fight, task), was_active=True)
        _tell_changes(fight, fighter, after)
        fight.set_vitals(fighter, after)
    _close_phase(fight, fighter)


def idle(fight: Fight, task: Task, fighter: Participant) -> None:
    """A phase lost to an injury or to a condition."""
    dice = TaskRoller(fight, task) if fighter.vitals.conditions else fight.dice
    status = fighter.loadout.who.status
    staggers = status.down and status.staggering and not status.immobile
    move = roll_move(plan_task_move(fighter, task), dice) if staggers else None
    after = pass_phase(move.vitals if move else fighter.vitals, fight.rules, dice)
    fight.cited.add("idle-phases")
    fight.tell(LostPhase(fighter, status.down))
    squares = move.squares.value if move else 0
    if squares:
        rolls = [die for die in dice.rolls if die.purpose != "duration"]
        fight.tell(Moved(fighter, "combat", False, move, bool(status.prone), True, rolls=rolls))
    _tell_changes(fight, fighter, after)
    fight.set_vitals(fighter, after)
    _close_phase(fight, fighter)
    if squares:
        fight.agenda[:0] = fight.space.travel(fighter, task, squares)


def _tell_changes(fight: Fight, fighter: Participant, after: Vitals) -> None:
    records, left = fight.rules.conditions.by_id, dict(after.conditions)
    for id_, _ in fighter.vitals.conditions:
        ended = records[id_]
        if id_ in left:
            continue
        if ended.then in left:
            fight.tell(ConditionBegan(fighter, records[ended.then], left[ended.then], ended))
        else:
            fight.tell(ConditionEnded(fighter, ended))


def _close_phase(fight: Fight, fighter: Participant) -> None:
    if fighter.phases_left:
        fighter.phases_left -= 1
        fighter.phases_taken += fighter.phases_taken < PHASES_PER_ROUND
    fighter.acted = True
    del fight.agenda[0]
    if fighter.effects:
        _count_effects_down(fight, fighter)
    if fighter.flees or fighter.fleeing_phases:
        fight.space.close_phase(fighter)
    if fighter.moved or fighter.owes_door:
        fighter.forget_move()


def _count_effects_down(fight: Fight, fighter: Participant) -> None:
    before = fighter.effects
    fighter.effects = tuple(
        each.model_copy(update={"phases": each.phases - 1}) if each.phases else each
        for each in before
        if each.phases != 1
    )
    if len(fighter.effects) < len(before):
        fight.cited.add("idle-phases")
        for label in dict.fromkeys(each.label for each in before if each.phases == 1):
            fight.tell(EffectChanged(fighter, label, began=False))
        fight.refresh(fighter)
        fight.note_change(fighter)


def afflict(
    fight: Fight, fighter: Participant, condition: str, phases: int | None, spare: int = 0
) -> None:
    """`spare` is 1 if the fighter's phase is about to end, and should not count."""
    record = fight.rules.conditions.by_id[condition]
    lasts = dict(impose(fighter.vitals, condition, phases).conditions)[condition]
    fight.tell(ConditionBegan(fighter, record, lasts))
    if phases and not record.loses_phases:
        phases = min(phases + spare, MOST_COUNT)
    fight.set_vitals(fighter, impose(fighter.vitals, condition, phases))


def roll_condition(fight: Fight, task: Task, fighter: Participant) -> None:
    if task.condition in fight.rules.conditions.by_id:
        phases = roll_duration(task.condition, fight.rules, TaskRoller(fight, task))
        afflict(fight, fighter, task.condition, phases)
    fight.finish()
