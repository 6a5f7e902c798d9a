"""The memory that a worker's connections hold for their clients, in either direction."""

from typing import Protocol

MOST_BUFFERED_BYTES = 32 * 1024 * 1024


class Holder(Protocol):
    def evict(self) -> None: ...


class Buffers:
    """Past the limit, those that have been silent longest are hung up on."""

    def __init__(self) -> None:
        self.held: dict[Holder, int] = {}
        self._total = 0

    def note(self, holder: Holder, size: int) -> None:
        self._total += size - self.held.pop(holder, 0)
        if size:
            self.held[holder] = size
        while self._total > MOST_BUFFERED_BYTES and len(self.held) > 1:
            silent = next(iter(self.held))
            self._total -= self.held.pop(silent)
            silent.evict()
