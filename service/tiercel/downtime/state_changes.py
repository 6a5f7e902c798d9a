"""Changing a fighter's state, with a record of what changed and why."""

from typing import NamedTuple

from tiercel.character.fighter import ActiveCondition, FighterState
from tiercel.core.message import Words
from tiercel.core.model import wire_name
from tiercel.core.output import Output, Wording

_Value = int | bool | list[str] | list[ActiveCondition] | None


class StateChange(Output):
    """One field of a state that changed, and the cause."""

    field: str
    """The field, such as `wounds`, `fatigue` or `spellsSpent`."""
    before: int
    """What it was. A list counts its entries, and a flag is 0 or 1."""
    after: int
    """What it is now."""
    removed: list[str] | None = None
    """The spells or the ids of the conditions that left the list."""
    source: str
    """`rest`, `night`, `healing`, `treatment`, `bane` or `reroll`, or the id of a trait."""
    label: Wording
    """The same for a person to read."""
    ruling: str | None = None
    """The ruling that it rests on."""


class Cause(NamedTuple):
    source: str
    label: Words
    ruling: str | None


class ChangeLog:
    """What is not set stays as the client sent it."""

    def __init__(self, state: FighterState) -> None:
        self.state = state
        self.changes: list[StateChange] = []

    def set(
        self, field: str, value: _Value, cause: Cause, removed: list[str] | None = None
    ) -> None:
        before, after = _size(getattr(self.state, field)), _size(value)
        if before != after:
            self.state = self.state.model_copy(update={field: value})
            self.changes.append(
                StateChange(
                    field=wire_name(field),
                    before=before,
                    after=after,
                    removed=removed,
                    **cause._asdict(),
                )
            )

    def heal(self, points: int, cause: Cause) -> None:
        """With the last wound goes all that was noted about it."""
        self.set("wounds", max(self.state.wounds - points, 0), cause)
        if not self.state.wounds:
            self.set("rested_hours", None, cause)
            self.set("treated", None, cause)


def _size(value: _Value) -> int:
    return len(value) if isinstance(value, list) else int(value or 0)
