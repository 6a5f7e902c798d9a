"""Declaring a spell."""

from typing import NamedTuple

from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.actions.proposal import Proposal
from tiercel.encounter.actions.provocation import provoked
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import Spell
from tiercel.encounter.state import Participant, Task

LONGEST_QUICK_SPELL = 1


class Casting(NamedTuple):
    spell: Spell

    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        id_, spell = actor.id, self.spell
        fight.cited.add("casting")
        tasks = [] if spell.war else provoked(fight, actor, decision, "casting")
        if spell.level > LONGEST_QUICK_SPELL:
            moves = [Task("move", id_) for _ in range(PHASES_PER_ROUND) if decision.gait]
            tasks += [*moves[: 0 if actor.moved else 1], Task("end_phase", id_), *moves[1:]]
        return [*tasks, Task("cast", id_, decision.target, spell=spell), Task("end_phase", id_)]


def can_cast_long(caster: Participant) -> bool:
    return caster.phases_left == PHASES_PER_ROUND and caster.moved != "fast"


def check_cast(proposal: Proposal) -> Casting:
    fight, _, decision, actor = proposal
    if (spell := decision.spell) is None:
        raise illegal("spell", "Name the spell and its level.")
    is_long = spell.level > LONGEST_QUICK_SPELL
    if is_long and not can_cast_long(actor):
        raise illegal("spell/level", "A spell above Tier 1 takes both phases, without a fast move.")
    if decision.gait and not (is_long and decision.gait == "combat"):
        raise illegal("gait", "Only a spell of both phases takes a gait, and only `combat`.")
    if decision.target:
        fight.require(decision.target, "/action/target")
    return Casting(spell)
