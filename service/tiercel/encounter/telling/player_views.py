"""A step as one side saw it. Nothing is copied from the GM's view that is not listed here."""

from collections.abc import Iterator, Sequence

from tiercel.board.cell_sets import CellSet
from tiercel.board.cells import Cell
from tiercel.core.message import SOMEONE_UNSEEN, Words
from tiercel.core.value import evolve
from tiercel.encounter.actions.authority import question_for
from tiercel.encounter.actions.interrupt import StepIn
from tiercel.encounter.facts import Fact, Narrator, point
from tiercel.encounter.fight import Fight
from tiercel.encounter.ground import Zone
from tiercel.encounter.knowledge import Sighting
from tiercel.encounter.models.events import PlayerEvent
from tiercel.encounter.models.views import (
    DoorState,
    FighterView,
    LastSeen,
    PlayerView,
    SeenFighter,
    SideView,
)
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.clock import seconds_of
from tiercel.encounter.rules.dropped import lying_in_view
from tiercel.encounter.rules.rounds import RoundBegan
from tiercel.encounter.rules.seats import as_known_to
from tiercel.encounter.rules.traps import known_traps
from tiercel.encounter.rules.zones import zones_seen
from tiercel.encounter.space.sight import (
    doors_seen_in,
    lighting,
    lookouts,
    sees_door,
    survey_by,
    where_zones_show,
)
from tiercel.encounter.telling.ground_views import lying_views, trap_views
from tiercel.encounter.telling.questions import pending_of
from tiercel.encounter.telling.views import zone_view

_IN_PLAIN_SIGHT = (
    "id",
    "side",
    "health",
    "weapon",
    "position",
    "size",
    "fled",
    "mount",
    "light",
    "unaware",
    "surrendered",
    "footing",
)
_ONES_OWN = (
    "state",
    "fortune",
    "stance",
    "phases_left",
    "supplies",
    "spells",
    "effects",
    "ward",
    "hidden",
)
# The fields of an event that only the side of its `fighter` is given.
_OWN_FACTS = frozenset(
    {"squares", "dice", "fatigue", "chaos", "rerolls", "healed", "check", "needs"}
    | {"traded", "channeled", "penalty", "trigger"}
)


class SideNarrator(Narrator):
    """What a side can see at the moment of a fact."""

    is_gm = False

    def __init__(self, fight: Fight, side: str, fact: Fact | None = None) -> None:
        super().__init__(fight.everyone)
        self._side, self._seen = side, fight.seen_by(side)
        space = fight.space
        door, path = getattr(fact, "door", None), getattr(fact, "path", None)
        self._sees_door = bool(space and door and sees_door(space, lookouts(space, side), door))
        zone = getattr(fact, "zone", None)
        self._sees_zone = bool(space and zone and zone.cells & where_zones_show(space, side))
        self._path: Sequence[Cell] = ()
        if path and (mover := getattr(fact, "fighter", None)):
            trail, is_own = fight.watch.trails[side], mover.side == side
            self._path = [cell for cell in path if is_own or (mover.id, cell) in trail]
            self._seen = self._seen | {mover.id} if self._path else self._seen

    def sees(self, fighter: Participant) -> bool:
        return fighter.side == self._side or fighter.id in self._seen

    def knows(self, fighter: Participant) -> bool:
        return fighter.side == self._side

    def sees_door(self, key: str) -> bool:
        return self._sees_door

    def sees_zone(self, zone: Zone) -> bool:
        return self._sees_zone

    def path(self, cells: Sequence[Cell]) -> Sequence[Cell]:
        return self._path

    def name(self, fighter: Participant) -> Words:
        """An id is added only for a namesake in view, or it would betray one who is not."""
        if not self.sees(fighter):
            return SOMEONE_UNSEEN
        name = fighter.loadout.who.name
        if name is None or fighter.name == fighter.called(has_namesake=False):
            return fighter.called(has_namesake=False)
        others = (each for each in self.everyone.values() if each.id != fighter.id)
        return fighter.called(
            any(self.sees(e) and (e.loadout.who.name or e.id) == name for e in others)
        )


