"""Declaring a move. A combat or fast move leaves the phase open for an action; a run uses it up."""

from typing import NamedTuple

from tiercel.core.refusal import Refusal
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.actions.proposal import Proposal
from tiercel.encounter.actions.provocation import provoked
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.tasks.moving import plan_task_move


class Movement(NamedTuple):
    task: Task
    phase: Task

    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        task = self.task
        actor.moved = task.gait
        reactions = []
        is_named = decision.provokes and "draw" not in task.spend
        if "stand" in task.spend:
            reactions = provoked(fight, actor, decision, "other")
        elif task.fleeing or task.gait != "combat" or is_named:
            reactions = provoked(fight, actor, decision, "ignoring")
        return [*reactions, task, Task("end_phase", actor.id) if task.gait == "run" else self.phase]


def check_move(proposal: Proposal) -> Movement:
    fight, phase, decision, actor = proposal
    is_fast = decision.options is not None and decision.options.move != "combat"
    gait = decision.gait or ("fast" if is_fast else "combat")
    spend = tuple(decision.spend or ())
    task = Task("move", actor.id, gait=gait, fleeing=bool(decision.fleeing), spend=spend)
    try:
        with fight.roster.considering():
            plan_task_move(actor, task)
    except Refusal as refusal:
        raise refusal.under("/action") from None
    if "stand" in spend and not actor.loadout.who.status.prone:
        raise illegal("spend", f"{actor.name} is not prone.")
    return Movement(task, phase)
