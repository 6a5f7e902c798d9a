"""The light of every cell in a fight: as it is, and as one side sees it."""

from collections.abc import Sequence

from tiercel.board.battle_map import LightLevel
from tiercel.board.cells import distance
from tiercel.board.light import light_of_every_cell
from tiercel.board.lighting import in_letters
from tiercel.encounter.space.mapped.field import Field, cell_of, cells_of

_BRIGHTNESS = {None: 0, "dark": 1, "dim": 2, "lit": 3, "daylight": 4}


def lighting(field: Field, side: str | None) -> list[str]:
    levels = _with_carried_lights(field)
    return in_letters(_seen_by(field, side, levels) if side else levels, field.board.width)


def _with_carried_lights(field: Field) -> list[LightLevel]:
    board, levels = field.board, light_of_every_cell(field.board)
    if board.light not in ("dim", "dark"):
        return levels
    for source, normal, maximum, _ in field.carried_lights():
        for x, y in board.cells_in_sight(source, maximum):
            if distance(source, (x, y)) <= normal:
                levels[y * board.width + x] = "lit"
            elif levels[y * board.width + x] == "dark":
                levels[y * board.width + x] = "dim"
    return levels


def _seen_by(field: Field, side: str, levels: Sequence[LightLevel]) -> list[LightLevel | None]:
    """Each cell as it looks to the one who sees it best. It agrees with `Field.sees`."""
    board = field.board
    seen: list[LightLevel | None] = [None] * len(levels)
    for viewer in (each for each in field.fight.active.values() if each.side == side):
        at, size, vision = cell_of(viewer), viewer.loadout.size, viewer.loadout.vision
        for cell in set().union(*map(board.cells_in_sight, cells_of(viewer))):
            place, squares = cell[1] * board.width + cell[0], distance(at, cell, size)
            looks = vision.sees(levels[place], squares)
            if (looks != "dark" or squares <= 1) and _BRIGHTNESS[looks] > _BRIGHTNESS[seen[place]]:
                seen[place] = looks
    return seen
