"""A fight as the GM sees it."""

from tiercel.character.stats.fortune import fortune_left
from tiercel.combat.attack.report import sentence
from tiercel.encounter.actions.offers import offers
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import FighterView, Pending, View
from tiercel.encounter.narration import word_question
from tiercel.encounter.state import Participant, Question


def view_of(fight: Fight) -> View:
    in_phase = (t.fighter for t in fight.agenda if t.kind in ("phase", "end_phase", "idle"))
    acting = fight.everyone.get(next(in_phase, ""))
    return View(
        round=fight.state.round,
        phase=2 if acting and acting.phases_taken else 1,
        order=[dealt.entry() for dealt in fight.state.order],
        fighters=[fighter_view(fight, each) for each in fight.everyone.values()],
    )


def fighter_view(fight: Fight, fighter: Participant) -> FighterView:
    return FighterView(
        id=fighter.id,
        name=fighter.name,
        side=fighter.side,
        state=fighter.vitals.to_state(),
        health=fighter.health,
        fortune=fortune_left(fighter.loadout.who, fighter.vitals),
        weapon=fighter.loadout.weapon.id,
        stance=fighter.stance,
        phases_left=fighter.phases_left if fighter.id in fight.active else 0,
    )


def pending_of(fight: Fight, question: Question) -> Pending:
    with fight.roster.considering():
        actions = [decision.action() for decision in offers(fight, question)]
    return Pending(
        fighter=question.fighter,
        kind=question.kind,
        summary=sentence(word_question(fight, question)),
        actions=actions,
        roll=question.roll,
    )
