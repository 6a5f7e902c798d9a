"""Rolling a move."""

from tiercel.core.refusal import Refusal
from tiercel.encounter.facts import Cancelled, Moved
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.tasks.dice import TaskRoller
from tiercel.movement.dice_move import MovePlan, plan_move, roll_move


def plan_task_move(mover: Participant, task: Task) -> MovePlan:
    who, frenzy = mover.loadout.who, mover.stance.frenzy
    return plan_move(who, mover.vitals, task.gait, task.fleeing, task.spend, frenzy)


def move(fight: Fight, task: Task, mover: Participant) -> None:
    try:
        plan = plan_task_move(mover, task)
    except Refusal:
        fight.tell(Cancelled(mover, "move"))
        return fight.finish()
    rolled = roll_move(plan, TaskRoller(fight, task))
    fight.tell(Moved(mover, task.gait, rolled, plan.stands))
    fight.set_vitals(mover, rolled.vitals)
    mover.spell_readied |= "ready_spell" in task.spend
    if task.fleeing or task.gait != "combat":
        fight.space.note_flight(mover)
    return fight.finish()
