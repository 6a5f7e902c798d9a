"""A phase's action, with the stance, the ward and the weapon that may come with it."""

from collections.abc import Callable
from typing import NamedTuple

from tiercel.character.fighter import Stance
from tiercel.combat.combatant import check_stance
from tiercel.encounter.actions.attack import check_attack
from tiercel.encounter.actions.cast import check_cast
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.actions.move import check_move
from tiercel.encounter.actions.proposal import Act, Proposal, obstacle
from tiercel.encounter.actions.provocation import provoked
from tiercel.encounter.actions.waiting import Aim, Pass, check_delay, check_ready
from tiercel.encounter.facts import Deed, Drew, TookStance
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task

_CHECKS: dict[str, Callable[[Proposal], Act]] = {
    "attack": check_attack,
    "move": check_move,
    "cast": check_cast,
    "delay": check_delay,
    "ready": check_ready,
    "aim": lambda _: Aim(),
    "pass": lambda _: Pass(),
}


class TurnTaken(NamedTuple):
    proposal: Proposal
    act: Act
    draws: bool

    def apply(self, fight: Fight) -> None:
        _, _, decision, prepared = self.proposal
        actor = fight.everyone[prepared.id]
        if prepared is not actor:
            _prepare(fight, actor, prepared, decision)
        if actor.stance.frenzy:
            fight.cited.add("frenzy")
        tasks = self.act.carry_out(fight, actor, decision)
        if self.draws:
            tasks = provoked(fight, actor, decision, "drawing") + tasks
        if decision.type not in ("delay", "ready"):
            actor.acted = True
        fight.finish(*tasks)


def check_turn(fight: Fight, phase: Task, decision: Decision) -> TurnTaken:
    actor = original = fight.everyone[phase.fighter]
    for place, id_ in enumerate(decision.provokes or ()):
        if (foe := fight.require(id_, f"/action/provokes/{place}")) not in fight.foes(actor):
            raise illegal(f"provokes/{place}", f"{foe.name} is no living foe.")
    if decision.stance or decision.protect or decision.weapon:
        actor = actor.copy()
    if decision.stance and decision.stance != actor.stance:
        _try_stance(fight, actor, decision.stance)
    if reason := obstacle(actor, phase, decision.type):
        raise illegal("type", reason)
    if decision.protect:
        actor.ward = check_ward(fight, actor, decision.protect, "/action/protect")
    draws = "draw" in (decision.spend or ())
    if decision.weapon:
        actor.weapon = decision.weapon
        fight.refresh(actor, "/action")
        if _has_other_weapon(original, actor) and actor.loadout.is_armed:
            if decision.type == "move" and not draws:
                decision = decision._replace(spend=[*(decision.spend or ()), "draw"])
            draws = True
    proposal = Proposal(fight, phase, decision, actor)
    return TurnTaken(proposal, _CHECKS[decision.type](proposal), draws)


def _try_stance(fight: Fight, actor: Participant, stance: Stance) -> None:
    if actor.acted:
        raise illegal("stance", "A stance is taken with the first action of a round.")
    if actor.stance.frenzy and not stance.frenzy:
        raise illegal("stance/frenzy", "A frenzy lasts until the fight or the GM ends it.")
    check_stance(actor.loadout.who, stance, "/action/stance")
    actor.stance = stance
    fight.refresh(actor)


def check_ward(fight: Fight, guard: Participant, id_: str, pointer: str) -> str | None:
    """The ward to protect from now on. The guard's own id means nobody."""
    if not guard.loadout.protection:
        raise illegal("protect", f"{guard.name} has no trait that protects others.")
    ward = fight.require(id_, pointer)
    if id_ != guard.id and ward not in fight.allies(guard):
        raise illegal("protect", f"{ward.name} is no living ally.")
    return None if id_ == guard.id else id_


def _has_other_weapon(before: Participant, after: Participant) -> bool:
    old, new = before.loadout.weapon, after.loadout.weapon
    return old.id != new.id or old.line is not new.line


def _prepare(fight: Fight, actor: Participant, prepared: Participant, decision: Decision) -> None:
    if prepared.stance != actor.stance:
        fight.tell(TookStance(actor, prepared.stance))
    if decision.protect:
        fight.tell(Deed("protected", actor, fight.everyone.get(prepared.ward or "")))
    if _has_other_weapon(actor, prepared):
        fight.tell(Drew(actor, prepared.loadout.weapon))
    actor.stance, actor.ward, actor.weapon = prepared.stance, prepared.ward, prepared.weapon
    fight.refresh(actor)
