"""A map in the form that an encounter stores, which compresses well.

It is JSON. Walls are most of a map and mostly join up, so each end is written as its offset from
the end before it, in millionths of a square: as fine as any rule reads a coordinate.
"""

from itertools import accumulate
from operator import sub
from typing import Annotated, Any, get_args

from pydantic import Field

from tiercel.board.battle_map import (
    FARTHEST,
    MOST_WALLS,
    UNITS_PER_SQUARE,
    BattleMap,
    Blocks,
    in_units,
)
from tiercel.core.documents import parse_json
from tiercel.core.model import Model, wire_name
from tiercel.core.output import to_json
from tiercel.core.reading import read_strictly
from tiercel.core.refusal import Refusal, refuse

MOST_PACKED_BYTES = 4_000_000

_LONGEST = 2 * FARTHEST * UNITS_PER_SQUARE
_Offsets = Annotated[
    list[Annotated[int, Field(ge=-_LONGEST, le=_LONGEST)]], Field(max_length=2 * MOST_WALLS)
]
_KINDS: dict[str, dict[str, Any]] = {blocks[0]: {"blocks": blocks} for blocks in get_args(Blocks)}
_KINDS |= {letter.upper(): kind | {"limited": True} for letter, kind in _KINDS.items()}


class PackedMap(Model):
    format: Annotated[int, Field(ge=1, le=1)]
    unwalled: BattleMap
    # The first letter of what each wall blocks, as a capital if the wall is limited.
    blocks: Annotated[str, Field(pattern="^[amsAMS]*$", max_length=MOST_WALLS)]
    across: _Offsets
    down: _Offsets


def pack_map(battle_map: BattleMap) -> bytes:
    ends = [coordinate for wall in battle_map.walls for coordinate in in_units(wall)]
    offsets = list(map(sub, ends, [0, 0, *ends]))
    packed = PackedMap(
        format=1,
        unwalled=battle_map.model_copy(update={"walls": [], "traps": None}),
        blocks="".join(
            wall.blocks[0].upper() if wall.limited else wall.blocks[0] for wall in battle_map.walls
        ),
        across=offsets[::2],
        down=offsets[1::2],
    )
    return to_json(packed)


def unpack_map(packed: bytes, pointer: str = "") -> BattleMap:
    """The bytes may have been tampered with. If they hold no map, the refusal is at `pointer`."""
    try:
        if len(packed) > MOST_PACKED_BYTES:
            raise ValueError
        stored = read_strictly(PackedMap, parse_json(packed))
        xs = [units / UNITS_PER_SQUARE for units in accumulate(stored.across)]
        ys = [units / UNITS_PER_SQUARE for units in accumulate(stored.down)]
        ends = zip(xs[::2], ys[::2], xs[1::2], ys[1::2], stored.blocks, strict=True)
        walls: list[dict[str, Any]] = [
            {"x1": x1, "y1": y1, "x2": x2, "y2": y2, **_KINDS[letter]}
            for x1, y1, x2, y2, letter in ends
        ]
        rest = {wire_name(name): value for name, value in stored.unwalled}
        return read_strictly(BattleMap, rest | {"walls": walls})
    except (Refusal, ValueError):
        raise refuse(pointer, "invalid_value", "The stored map is damaged.") from None
