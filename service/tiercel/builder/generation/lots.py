"""Choosing by lot, from the request's seed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from tiercel.dice.roller import Roller

T = TypeVar("T")


class Lots:
    """One stream of choices. Streams are apart, so that a budget does not change a name."""

    def __init__(self, dice: Roller, stream: str) -> None:
        self._dice = dice
        self._stream = stream

    def one_of(self, options: Sequence[T]) -> T:
        return options[self._dice.pick(self._stream, len(options))]

    def one_in(self, odds: int) -> bool:
        return self._dice.pick(self._stream, odds) == 0

    def shuffled(self, options: Iterable[T]) -> Iterator[T]:
        """Draws only as far as it is read."""
        left = list(options)
        while left:
            yield left.pop(self._dice.pick(self._stream, len(left)))
