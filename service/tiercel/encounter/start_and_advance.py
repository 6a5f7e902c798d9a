"""`startEncounter` and `advanceEncounter`."""

from collections.abc import Sequence, Set
from functools import cached_property, partial
from typing import Annotated

from pydantic import Field

from tiercel.board.battle_map import BattleMap
from tiercel.board.loading import board_of
from tiercel.board.work import gaze_work, lighting_work, map_work
from tiercel.combat.initiative.draw_initiative import MOST_FIGHTERS, check_unique
from tiercel.core.meter import current_meter
from tiercel.core.model import Id
from tiercel.core.names import name_key
from tiercel.core.refusal import Refusal, refuse
from tiercel.dice.roller import Roller
from tiercel.dice.rolls import DiceSource
from tiercel.encounter.actions.checking import GM_ACTIONS, take
from tiercel.encounter.actions.decision import decision_of
from tiercel.encounter.actions.fields import check_fields, without_unset_lists
from tiercel.encounter.actions.offers import first_offer, offers
from tiercel.encounter.actions.table import checked_cards, checked_sides
from tiercel.encounter.entering import check_entry
from tiercel.encounter.facts import Ended
from tiercel.encounter.fight import Fight
from tiercel.encounter.models.actions import Action
from tiercel.encounter.models.entrants import DealtCards, Entrant
from tiercel.encounter.models.views import EncounterResult
from tiercel.encounter.playing import Policy, play_out
from tiercel.encounter.roster import Roster
from tiercel.encounter.space.guessed import GuessedSpace
from tiercel.encounter.space.mapped.space import MapSpace
from tiercel.encounter.state import FightState
from tiercel.encounter.stored.codec import (
    MOST_CHARACTERS,
    MapPart,
    Opened,
    SetupPart,
    decode,
    map_part,
    packed_values,
    setup_part,
    step_work,
)
from tiercel.encounter.stored.format_2 import StoredSetup
from tiercel.encounter.stored.rosters import hand_back
from tiercel.encounter.stored.saving import restore, save
from tiercel.encounter.telling.narration import Narrator
from tiercel.encounter.telling.player_views import player_view
from tiercel.encounter.telling.questions import pending_of
from tiercel.encounter.telling.views import view_of
from tiercel.rulebook.basic import BASIC
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.ruleset import Ruleset

# The milliseconds beyond which a step is worked out apart from other requests.
_SLOW_WORK = 100
_MOST_PLAYER_VIEWS = 8


class StepRequest(Request):
    """What every step of a fight takes."""

    auto: list[Id] | None = Field(default=None, max_length=MOST_FIGHTERS)
    """The sides that the service plays, until this is sent again. An empty list ends it."""
    player_views: list[Id] | None = Field(default=None, max_length=_MOST_PLAYER_VIEWS)
    """The sides to give a view of this step for, with only what each can see."""
    cards: list[DealtCards] | None = Field(default=None, max_length=MOST_FIGHTERS)
    """Initiative cards from a real table, for the next deal. The others come from the seed."""
    odds: bool | None = None
    """Whether to give the chances of each offered attack and card."""
    lighting: bool | None = None
    """On a map, whether each view gives the light of every cell, and what a side cannot see."""
    dice: DiceSource | None = None
    """A seed, dice rolled at the table, or both."""

    def play_work(self, fighters: int, map_step: int) -> int:
        """That of the map, the views and the odds. What `auto` does is counted as it runs."""
        views = len(self.player_views or ()) * fighters * (1 + bool(map_step) * fighters // 4) // 8
        return map_step + views + (fighters + 10) * bool(self.odds)

    def light_work(self, fighters: int, fixed: int, gaze: int) -> int:
        """Each view counts every carried light, and each fighter looks once."""
        views = 1 + len(self.player_views or ())
        return fixed + fighters * gaze * (4 + views) // 4 if self.lighting else 0

    def is_repeatable(self) -> bool:
        return bool(self.dice and self.dice.seed)


class StartRequest(StepRequest):
    """A fight to begin."""

    fighters: Annotated[list[Entrant], Field(min_length=2, max_length=MOST_FIGHTERS)]
    """Everyone in it, on two or more sides."""
    ask_for_rolls: bool = False
    """Whether to pause for each roll that was not supplied."""
    battle_map: BattleMap | None = None
    """The map to fight on. Every fighter then needs a position."""
    strict: bool | None = None
    """Whether to refuse what the rules forbid, and not just warn. The default is true on a map."""

    def work(self) -> int:
        count, ground = (
            min(sum(each.count or 1 for each in self.fighters), MOST_FIGHTERS),
            self.battle_map,
        )
        play = self.play_work(count, step_work(ground) if ground else 0)
        if ground and self.lighting:
            play += self.light_work(count, lighting_work(ground), gaze_work(ground))
        return 2 + count + play + (2 * map_work(ground) if ground else 0)

    def is_metered(self) -> bool:
        return bool(self.auto)

    def is_costly(self) -> bool:
        return self.work() > _SLOW_WORK


class EncounterRequest(Request):
    """A calculation on an encounter, which brings its own ruleset and house rules."""

    encounter: Annotated[str, Field(min_length=1, max_length=MOST_CHARACTERS)]
    """The string from the last step. An older one can be used again, to take a step back."""

    @classmethod
    def packed_values(cls, data: object) -> int:
        text = data.get("encounter") if isinstance(data, dict) else None
        return packed_values(text) if isinstance(text, str) else 0

    @cached_property
    def opened(self) -> Opened:
        return decode(self.encounter)

    def chosen_rules(self) -> Request:
        setup = self.opened.setup.content
        if name_key(self.ruleset) not in (BASIC, setup.ruleset):
            raise refuse("/ruleset", "invalid_value", "The encounter began under another ruleset.")
        if self.house_rules not in (None, setup.house_rules):
            raise refuse("/houseRules", "invalid_value", "The encounter began under other rules.")
        return Request(
            ruleset=setup.ruleset, house_rules=setup.house_rules, expect_digest=self.expect_digest
        )

    def work(self) -> int:
        setup, ground, _ = self.opened
        entries = sum(20 + len(each.traits) + len(each.inventory) for each in setup.content.sheets)
        return 5 + entries // 50 + (ground.work if ground else 0)

    def is_costly(self) -> bool:
        return self.work() > _SLOW_WORK


class AdvanceRequest(StepRequest, EncounterRequest):
    """The next step of a fight. The encounter brings its own ruleset and house rules."""

    action: Action | None = None
    """One of `pending.actions`, as it is or edited, or an action of the GM's. It may be left out
    only beside `auto`, to hand the open question to the service."""

    def work(self) -> int:
        _, ground, state = self.opened
        play = self.play_work(len(state.fighters), ground.step_work if ground else 0)
        new = self.action.battle_map if self.action else None
        if new:
            play += self.light_work(len(state.fighters), lighting_work(new), gaze_work(new))
        elif ground:
            play += self.light_work(len(state.fighters), *ground.lighting_work)
        return super().work() + play + (2 * map_work(new) + step_work(new) if new else 0)

    def is_metered(self) -> bool:
        return bool(self.opened.state.auto if self.auto is None else self.auto)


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
