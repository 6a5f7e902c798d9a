"""The cheapest ways across a board, in squares.

Effort is counted in half squares. With `alternateDiagonals` each diagonal adds a half, and a cost
is the effort rounded down, so one number for each cell is still enough.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tiercel.board.board import Board
from tiercel.board.cells import Cell
from tiercel.board.floor import NO_ROOM, SHUT_OUT, UNREACHED, Reached
from tiercel.board.hindrances import why_no_step
from tiercel.board.memory import remember

ANY_DISTANCE = 1 << 24
_BYTES_PER_PLACE = 80


class Way(NamedTuple):
    cells: list[Cell]
    """The cells entered, in order."""
    costs: list[int]
    """The squares spent on arriving in each."""


class Walk(NamedTuple):
    costs: list[int]
    """The squares spent after each step, up to the first that is illegal."""
    fault: str | None
    """Why the step after those is illegal."""


class _Search:
    """Dijkstra's search, with the places of equal effort in one bucket."""

    def __init__(self, board: Board, size: int, running: bool, open_doors: bool) -> None:
        self._board = board
        self._as_it_stands = board.floor(size)
        self.floor = floor = (board.all_open if open_doors else board).floor(size)
        self.efforts = (floor.unrun if running else floor.unwalked).copy()
        self.previous = [0] * len(self.efforts)
        self._buckets: dict[int, list[int]] = defaultdict(list)

    def _begin(self, place: int, effort: int) -> None:
        self.efforts[place] = effort
        self._buckets[effort].append(place)

    def _settle(self, budget: int, backward: bool = False) -> Iterator[list[int]]:
        """Yield the places within the budget, one effort at a time."""
        efforts, previous, buckets = self.efforts, self.previous, self._buckets
        ground, exits = self.floor.ground, self.floor.exits
        settings, most = self._board.site.settings, 2 * budget + 1
        diagonal_effort = 2 + 2 * settings.diagonal_extra_cost + settings.alternate_diagonals
        opens_doors = self.floor is not self._as_it_stands
        while buckets and (effort := min(buckets)) <= most:
            here = [place for place in buckets.pop(effort) if efforts[place] == effort]
            yield here
            for step, bit, diagonal in self.floor.steps:
                least = effort + (diagonal_effort if diagonal else 2)
                for place in here if least <= most else ():
                    if least < efforts[place + step] and exits[place] & bit:
                        to = place + step
                        total = least + 2 * ground[place if backward else to]
                        if opens_doors and not self._as_it_stands.exits[place] & bit:
                            total += self._door_effort(to if backward else place)
                        if total < efforts[to] and total <= most:
                            efforts[to] = total
                            previous[to] = place
                            buckets[total].append(to)

    def _door_effort(self, leaving: int) -> int:
        """A body that is halfway through a door has paid for it."""
        return 0 if self._as_it_stands.ground[leaving] == NO_ROOM else 2 * self._board.door_cost

    def cost(self, cell: Cell) -> int | None:
        """The least squares, or None for a cell that is out of reach."""
        effort = self.efforts[self.floor.place(cell)]
        return effort // 2 if SHUT_OUT < effort < UNREACHED else None

    def _trail(self, place: int) -> list[int]:
        """From this place back to where the search began."""
        trail = [place]
        while place := self.previous[place]:
            trail.append(place)
        return trail


