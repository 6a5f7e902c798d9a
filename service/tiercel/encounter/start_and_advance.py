"""`startEncounter` and `advanceEncounter`."""

from functools import cached_property
from typing import Annotated, get_args

from pydantic import Field

from tiercel.character.stats.fortune import fortune_left
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS, check_unique
from tiercel.core.model import wire_name
from tiercel.core.names import name_key
from tiercel.core.refusal import Refusal, refuse
from tiercel.dice.deck import Dealer
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceSource
from tiercel.encounter.answers import answer
from tiercel.encounter.codec import MOST_CHARACTERS, damaged, decode, encode
from tiercel.encounter.declarations import illegal
from tiercel.encounter.fight import Cast, Fight
from tiercel.encounter.gm import override
from tiercel.encounter.models import (
    Action,
    EncounterResult,
    Entrant,
    FighterView,
    GmActionType,
    View,
)
from tiercel.encounter.offers import offers, pending
from tiercel.encounter.rounds import play_on
from tiercel.encounter.saved import SavedEncounter, Seat
from tiercel.rulebook.basic import BASIC
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.ruleset import Ruleset

_ON_A_TURN = {"weapon", "stance", "protect", "provokes"}
# The fields that each type of action reads. Any other would be silently ignored, so it is refused.
_FIELDS = {
    "attack": {*_ON_A_TURN, "target", "targets", "damage_shares", "options"},
    "aim": {*_ON_A_TURN, "target"},
    "move": {*_ON_A_TURN, "gait", "spend", "fleeing", "options"},
    "cast": {*_ON_A_TURN, "spell", "target", "gait"},
    "delay": {"stance", "protect", "after"},
    "ready": {*_ON_A_TURN, "trigger", "target", "spell"},
    "pass": _ON_A_TURN,
    "interrupt": {"target", "options"},
    "opportunity": {"target", "options"},
    "reroll": {"reroll"},
    "apply_condition": {"target", "state"},
    "set_state": {"target", "state", "stance", "tactics", "effects", "weapon"},
    "join": {"join"},
    "remove": {"target"},
}


class StartRequest(Request):
    """A fight to begin."""

    fighters: Annotated[list[Entrant], Field(min_length=2, max_length=MOST_FIGHTERS)]
    """Everyone in it, on two or more sides."""
    ask_for_rolls: bool = False
    """Whether to pause for each roll that was not supplied. Cards always come from the seed."""
    dice: DiceSource | None = None
    """A seed, dice rolled at the table, or both."""

    def work(self) -> int:
        return 2 + len(self.fighters)


class AdvanceRequest(Request):
    """The next step of a fight. The encounter brings its own ruleset and house rules."""

    encounter: Annotated[str, Field(min_length=1, max_length=MOST_CHARACTERS)]
    """The string from the last step. An older one can be used again, to take a step back."""
    action: Action
    """One of `pending.actions`, as it is or edited, or an action of the GM's."""
    dice: DiceSource | None = None
    """A seed, dice rolled at the table, or both."""

    @cached_property
    def saved(self) -> SavedEncounter:
        return decode(self.encounter)

    def chosen_rules(self) -> Request:
        saved = self.saved
        if name_key(self.ruleset) not in (BASIC, saved.ruleset):
            raise refuse("/ruleset", "invalid_value", "The encounter began under another ruleset.")
        if self.house_rules not in (None, saved.house_rules):
            raise refuse("/houseRules", "invalid_value", "The encounter began under other rules.")
        return Request(
            ruleset=saved.ruleset, house_rules=saved.house_rules, expect_digest=self.expect_digest
        )

    def work(self) -> int:
        sheets = (seat.fighter.character for seat in self.saved.seats)
        return 5 + sum(20 + len(each.traits) + len(each.inventory) for each in sheets) // 50