def player_view(
    fight: Fight, side: str, fighters: list[FighterView], with_lighting: bool, with_odds: bool
) -> PlayerView:
    narrator, state, space = SideNarrator(fight, side), fight.state, fight.space
    question, own = state.question, question_for(fight, side)
    is_open = (
        question and question.kind not in ("wait", "explore") and not fight.agenda[0].is_secret
    )
    asked = fight.everyone[question.fighter] if question and is_open else None
    asked = asked if asked and narrator.sees(asked) else None
    is_turn = asked and question and question.kind == "turn"
    is_ready = is_turn and any(
        e.side == side and (e.holding or e.id in fight.jokers) for e in fight.active.values()
    )
    known = as_known_to(fight, side) if own or is_ready else fight
    cutting_in = StepIn.offers(known, question) if is_ready and question else []
    seen = survey_by(space, side) if space and (with_lighting or space.board.doors) else None
    view = SideView(
        round=state.round,
        order=RoundBegan(state.round, state.order).told(narrator).fields["order"],
        fighters=[
            _seen(narrator, fight.everyone[each.id], each)
            for each in fighters
            if narrator.sees(fight.everyone[each.id])
        ],
        last_seen=[
            LastSeen(fighter=each.id, name=_remembered(fight, each), position=point(each.cell))
            for each in state.known_by(side).last_seen
        ],
        doors=_doors(fight, side, seen.seen) if seen else [],
        exploring=state.exploring,
        seconds=seconds_of(state),
        ground=lying_views(lying_in_view(fight, side, state.ground), fight.rules),
        traps=trap_views(known_traps(state, side)),
        zones=[zone_view(space, *each) for each in zones_seen(fight, side)] if space else [],
        deciding=asked.id if asked else None,
        may_step_in=[
            e.fighter for e in cutting_in if e.fighter and fight.everyone[e.fighter].side == side
        ],
        lighting=lighting(space, seen) if space and with_lighting else None,
    )
    pending = pending_of(known, own, with_odds, (fight, narrator)) if own else None
    return PlayerView(side=side, view=view, events=list(_events(fight, side)), pending=pending)


def _remembered(fight: Fight, sighting: Sighting) -> Words:
    """The string holds a creature's name in English."""
    creature = fight.rules.creatures.get(sighting.name)
    return creature.named if creature and creature.name == sighting.name else sighting.name


def _doors(fight: Fight, side: str, seen: CellSet) -> list[DoorState]:
    space, known = fight.space, fight.space_known_to(side)
    if not (space and known and space.board.doors):
        return []
    return [
        DoorState(key=key, open=key in space.board.open_doors, locked=key in known.locked or None)
        for key in doors_seen_in(space.board, seen)
        if key not in known.secret
    ]


def _seen(narrator: SideNarrator, fighter: Participant, view: FighterView) -> SeenFighter:
    shown = _IN_PLAIN_SIGHT + (_ONES_OWN if narrator.knows(fighter) else ())
    if fighter.is_stealthy:
        view = evolve(view, hidden=True)
    holder = narrator.everyone.get(view.held_by or "")
    return SeenFighter(
        held_by=holder.id if holder and narrator.sees(holder) else None,
        name=narrator.name(fighter),
        conditions=[id_ for id_, _ in fighter.vitals.conditions],
        **{field: getattr(view, field) for field in shown},
    )


def _events(fight: Fight, side: str) -> Iterator[PlayerEvent]:
    for logged in fight.log:
        fact, narrators = logged.fact, logged.narrators
        if narrators and fact.is_witnessed(narrator := narrators[side]):
            told, fighter = narrator.tell(fact), getattr(fact, "fighter", None)
            fields, summary = told.fields, told.summary
            if not (fighter and narrator.knows(fighter)):
                fields = {name: value for name, value in fields.items() if name not in _OWN_FACTS}
            yield PlayerEvent.from_told(
                fields | dict(told.for_players), type=told.type, summary=summary
            )
