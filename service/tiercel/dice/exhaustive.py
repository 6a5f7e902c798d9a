"""Dice that fall every way at once, for exact odds."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, lcm
from typing import Any, Generic, TypeVar

from tiercel.dice.protocol import Dice, T
from tiercel.dice.shapes import Purpose

S = TypeVar("S", bound=Hashable)
R = TypeVar("R", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Spread(Generic[S]):
    """Each state with its number of ways, out of `total`."""

    ways: dict[S, int]
    total: int

    def then(self, step: Callable[[S, Dice], R]) -> "Spread[R]":
        """Take a step from every state on every outcome, and merge equal results."""
        branch = _Branch()
        paths = []
        for state, ways in self.ways.items():
            paths += [(result, ways * w, out_of) for result, w, out_of in branch.walk(step, state)]
        scale = lcm(*{out_of for _, _, out_of in paths})
        merged: dict[R, int] = {}
        for result, ways, out_of in paths:
            merged[result] = merged.get(result, 0) + ways * (scale // out_of)
        return Spread(merged, self.total * scale)

    def count(self, wanted: Callable[[S], object]) -> int:
        return sum(ways for state, ways in self.ways.items() if wanted(state))

    def shares(self) -> Iterator[tuple[S, float]]:
        return ((state, ways / self.total) for state, ways in self.ways.items())


def certain(state: S) -> Spread[S]:
    return Spread({state: 1}, 1)


def every_outcome(step: Callable[[Dice], R]) -> Spread[R]:
    return certain(None).then(lambda _, dice: step(dice))


_Classes = tuple[tuple[Any, int], ...]


@lru_cache(maxsize=1024)
def _classes(faces: tuple[Any, ...], label_type: type) -> _Classes:
    """Each label with its number of faces. The type keeps True apart from 1 in the cache."""
    return tuple(Counter(faces).items())


@lru_cache(maxsize=128)
def _pool_classes(faces: tuple[Any, ...], label_type: type, count: int) -> _Classes:
    weights = Counter(faces)
    pools = []
    for pool in combinations_with_replacement(weights, count):
        ways = factorial(count)
        for label, times in Counter(pool).items():
            ways = ways * weights[label] ** times // factorial(times)
        pools.append((pool, ways))
    return tuple(pools)


class _Branch:
    """Runs a step again and again, turning its choices like an odometer."""

    __slots__ = ("_depth", "_out_of", "_path", "_ways")

    def __init__(self) -> None:
        self._path: list[list[Any]] = []
        self._depth = 0
        self._ways = self._out_of = 1

    def walk(self, step: Callable[[S, Dice], R], state: S) -> list[tuple[R, int, int]]:
        path = self._path
        results = []
        while True:
            self._depth = 0
            self._ways = self._out_of = 1
            results.append((step(state, self), self._ways, self._out_of))
            while path and path[-1][0] + 1 == len(path[-1][1]):
                path.pop()
            if not path:
                return results
            path[-1][0] += 1

    def roll(self, purpose: Purpose, faces: tuple[T, ...]) -> T:
        if self._depth == len(self._path):
            self._path.append([0, _classes(faces, faces[0].__class__)])
        label: T = self._follow(len(faces))
        return label

    def roll_pool(self, purpose: Purpose, faces: tuple[T, ...], count: int) -> tuple[T, ...]:
        if self._depth == len(self._path):
            self._path.append([0, _pool_classes(faces, faces[0].__class__, count)])
        labels: tuple[T, ...] = self._follow(len(faces) ** count)
        return labels

    def _follow(self, out_of: int) -> Any:
        chosen, classes = self._path[self._depth]
        label, ways = classes[chosen]
        self._depth += 1
        self._ways *= ways
        self._out_of *= out_of
        return label
