"""`startEncounter` and `advanceEncounter`."""

from collections.abc import Sequence, Set

from tiercel.board.battle_map import BattleMap
from tiercel.board.loading import board_of
from tiercel.combat.initiative.draw_initiative import check_unique
from tiercel.combat.roster import Roster
from tiercel.core.message import listed, msg
from tiercel.core.meter import current_meter
from tiercel.core.refusal import Refusal, refuse
from tiercel.dice.roller import Roller
from tiercel.encounter.actions.authority import player_of, with_reminder
from tiercel.encounter.actions.registry import (
    first_offer,
    intent_of,
    is_for_gm,
    take,
    tidied,
)
from tiercel.encounter.as_player import as_players_request, take_as_player
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Action
from tiercel.encounter.models.entrants import Entrant
from tiercel.encounter.models.views import EncounterResult
from tiercel.encounter.playing import Policy, play_out
from tiercel.encounter.requests import AdvanceRequest, StartRequest, StepRequest
from tiercel.encounter.rules.dice import give_back_dice
from tiercel.encounter.rules.entering import check_entry
from tiercel.encounter.rules.rounds import Ended
from tiercel.encounter.rules.table import checked_cards, checked_sides
from tiercel.encounter.rules.traps import lay_traps
from tiercel.encounter.space.space import Space
from tiercel.encounter.state import FightState
from tiercel.encounter.stored.codec import MapPart, SetupPart, map_part, setup_part
from tiercel.encounter.stored.format_3 import Setup
from tiercel.encounter.stored.rosters import hand_back
from tiercel.encounter.stored.saving import restore, save
from tiercel.encounter.telling.player_views import SideNarrator, player_view
from tiercel.encounter.telling.questions import pending_of
from tiercel.encounter.telling.views import event_of, view_of
from tiercel.encounter.watch import note_entries
from tiercel.rulebook.ruleset import Ruleset


def open_fight(
    entrants: Sequence[tuple[Entrant, str]],
    roster: Roster,
    battle_map: BattleMap | None,
    strict: bool,
    dice: Roller,
    loose: Set[str] = frozenset(),
    exploring: bool = False,
) -> Fight:
    """A fight before its first round. Each entrant comes with its pointer.

    Those whose pointers are `loose` take the free cell that is nearest to their position.
    """
    board = board_of(battle_map, roster.rules) if battle_map else None
    state = FightState(strict=strict, is_scene=exploring, exploring=exploring)
    if battle_map and battle_map.traps:
        lay_traps(state, roster.rules, battle_map.traps)
    if board:
        state.open_doors, state.locked = (
            tuple(sorted(board.open_doors)),
            tuple(sorted(board.locked_doors)),
        )
    fight = Fight(state, [], roster, Space(board, state) if board else None, dice)
    check_entry(fight, entrants, loose).admit(fight)
    if fight.space and not exploring:
        note_entries(fight.space, fight.everyone.values())
    return fight


def start_encounter(
    request: StartRequest, rules: Ruleset, policy: Policy = first_offer
) -> EncounterResult:
    """Begin a fight. The client keeps the `encounter` string, and sends it with each action."""
    check_unique([entrant.id for entrant in request.fighters], "/fighters")
    entrants = [(entrant, f"/fighters/{n}") for n, entrant in enumerate(request.fighters)]
    roster, dice = Roster(rules), Roller(request.dice)
    fight = open_fight(
        entrants, roster, request.battle_map, request.strict, dice, exploring=request.exploring
    )
    if fight.is_over:
        detail = msg("start_needs_two_sides")
        raise refuse("/fighters", "invalid_value", detail)
    fight.state.ask_for_rolls = request.ask_for_rolls
    _set_table(fight, request)
    setup = Setup(
        ruleset=rules.id,
        house_rules=request.house_rules,
        digest=rules.digest,
        sheets=fight.roster.sheets,
    )
    ground = map_part(request.battle_map, "/battleMap") if request.battle_map else None
    return _play_and_report(fight, request, policy, setup_part(setup), ground, "/fighters")


def advance_encounter(
    request: AdvanceRequest, rules: Ruleset, policy: Policy = first_offer
) -> EncounterResult:
    """Take one action in a fight, and play on until someone must decide or roll."""
    setup, ground, progress = request.opened
    fight, action = restore(request.opened, rules, Roller(request.dice)), request.action
    if request.as_:
        request = as_players_request(fight, player_of(fight, request.as_), request)
        fight.dice = Roller(request.dice)
        fight.cited.add("authority")
    if not (action or request.auto or request.stop_auto):
        raise refuse("/action", "missing_field", "This field is required.")
    joins = action.join.side if action and action.join else None
    _set_table(fight, request, joins)
    if action and progress.state.question and not (fight.state.question or is_for_gm(action)):
        fight.warn("rules_changed", "/action", msg("warn_question_void"))
    elif action and request.as_:
        take_as_player(fight, player_of(fight, request.as_), tidied(action), request.dice)
    elif action:
        _take(fight, tidied(action))
        if action.battle_map:
            ground = map_part(action.battle_map, "/action/battleMap")
    grows = action and is_for_gm(action) and action.type not in ("end", "remove")
    grown_at = "/action" if grows else None
    result = _play_and_report(fight, request, policy, setup, ground, grown_at)
    if not joins:
        hand_back(fight.roster, setup)
    return result


def _set_table(fight: Fight, request: StepRequest, joining: str | None = None) -> None:
    if request.auto or request.stop_auto:
        fight.state.auto = checked_sides(fight, request.auto or (), "/auto", joining)
    if sides := checked_sides(fight, request.player_views or (), "/playerViews", joining):
        fight.cited.add("knowledge")
        fight.witness = lambda fact: {side: SideNarrator(fight, side, fact) for side in sides}
    if request.cards:
        fight.state.cards = checked_cards(fight, request.cards)


def _take(fight: Fight, action: Action) -> None:
    try:
        take(fight, intent_of(fight, action))
    except Refusal as refusal:
        raise refusal if is_for_gm(action) else with_reminder(fight, refusal) from None


def _play_and_report(
    fight: Fight,
    request: StepRequest,
    policy: Policy,
    setup: SetupPart,
    ground: MapPart | None,
    grown_at: str | None,
) -> EncounterResult:
    was_open = fight.state.question is not None or not (fight.state.round or fight.is_over)
    meter = current_meter()
    question = play_out(fight, policy, meter.left)
    meter.spent += fight.auto_work
    if question is None:
        give_back_dice(fight, fight.agenda)
        if was_open:
            fight.tell(Ended(fight.winner))
    is_lit = bool(request.lighting)
    view, dice = view_of(fight, is_lit), fight.dice.log()
    if dice.unused:
        fight.cited.add("table-dice")
        purposes = listed(dict.fromkeys(msg("die_kind", purpose=e.purpose) for e in dice.unused))
        fight.warn("unused_dice", "/dice/rolls", msg("warn_unused_dice", names=purposes))
    encounter = save(fight, setup, ground, grown_at)
    sides = dict.fromkeys(request.player_views or ())
    rulings = fight.rules.cite(fight.cited)
    seen = [player_view(fight, side, view.fighters, is_lit, bool(request.odds)) for side in sides]
    return EncounterResult(
        ruleset=fight.rules.ref,
        rulings=rulings,
        warnings=fight.warnings or None,
        encounter=encounter,
        view=view,
        events=[event_of(fight, logged) for logged in fight.log],
        pending=pending_of(fight, question, bool(request.odds)) if question else None,
        winner=None if question else fight.winner,
        dice=dice,
        player_views=seen or None,
    )
