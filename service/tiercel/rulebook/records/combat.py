"""The records of the quick rules."""

from typing import Annotated

from pydantic import Field

from tiercel.core.model import Id
from tiercel.rulebook.records.record import Record

_Shift = Annotated[int, Field(ge=-20, le=20)]


class CombatModifier(Record):
    """A circumstance of a fight for which the book prints numbers."""

    source: Id | None = None
    """The `source` of its parts, if that is not its id."""
    target: _Shift = 0
    """What it adds to the target of a d20. Positive is a penalty."""
    bane: _Shift = 0
    """The Bane dice that it adds."""
    move: _Shift = 0
    """The squares that it adds to a move."""
