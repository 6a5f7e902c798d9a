"""The cheapest way to every cell, in either movement system."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from tiercel.movement.grid import DIFFICULT, OPEN, WALL, Grid
from tiercel.movement.slots import DASH_TILES, JUMP_SLOTS, RUSH_TILES, SLOTS_PER_HARD_TILE
from tiercel.rulebook.settings import Settings

_DIFFICULT_SQUARE = 2
_NEVER = 1 << 30


class Arrivals(NamedTuple):
    """From one effort, the efforts that each kind of move leads to."""

    onto_open: int
    onto_difficult: int
    by_jump: int


class Measure(NamedTuple):
    """A system's way of counting. Less effort is never worse, so one number a cell is enough."""

    start: int
    cost: Callable[[int], int]
    # Takes the effort so far and the length of the step, which is more than 1 only for a diagonal.
    arrivals: Callable[[int, int], Arrivals]


def dice_measure(running: bool) -> Measure:
    def arrivals(effort: int, length: int) -> Arrivals:
        wading = _NEVER if running else effort + length + _DIFFICULT_SQUARE - 1
        return Arrivals(effort + length, wading, _NEVER)

    return Measure(0, lambda effort: effort, arrivals)


def slot_measure(momentum: bool, keeps_momentum: bool) -> Measure:
    """Effort is twice the tiles that Rushing could have covered by now, plus 1 without Momentum.

    A Dash always beats walking, so a run of open tiles is one Dash and then Rushes. That is the
    same as Rushing all the way, and paying for the tile that the Dash falls short by.
    """

    def slots(effort: int) -> int:
        return -(-(effort // 2) // RUSH_TILES)

    def arrivals(effort: int, length: int) -> Arrivals:
        tiles, standing = divmod(effort, 2)
        stopped = 0 if keeps_momentum and not standing else 1

        def after(more_slots: int) -> int:
            return (slots(effort) + more_slots) * RUSH_TILES * 2 + stopped

        return Arrivals(
            (tiles + standing * (RUSH_TILES - DASH_TILES) + length) * 2,
            after(SLOTS_PER_HARD_TILE * length),
            after(JUMP_SLOTS) if length == 1 else _NEVER,
        )

    return Measure(0 if momentum else 1, slots, arrivals)


def cheapest_paths(
    grid: Grid, start: int, budget: int, measure: Measure, settings: Settings
) -> dict[int, tuple[int, int]]:
    """Each cell within the budget, with its cost and the cell before it (Dijkstra by buckets)."""
    search = _Search(grid, start, measure.start, settings.cut_corners)
    stride, found = grid.stride, {}
    straight = [(step, 0, 0) for step in (-stride, -1, 1, stride)]
    diagonal = [(dx + dy, dx, dy) for dy in (-stride, stride) for dx in (-1, 1)]
    while search.buckets and (cost := measure.cost(effort := min(search.buckets))) <= budget:
        here = [cell for cell in search.buckets.pop(effort) if search.best[cell] == effort]
        for cell in here:
            found[cell] = (cost, search.previous[cell])
        for steps, length in ((straight, 1), (diagonal, 1 + settings.diagonal_extra_cost)):
            arrivals = measure.arrivals(effort, length)
            for step in steps:
                search.spread(here, *step, arrivals)
    return found


class _Search:
    def __init__(self, grid: Grid, start: int, effort: int, cut_corners: bool) -> None:
        self.cells = grid.cells
        self.blocks = "" if cut_corners else WALL
        self.best = [_NEVER] * len(grid.cells)
        self.previous = [start] * len(grid.cells)
        self.buckets: dict[int, list[int]] = defaultdict(list)
        self.best[start] = effort
        self.buckets[effort].append(start)

    def spread(self, here: list[int], step: int, dx: int, dy: int, arrivals: Arrivals) -> None:
        """Take one step from each cell. `dx` and `dy` lead to the corners of a diagonal."""
        cells, best, blocks = self.cells, self.best, self.blocks
        onto_open, onto_difficult, by_jump = arrivals
        for cell in here:
            to = cell + step
            ground = cells[to]
            if ground == OPEN:
                if onto_open >= best[to]:
                    continue
                effort = onto_open
            elif ground == WALL:
                continue
            else:
                effort = onto_difficult if ground == DIFFICULT else _NEVER
            if dx and blocks in (cells[cell + dx], cells[cell + dy]):
                continue
            if effort < best[to]:
                self._reach(to, effort, cell)
            # Over open ground, a Dash goes as far as a jump in half the time.
            lands = ground != OPEN and cells[to + step] == OPEN and by_jump < best[to + step]
            if lands and not (dx and blocks in (cells[to + dx], cells[to + dy])):
                self._reach(to + step, by_jump, cell)

    def _reach(self, cell: int, effort: int, previous: int) -> None:
        self.best[cell] = effort
        self.previous[cell] = previous
        self.buckets[effort].append(cell)
