"""Who gets to react to an action, before it or after."""

from collections.abc import Iterable, Iterator, Sequence

from tiercel.combat.attack.options import AttackOptions, Provocation
from tiercel.combat.attack.plan import AttackPlan
from tiercel.combat.combatant import BARE_HANDS
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Action
from tiercel.encounter.saved import Task
from tiercel.encounter.tasks import may_interrupt


def provoked(fight: Fight, id_: str, action: Action, cause: Provocation) -> list[Task]:
    """Offers of an attack of opportunity to the foes that the client names, or those in melee."""
    return _offers(
        id_, fight.in_melee_with(id_) if action.provokes is None else action.provokes, cause
    )


def _offers(id_: str, foes: Iterable[str], cause: Provocation) -> list[Task]:
    return [
        Task(kind="opportunity", fighter=foe, target=id_, options=AttackOptions(opportunity=cause))
        for foe in dict.fromkeys(foes)
    ]


def before_attack(
    fight: Fight, id_: str, action: Action, plans: dict[str, AttackPlan], interruptible: bool
) -> Iterator[Task]:
    """In order: readied weapons, Sentinels, and attacks of opportunity."""
    situation = next(iter(plans.values())).situation
    options, in_melee = situation.options, situation.mode == "melee"
    for target in plans:
        if (
            interruptible
            and options.surprise == "none"
            and _is_readied(fight, target, options.distance)
        ):
            reach = AttackOptions(distance=options.distance)
            yield Task(kind="interrupt", fighter=target, target=id_, early=True, options=reach)
        yield from _sentinels(fight, id_, target, in_melee)
    if action.provokes is not None:
        yield from _offers(id_, action.provokes, "ignoring")
    elif (near := fight.in_melee_with(id_)) and not any(target in near for target in plans):
        yield from _offers(id_, near, "ignoring")
    if fight.fighters[id_].weapon is BARE_HANDS:
        yield from _offers(id_, plans, "unarmed")


def after_attack(fight: Fight, id_: str, targets: Sequence[str]) -> list[Task]:
    return [
        Task(kind="interrupt", fighter=t, target=id_) for t in targets if may_interrupt(fight, t)
    ]


def _is_readied(fight: Fight, id_: str, distance: int) -> bool:
    fighter = fight.fighters[id_]
    item = fighter.weapon.item
    if fight.seats[id_].spell_readied:
        return True
    if fighter.weapon.shoots:
        return distance <= fighter.farthest
    return item is not None and item.reach and distance <= fighter.reach


def _sentinels(fight: Fight, attacker: str, target: str, in_melee: bool) -> Iterator[Task]:
    guards = [i for i in fight.allies(target) if "ally_defense" in fight.fighters[i].who.modifiers]
    for guard in guards:
        fighter = fight.fighters[guard]
        if guard != attacker and fighter.who.total("intercept", fighter.facts()) > 0:
            yield Task(kind="intercept", fighter=guard, target=target)
    if guards and in_melee:
        options = AttackOptions(opportunity="ignoring")
        yield Task(kind="pass_guards", fighter=attacker, target=target, options=options)
