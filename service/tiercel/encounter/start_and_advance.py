"""`startEncounter` and `advanceEncounter`."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS, check_unique
from tiercel.core.model import wire_name
from tiercel.core.names import name_key
from tiercel.core.refusal import Refusal, refuse
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceSource
from tiercel.encounter.actions.checking import GM_ACTIONS, take
from tiercel.encounter.actions.decision import decision_of, illegal
from tiercel.encounter.actions.offers import offers
from tiercel.encounter.entering import enter
from tiercel.encounter.facts import Ended
from tiercel.encounter.fight import Fight
from tiercel.encounter.models import (
    Action,
    EncounterResult,
    Entrant,
)
from tiercel.encounter.narration import Narrator
from tiercel.encounter.roster import Roster
from tiercel.encounter.space.guessed import GuessedSpace
from tiercel.encounter.state import FightState
from tiercel.encounter.stored.codec import MOST_CHARACTERS, damaged, decode, encode
from tiercel.encounter.stored.format_1 import SavedEncounter
from tiercel.encounter.stored.saving import restore, store
from tiercel.encounter.tasks.agenda import play_on
from tiercel.encounter.views import pending_of, view_of
from tiercel.rulebook.basic import BASIC
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.house_rules.patches import HouseRules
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
    state, roster = FightState(ask_for_rolls=request.ask_for_rolls), Roster(rules)
    for index, entrant in enumerate(request.fighters):
        enter(state, roster, entrant, f"/fighters/{index}")
    fight = Fight(state, roster, GuessedSpace, Roller(request.dice))
    fight.give_names()
    if fight.is_over:
        raise refuse("/fighters", "invalid_value", "A fight needs the living on two sides or more.")
    return _play_and_report(fight, request.house_rules, "/fighters")


def advance_encounter(request: AdvanceRequest, rules: Ruleset) -> EncounterResult:
    """Take one action in a fight, and play on until someone must decide or roll."""
    roster = Roster(rules)
    try:
        state = restore(request.saved, roster)
    except Refusal as refusal:
        raise damaged(f"it does not fit its rules. {refusal.detail}") from None
    fight = Fight(state, roster, GuessedSpace, Roller(request.dice))
    fight.give_names()
    action, question = request.action, state.question
    _check_fields(action)
    try:
        take(fight, decision_of(action))
    except Refusal as refusal:
        if action.type in GM_ACTIONS or question is None or fight.is_over:
            raise
        allowed: list[str] = list(dict.fromkeys(offer.type for offer in offers(fight, question)))
        reminder = f" {fight.everyone[question.fighter].name} may now: {', '.join(allowed)}."
        fault = refusal.faults[0]
        near = allowed if fault.pointer == "/action/type" else fault.suggestions
        raise refuse(fault.pointer, fault.code, fault.detail + reminder, near) from None
    grows = action.type in GM_ACTIONS and action.type not in ("end", "remove")
    return _play_and_report(fight, request.saved.house_rules, "/action" if grows else None)


def _check_fields(action: Action) -> None:
    for field, value in action:
        if value is not None and field not in ("type", "fighter", *_FIELDS.get(action.type, ())):
            name = wire_name(field)
            raise illegal(name, f"An action of the type {action.type} takes no {name}.")


def _play_and_report(
    fight: Fight, house: HouseRules | None, grown_at: str | None
) -> EncounterResult:
    was_open = fight.state.question is not None or fight.state.round == 0
    question = play_on(fight)
    if question is None and was_open:
        fight.tell(Ended(fight.winner))
    view, narrator = view_of(fight), Narrator(fight)
    return EncounterResult(
        ruleset=fight.rules.ref,
        rulings=fight.rules.cite(fight.cited),
        encounter=encode(store(fight.state, fight.roster, house), grown_at),
        view=view,
        events=[narrator.event(fact) for fact in fight.facts],
        pending=pending_of(fight, question) if question else None,
        winner=fight.winner,
        dice=fight.dice.log(),
    )
