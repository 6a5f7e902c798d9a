"""`startEncounter` and `advanceEncounter`."""

from collections.abc import Sequence, Set
from functools import partial

from tiercel.board.battle_map import BattleMap
from tiercel.board.loading import board_of
from tiercel.combat.initiative.draw_initiative import check_unique
from tiercel.core.meter import current_meter
from tiercel.core.refusal import Refusal, refuse
from tiercel.dice.roller import Roller
from tiercel.encounter.actions.checking import GM_ACTIONS, take
from tiercel.encounter.actions.decision import decision_of
from tiercel.encounter.actions.fields import check_fields, without_unset_lists
from tiercel.encounter.actions.offers import first_offer, offers
from tiercel.encounter.actions.table import checked_cards, checked_sides
from tiercel.encounter.entering import check_entry
from tiercel.encounter.facts import Ended
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Action
from tiercel.encounter.models.entrants import Entrant
from tiercel.encounter.models.views import EncounterResult
from tiercel.encounter.playing import Policy, play_out
from tiercel.encounter.requests import AdvanceRequest, StartRequest, StepRequest
from tiercel.encounter.roster import Roster
from tiercel.encounter.space.guessed import GuessedSpace
from tiercel.encounter.space.mapped.space import MapSpace
from tiercel.encounter.state import FightState
from tiercel.encounter.stored.codec import (
    MapPart,
    SetupPart,
    map_part,
    setup_part,
)
from tiercel.encounter.stored.format_2 import StoredSetup
from tiercel.encounter.stored.rosters import hand_back
from tiercel.encounter.stored.saving import restore, save
from tiercel.encounter.telling.narration import Narrator
from tiercel.encounter.telling.player_views import player_view
from tiercel.encounter.telling.questions import pending_of
from tiercel.encounter.telling.views import view_of
from tiercel.rulebook.ruleset import Ruleset


def open_fight(
    entrants: Sequence[tuple[Entrant, str]],
    roster: Roster,
    battle_map: BattleMap | None,
    strict: bool | None,
    dice: Roller,
    loose: Set[str] = frozenset(),
) -> Fight:
    """A fight before its first round. Each entrant comes with its pointer.

    Those whose pointers are `loose` take the free cell that is nearest to their position.
    """
    board = board_of(battle_map, roster.rules) if battle_map else None
    state = FightState(strict=board is not None if strict is None else strict)
    state.open_doors = board.open_doors if board else frozenset()
    fight = Fight(state, roster, partial(MapSpace, board=board) if board else GuessedSpace, dice)
    check_entry(fight, entrants, loose).admit(fight)
    return fight


def start_encounter(
    request: StartRequest, rules: Ruleset, policy: Policy = first_offer
) -> EncounterResult:
    """Begin a fight. The client keeps the `encounter` string, and sends it with each action."""
    check_unique([entrant.id for entrant in request.fighters], "/fighters")
    entrants = [(entrant, f"/fighters/{n}") for n, entrant in enumerate(request.fighters)]
    fight = open_fight(
        entrants, Roster(rules), request.battle_map, request.strict, Roller(request.dice)
    )
    if fight.is_over:
        raise refuse("/fighters", "invalid_value", "A fight needs the living on two sides or more.")
    fight.state.ask_for_rolls = request.ask_for_rolls
    _set_table(fight, request)
    setup = StoredSetup(
        ruleset=rules.id, house_rules=request.house_rules, sheets=fight.roster.sheets
    )
    ground = map_part(request.battle_map, "/battleMap") if request.battle_map else None
    return _play_and_report(fight, request, policy, setup_part(setup), ground, "/fighters")


def advance_encounter(
    request: AdvanceRequest, rules: Ruleset, policy: Policy = first_offer
) -> EncounterResult:
    """Take one action in a fight, and play on until someone must decide or roll."""
    setup, ground, _ = request.opened
    fight, action = restore(request.opened, rules, Roller(request.dice)), request.action
    if action is None and request.auto is None:
        raise refuse("/action", "missing_field", "This field is required.")
    joins = action.join.side if action and action.join else None
    _set_table(fight, request, joins)
    if action:
        action = without_unset_lists(action)
        check_fields(action)
        _take(fight, action)
        if action.battle_map:
            ground = map_part(action.battle_map, "/action/battleMap")
    grows = (
        action is not None and action.type in GM_ACTIONS and action.type not in ("end", "remove")
    )
    is_free = action is not None and action.free
    grown_at = "/action" if grows or is_free else None
    result = _play_and_report(fight, request, policy, setup, ground, grown_at)
    if not joins:
        hand_back(fight.roster, setup)
    return result


def _set_table(fight: Fight, request: StepRequest, joining: str | None = None) -> None:
    if request.auto is not None:
        fight.state.auto = checked_sides(fight, request.auto, "/auto", joining)
    if request.player_views:
        fight.watchers = checked_sides(fight, request.player_views, "/playerViews", joining)
    if request.cards:
        fight.state.cards = checked_cards(fight, request.cards)


def _take(fight: Fight, action: Action) -> None:
    """A refusal of a player's action also says what is allowed."""
    question = fight.state.question
    try:
        return take(fight, decision_of(action))
    except Refusal as refusal:
        if action.type in GM_ACTIONS or action.free or question is None or fight.is_over:
            raise
        fault = refusal.faults[0]
    allowed: list[str] = list(dict.fromkeys(offer.type for offer in offers(fight, question)))
    reminder = f" {fight.everyone[question.fighter].name} may now: {', '.join(allowed)}."
    near = allowed if fault.pointer == "/action/type" else fault.suggestions
    raise refuse(fault.pointer, fault.code, fault.detail + reminder, near)


def _play_and_report(
    fight: Fight,
    request: StepRequest,
    policy: Policy,
    setup: SetupPart,
    ground: MapPart | None,
    grown_at: str | None,
) -> EncounterResult:
    was_open = fight.state.question is not None or fight.state.round == 0
    meter = current_meter()
    question = play_out(fight, policy, meter.left)
    meter.spent += fight.auto_work
    if question is None:
        for task in fight.agenda:
            fight.dice.unused += task.sent
            task.sent = ()
        if was_open:
            fight.tell(Ended(fight.winner))
    is_lit = bool(request.lighting)
    view, narrator, dice = view_of(fight, is_lit), Narrator(fight), fight.dice.log()
    if dice.unused:
        fight.cited.add("table-dice")
        purposes = ", ".join(dict.fromkeys(die.purpose for die in dice.unused))
        fight.warn("unused_dice", "/dice/rolls", f"Some dice were sent and not needed: {purposes}.")
    encounter = save(fight, setup, ground, grown_at)
    seen = [player_view(fight, side, view.fighters, is_lit) for side in fight.watchers]
    return EncounterResult(
        ruleset=fight.rules.ref,
        rulings=fight.rules.cite(fight.cited),
        warnings=fight.warnings or None,
        encounter=encounter,
        view=view,
        events=[narrator.event(logged) for logged in fight.log],
        pending=pending_of(fight, question, bool(request.odds)) if question else None,
        winner=fight.winner,
        dice=dice,
        player_views=seen or None,
    )
