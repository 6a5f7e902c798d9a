"""The Defense die."""

from typing import Literal

from tiercel.core.explained import Explained
from tiercel.core.output import Output

SIDES = 10

Face = Literal["avoided", "deflected", "partial", "full"]

_AVOIDED: tuple[Face] = ("avoided",)
_DEFLECTED: tuple[Face] = ("deflected",)
_PARTIAL: tuple[Face] = ("partial",)
_FULL: tuple[Face] = ("full",)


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


def band_widths(
    defense: int, armor: int, partial: int, hit: int, floor: bool
) -> tuple[int, int, int, int]:
    """Stack the bands from 10 down, slid down by Defense and up by Hit."""
    room = SIDES - floor
    avoided = 1 + defense - hit
    deflected = avoided + armor
    lessened = deflected + partial
    avoided = 0 if avoided < 0 else room if avoided > room else avoided
    deflected = 0 if deflected < 0 else room if deflected > room else deflected
    lessened = 0 if lessened < 0 else room if lessened > room else lessened
    return avoided, deflected - avoided, lessened - deflected, SIDES - lessened


def defense_faces(widths: tuple[int, int, int, int]) -> tuple[Face, ...]:
    """What each face means, from 1 up."""
    avoid, armor, partial, full = widths
    return _FULL * full + _PARTIAL * partial + _DEFLECTED * armor + _AVOIDED * avoid
