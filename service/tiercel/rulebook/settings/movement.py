"""The assumed numbers of both movement systems."""

from typing import Annotated

from pydantic import Field

from tiercel.core.model import Model
from tiercel.rulebook.settings.values import (
    Amount,
    Handful,
)


class MovementSettings(Model):
    pace: Amount
    """The Pace of most races."""
    short_pace: Amount
    """The Pace of a short-legged race."""
    diagonal_extra_cost: Handful
    """What a diagonal step costs beyond a straight one."""
    cut_corners: bool
    """Whether a diagonal step may pass the corner of a wall."""
    alternate_diagonals: bool
    """Whether every second diagonal step of a move costs one more."""
    door_cost: Amount
    """The squares of movement that opening or shutting a door takes."""
    base_slots: Amount
    """Action Slots in a round, before Agility."""
    least_slots: Annotated[int, Field(ge=1, le=20)]
    """The fewest Action Slots in a round."""
    actions_keep_momentum: bool
    """Whether Momentum lasts through actions other than Dash and Rush."""
    stress_faces: Handful
    """Faces of a Stress die, from 1 up, that add Stress."""
    stress_per_failure: Amount
    """Stress that such a face adds."""
    extreme_stress_die: Annotated[int, Field(ge=1, le=100)]
    """The sides of the die that an extreme tile adds to Stress."""
    burnout_stress: Annotated[int, Field(ge=1, le=1000)]
    """The Stress at which a character burns out."""
    fall_rounds_up: bool
    """Whether fall damage that does not divide evenly is rounded up."""
    dark_vision_squares: Annotated[int, Field(ge=1, le=1000)]
    """How far Dark Vision sees without light."""
