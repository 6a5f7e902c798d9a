"""Reading a map."""

from collections.abc import Sequence
from typing import NamedTuple

from tiercel.core.refusal import refuse

OPEN, WALL, DIFFICULT, GAP = ".", "#", "~", "_"
MOST_SIDE = 200

_KNOWN = frozenset((OPEN, WALL, DIFFICULT, GAP))


class Grid(NamedTuple):
    """The rows joined into one string, with a border of wall so that no step needs a check."""

    cells: str
    stride: int

    def cell_at(self, x: int, y: int) -> int:
        return (y + 1) * self.stride + x + 1


def read_grid(rows: Sequence[str], x: int, y: int) -> Grid:
    """Check a map and a start on it. Rows and columns count from 0, like y and x."""
    width = len(rows[0])
    for row, text in enumerate(rows):
        if not _KNOWN.issuperset(text):
            column = next(place for place, mark in enumerate(text) if mark not in _KNOWN)
            detail = f"Row {row}, column {column} has {text[column]!r}. A map uses . # ~ and _."
            raise refuse(f"/map/{row}", "invalid_value", detail)
        if len(text) != width:
            detail = f"Row {row} has {len(text)} cells and row 0 has {width}, so they part at"
            raise refuse(
                f"/map/{row}", "invalid_value", f"{detail} column {min(len(text), width)}."
            )
    place = f"The start, at row {y}, column {x},"
    if y >= len(rows) or x >= width:
        detail = f"{place} is off a map of {len(rows)} rows and {width} columns."
        raise refuse("/start", "out_of_range", detail)
    if rows[y][x] in (WALL, GAP):
        inside = "inside a wall" if rows[y][x] == WALL else "over a gap"
        raise refuse("/start", "invalid_value", f"{place} is {inside}.")
    edge = WALL * width
    return Grid("".join(WALL + text + WALL for text in (edge, *rows, edge)), width + 2)
