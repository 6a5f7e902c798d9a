"""The legal answers to a question. The first is a sensible default."""

from collections.abc import Iterator

from tiercel.encounter.actions.decision import Decision
from tiercel.encounter.actions.turn_offers import turn_offers
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Question


def offers(fight: Fight, question: Question) -> Iterator[Decision]:
    id_ = question.fighter
    if question.kind == "turn":
        return turn_offers(fight, fight.everyone[id_], fight.agenda[0])
    if question.kind == "destination":
        return fight.space.courses(fight.everyone[id_], fight.agenda[0])
    if question.kind == "roll":
        return iter([Decision("roll", id_)])
    eager, reactions = _reactions(fight, question)
    decline = Decision("pass", id_)
    answers = [*reactions, decline] if eager else [decline, *reactions]
    if question.about in ("bane", "injury") and question.blow:
        answers.append(Decision("pass", id_, decline_all=True))
    return iter(answers)


def first_offer(fight: Fight, question: Question) -> Decision:
    """The plainest policy."""
    return next(offers(fight, question))


def _reactions(fight: Fight, question: Question) -> tuple[bool, list[Decision]]:
    """Whether reacting is the better default, and the ways to."""
    id_ = question.fighter
    if question.kind == "wait":
        return False, [Decision("end")]
    if question.kind == "fortune":
        lower = [Decision("spend_fortune", id_)] * (question.about == "injury")
        rerolls = [Decision("reroll", id_, reroll=die) for die in question.rerolls]
        return question.urgent, lower + rerolls
    task = fight.agenda[0]
    if question.kind == "opportunity":
        return True, [Decision("opportunity", id_, task.target)]
    # Interrupting after an attack costs a phase. Every other way of stepping in is free.
    is_free = task.early or question.kind == "intercept" or fight.everyone[id_].holding
    return is_free, [Decision("interrupt", id_, task.target)]
