"""Which doors can be reached from a cell."""

import numpy as np

from tiercel.board.battle_map import UNITS_PER_SQUARE as UNIT
from tiercel.board.cells import Cell
from tiercel.board.geometry.segments import Segments

# The arm stops just short, so that a door drawn over a wall is not behind it.
_ALMOST = 0.999


def doors_at_hand(doors: Segments, walls: Segments, cell: Cell) -> list[int]:
    """Those with a part within a square of the cell's center, and no wall before its middle."""
    x, y = cell
    box, center = (x - 1, y - 1, x + 1, y + 1), np.array([[x], [y], [x], [y]])
    near = doors.near(*box)
    if not len(near):
        return []
    x1, y1, x2, y2 = (walls.ends[:, walls.near(*box)] - center * UNIT) / UNIT
    before_wall = x1 * y2 - y1 * x2
    found = []
    ends = (doors.ends[:, near] - center * UNIT) / UNIT
    for door, door_ends in zip(near.tolist(), ends.T.tolist(), strict=True):
        if middle := _middle_within_a_square(*door_ends):
            hand_x, hand_y = middle[0] * _ALMOST, middle[1] * _ALMOST
            astride = (hand_x * y1 - hand_y * x1) * (hand_x * y2 - hand_y * x2) <= 0
            at_hand = before_wall + (x2 - x1) * hand_y - (y2 - y1) * hand_x
            if not (astride & (before_wall * at_hand < 0)).any():
                found.append(door)
    return found


def _middle_within_a_square(
    x1: float, y1: float, x2: float, y2: float
) -> tuple[float, float] | None:
    enters, leaves = 0.0, 1.0
    for start, change in ((x1, x2 - x1), (y1, y2 - y1)):
        if change:
            one, other = (-1 - start) / change, (1 - start) / change
            enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
    middle = (enters + leaves) / 2
    return (x1 + (x2 - x1) * middle, y1 + (y2 - y1) * middle) if enters <= leaves else None
