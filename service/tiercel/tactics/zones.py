"""What the `skilled` policy makes of harmful zones. All is reckoned in a fighter's own phases."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

from tiercel.board.cell_sets import CellSet
from tiercel.board.cells import Cell
from tiercel.board.routes import Way
from tiercel.combat.phases import PHASES_PER_ROUND
from tiercel.core.value import evolve
from tiercel.encounter.fight import Fight
from tiercel.encounter.participant import Participant
from tiercel.encounter.rules.moving import may_move, usual_squares
from tiercel.encounter.rules.threat import threats_to
from tiercel.encounter.rules.zones import covers, harmful_card, zones_seen
from tiercel.encounter.space.space import Space, cell_of
from tiercel.rulebook.records.spells import SpellCard
from tiercel.tactics.appraisal import HORIZON, Appraiser

_ROUNDS_FORESEEN = HORIZON // PHASES_PER_ROUND
# How likely one who is in a melee is to stay in it, zone or no zone.
_STAYS_IN_MELEE = 0.5


class Peril(NamedTuple):
    cells: CellSet
    # The rounds that will still begin in it, and the phases that meeting it once costs.
    rounds: int
    cost: float
    # Whether the fighter is in it now, and so does not meet it again by moving about.
    holds: bool


class Perils:
    """The harmful zones that a side sees, and those that the fighter stands in."""

    def __init__(
        self, judge: Appraiser, fight: Fight, space: Space, fighter: Participant, side: str
    ) -> None:
        self._frame, self._fighter = space.board.frame, fighter
        self.all: list[Peril] = []
        seen = dict(zones_seen(fight, side))
        for zone in fight.state.zones:
            holds = covers(space, zone, fighter)
            cells = zone.cells if holds and fighter.side == side else seen.get(zone, 0)
            if cells and (card := harmful_card(fight, zone)):
                cost = judge.cost_of_zone(card, _recovered(fight, fighter))
                self.all += [Peril(cells, zone.rounds, cost, holds)] * (cost > 0)

    def at(self, cell: Cell) -> list[Peril]:
        size = self._fighter.loadout.size
        return [each for each in self.all if self._frame.has(each.cells, cell, size)]

    def cost_of_staying(self, cell: Cell) -> float:
        return sum([each.cost * min(each.rounds, _ROUNDS_FORESEEN) for each in self.at(cell)])

    def met_along(self, cells: Sequence[Cell]) -> set[Peril]:
        return {each for cell in cells for each in self.at(cell) if not each.holds}

    def cost_along(self, cells: Sequence[Cell]) -> float:
        """Of meeting zones on the way, and of staying in those at its end."""
        met = self.met_along(cells)
        return sum([each.cost for each in met]) + self.cost_of_staying(cells[-1]) if met else 0

    def phases_to_outlast(self, cell: Cell) -> int:
        return PHASES_PER_ROUND * max([each.rounds for each in self.at(cell)], default=0)


def _recovered(fight: Fight, fighter: Participant) -> Participant:
    """A zone lays its condition afresh, so having it already makes the zone no cheaper."""
    if not fighter.vitals.conditions:
        return fighter
    well = fighter.copy()
    well.vitals = evolve(well.vitals, conditions=())
    fight.refresh(well)
    return well


def way_past_zones(
    judge: Appraiser,
    fight: Fight,
    space: Space,
    mover: Participant,
    find: Callable[[Space], Way | None],
) -> Way | None:
    """Through a zone, around it, or nowhere until it is gone: whichever loses least."""
    way = find(space)
    if not (way and way.cells and fight.state.zones):
        return way
    if not any(covers(space, zone, mover, at) for zone in fight.state.zones for at in way.cells):
        return way
    perils = Perils(judge, fight, space, mover, mover.side)
    if not (met := perils.met_along(way.cells)):
        return way
    waiting = PHASES_PER_ROUND * max([each.rounds for each in met]) + 1
    ways = [(perils.cost_along(way.cells), way), (waiting, Way([], []))]
    wary, cells_of = copy(space), space.board.frame.cells_of
    wary.shunned = [
        *space.shunned,
        *(c for e in perils.all if not e.holds for c in cells_of(e.cells)),
    ]
    if (around := find(wary)) and around.cells:
        pace = max(usual_squares(mover, "combat"), 1)
        ways.append(((around.costs[-1] - way.costs[-1]) / pace, around))
    return min(ways, key=lambda each: each[0])[1]


def meetings(fight: Fight, card: SpellCard, foe: Participant) -> float:
    """How often a zone that is cast on a foe is expected to touch it."""
    if not (card.zone and fight.space):
        return 1
    is_stuck = not (may_move(foe) and foe.loadout.is_able)
    stays = 1 if is_stuck else _STAYS_IN_MELEE * bool(threats_to(fight, foe))
    return 1 + stays * min(card.zone.rounds, _ROUNDS_FORESEEN)


def ways_out(
    space: Space,
    mover: Participant,
    perils: Perils,
    can_act: Callable[[Cell], object],
    squares: int,
) -> list[tuple[Way, float]]:
    """Out of the zones that it is in, each with the phases gained: best to where it can act."""
    here = cell_of(mover)
    harm = perils.cost_of_staying(here)

    def is_clear(cell: Cell) -> bool:
        return not perils.at(cell)

    goals = (
        (lambda cell: is_clear(cell) and can_act(cell), harm),
        (is_clear, harm - perils.phases_to_outlast(here)),
    )
    return [
        (way, gain - perils.cost_along(way.cells))
        for goal, gain in goals
        if gain > 0 and (way := space.way_to(mover, goal, budget=squares))
    ]
