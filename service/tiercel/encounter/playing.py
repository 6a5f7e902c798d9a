"""Playing a step to its end, with a policy for the sides that the service plays."""

from collections.abc import Callable

from tiercel.core.meter import current_meter
from tiercel.encounter.actions.checking import take
from tiercel.encounter.actions.decision import Decision
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import Question
from tiercel.encounter.tasks.agenda import play_on
from tiercel.encounter.tasks.dice import keep_sent_dice

# It picks a legal answer, and must neither change the fight nor touch its dice.
Policy = Callable[[Fight, Question], Decision]

MOST_AUTO_DECISIONS = 400


def play_out(fight: Fight, policy: Policy, allowed: float = float("inf")) -> Question | None:
    """Play on until a person must decide, or this step has done all the work that it may."""
    state, decisions = fight.state, 0
    while question := play_on(fight):
        keep_sent_dice(fight)
        if not (state.auto and _is_ours(fight, question)):
            break
        work = decision_work(fight, is_auto=True)
        if decisions == MOST_AUTO_DECISIONS or fight.auto_work + work > allowed:
            current_meter().has_cut_short = decisions < MOST_AUTO_DECISIONS
            state.question = Question("wait", question.fighter, urgent=True)
            break
        decisions += 1
        fight.auto_work += work
        take(fight, policy(fight, question))
    return state.question


def decision_work(fight: Fight, is_auto: bool) -> float:
    """In the work budget's units, of about a millisecond."""
    crowd = len(fight.everyone)
    own = 0.1 + crowd / 100 if is_auto else 0.04 + crowd / 6000
    return own * (1 + fight.roster.longest / 250) + fight.space.work


def _is_ours(fight: Fight, question: Question) -> bool:
    auto = fight.state.auto
    if question.kind == "wait":
        return fight.sides.issubset(auto)
    return fight.everyone[question.fighter].side in auto
