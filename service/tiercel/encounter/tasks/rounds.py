"""Whose turn comes next, and the deal that opens each round."""

from tiercel.combat.initiative.draw_initiative import deal, hand_of
from tiercel.dice.deck import Dealer
from tiercel.encounter.facts import Deed, RoundBegan
from tiercel.encounter.fight import Fight
from tiercel.encounter.state import MOST_ROUNDS, Question, Task


def next_turn(fight: Fight) -> Question | None:
    """Put the next turn on an empty agenda, or begin a round."""
    state, active = fight.state, fight.active
    for dealt in state.order:
        fighter = active.get(dealt.id)
        if fighter and fighter.phases_left and not fighter.holding:
            for watcher in active.values():
                if watcher.holding and watcher.watching == fighter.id:
                    watcher.watching = None
                    fight.agenda.append(Task("interrupt", watcher.id, fighter.id))
            fight.agenda.append(Task("phase", fighter.id))
            return None
    if not state.decided:
        # Without this pause, a fight in which nobody can act would run out before the GM could.
        return Question("wait", next(iter(active)))
    for fighter in active.values():
        if fighter.holding:
            fight.tell(Deed("waited_in_vain", fighter))
    if state.round >= MOST_ROUNDS:
        state.ended = True
    else:
        _new_round(fight)
    return None


def _new_round(fight: Fight) -> None:
    state, active = fight.state, fight.active
    state.round += 1
    state.decided = False
    for id_, fighter in fight.everyone.items():
        fighter.begin_round(id_ in active)
    surprise = state.round == 1 and any(each.surprising for each in active.values())
    hands = {
        id_: hand_of(each.loadout.who, each.surprising if surprise else None)
        for id_, each in active.items()
    }
    dealer = Dealer(state.dealt, fight.rules.settings.deck_jokers, fight.dice)
    state.order = tuple(deal(hands, dealer, fight.dice))
    state.dealt = tuple(dealer.dealt)
    fight.tell(RoundBegan(state.round, state.order))
