"""Checking any action against the question that a fight is paused for, and applying it."""

from typing import get_args

from tiercel.encounter.actions.answers import check_answer, check_step_in
from tiercel.encounter.actions.check import attempt_of
from tiercel.encounter.actions.decision import Decision, Intent, illegal
from tiercel.encounter.actions.gm import check_override
from tiercel.encounter.actions.move import check_heading
from tiercel.encounter.actions.turn import check_turn
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import GmActionType

GM_ACTIONS = frozenset(get_args(GmActionType))


def check(fight: Fight, decision: Decision) -> Intent:
    """What the action would do, or a Refusal. Either way, the fight stays as it is."""
    if decision.type in GM_ACTIONS:
        return check_override(fight, decision)
    if decision.free and decision.type == "door":
        return fight.space.check_door(None, decision)
    question = fight.state.question
    if question is None or fight.is_over:
        raise illegal("type", "The fight is over. Only the GM's actions are allowed.")
    asked = fight.everyone[question.fighter]
    if decision.free:
        roller = fight.require(decision.fighter or asked.id, "/action/fighter")
        if roller.id not in fight.active:
            raise illegal("fighter", f"{roller.name} is out of the fight.")
        return attempt_of(fight, roller, decision, is_free=True)
    if question.kind == "turn" and decision.type == "interrupt":
        return check_step_in(fight, asked, decision)
    if decision.fighter and decision.fighter != asked.id:
        fight.require(decision.fighter, "/action/fighter")
        raise illegal("fighter", f"It is {asked.name} who must decide now.")
    if decision.type == "door" and question.kind in ("turn", "destination"):
        return fight.space.check_door(asked, decision)
    if question.kind == "destination":
        return check_heading(fight, asked, decision)
    if question.kind == "turn":
        return check_turn(fight, fight.agenda[0], decision)
    return check_answer(fight, question, decision)


def take(fight: Fight, decision: Decision) -> None:
    question = fight.state.question
    check(fight, decision).apply(fight)
    if question and not (decision.free or decision.type in GM_ACTIONS):
        fight.state.decided = True
        fight.answers_pause = question.kind != "turn"
        is_own = question.kind == "turn" or decision.type == "opportunity"
        fight.dice_owner = question.fighter if is_own else None
