"""From a map to its board: checked once, and remembered by content."""

from collections.abc import Sequence
from hashlib import blake2b

from tiercel.board.battle_map import (
    CLIMB,
    DIFFICULT,
    GAP,
    MAP_FORMAT,
    OPEN,
    ROCK,
    WATER,
    BattleMap,
    MapDoor,
    MapTrap,
)
from tiercel.board.board import Board, CompiledMap
from tiercel.board.lamps import fixed_lamp
from tiercel.board.memory import remember
from tiercel.board.packing import unpack_map
from tiercel.core.output import to_json
from tiercel.core.refusal import Refusal, quoted, refuse
from tiercel.rulebook.ruleset import Ruleset

_KNOWN_GROUND = frozenset((OPEN, ROCK, DIFFICULT, GAP, WATER, CLIMB))
_BYTES_PER_SEGMENT, _BYTES_PER_CELL, _BYTES_PER_MAP = 1200, 16, 20_000

_boards: dict[tuple[bytes, str], Board] = {}


def board_of(battle_map: BattleMap, rules: Ruleset, pointer: str = "/battleMap") -> Board:
    """The board with the doors as the map has them. A bad map is refused under `pointer`."""
    key = (blake2b(to_json(battle_map)).digest(), rules.digest)
    return _boards.get(key) or _compile(key, battle_map, rules, pointer)


def board_of_packed(packed: bytes, rules: Ruleset, pointer: str = "") -> Board:
    """`board_of` for what `pack_map` made. A map that was seen before is not unpacked again."""
    key = (packed, rules.digest)
    return _boards.get(key) or _compile(key, unpack_map(packed, pointer), rules, pointer)


def _compile(key: tuple[bytes, str], battle_map: BattleMap, rules: Ruleset, pointer: str) -> Board:
    try:
        _check(battle_map)
        _check_traps(battle_map, rules)
        lamps = [
            fixed_lamp(light, rules, f"/lights/{n}") for n, light in enumerate(battle_map.lights)
        ]
    except Refusal as refusal:
        raise refusal.under(pointer) from None
    width, height = battle_map.width, battle_map.height
    reaching = [
        lamp
        for lamp in dict.fromkeys(lamps)
        if -lamp.maximum <= lamp.cell[0] < width + lamp.maximum
        and -lamp.maximum <= lamp.cell[1] < height + lamp.maximum
    ]
    compiled = CompiledMap(battle_map, reaching, rules.settings)
    board = compiled.board(frozenset(door.key for door in battle_map.doors if door.open))
    segments = len(battle_map.walls) + len(battle_map.doors) + len(lamps)
    rock = sum(row.count(ROCK) for row in battle_map.rows or ())
    size = _BYTES_PER_SEGMENT * (segments + rock // 4) + _BYTES_PER_CELL * width * height
    return remember(_boards, key, board, size + _BYTES_PER_MAP + len(key[0]))


def check_rows(rows: Sequence[str], pointer: str) -> None:
    """Rows and columns count from 0, like y and x."""
    width = len(rows[0])
    for row, text in enumerate(rows):
        if not _KNOWN_GROUND.issuperset(text):
            column = next(place for place, mark in enumerate(text) if mark not in _KNOWN_GROUND)
            detail = f"Row {row}, column {column} has {text[column]!r}. A map uses . # ~ _ w and ^."
            raise refuse(f"{pointer}/{row}", "invalid_value", detail)
        if len(text) != width:
            detail = f"Row {row} has {len(text)} cells and row 0 has {width}, so they part at"
            detail += f" column {min(len(text), width)}."
            raise refuse(f"{pointer}/{row}", "invalid_value", detail)


def _check(battle_map: BattleMap) -> None:
    if battle_map.format != MAP_FORMAT:
        detail = f"This service reads maps of format {MAP_FORMAT}, not {quoted(battle_map.format)}."
        code = "newer_format" if battle_map.format > MAP_FORMAT else "invalid_value"
        raise refuse("/format", code, detail)
    if (rows := battle_map.rows) is not None:
        if len(rows) != battle_map.height:
            detail = f"There are {len(rows)} rows, and the map's height is {battle_map.height}."
            raise refuse("/rows", "invalid_value", detail)
        if len(rows[0]) != battle_map.width:
            detail = f"Row 0 has {len(rows[0])} cells, and the map's width is {battle_map.width}."
            raise refuse("/rows/0", "invalid_value", detail)
        check_rows(rows, "/rows")
    _check_keys(battle_map.doors, "door")


def _check_traps(battle_map: BattleMap, rules: Ruleset) -> None:
    _check_keys(battle_map.traps or (), "trap")
    for index, trap in enumerate(battle_map.traps or ()):
        rules.spells.require(trap.card, f"/traps/{index}/card")
        if trap.x >= battle_map.width or trap.y >= battle_map.height:
            raise refuse(f"/traps/{index}", "invalid_value", f"{trap.x, trap.y} is off the map.")


def _check_keys(things: Sequence[MapDoor | MapTrap], noun: str) -> None:
    first_with_key: dict[str, int] = {}
    for index, each in enumerate(things):
        if (first := first_with_key.setdefault(each.key, index)) != index:
            detail = f"{noun.capitalize()} {first} already has the key {quoted(each.key)}."
            raise refuse(f"/{noun}s/{index}/key", "duplicate", detail)