def start_encounter(request: StartRequest, rules: Ruleset) -> EncounterResult:
    """Begin a fight. The client keeps the `encounter` string, and sends it with each action."""
    check_unique([entrant.id for entrant in request.fighters], "/fighters")
    cast = Cast(rules)
    for index, entrant in enumerate(request.fighters):
        cast.add(entrant, f"/fighters/{index}")
    saved = SavedEncounter(
        ruleset=rules.id,
        house_rules=request.house_rules,
        ask_for_rolls=request.ask_for_rolls,
        seats=[Seat(fighter=entrant) for entrant in request.fighters],
    )
    fight = Fight(saved, cast, Roller(request.dice))
    if fight.is_over:
        raise refuse("/fighters", "invalid_value", "A fight needs the living on two sides or more.")
    return _play_and_report(fight, "/fighters")


def advance_encounter(request: AdvanceRequest, rules: Ruleset) -> EncounterResult:
    """Take one action in a fight, and play on until someone must decide or roll."""
    fight = _resume(request, rules)
    action, question = request.action, fight.saved.question
    _check_fields(action)
    if action.type in get_args(GmActionType):
        override(fight, action)
        return _play_and_report(fight, "/action" if action.type not in ("end", "remove") else None)
    if question is None or fight.is_over:
        raise illegal("type", "The fight is over. Only the GM's actions are allowed.")
    allowed: list[str] = list(dict.fromkeys(offer.type for offer in offers(fight, question)))
    reminder = f" {fight.name(question.fighter)} may now: {', '.join(allowed)}."
    try:
        answer(fight, question, action)
    except Refusal as refusal:
        fault = refusal.faults[0]
        near = allowed if fault.pointer == "/action/type" else fault.suggestions
        raise refuse(fault.pointer, fault.code, fault.detail + reminder, near) from None
    return _play_and_report(fight, None)


def _resume(request: AdvanceRequest, rules: Ruleset) -> Fight:
    # The machine changes the state in place, so the request must not keep it.
    saved = request.saved
    del request.__dict__["saved"]
    cast, roller = Cast(rules), Roller(request.dice)
    try:
        for index, seat in enumerate(saved.seats):
            cast.add(seat.fighter, f"/seats/{index}/fighter")
        Dealer(saved.deck, rules.settings.deck_jokers, roller, "/deck")
    except Refusal as refusal:
        raise damaged(f"it does not fit its rules. {refusal.detail}") from None
    return Fight(saved, cast, roller)


def _check_fields(action: Action) -> None:
    for field, value in action:
        if value is not None and field not in ("type", "fighter", *_FIELDS.get(action.type, ())):
            name = wire_name(field)
            raise illegal(name, f"An action of the type {action.type} takes no {name}.")


def _play_and_report(fight: Fight, grown_at: str | None) -> EncounterResult:
    was_open = fight.saved.question is not None or fight.saved.round == 0
    question = play_on(fight)
    if question is None and was_open:
        fight.tell(
            "end",
            None,
            f"The fight is won by {fight.winner}"
            if fight.winner
            else "The fight ends with no winner",
        )
    rules, view = fight.cast.rules, _view(fight)
    asked = pending(fight, question) if question else None
    return EncounterResult(
        ruleset=rules.ref,
        rulings=rules.cite(fight.cast.cited),
        encounter=encode(fight.save(), grown_at),
        view=view,
        events=fight.events,
        pending=asked,
        winner=fight.winner,
        dice=fight.roller.log(),
    )


def _view(fight: Fight) -> View:
    in_phase = (t.fighter for t in fight.agenda if t.kind in ("phase", "end_phase", "idle"))
    acting = fight.seats.get(next(in_phase, ""))
    return View(
        round=fight.saved.round,
        phase=2 if acting and acting.round.phases_taken else 1,
        order=fight.saved.order,
        fighters=[
            FighterView(
                id=id_,
                name=fighter.name,
                side=fight.seats[id_].fighter.side,
                state=fighter.vitals.to_state(),
                health=fighter.health,
                fortune=fortune_left(fighter.who, fighter.vitals),
                weapon=fighter.weapon.id,
                stance=fighter.stance,
                phases_left=fight.seats[id_].round.phases_left if id_ in fight.living else 0,
            )
            for id_, fighter in fight.fighters.items()
        ],
    )
