"""The Defense die."""

from functools import cache, lru_cache
from typing import Literal

from tiercel.core.explained import Explained
from tiercel.core.model import Output

SIDES = 10

Face = Literal["avoided", "deflected", "partial", "full"]


class Bands(Output):
    """The faces of the Defense d10, counted from 10 down. They add up to ten."""

    avoid: int
    """Faces on which the attack is avoided."""
    armor: int
    """Faces on which armor deflects it."""
    partial: int
    """Faces on which it is a partial hit."""
    full: int
    """Faces on which it is a full hit."""
    defense_bonus: Explained
    """The Defense that slides the bands down."""
    armor_value: Explained
    """The width of the armor band before any sliding."""
    partial_faces: Explained
    """The width of the partial band before any sliding."""


@lru_cache(maxsize=1024)
def band_widths(
    defense: int, armor: int, partial: int, hit: int, floor: bool
) -> tuple[int, int, int, int]:
    """Stack the bands from 10 down, slid down by Defense and up by Hit."""
    room = SIDES - floor
    avoid_ends = 1 + defense - hit
    ends = [
        min(max(end, 0), room)
        for end in (avoid_ends, avoid_ends + armor, avoid_ends + armor + partial)
    ]
    return ends[0], ends[1] - ends[0], ends[2] - ends[1], SIDES - ends[2]


@cache
def defense_faces(widths: tuple[int, int, int, int]) -> tuple[Face, ...]:
    """What each face means, from 1 up."""
    labels: tuple[Face, ...] = ("avoided", "deflected", "partial", "full")
    downward = [label for label, width in zip(labels, widths, strict=True) for _ in range(width)]
    return tuple(reversed(downward))
