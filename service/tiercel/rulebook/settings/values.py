"""The kinds of value that a setting can have."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tiercel.core.model import ClosedEnum, Id, Model
from tiercel.rulebook.encumbrance_units import En

Injury = Annotated[Literal["none", "scratch", "wound", "critical", "killing"], ClosedEnum("Injury")]
Amount = Annotated[int, Field(ge=0, le=20)]
Signed = Annotated[int, Field(ge=-20, le=20)]
Handful = Annotated[int, Field(ge=0, le=6)]
WoundPoints = Annotated[int, Field(ge=1, le=20)]
Percent = Annotated[int, Field(ge=1, le=1000)]
Hours = Annotated[int, Field(ge=1, le=24)]
Mph = Annotated[float, Field(ge=0.01, le=1000)]
Ids = Annotated[list[Id], Field(max_length=200)]


class DamageRow(Model):
    """A row of the damage table."""

    up_to: Annotated[int, Field(ge=-100, le=100)] | None = None
    """The highest total of die and Damage bonus in this row. The last row has none."""
    injury: Injury
    """What a full hit does."""


class EncumbranceBand(Model):
    """A band of carried load. The first band is the book's UL."""

    id: Id
    """The band's name in results."""
    up_to: En | None = None
    """The most EN in this band. The last band has none."""
    move_penalty: Amount = 0
    """Squares lost from each move."""
    combat_move_only: bool = False
    """Whether a fast move and a run are impossible."""


def _rising(rows: Sequence[DamageRow | EncumbranceBand]) -> Sequence[DamageRow | EncumbranceBand]:
    limits = [row.up_to for row in rows[:-1] if row.up_to is not None]
    if rows[-1].up_to is not None or len(limits) < len(rows) - 1:
        raise ValueError("Every row needs upTo except the last, which must have none.")
    if any(lower >= higher for lower, higher in pairwise(limits)):
        raise ValueError("upTo must rise from each row to the next.")
    return rows


_ROWS = Field(min_length=1, max_length=20)
EncumbranceBands = Annotated[list[EncumbranceBand], _ROWS, AfterValidator(_rising)]
DamageTable = Annotated[list[DamageRow], _ROWS, AfterValidator(_rising)]
