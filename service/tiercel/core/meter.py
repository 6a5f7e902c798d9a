"""Counting work as it is done, where its size cannot be known beforehand."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class Meter:
    """In the work budget's units. Those who count must stop, or refuse, once it has none left."""

    def __init__(self, allowed: float) -> None:
        self.allowed = allowed
        self.spent = 0.0
        # Set by work that stopped for lack of room, and answered with what it had.
        self.has_cut_short = False

    @property
    def left(self) -> float:
        return self.allowed - self.spent

    def use_up(self) -> None:
        """For work that is refused because it does not fit."""
        self.spent = max(self.spent, self.allowed)


_current: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(allowed: float) -> Iterator[Meter]:
    token = _current.set(meter := Meter(allowed))
    try:
        yield meter
    finally:
        _current.reset(token)


def current_meter() -> Meter:
    """Without a budget, as on the command line, there is no limit."""
    return _current.get() or Meter(float("inf"))
