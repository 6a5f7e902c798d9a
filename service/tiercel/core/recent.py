"""A memory of what was used lately, bounded by size."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")


class Recent(Generic[V]):
    def __init__(self, most_size: int) -> None:
        self._room = self._most = most_size
        self._entries: OrderedDict[Hashable, tuple[V, int]] = OrderedDict()

    def get(self, key: Hashable) -> V | None:
        if (entry := self._entries.get(key)) is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def keep(self, key: Hashable, value: V, size: int) -> V:
        if size <= self._most and key not in self._entries:
            self._entries[key] = value, size
            self._room -= size
            while self._room < 0:
                self._room += self._entries.popitem(last=False)[1][1]
        return value
