"""Letting a spell go."""

from tiercel.encounter.facts import Cancelled, CastSpell
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task


def cast(fight: Fight, task: Task, caster: Participant) -> None:
    if task.spell and caster.loadout.is_able:
        fight.tell(CastSpell(caster, fight.everyone.get(task.target or ""), task.spell))
    else:
        fight.tell(Cancelled(caster, "cast"))
    caster.spell_readied = False
    fight.finish()
