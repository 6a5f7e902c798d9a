"""What a player may do: what their own fighter can choose, when it is asked, by what it knows."""

from collections import Counter

from tiercel.character.traits.known_spells import spell_card
from tiercel.combat.attack.options import PLAIN_ATTACK, Circumstances
from tiercel.core.message import Words, listed, msg, sentences
from tiercel.core.model import wire_name
from tiercel.core.refusal import Refusal, refuse
from tiercel.encounter.actions.intent import Intent
from tiercel.encounter.actions.registry import check, intent_of, is_for_gm, offers
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Action
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.seats import explorer_of
from tiercel.encounter.state import Question

# The options that are a fighter's choice, and the fields that are the GM's word.
_CHOICES = ("feint", "extra_damage", "location", "off_hand")
_THE_GMS = ("provokes", "setting", "attempt", "open", "locked")


def not_allowed(pointer: str, detail: Words) -> Refusal:
    return refuse(pointer, "not_allowed", detail)


def question_for(fight: Fight, side: str) -> Question | None:
    """The open question, if it is the side's to answer."""
    question = fight.state.question
    if question is None or question.kind == "wait" or fight.agenda[0].is_secret:
        return None
    if question.kind == "explore":
        return explorer_of(fight, side)
    return question if fight.everyone[question.fighter].side == side else None


def player_of(fight: Fight, id_: str) -> Participant:
    if (player := fight.everyone.get(id_)) is None:
        raise refuse("/as", "unknown_id", msg("no_such_player"))
    return player


def authorize(fight: Fight, player: Participant, action: Action, known: Fight) -> Intent:
    """An action that is legal in `known`, which is the fight as the player's side knows it."""
    if is_for_gm(action):
        raise not_allowed("/action/free" if action.free else "/action/type", msg("action_is_gms"))
    for name in _THE_GMS:
        if getattr(action, name) is not None:
            raise not_allowed(f"/action/{name}", msg("field_is_gms", field=name))
    if action.fighter not in (None, player.id):
        raise not_allowed("/action/fighter", msg("not_own_fighter"))
    if action.spell and action.spell.war and not spell_card(fight.rules, action.spell.name):
        raise not_allowed("/action/spell/war", msg("war_spell_is_gms"))
    question = fight.state.question
    steps_in = action.type == "interrupt" and question and question.kind == "turn"
    is_asked = (
        question_for(fight, player.side)
        and question
        and (question.fighter == player.id or question.kind == "explore")
    )
    if question and not (is_asked or (steps_in and question.fighter in known.everyone)):
        raise not_allowed("/as", msg("not_being_asked", fighter=known.everyone[player.id].name))
    try:
        intent = intent_of(known, action.model_copy(update={"fighter": player.id}))
        _check_options(known, intent)
        check(known, intent)
    except Refusal as refusal:
        raise with_reminder(known, refusal) if is_asked else refusal from None
    return intent


def _check_options(known: Fight, intent: Intent) -> None:
    """Any but a choice must be as the service itself offers it."""
    given: Circumstances | None = getattr(intent, "options", None)
    if given is None or known.state.question is None:
        return
    # Only an action of one's own phase is checked against the move that was made.
    choices = (*_CHOICES, "move") if known.state.question.kind == "turn" else _CHOICES
    fields = (name for name in given.__struct_fields__ if name not in choices)
    for name in [each for each in fields if getattr(given, each) != getattr(PLAIN_ATTACK, each)]:
        alike = (each for each in offers(known, known.state.question) if each.type == intent.type)
        if not any(
            getattr(getattr(each, "options", None), name, None) == getattr(given, name)
            and getattr(each, "target", None) == getattr(intent, "target", None)
            for each in alike
        ):
            name = wire_name(name)
            raise not_allowed(f"/action/options/{name}", msg("field_is_gms", field=name))


def with_reminder(fight: Fight, refusal: Refusal) -> Refusal:
    """It also says what is allowed."""
    question, fault = fight.state.question, refusal.faults[0]
    if question is None or fight.is_over:
        return refusal
    allowed: list[str] = list(Counter(offer.type for offer in offers(fight, question)))
    who = None if question.kind == "explore" else fight.everyone[question.fighter].name
    kinds = listed(msg("action_kind", kind=each) for each in allowed)
    reminder = msg("may_now", isSide=who is None, fighter=who, names=kinds)
    near = allowed if fault.pointer == "/action/type" else fault.suggestions
    return refuse(fault.pointer, fault.code, sentences(fault.detail, reminder), near)
