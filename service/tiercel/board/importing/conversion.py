"""From a Universal VTT file to a battle map."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import Literal

from tiercel.board.battle_map import (
    MOST_LIGHT_SQUARES,
    MOST_SIDE,
    MOST_WALLS,
    BattleMap,
    Blocks,
    LightLevel,
    MapDoor,
    MapLight,
    MapSegment,
    MapWall,
)
from tiercel.board.importing.universal_vtt import VttFile, VttPoint
from tiercel.board.loading import board_of
from tiercel.core.refusal import quoted, refuse
from tiercel.core.warning import ResultWarning
from tiercel.rulebook.ruleset import Ruleset

OpenPortals = Literal["window", "door"]
Objects = Literal["sight", "all", "none"]

_COLOR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
# How bright red, green and blue look (ITU-R BT.601), and the shares of white for each level.
_LUMA = (0.299, 0.587, 0.114)
_LIT_FROM, _DIM_FROM = 0.5, 0.2


class Conversion:
    """Pointers, in warnings and refusals alike, are into the file."""

    def __init__(self, file: VttFile) -> None:
        self._file = file
        self._origin = file.resolution.map_origin or VttPoint(x=0, y=0)
        self.warnings: list[ResultWarning] = []
        self._width, self._height = self._side("x"), self._side("y")

    def battle_map(self, open_portals: OpenPortals, objects: Objects, rules: Ruleset) -> BattleMap:
        file = self._file
        walls = list(self._walls(file.line_of_sight, "all"))
        if objects != "none":
            walls += self._walls(file.objects_line_of_sight, objects)
        doors: dict[int, MapDoor] = {}
        for index, portal in enumerate(file.portals or ()):
            (x1, y1), (x2, y2) = map(self._placed, portal.bounds)
            is_open = portal.closed is False
            if is_open and open_portals == "window":
                walls.append(MapWall(x1=x1, y1=y1, x2=x2, y2=y2, blocks="movement"))
            else:
                key = f"door-{index + 1}"
                doors[index] = MapDoor(key=key, x1=x1, y1=y1, x2=x2, y2=y2, open=is_open)
        battle_map = BattleMap(
            width=self._width,
            height=self._height,
            light=self._ambient_light(),
            walls=self._within_limit(walls),
            doors=list(doors.values()),
            lights=list(self._lights()),
        )
        self._check_doors(battle_map, doors, rules)
        return battle_map

    def _warn(self, code: str, pointer: str, detail: str) -> None:
        self.warnings.append(ResultWarning(code=code, pointer=pointer, detail=detail))

    def _side(self, axis: str) -> int:
        # Converters divide pixels by pixels, and miss whole numbers by a hair.
        squares: float = round(getattr(self._file.resolution.map_size, axis), 2)
        pointer = f"/resolution/map_size/{axis}"
        if not 0 < squares <= MOST_SIDE:
            detail = f"A map has 1 to {MOST_SIDE} squares on a side, not {squares:g}."
            raise refuse(pointer, "out_of_range", detail)
        if squares != ceil(squares):
            detail = f"A side of {squares:g} squares was rounded up to {ceil(squares)}."
            self._warn("partial_squares", pointer, detail)
        return ceil(squares)

    def _placed(self, point: VttPoint) -> tuple[float, float]:
        return round(point.x - self._origin.x, 6), round(point.y - self._origin.y, 6)

    def _walls(self, outlines: list[list[VttPoint]] | None, blocks: Blocks) -> Iterator[MapWall]:
        for outline in outlines or ():
            for (x1, y1), (x2, y2) in pairwise(map(self._placed, outline)):
                if (x1, y1) != (x2, y2):
                    yield MapWall(x1=x1, y1=y1, x2=x2, y2=y2, blocks=blocks)

    def _is_off_map(self, each: MapSegment) -> bool:
        return (
            max(each.x1, each.x2) < 0
            or max(each.y1, each.y2) < 0
            or min(each.x1, each.x2) > self._width
            or min(each.y1, each.y2) > self._height
        )

    def _within_limit(self, walls: list[MapWall]) -> list[MapWall]:
        if len(walls) <= MOST_WALLS:
            return walls
        kept = [wall for wall in walls if not self._is_off_map(wall)]
        if len(kept) > MOST_WALLS:
            detail = f"The map has {len(kept):,} walls, and may have {MOST_WALLS:,}."
            hint = " Setting `objects` to `none` leaves out the outlines of objects."
            raise refuse("/line_of_sight", "too_long", detail + hint)
        detail = f"{len(walls) - len(kept):,} walls lie off the map, and were left out to fit."
        self._warn("walls_left_out", "/line_of_sight", detail)
        return kept

    def _lights(self) -> Iterator[MapLight]:
        for light in self._file.lights or ():
            if light.range > 0:
                x, y = self._placed(light.position)
                maximum = min(int(light.range + 0.5), MOST_LIGHT_SQUARES)
                yield MapLight(x=x, y=y, normal=maximum // 2, maximum=maximum)

    def _ambient_light(self) -> LightLevel:
        environment = self._file.environment
        if not environment or not environment.ambient_light:
            return "lit"
        color = _COLOR.fullmatch(environment.ambient_light.strip())
        if color is None:
            detail = f"{quoted(environment.ambient_light)} is not AARRGGBB, so the map is lit."
            self._warn("unknown_color", "/environment/ambient_light", detail)
            return "lit"
        channels = zip(_LUMA, bytes.fromhex(color[1]), strict=True)
        brightness = round(sum(weight * value for weight, value in channels) / 255, 6)
        return "lit" if brightness >= _LIT_FROM else "dim" if brightness >= _DIM_FROM else "dark"

    def _check_doors(
        self, battle_map: BattleMap, doors: dict[int, MapDoor], rules: Ruleset
    ) -> None:
        if not doors:
            return
        useless = board_of(battle_map, rules).uncrossable_doors()
        # A cropped export keeps the doors of the whole building.
        outside = [door for door in doors.values() if self._is_off_map(door)]
        for index, door in doors.items():
            if door.key in useless and not self._is_off_map(door):
                detail = (
                    f"No step can cross the door {quoted(door.key)}, from ({door.x1:g},"
                    f" {door.y1:g}) to ({door.x2:g}, {door.y2:g}), even when it is open."
                    " Steps join the centers of cells, and must touch no wall."
                )
                self._warn("uncrossable_door", f"/portals/{index}", detail)
        if outside:
            detail = (
                f"No step can cross the doors that lie off the map: {len(outside)} of {len(doors)}."
            )
            self._warn("doors_off_map", "/portals", detail)
