"""What the rules hand over in place of a sentence: a key of the catalogue, and its values."""

from collections.abc import Iterable
from typing import Any, TypeAlias, final


class Phrase:
    """Immutable, and equal to another of its class with equal fields.

    It is no Struct, tuple or dataclass, since msgspec would write one of those without asking for
    its text.
    """

    __slots__ = ("_fields", "_hash")
    _fields: tuple[Any, ...]
    _hash: int

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and other._fields == self._fields

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._fields}"

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process has other hashes."""
        return type(self), self._fields


@final
class Message(Phrase):
    __slots__ = ("key", "values")

    def __init__(self, key: str, values: tuple[tuple[str, "MessageValue"], ...] = ()) -> None:
        self.key, self.values = self._fields = key, values
        self._hash = hash(self._fields)


@final
class Named(Phrase):
    """A record, or without a table a fighter. A translation holds only for this English name."""

    __slots__ = ("id", "name", "table")

    def __init__(self, table: str, id_: str, name: "Words") -> None:
        self.table, self.id, self.name = self._fields = table, id_, name
        self._hash = hash(self._fields)


@final
class Listed(Phrase):
    """Several things in a row. Each key is that of a message with `first` and `next`."""

    __slots__ = ("before_last", "between", "entries")

    def __init__(self, entries: tuple["Words", ...], between: str, before_last: str) -> None:
        self.entries, self.between, self.before_last = self._fields = entries, between, before_last
        self._hash = hash(self._fields)


# Plain text is a user's own, or a programmer's error, and is never translated.
Words: TypeAlias = str | Message | Named | Listed
# A message selects on a truth as `yes` or `no`, and on a missing value as `none`.
MessageValue: TypeAlias = Words | int | float | None

# These two are one line, whatever the names in them hold.
SENTENCE, LINE = "sentence", "line"

SOMEONE_UNSEEN = Message("someone_unseen")


def msg(key: str, /, **values: MessageValue) -> Message:
    return Message(key, tuple(values.items()))


def all_of(entries: Iterable[Words]) -> Listed:
    return Listed(tuple(entries), "list_comma", "list_and")


def one_of(entries: Iterable[Words]) -> Listed:
    return Listed(tuple(entries), "list_comma", "list_or")


def listed(entries: Iterable[Words]) -> Listed:
    return Listed(tuple(entries), "list_comma", "list_comma")


def commas(*entries: Words | None) -> Words:
    """A phrase, and whichever of the further ones apply."""
    return _joined(entries, "list_comma")


def clauses(*entries: Words | None) -> Words:
    """What happened, and whatever else did."""
    return _joined(entries, "list_clauses")


def sentences(*entries: Words | None) -> Words:
    return _joined(entries, "list_sentences")


def _joined(entries: Iterable[Words | None], key: str) -> Words:
    present = tuple(filter(None, entries))
    return present[0] if len(present) == 1 else Listed(present, key, key)


def sentence(text: Words) -> Message:
    return Message(SENTENCE, (("text", text),))


def one_line(text: Words) -> Message:
    return Message(LINE, (("text", text),))


def at_cell(cell: tuple[int, int]) -> Message:
    return Message("cell", (("x", cell[0]), ("y", cell[1])))


def at_spot(x: float, y: float) -> Message:
    """A place between cells, written as the map has it."""
    return Message("cell", (("x", f"{x:g}"), ("y", f"{y:g}")))
