"""The first tier: this process's own memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from time import monotonic
from typing import Generic, TypeVar

V = TypeVar("V")

# What Python spends on an entry besides its content, so that tiny ones are bounded too.
ENTRY_OVERHEAD = 1000


class MemoryTier(Generic[V]):
    """Entries that expire, within a budget of bytes. The least recently used go first."""

    def __init__(
        self, budget: int, lifetime: float, clock: Callable[[], float] = monotonic
    ) -> None:
        self.size = 0
        self._budget = budget
        self._lifetime = lifetime
        self._clock = clock
        self._entries: OrderedDict[Hashable, tuple[V, float, int]] = OrderedDict()

    def get(self, key: Hashable) -> V | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        if entry[1] <= self._clock():
            self._drop(key)
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: V, size: int) -> None:
        """Keep a value, unless it would push out over a quarter of the others."""
        size += ENTRY_OVERHEAD
        if size > self._budget // 4:
            return
        if key in self._entries:
            self._drop(key)
        self._entries[key] = (value, self._clock() + self._lifetime, size)
        self.size += size
        while self.size > self._budget:
            self._drop(next(iter(self._entries)))

    def _drop(self, key: Hashable) -> None:
        self.size -= self._entries.pop(key)[2]
