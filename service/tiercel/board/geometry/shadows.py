"""Everything in sight of one cell.

The cells that a segment hides are those within three half-planes, so in each row they are one
run. That makes the work segments times rows, and not segments times cells.
"""

import numpy as np

from tiercel.board.battle_map import UNITS_PER_SQUARE as UNIT
from tiercel.board.cells import Cell
from tiercel.board.geometry.segments import Flags, Ints, Segments

_FAR = 1 << 40


def unshadowed(segments: Segments, eye: Cell, columns: range, rows: range) -> Flags:
    """For each row and column, whether the line from the eye touches no segment."""
    x, y = eye
    left, right = columns[0], columns[-1]
    near = segments.near(min(left, x), min(rows[0], y), max(right, x), max(rows[-1], y))
    stride = len(columns) + 1
    # Each run adds 1 where it starts and takes 1 away after its end.
    changes = np.zeros(len(rows) * stride, dtype=np.int64)
    downs = np.array(rows) - y
    row_starts = np.arange(len(rows)) * stride + x - left
    for batch in segments.only(near).batches(len(rows)):
        first, last = _hidden_runs(_half_planes(batch, eye), downs, left - x, right - x)
        hides = first <= last
        changes += np.bincount((first + row_starts)[hides], minlength=len(changes))
        changes -= np.bincount((last + row_starts)[hides] + 1, minlength=len(changes))
    seen: Flags = changes.cumsum().reshape(len(rows), stride)[:, :-1] == 0
    return seen


def _half_planes(segments: Segments, eye: Cell) -> Ints:
    """Three of (a, b, c) for each segment: it hides a cell where all a * x + b * y + c >= 0.

    Here x and y count from the eye.
    """
    x, y = eye
    x1, y1, x2, y2 = segments.ends - np.array([[x], [y], [x], [y]]) * UNIT
    a, b, c = segments.sides
    at_eye = a * x + b * y + c
    zero = np.zeros_like(a)
    planes: Ints = np.array([(-y1, x1, zero), (y2, -x2, zero), (-a, -b, -at_eye)]) * np.sign(at_eye)
    # Seen edge on, a segment hides a ray. One through the eye keeps its zeros, and hides all.
    edge_on = (at_eye == 0) & (np.sign(x1) * np.sign(x2) + np.sign(y1) * np.sign(y2) > 0)
    if edge_on.any():
        nearest = np.minimum(abs(x1) + abs(y1), abs(x2) + abs(y2))
        beyond = (np.sign(x1) * UNIT, np.sign(y1) * UNIT, -nearest)
        planes = np.where(edge_on, np.array([(-y1, x1, zero), (y1, -x1, zero), beyond]), planes)
    return planes


def _hidden_runs(planes: Ints, downs: Ints, left: int, right: int) -> tuple[Ints, Ints]:
    """The first and last hidden x, for each segment and row."""
    first = np.full((planes.shape[2], len(downs)), left)
    last = np.full_like(first, right)
    for a, b, c in planes[..., np.newaxis]:
        bound = (b * downs + c) // np.maximum(abs(a), 1)
        np.maximum(first, -bound, out=first, where=a > 0)
        np.minimum(last, bound, out=last, where=a < 0)
        last[(a == 0) & (bound < 0)] = -_FAR
    return first, last
