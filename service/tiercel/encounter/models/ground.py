"""What a view shows on the ground."""

from tiercel.core.output import Output


class LyingView(Output):
    """Something that lies on the ground."""

    x: int | None = None
    """On a map, its column."""
    y: int | None = None
    """On a map, its row."""
    item: str
    """The item's id, or the name of a custom one."""
    ref: str | None = None
    """Its line's `ref`."""
    quantity: int
    """How many."""


class TrapView(Output):
    """A trap that is armed, or that a side believes to be."""

    key: str
    """Its key."""
    x: int
    """Its column."""
    y: int
    """Its row."""
    card: str
    """The id of the card that it lays."""
