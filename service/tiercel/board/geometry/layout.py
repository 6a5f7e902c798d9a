"""A map's geometry. It is the same whichever doors are open, so all its boards share it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from tiercel.board.battle_map import DIFFICULT, GAP, OPEN, ROCK, BattleMap, in_units
from tiercel.board.cells import Cell
from tiercel.board.floor import NO_ROOM, STEP_BITS, Floor
from tiercel.board.geometry.arms_length import doors_at_hand
from tiercel.board.geometry.segments import BATCH, Flags, Ints, Segments, outline
from tiercel.board.geometry.shadows import unshadowed
from tiercel.board.geometry.steps import FORWARD, floor_of, wall_marks
from tiercel.board.obstacles import BITS_OF_WALL, FIRST_DOOR, STOPS_MOVEMENT, STOPS_SIGHT, Obstacles

_GROUNDS = bytes.maketrans((OPEN + DIFFICULT + GAP + ROCK).encode(), bytes(range(4)))
_DOOR_KINDS = 4


class Layout:
    """Each part is worked out when it is first needed. `shut` lists doors by their index."""

    def __init__(self, battle_map: BattleMap) -> None:
        self.width, self.height = battle_map.width, battle_map.height
        self._ground = np.full((self.height + 2, self.width + 2), NO_ROOM, dtype=np.uint8)
        rows = "".join(battle_map.rows or [OPEN * self.width] * self.height).encode()
        self._ground[1:-1, 1:-1] = np.frombuffer(rows.translate(_GROUNDS), dtype=np.uint8).reshape(
            self.height, self.width
        )
        self._doors = Segments.between(list(map(in_units, battle_map.doors)))
        self._walls = Segments.between(list(map(in_units, battle_map.walls)))
        self._wall_bits = np.array([BITS_OF_WALL[w.blocks] for w in battle_map.walls], np.int64)

    @cached_property
    def _everything(self) -> Segments:
        """Walls, then doors, then the outline of the `#` cells."""
        rock = Segments.between(outline(self._ground[1:-1, 1:-1] == NO_ROOM))
        return Segments(np.hstack([self._walls.table, self._doors.table, rock.table]))

    @cached_property
    def _kinds(self) -> Ints:
        """A wall's kind is its bits, and each door is a kind of its own."""
        rock = len(self._everything) - len(self._walls) - len(self._doors)
        doors = np.arange(len(self._doors)) + _DOOR_KINDS
        return np.concatenate([self._wall_bits, doors, np.full(rock, BITS_OF_WALL["all"])])

    def _fixed(self, bit: int) -> Flags:
        return (self._kinds < _DOOR_KINDS) & (self._kinds & bit > 0)

    @cached_property
    def _wall_marks(self) -> Flags:
        stopping = self._walls.only(self._wall_bits & STOPS_MOVEMENT > 0)
        return wall_marks(stopping, self.width, self.height)

    @cached_property
    def _barriers(self) -> Segments:
        return self._everything.only(self._fixed(STOPS_MOVEMENT))

    def obstacles(self, a: Cell, b: Cell) -> Obstacles:
        """All that the line between two cells touches."""
        bits = 0
        if len(self._everything) and len(touched := self._everything.touching(a, b)):
            for kind in set(self._kinds[touched].tolist()):
                bits |= kind if kind < _DOOR_KINDS else FIRST_DOOR << kind - _DOOR_KINDS
        return bits

    def walls_touching(self, a: Cell, b: Cell) -> list[int]:
        found: list[int] = self._walls.touching(a, b).tolist()
        return found

    def doors_at_hand(self, cell: Cell) -> list[int]:
        return doors_at_hand(self._doors, self._barriers, cell)

    def floor(self, shut: Sequence[int], size: int, cut_corners: bool) -> Floor:
        marks = self._wall_marks
        if shut:
            marks = marks | wall_marks(self._doors.only(np.array(shut)), self.width, self.height)
        return floor_of(self._ground.ravel(), marks, self.width, self.height, size, cut_corners)

    def doors_stepped_through(self, floor: Floor) -> list[bool]:
        """For each door, whether it touches a step that this floor allows."""
        exits = np.array(floor.exits, dtype=np.uint8)
        allowed = np.array([[exits & STEP_BITS[direction] > 0] for direction in FORWARD])
        return [
            bool((wall_marks(door, self.width, self.height) & allowed).any())
            for door in self._doors.batches(BATCH)
        ]

    def views(
        self, shut: Sequence[int], eyes: Iterable[tuple[Cell, int]]
    ) -> Iterable[tuple[range, range, Flags]]:
        """For each eye and radius, the columns and rows within it, and which cells are in sight."""
        chosen = self._fixed(STOPS_SIGHT)
        chosen[np.array(shut, dtype=np.int64) + len(self._walls)] = True
        opaque = self._everything.only(chosen)
        for (x, y), radius in eyes:
            columns = range(max(x - radius, 0), min(x + radius + 1, self.width))
            rows = range(max(y - radius, 0), min(y + radius + 1, self.height))
            seen = unshadowed(opaque, (x, y), columns, rows)
            if x in columns and y in rows:
                seen[y - rows[0], x - columns[0]] = True
            yield columns, rows, seen

    def cells_in_sight(self, shut: Sequence[int], eye: Cell, radius: int) -> tuple[Cell, ...]:
        """Nearest first, and then row by row."""
        ((columns, rows, seen),) = self.views(shut, [(eye, radius)])
        y, x = seen.nonzero()
        x, y = x + columns[0], y + rows[0]
        order = np.maximum(abs(x - eye[0]), abs(y - eye[1])).argsort(kind="stable")
        return tuple(zip(x[order].tolist(), y[order].tolist(), strict=True))

    def brightness(self, shut: Sequence[int], lights: Sequence[tuple[Cell, int, int]]) -> bytes:
        """Row by row: 2 within some light's first radius, 1 within its second, and else 0."""
        levels = np.zeros((self.height, self.width), dtype=np.uint8)
        views = self.views(shut, [(cell, maximum) for cell, _, maximum in lights])
        for ((x, y), normal, _), (columns, rows, seen) in zip(lights, views, strict=True):
            close = np.outer(
                abs(np.array(rows) - y) <= normal, abs(np.array(columns) - x) <= normal
            )
            window = levels[rows.start : rows.stop, columns.start : columns.stop]
            np.maximum(window, seen.astype(np.uint8) + (seen & close), out=window)
        return levels.tobytes()
