"""One allowance for all that is remembered about maps, however many a process meets."""

from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")

MOST_BYTES = 36 * 2**20
_ENTRY_BYTES = 250


class MemoAllowance:
    """Memos are plain dicts, for the speed of a hit. Once too much is kept, all are emptied."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self._spent = 0
        self._memos: list[dict[Any, Any]] = []

    def remember(self, memo: dict[K, V], key: K, value: V, size: int = 0) -> V:
        """Keep a value that takes about `size` bytes beyond its entry, and hand it back."""
        if self._spent + size > self.most_bytes:
            self.forget()
        if not memo:
            self._memos.append(memo)
        self._spent += size + _ENTRY_BYTES
        memo[key] = value
        return value

    def forget(self) -> None:
        while self._memos:
            self._memos.pop().clear()
        self._spent = 0


ALLOWANCE = MemoAllowance(MOST_BYTES)
remember = ALLOWANCE.remember
