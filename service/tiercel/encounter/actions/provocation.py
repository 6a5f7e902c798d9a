"""Who gets to react to an action, before it or after."""

from collections.abc import Iterable, Sequence

from tiercel.combat.attack.options import Circumstances, Provocation
from tiercel.encounter.actions.decision import Decision
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task
from tiercel.encounter.supplies import weapon_lapse
from tiercel.encounter.tasks.reactions import may_interrupt


def openings(actor: Participant, foes: Iterable[Participant], cause: Provocation) -> list[Task]:
    return [
        Task("opportunity", foe.id, actor.id, Circumstances(opportunity=cause))
        for foe in dict.fromkeys(foes)
    ]


def provoked(
    fight: Fight, actor: Participant, decision: Decision, cause: Provocation
) -> list[Task]:
    """Attacks of opportunity for the foes that the client names, or else for those who threaten."""
    return openings(actor, fight.space.threats_to(actor, decision.provokes), cause)


def first_strike(actor: Participant, target: Participant, options: Circumstances) -> list[Task]:
    """The interrupt of a target who has a weapon or a spell readied."""
    loadout = target.loadout
    item = loadout.weapon.item
    if loadout.shoots:
        is_readied = options.distance <= loadout.farthest and not weapon_lapse(target, 1)
    else:
        is_readied = item is not None and item.reach and options.distance <= loadout.reach
    if options.surprise != "none" or not (is_readied or target.spell_readied):
        return []
    return [Task("interrupt", target.id, actor.id, Circumstances(options.distance), early=True)]


def sentinels(fight: Fight, actor: Participant, target: Participant, in_melee: bool) -> list[Task]:
    guards = [
        e for e in fight.guards if e.side == target.side and e is not target and e.loadout.guards
    ]
    tasks = [
        Task("intercept", guard.id, target.id)
        for guard in guards
        if guard is not actor and guard.loadout.intercepts
    ]
    if tasks:
        fight.cited.add("sentinel")
    if guards and in_melee:
        options = Circumstances(opportunity="ignoring")
        tasks.append(Task("pass_guards", actor.id, target.id, options))
    return tasks


def counterstrokes(actor: Participant, targets: Sequence[Participant]) -> list[Task]:
    return [Task("interrupt", each.id, actor.id) for each in targets if may_interrupt(each)]
