"""A battle map as it is put together from a file of either format."""

from collections import Counter
from math import ceil
from typing import TypeVar

from tiercel.board.battle_map import (
    MOST_DOORS,
    MOST_LIGHT_SQUARES,
    MOST_SIDE,
    MOST_WALLS,
    UNITS_PER_SQUARE,
    BattleMap,
    Blocks,
    LightLevel,
    MapDoor,
    MapLight,
    MapSegment,
    MapWall,
)
from tiercel.board.loading import board_of
from tiercel.core.message import Words, at_spot, msg, sentences
from tiercel.core.refusal import refuse
from tiercel.core.value import evolve
from tiercel.core.warning import ResultWarning
from tiercel.rulebook.ruleset import Ruleset

# In squares from the map's corner.
Spot = tuple[float, float]
Segment = TypeVar("Segment", MapWall, MapDoor)

# The shares of full brightness for each level.
_LIT_FROM, _DIM_FROM = 0.5, 0.2


def level_of(brightness: float) -> LightLevel:
    brightness = round(brightness, 6)
    return "lit" if brightness >= _LIT_FROM else "dim" if brightness >= _DIM_FROM else "dark"


def _off_centers(battle_map: BattleMap) -> BattleMap:
    """Moves what is in line with the centers by a hair.

    A passage one square wide and half a square off the grid would else have no cell to stand in.
    """

    def moved(segment: Segment) -> Segment:
        ends = {name: getattr(segment, name) for name in MapSegment.model_fields}
        hair = 1 / UNITS_PER_SQUARE
        changes = {name: round(at + hair, 6) for name, at in ends.items() if at % 1 == 0.5}
        return segment.model_copy(update=changes) if changes else segment

    walls, doors = list(map(moved, battle_map.walls)), list(map(moved, battle_map.doors))
    return battle_map.model_copy(update={"walls": walls, "doors": doors})


class MapDraft:
    """Pointers, in warnings and refusals alike, are into the file."""

    def __init__(self, walls_at: str, doors_at: str) -> None:
        self._walls_at, self._doors_at = walls_at, doors_at
        self.width = self.height = 1
        self.light: LightLevel = "lit"
        self.keeps_centers_clear = False
        self._walls: list[MapWall] = []
        self._doors: list[tuple[str, MapDoor]] = []
        self._lights: list[MapLight] = []
        self._warnings: list[ResultWarning] = []
        self._alike: Counter[str] = Counter()

    def warn(self, code: str, pointer: str, detail: Words) -> None:
        self._warnings.append(ResultWarning(code=code, pointer=pointer, detail=detail))

    def warn_once(self, code: str, pointer: str, detail: Words) -> None:
        """For what a file may have by the hundred. The first is pointed at, and all are counted."""
        if code not in self._alike:
            self.warn(code, pointer, detail)
        self._alike[code] += 1

    def warnings(self) -> list[ResultWarning]:
        return [
            evolve(each, detail=sentences(each.detail, msg("import_how_many", count=count)))
            if (count := self._alike[each.code])
            else each
            for each in self._warnings
        ]

    def side(self, squares: float, pointer: str) -> int:
        # Converters divide pixels by pixels, and miss whole numbers by a hair.
        squares = round(squares, 2)
        if not 0 < squares <= MOST_SIDE:
            detail = msg("import_side_too_long", limit=MOST_SIDE, squares=f"{squares:g}")
            raise refuse(pointer, "out_of_range", detail)
        if squares != ceil(squares):
            detail = msg("import_side_rounded", count=squares, limit=ceil(squares))
            self.warn("partial_squares", pointer, detail)
        return ceil(squares)

    def add_wall(self, a: Spot, b: Spot, blocks: Blocks, limited: bool = False) -> None:
        if a != b:
            ends = {"x1": a[0], "y1": a[1], "x2": b[0], "y2": b[1]}
            self._walls.append(MapWall(**ends, blocks=blocks, limited=limited or None))

    def add_door(self, pointer: str, door: MapDoor) -> None:
        if len(self._doors) == MOST_DOORS:
            raise refuse(pointer, "too_long", msg("import_too_many_doors", limit=MOST_DOORS))
        self._doors.append((pointer, door))

    def add_light(self, at: Spot, normal: int, maximum: int, through_walls: bool) -> None:
        normal, maximum = min(normal, MOST_LIGHT_SQUARES), min(maximum, MOST_LIGHT_SQUARES)
        self._lights.append(
            MapLight(
                x=at[0],
                y=at[1],
                normal=normal,
                maximum=maximum,
                through_walls=through_walls or None,
            )
        )

    def finish(self, rules: Ruleset) -> BattleMap:
        battle_map = BattleMap(
            width=self.width,
            height=self.height,
            light=self.light,
            walls=self._walls_within_limit(),
            doors=[door for _, door in self._doors],
            lights=self._lights,
        )
        if self.keeps_centers_clear:
            battle_map = _off_centers(battle_map)
        if not self._doors:
            return battle_map
        uncrossable = self._uncrossable(battle_map, rules)
        if uncrossable and (moved := _off_centers(battle_map)) != battle_map:
            still = self._uncrossable(moved, rules)
            if still < uncrossable:
                battle_map, uncrossable = moved, still
        self._warn_of_doors(uncrossable)
        return battle_map

    def _uncrossable(self, battle_map: BattleMap, rules: Ruleset) -> set[str]:
        on_map = {door.key for door in battle_map.doors if not self._is_off_map(door)}
        return board_of(battle_map, rules).uncrossable_doors() & on_map

    def _is_off_map(self, each: MapSegment) -> bool:
        return (
            max(each.x1, each.x2) < 0
            or max(each.y1, each.y2) < 0
            or min(each.x1, each.x2) > self.width
            or min(each.y1, each.y2) > self.height
        )

    def _walls_within_limit(self) -> list[MapWall]:
        walls = self._walls
        if len(walls) <= MOST_WALLS:
            return walls
        kept = [wall for wall in walls if not self._is_off_map(wall)]
        if len(kept) > MOST_WALLS:
            detail = msg("import_too_many_walls", count=len(kept), limit=MOST_WALLS)
            raise refuse(self._walls_at, "too_long", detail)
        detail = msg("import_walls_outside", count=len(walls) - len(kept))
        self.warn("walls_left_out", self._walls_at, detail)
        return kept

    def _warn_of_doors(self, uncrossable: set[str]) -> None:
        for pointer, door in self._doors:
            if door.key in uncrossable:
                first, last = at_spot(door.x1, door.y1), at_spot(door.x2, door.y2)
                detail = msg("import_uncrossable_door", door=door.key, first=first, last=last)
                self.warn("uncrossable_door", pointer, detail)
        # A cropped export keeps the doors of the whole building.
        if outside := sum(self._is_off_map(door) for _, door in self._doors):
            detail = msg("import_doors_off_map", count=outside, total=len(self._doors))
            self.warn("doors_off_map", self._doors_at, detail)
