"""`opportunity`: a free blow at a foe who has left an opening."""

from dataclasses import dataclass
from typing import cast

from tiercel.combat.attack.options import Circumstances
from tiercel.core.message import msg
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.encounter.actions.aimed import options_for
from tiercel.encounter.actions.intent import Effect, Reaction
from tiercel.encounter.facts import Deed
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.illegal import illegal, pointing_into_action
from tiercel.encounter.rules.reactions import Opening
from tiercel.encounter.rules.unaimed import strike_of


@dataclass
class Opportunity(Reaction):
    type = "opportunity"
    answers = ("opportunity",)
    offer = "offer_opportunity"

    def react(self, fight: Fight, fighter: Participant, target: Participant) -> Effect:
        opening = cast(Opening, fight.agenda[0])
        known = Circumstances(opportunity=opening.cause, joker=fighter.id in fight.jokers)
        if opening.cause == "ignoring":
            known = evolve(known, for_ward=opening.for_ward)
        strike = strike_of(fighter, target.id, options_for(self.options, known))
        try:
            strike.checked = strike.plan(fight, fighter, target)
        except Refusal as refusal:
            raise pointing_into_action(refusal) from None
        if strike.checked.situation.mode != "melee":
            raise illegal("options/distance", msg("opportunity_needs_melee"))

        def seize() -> None:
            fighter.opportunities += 1
            fighter.lurking = False
            fight.tell(Deed(fighter, "opportunity", "event_opportunity", target), self.reason)
            fight.finish(strike)

        return seize
