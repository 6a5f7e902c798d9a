"""Checking any action against the question that a fight is paused for, and applying it."""

from typing import get_args

from tiercel.encounter.actions.answers import check_answer, check_step_in
from tiercel.encounter.actions.decision import Decision, Intent, illegal
from tiercel.encounter.actions.gm import check_override
from tiercel.encounter.actions.turn import check_turn
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import GmActionType

GM_ACTIONS = frozenset(get_args(GmActionType))


def check(fight: Fight, decision: Decision) -> Intent:
    """What the action would do, or a Refusal. Either way, the fight stays as it is."""
    if decision.type in GM_ACTIONS:
        return check_override(fight, decision)
    question = fight.state.question
    if question is None or fight.is_over:
        raise illegal("type", "The fight is over. Only the GM's actions are allowed.")
    asked = fight.everyone[question.fighter]
    if question.kind == "turn" and decision.type == "interrupt":
        return check_step_in(fight, asked, decision)
    if decision.fighter and decision.fighter != asked.id:
        fight.require(decision.fighter, "/action/fighter")
        raise illegal("fighter", f"It is {asked.name} who must decide now.")
    if question.kind == "turn":
        return check_turn(fight, fight.agenda[0], decision)
    return check_answer(fight, question, decision)


def take(fight: Fight, decision: Decision) -> None:
    check(fight, decision).apply(fight)
    if decision.type not in GM_ACTIONS:
        fight.state.decided = True
