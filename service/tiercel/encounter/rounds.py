"""Running a fight on to its next question, through turns and rounds."""

from tiercel.combat.initiative.draw_initiative import deal, hand_of
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.dice.deck import Dealer
from tiercel.encounter.fight import Fight, Pause
from tiercel.encounter.saved import MOST_ROUNDS, Question, RoundSoFar, Task
from tiercel.encounter.tasks import HANDLERS


def play_on(fight: Fight) -> Question | None:
    """Do all that needs no answer. Gives the next question, or None once the fight is over."""
    saved, agenda = fight.saved, fight.agenda
    try:
        while not fight.is_over:
            if not agenda:
                _next_turn(fight)
            elif agenda[0].fighter in fight.living:
                HANDLERS[agenda[0].kind](fight, agenda[0])
            else:
                fight.finish()
    except Pause as pause:
        saved.question = pause.question
    else:
        saved.question = None
    return saved.question


def _next_turn(fight: Fight) -> None:
    for entry in fight.saved.order:
        seat = fight.living.get(entry.id)
        if seat and seat.round.phases_left and not seat.round.holding:
            for id_, watcher in fight.living.items():
                if watcher.round.holding and watcher.round.watching == entry.id:
                    watcher.round.watching = None
                    fight.agenda.append(Task(kind="interrupt", fighter=id_, target=entry.id))
            fight.agenda.append(Task(kind="phase", fighter=entry.id))
            return
    if not fight.saved.decided:
        # Without this pause, a fight in which nobody can act would run out before the GM could.
        raise Pause(Question(kind="wait", fighter=next(iter(fight.living))))
    for id_, seat in fight.living.items():
        if seat.round.holding:
            fight.tell("pass", id_, f"The moment that {fight.name(id_)} waited for never came")
    if fight.saved.round >= MOST_ROUNDS:
        fight.saved.ended = True
    else:
        _new_round(fight)


def _new_round(fight: Fight) -> None:
    saved = fight.saved
    saved.round += 1
    saved.decided = False
    surprise = saved.round == 1 and any(seat.fighter.surprising for seat in fight.living.values())
    hands = {}
    for id_, seat in fight.seats.items():
        seat.round = RoundSoFar(phases_left=PHASES_PER_ROUND if id_ in fight.living else 0)
        if id_ in fight.living:
            hands[id_] = hand_of(
                fight.fighters[id_].who, seat.fighter.surprising if surprise else None
            )
    dealer = Dealer(saved.deck, fight.cast.rules.settings.deck_jokers, fight.roller, "/encounter")
    saved.order = deal(hands, dealer, fight.roller)
    saved.deck = dealer.deck()
    if not fight.quiet:
        cards = ", ".join(f"{fight.name(entry.id)} on {entry.card}" for entry in saved.order)
        fight.tell("round", None, f"Round {saved.round} begins: {cards}")
