"""Keeping apart the rulings that a piece of work cites."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def apart(cited: set[str]) -> Iterator[None]:
    """Inside, `cited` holds only what is cited there. Afterwards it is as it was before."""
    before = set(cited)
    cited.clear()
    try:
        yield
    finally:
        cited.clear()
        cited |= before
