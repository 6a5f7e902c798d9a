"""A map that is ready for questions."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from tiercel.board.battle_map import MOST_SIDE, BattleMap, MapDoor
from tiercel.board.cells import DIRECTIONS, Cell, footprint
from tiercel.board.floor import BYTES_PER_PLACE, DIFFICULT_GROUND, STEP_BITS, Floor
from tiercel.board.memory import remember
from tiercel.board.obstacles import FIRST_DOOR, STOPS_MOVEMENT, STOPS_SIGHT, Obstacles, doors_among
from tiercel.rulebook.settings import Settings

_BYTES_PER_CELL = 64


class Lamp(NamedTuple):
    """A light in a cell, fixed or carried, with its distances in squares."""

    cell: Cell
    normal: int
    maximum: int
    spotting: int


class Site:
    """What the boards of one map share, whichever doors are open."""

    def __init__(self, battle_map: BattleMap, lamps: Sequence[Lamp], settings: Settings) -> None:
        from tiercel.board.geometry.layout import Layout

        self.battle_map = battle_map
        self.lamps = tuple(lamps)
        self.settings = settings
        self.layout = Layout(battle_map)
        self.doors: dict[str, MapDoor] = {door.key: door for door in battle_map.doors}
        self.boards: dict[frozenset[str], Board] = {}
        self.lines: dict[tuple[Cell, Cell], Obstacles] = {}
        self.doors_beside: dict[tuple[Cell, int], tuple[str, ...]] = {}

    def board(self, open_doors: frozenset[str]) -> "Board":
        found = self.boards.get(open_doors)
        size = 2000 + 100 * len(self.doors)
        return found or remember(self.boards, open_doors, Board(self, open_doors), size)


class Board:
    """A map with certain doors open. It never changes, and remembers its answers."""

    def __init__(self, site: Site, open_doors: frozenset[str]) -> None:
        self.site = site
        self.battle_map = battle_map = site.battle_map
        self.width, self.height, self.light = battle_map.width, battle_map.height, battle_map.light
        self.doors = site.doors
        self.open_doors = open_doors
        self.shut = [index for index, key in enumerate(site.doors) if key not in open_doors]
        self.door_cost = site.settings.door_cost
        # For the light and the routes that are worked out on this board.
        self.memo: dict[Any, Any] = {}
        self._shut_bits = sum(FIRST_DOOR << index for index in self.shut)
        self._stops_sight = self._shut_bits | STOPS_SIGHT
        self._stops_movement = self._shut_bits | STOPS_MOVEMENT
        self._lines = site.lines
        self._floors: dict[int, Floor] = {}
        self._views: dict[tuple[Cell, int], tuple[Cell, ...]] = {}

    def with_open_doors(self, open_doors: frozenset[str]) -> "Board":
        """The same map with these doors open, and all others shut."""
        return self.site.board(open_doors)

    @cached_property
    def all_open(self) -> "Board":
        return self.with_open_doors(frozenset(self.doors))

    def floor(self, size: int = 1) -> Floor:
        floor = self._floors.get(size)
        if floor is None:
            floor = self.site.layout.floor(self.shut, size, self.site.settings.cut_corners)
            remember(self._floors, size, floor, BYTES_PER_PLACE * len(floor.ground))
        return floor

    def holds(self, cell: Cell, size: int = 1) -> bool:
        """Whether all of a body is on the map."""
        return 0 <= cell[0] <= self.width - size and 0 <= cell[1] <= self.height - size

    def on_edge(self, cell: Cell, size: int = 1) -> bool:
        return cell[0] in (0, self.width - size) or cell[1] in (0, self.height - size)

    def can_stand(self, cell: Cell, size: int = 1) -> bool:
        floor = self.floor(size)
        return floor.ground[floor.place(cell)] <= DIFFICULT_GROUND

    def step_cost(
        self, a: Cell, b: Cell, size: int = 1, running: bool = False, diagonals: int = 0
    ) -> int | None:
        """The squares that a step takes after so many diagonal ones, or None if it is blocked."""
        floor = self.floor(size)
        dx, dy = b[0] - a[0], b[1] - a[1]
        if not floor.exits[floor.place(a)] & STEP_BITS.get((dx, dy), 0):
            return None
        ground = floor.ground[floor.place(b)]
        if ground and (running or ground > DIFFICULT_GROUND):
            return None
        if dx and dy:
            settings = self.site.settings
            second = diagonals % 2 if settings.alternate_diagonals else 0
            return 1 + ground + settings.diagonal_extra_cost + second
        return 1 + ground

    def obstacles(self, a: Cell, b: Cell) -> Obstacles:
        """All that the line between two cells touches, open doors included."""
        line = (a, b) if a < b else (b, a)
        found = self._lines.get(line)
        if found is None:
            found = self.site.layout.obstacles(a, b)
            remember(self._lines, line, found, found.bit_length() // 8)
        return found

    def in_sight(self, a: Cell, b: Cell) -> bool:
        return not self.obstacles(a, b) & self._stops_sight or a == b

    def walls_clear(self, a: Cell, b: Cell) -> bool:
        """Whether the line touches no wall that blocks movement, and no shut door."""
        return not self.obstacles(a, b) & self._stops_movement

    def cells_in_sight(self, cell: Cell, radius: int = MOST_SIDE) -> tuple[Cell, ...]:
        """Nearest first, starting with the cell itself."""
        found = self._views.get((cell, radius))
        if found is None:
            found = self.site.layout.cells_in_sight(self.shut, cell, radius)
            remember(self._views, (cell, radius), found, _BYTES_PER_CELL * len(found))
        return found

    def doors_crossed(self, a: Cell, b: Cell, size: int = 1) -> tuple[str, ...]:
        """The shut doors that must be opened for a body to make this step."""
        if not self.shut or self.step_cost(a, b, size) is not None:
            return ()
        return self._keys(self._in_way_of_step(a, b, size) & self._shut_bits)

    def doors_beside(self, cell: Cell, size: int = 1) -> tuple[str, ...]:
        """The doors that a body can open or shut from here, in the map's order."""
        if not self.doors:
            return ()
        found = self.site.doors_beside.get((cell, size))
        if found is None:
            bits = 0
            for part in footprint(cell, size):
                bits |= sum(FIRST_DOOR << index for index in self.site.layout.doors_at_hand(part))
            # Whatever its shape, a door can be opened by one whom nothing else keeps from a step.
            shut = self.with_open_doors(frozenset())
            for to in [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]:
                if self.all_open.step_cost(cell, to, size) and not shut.step_cost(cell, to, size):
                    bits |= self._in_way_of_step(cell, to, size)
            found = self._keys(bits)
            remember(self.site.doors_beside, (cell, size), found, 8 * len(found))
        return found

    def uncrossable_doors(self) -> set[str]:
        """The doors that no step goes through, even with every door open."""
        crossed = self.site.layout.doors_stepped_through(self.all_open.floor())
        return {key for key, used in zip(self.doors, crossed, strict=True) if not used}

    def _in_way_of_step(self, a: Cell, b: Cell, size: int) -> Obstacles:
        bits = 0
        for line in lines_of_step(a, b, size):
            bits |= self.obstacles(*line)
        return bits

    def _keys(self, obstacles: Obstacles) -> tuple[str, ...]:
        return tuple(self.battle_map.doors[index].key for index in doors_among(obstacles))


def lines_within(cell: Cell, size: int) -> list[tuple[Cell, Cell]]:
    """The lines along a body's rows and columns, which no wall may touch."""
    (x, y), last = cell, size - 1
    rows = [((x, y + down), (x + last, y + down)) for down in range(size)]
    return rows + [((x + right, y), (x + right, y + last)) for right in range(size) if last]


def lines_of_step(a: Cell, b: Cell, size: int) -> list[tuple[Cell, Cell]]:
    """The line that each of a body's cells follows, and those within it once it has arrived."""
    lines = list(zip(footprint(a, size), footprint(b, size), strict=True))
    return lines + lines_within(b, size) if size > 1 else lines
