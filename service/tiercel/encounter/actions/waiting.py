"""Aiming, delaying, readying and passing."""

from typing import NamedTuple

from tiercel.encounter.actions.decision import Decision, illegal
from tiercel.encounter.actions.proposal import Proposal
from tiercel.encounter.facts import Deed, Readied
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Participant, Task


class Aim:
    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        actor.aimed = True
        fight.tell(Deed("aimed", actor), decision.reason)
        return [Task("end_phase", actor.id)]


class Pass:
    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        fight.tell(Deed("passed", actor), decision.reason)
        return [Task("end_phase", actor.id)]


class Delay(NamedTuple):
    after: Participant

    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        mine = [dealt for dealt in fight.state.order if dealt.id == actor.id]
        others = [dealt for dealt in fight.state.order if dealt.id != actor.id]
        place = [dealt.id for dealt in others].index(self.after.id) + 1
        # Those who already wait here stay ahead.
        while (
            place < len(others)
            and (ahead := fight.everyone.get(others[place].id))
            and ahead.delayed
        ):
            place += 1
        fight.state.order = (*others[:place], *mine, *others[place:])
        actor.delayed = True
        fight.tell(Deed("delayed", actor, self.after), decision.reason)
        return []


class Ready:
    def carry_out(self, fight: Fight, actor: Participant, decision: Decision) -> list[Task]:
        actor.holding, actor.watching = True, decision.target
        actor.spell_readied |= decision.spell is not None
        fight.tell(Readied(actor, decision.spell, decision.trigger), decision.reason)
        return []


def still_to_act(fight: Fight, actor: Participant) -> list[Participant]:
    """Those whom a fighter can delay until after."""
    others = (fight.active.get(dealt.id) for dealt in fight.state.order if dealt.id != actor.id)
    return [each for each in others if each and each.phases_left and not each.holding]


def check_delay(proposal: Proposal) -> Delay:
    fight, _, decision, actor, _ = proposal
    after = fight.require(decision.after, "/action/after") if decision.after else None
    if after is None or after not in still_to_act(fight, actor):
        raise illegal("after", "Name a fighter who is still to act in this round.")
    return Delay(after)


def check_ready(proposal: Proposal) -> Ready:
    if proposal.decision.target:
        proposal.fight.require(proposal.decision.target, "/action/target")
    return Ready()
