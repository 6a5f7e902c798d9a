"""Between the stored form of a fight and its state."""

from typing import Any

from tiercel.combat.initiative.draw_initiative import Dealt
from tiercel.dice.deck import Deck, read_cards
from tiercel.dice.roller import fallen
from tiercel.encounter.entering import enter
from tiercel.encounter.models import Entrant
from tiercel.encounter.roster import Roster
from tiercel.encounter.state import FightState, Question, Task
from tiercel.encounter.stored import format_1 as stored
from tiercel.rulebook.house_rules.patches import HouseRules


def restore(saved: stored.SavedEncounter, roster: Roster) -> FightState:
    state = FightState(
        {}, saved.ask_for_rolls, saved.round, decided=saved.decided, ended=saved.ended
    )
    for index, seat in enumerate(saved.seats):
        enter(state, roster, seat.fighter, f"/seats/{index}/fighter")
        for name, value in (*seat.round, *list(seat)[2:]):
            setattr(state.participants[seat.fighter.id], name, value)
    state.dealt = tuple(
        read_cards(saved.deck.dealt, roster.rules.settings.deck_jokers, "/deck/dealt")
    )
    state.order = tuple(Dealt(**vars(entry)) for entry in saved.order)
    for task in saved.agenda:
        fields: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in task}
        fields["rolls"] = tuple(fallen(**vars(die)) for die in task.rolls)
        fields["options"] = task.options.circumstances()
        state.agenda.append(Task(**fields))
    if saved.question:
        state.question = Question(**vars(saved.question))
    return state


def store(state: FightState, roster: Roster, house: HouseRules | None) -> stored.SavedEncounter:
    seats = [
        stored.Seat(
            fighter=Entrant(
                character=roster.sheets[each.sheet],
                state=each.vitals.to_state(),
                effects=list(each.effects),
                **{
                    f: getattr(each, f)
                    for f in ("id", "side", "weapon", "stance", "tactics", "surprising")
                },
            ),
            round=stored.RoundSoFar.model_validate(each, from_attributes=True),
            engaged=each.engaged,
            ward=each.ward,
            spell_readied=each.spell_readied,
        )
        for each in state.participants.values()
    ]
    return stored.SavedEncounter.model_validate(
        {
            name: getattr(state, name)
            for name in (
                "ask_for_rolls",
                "round",
                "order",
                "agenda",
                "question",
                "decided",
                "ended",
            )
        }
        | {
            "ruleset": roster.rules.id,
            "house_rules": house,
            "seats": seats,
            "deck": Deck(dealt=list(state.dealt)),
        },
        strict=False,
        from_attributes=True,
    )