class Routes(_Search):
    """The cheapest ways from one cell."""

    def __init__(
        self,
        board: Board,
        start: Cell,
        size: int,
        blocked: Iterable[Cell],
        running: bool,
        diagonals: int,
        open_doors: bool,
    ) -> None:
        super().__init__(board, size, running, open_doors)
        for place in self.floor.places_over(blocked):
            self.efforts[place] = SHUT_OUT
        owed = diagonals % 2 if board.site.settings.alternate_diagonals else 0
        self._begin(self.floor.place(start), owed)
        self.reached = Reached([], [], self.previous)

    def explore(self, budget: int, goal: Callable[[Cell], object] | None = None) -> Cell | None:
        """Search as far as the budget, or as the first cell that is a goal."""
        places, costs, _ = self.reached
        for here in filter(None, self._settle(budget)):
            places += here
            costs += [self.efforts[here[0]] // 2] * len(here)
            if goal and (
                found := next(filter(goal, map(self.floor.cells.__getitem__, here)), None)
            ):
                return found
        return None

    def __iter__(self) -> Iterator[tuple[Cell, int, Cell | None]]:
        """Each cell, cheapest first, with its cost and the cell before it."""
        cells, (places, costs, previous) = self.floor.cells, self.reached
        for place, cost in zip(places, costs, strict=True):
            yield cells[place], cost, cells[before] if (before := previous[place]) else None

    def way_to(self, cell: Cell) -> Way | None:
        if self.cost(cell) is None:
            return None
        trail, cells = self._trail(self.floor.place(cell))[-2::-1], self.floor.cells
        return Way([cells[place] for place in trail], [self.efforts[place] // 2 for place in trail])


class Approach(_Search):
    """The cheapest ways to one cell, from everywhere."""

    def __init__(
        self, board: Board, goal: Cell, size: int, running: bool, open_doors: bool
    ) -> None:
        super().__init__(board, size, running, open_doors)
        for place in self.floor.places_over([goal]):
            if self.efforts[place] == UNREACHED:
                self._begin(place, 0)
        for _ in self._settle(ANY_DISTANCE, backward=True):
            pass

    def path_from(self, cell: Cell) -> list[Cell]:
        """The cells entered on the way to the goal. There are none at the goal, or with no way."""
        cells = self.floor.cells
        return [cells[place] for place in self._trail(self.floor.place(cell))[1:]]


def routes_from(
    board: Board,
    start: Cell,
    budget: int = ANY_DISTANCE,
    *,
    size: int = 1,
    blocked: Iterable[Cell] = (),
    running: bool = False,
    diagonals: int = 0,
    open_doors: bool = False,
) -> Routes:
    """Every cell within the budget. No part of the body enters a `blocked` cell.

    `diagonals` counts those that the move has made already. With `open_doors`, a step that only
    shut doors block is allowed, for the cost of opening one.
    """
    routes = Routes(board, start, size, blocked, running, diagonals, open_doors)
    routes.explore(budget)
    return routes


def way_to_nearest(
    board: Board,
    start: Cell,
    goal: Callable[[Cell], object],
    budget: int = ANY_DISTANCE,
    *,
    size: int = 1,
    blocked: Iterable[Cell] = (),
    running: bool = False,
    diagonals: int = 0,
    open_doors: bool = False,
) -> Way | None:
    """The way to the cheapest cell that is a goal, which may be the start."""
    routes = Routes(board, start, size, blocked, running, diagonals, open_doors)
    found = routes.explore(budget, goal)
    return routes.way_to(found) if found else None


def approach(
    board: Board, goal: Cell, *, size: int = 1, running: bool = False, open_doors: bool = False
) -> Approach:
    """How far each cell is from covering the goal, if no token is in the way."""
    key = (Approach, goal, size, running, open_doors)
    found: Approach | None = board.memo.get(key)
    if found is None:
        found = Approach(board, goal, size, running, open_doors)
        remember(board.memo, key, found, _BYTES_PER_PLACE * len(found.efforts))
    return found


def walk(
    board: Board,
    start: Cell,
    path: Sequence[Cell],
    *,
    size: int = 1,
    running: bool = False,
    diagonals: int = 0,
) -> Walk:
    """Follow a path, given as the cells entered."""
    costs: list[int] = []
    at, spent = start, 0
    for to in path:
        cost = board.step_cost(at, to, size, running, diagonals)
        if cost is None:
            return Walk(costs, why_no_step(board, at, to, size, running))
        diagonals += at[0] != to[0] and at[1] != to[1]
        at, spent = to, spent + cost
        costs.append(spent)
    return Walk(costs, None)
