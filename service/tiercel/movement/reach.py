"""`reach`: the cells that a token can get to."""

from typing import Annotated, Literal

from pydantic import Field

from tiercel.board.battle_map import Point
from tiercel.core.model import ClosedEnum, Output
from tiercel.core.refusal import refuse
from tiercel.movement.dice_move import Gait
from tiercel.movement.grid import MOST_SIDE, read_grid
from tiercel.movement.paths import cheapest_paths, dice_measure, slot_measure
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.ruleset import Ruleset

Row = Annotated[str, Field(min_length=1, max_length=MOST_SIDE)]


class ReachRequest(Request):
    """A token on a map."""

    system: Annotated[Literal["dice", "slots"], ClosedEnum("MovementSystem")]
    """The movement system."""
    map: Annotated[list[Row], Field(min_length=1, max_length=MOST_SIDE)]
    """Rows of equal length: `.` open, `#` wall, `~` difficult or hazardous, `_` a gap."""
    start: Point
    """Where the token is."""
    budget: Annotated[int, Field(ge=0, le=1_000_000)]
    """Squares of movement for `dice`, and Action Slots for `slots`."""
    gait: Gait = "combat"
    """For `dice`. A run cannot enter difficult ground."""
    momentum: bool = False
    """For `slots`, whether the token starts with Momentum."""

    def work(self) -> int:
        cells = min(len(self.map) * len(self.map[0]), (6 * self.budget + 1) ** 2)
        return 1 + cells // 150

    def is_costly(self) -> bool:
        return self.work() > 10


class ReachedCell(Output):
    """A cell within the budget."""

    x: int
    """The column."""
    y: int
    """The row."""
    cost: int
    """The least squares or slots that get there."""
    previous: Point | None = None
    """The cell before it on such a way, two cells off after a jump. The start has none."""


class ReachResult(Result):
    """Where a token can get to."""

    cells: list[ReachedCell]
    """Every cell within the budget, the start included, cheapest first."""


def reach(request: ReachRequest, rules: Ruleset) -> ReachResult:
    """Find every cell that a token can get to, with its least cost and the way there."""
    settings = rules.settings
    grid = read_grid(request.map, request.start.x, request.start.y)
    if request.system == "dice":
        if request.momentum:
            raise refuse("/momentum", "invalid_value", "Only the slot system has Momentum.")
        measure, cited = dice_measure(request.gait == "run"), {"move-total"}
    else:
        if request.gait != "combat":
            raise refuse("/gait", "invalid_value", "Only the dice system has gaits.")
        measure = slot_measure(request.momentum, settings.actions_keep_momentum)
        cited = {"momentum", "jump"}
    start, stride = grid.cell_at(request.start.x, request.start.y), grid.stride
    found = cheapest_paths(grid, start, request.budget, measure, settings)
    # Pydantic builds many small models fastest in one call, and lets go of each dict as it goes.
    cells = (
        {
            "x": cell % stride - 1,
            "y": cell // stride - 1,
            "cost": cost,
            "previous": {"x": last % stride - 1, "y": last // stride - 1} if last != cell else None,
        }
        for cell, (cost, last) in found.items()
    )
    rulings = rules.cite({"diagonals", "map-ground", *cited})
    return ReachResult.model_validate({"ruleset": rules.ref, "rulings": rulings, "cells": cells})
