"""Declaring an attack."""

from typing import Any, NamedTuple

from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.combat.attack.plan import AttackPlan
from tiercel.core.model import wire_name
from tiercel.core.refusal import Refusal
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.actions.proposal import Proposal
from tiercel.encounter.actions.provocation import (
    counterstrokes,
    first_strike,
    openings,
    provoked,
    sentinels,
)
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task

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


class Attack(NamedTuple):
    targets: list[Participant]
    plans: list[AttackPlan]
    is_interruptible: bool

    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        """Before the blows come readied weapons, Sentinels and attacks of opportunity."""
        targets, situation = self.targets, self.plans[0].situation
        actor.attacked, actor.aimed = True, False
        tasks = []
        for target in targets:
            if self.is_interruptible:
                tasks += first_strike(actor, target, situation.options)
            tasks += sentinels(fight, actor, target, situation.mode == "melee")
        if decision.provokes is None:
            tasks += openings(actor, fight.space.ignored(actor, targets), "ignoring")
        else:
            tasks += provoked(fight, actor, decision, "ignoring")
        if not actor.loadout.is_armed:
            tasks += openings(actor, targets, "unarmed")
        for target, plan in zip(targets, self.plans, strict=True):
            fight.cited |= plan.rulings
            tasks.append(Task("attack", actor.id, target.id, plan.situation.options))
        tasks.append(Task("end_phase", actor.id))
        return tasks + counterstrokes(actor, targets) if self.is_interruptible else tasks


def check_attack(proposal: Proposal) -> Attack:
    fight, phase, decision, actor = proposal
    targets = _targets(fight, actor, decision)
    known: dict[str, Any] = {
        "aim": actor.aimed,
        "joker": fight.has_joker(actor),
        "targets": len(targets),
    }
    if actor.moved == "fast" and (decision.options or PLAIN_ATTACK).move == "combat":
        known["move"] = "fast"
    shares = decision.damage_shares
    if shares is not None and len(shares) != len(targets):
        raise illegal("damageShares", "Give one share for each target.")
    plans = []
    for place, target in enumerate(targets):
        share = None if shares is None else shares[place]
        options = options_for(decision, **known, follow_up=place > 0, damage_share=share)
        plans.append(checked_plan(fight, actor, target, options))
    if shares and sum(shares) > (pool := max(_whole_damage(plans[0]), 0)):
        raise illegal("damageShares", f"There is a Damage bonus of {pool} to share.")
    return Attack(targets, plans, not (actor.attacked or phase.out_of_turn))


def options_for(decision: Decision, **known: Any) -> Circumstances:
    """The client's options, with what the encounter sets laid over them."""
    options = decision.options or PLAIN_ATTACK
    for field in _SET_BY_ENCOUNTER if decision.options else ():
        value = getattr(options, field)
        if value != getattr(PLAIN_ATTACK, field) and value != known.get(field):
            name = wire_name(field)
            raise illegal(f"options/{name}", f"The encounter sets {name} itself. Leave it out.")
    return options._replace(**known)


def checked_plan(
    fight: Fight, actor: Participant, target: Participant, options: Circumstances
) -> AttackPlan:
    try:
        return fight.plan(actor, target, options)
    except Refusal as refusal:
        raise refusal.under("/action") from None


def _whole_damage(plan: AttackPlan) -> int:
    return sum(p.amount for p in plan.damage.parts if p.applied and p.source != "multiple-foes")


def _targets(fight: Fight, actor: Participant, decision: Decision) -> list[Participant]:
    if (decision.target is None) == (decision.targets is None):
        raise illegal("target", "An attack needs target or targets, but not both.")
    targets: list[Participant] = []
    for place, id_ in enumerate([decision.target] if decision.target else decision.targets or ()):
        field = "target" if decision.target else f"targets/{place}"
        target = fight.require(id_, f"/action/{field}")
        if id_ not in fight.active:
            raise illegal(field, f"{target.name} is dead.")
        if id_ == actor.id or target in targets:
            raise illegal(field, f"{target.name} cannot be a target here.")
        if target.side == actor.side and not actor.stance.frenzy:
            raise illegal(field, f"{target.name} is an ally, whom only a frenzied fighter attacks.")
        targets.append(target)
    return targets
