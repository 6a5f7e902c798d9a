"""Checking a declared attack, and turning it into tasks."""

from typing import Any

from tiercel.combat.attack.options import PLAIN_ATTACK, AttackOptions
from tiercel.combat.attack.plan import AttackPlan
from tiercel.core.model import wire_name
from tiercel.core.refusal import Refusal, refuse
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Action
from tiercel.encounter.saved import Task

_SET_BY_ENCOUNTER = (
    "aim",
    "joker",
    "targets",
    "opportunity",
    "sentinel",
    "damage_share",
    "follow_up",
    "auto_hit",
)


def illegal(field: str, detail: str) -> Refusal:
    return refuse(f"/action/{field}", "illegal_action", detail)


def options_for(action: Action, **known: Any) -> AttackOptions:
    """The client's options, with what the encounter knows laid over them."""
    options = action.options or PLAIN_ATTACK
    for field in _SET_BY_ENCOUNTER if action.options else ():
        value, plain = getattr(options, field), getattr(PLAIN_ATTACK, field)
        if value != plain and value != known.get(field):
            name = wire_name(field)
            raise illegal(f"options/{name}", f"The encounter sets {name} itself. Leave it out.")
    changes = {field: value for field, value in known.items() if getattr(options, field) != value}
    return options.model_copy(update=changes) if changes else options


def checked_plan(fight: Fight, id_: str, target: str, options: AttackOptions) -> AttackPlan:
    try:
        return fight.plan(fight.fighters[id_], target, fight.fighters[target], options)
    except Refusal as refusal:
        raise refusal.under("/action") from None


def declare_attack(fight: Fight, id_: str, action: Action) -> dict[str, AttackPlan]:
    """The plan against each target of a phase's attack."""
    targets = _targets(fight, id_, action)
    so_far = fight.seats[id_].round
    known: dict[str, Any] = {
        "aim": so_far.aimed,
        "joker": fight.has_joker(id_),
        "targets": len(targets),
    }
    if so_far.moved == "fast" and (action.options or PLAIN_ATTACK).move == "combat":
        known["move"] = "fast"
    shares = action.damage_shares
    if shares is not None and len(shares) != len(targets):
        raise illegal("damageShares", "Give one share for each target.")
    plans = {}
    for place, target in enumerate(targets):
        share = None if shares is None else shares[place]
        options = options_for(action, **known, follow_up=place > 0, damage_share=share)
        plans[target] = checked_plan(fight, id_, target, options)
    if shares and sum(shares) > (pool := max(_whole_damage(plans[targets[0]]), 0)):
        raise illegal("damageShares", f"There is a Damage bonus of {pool} to share.")
    return plans


def attack_tasks(id_: str, plans: dict[str, AttackPlan]) -> list[Task]:
    return [
        Task(kind="attack", fighter=id_, target=target, options=plan.situation.options)
        for target, plan in plans.items()
    ]


def _whole_damage(plan: AttackPlan) -> int:
    return sum(p.amount for p in plan.damage.parts if p.applied and p.source != "multiple-foes")


def _targets(fight: Fight, id_: str, action: Action) -> list[str]:
    if (action.target is None) == (action.targets is None):
        raise illegal("target", "An attack needs target or targets, but not both.")
    targets = [action.target] if action.target else action.targets or []
    for place, target in enumerate(targets):
        field = "target" if action.target else f"targets/{place}"
        name = fight.name(fight.require(target, f"/action/{field}"))
        if target not in fight.living:
            raise illegal(field, f"{name} is dead.")
        if target == id_ or target in targets[:place]:
            raise illegal(field, f"{name} cannot be a target here.")
        is_ally = fight.seats[target].fighter.side == fight.seats[id_].fighter.side
        if is_ally and not fight.fighters[id_].stance.frenzy:
            raise illegal(field, f"{name} is an ally, whom only a frenzied fighter attacks.")
    return targets
