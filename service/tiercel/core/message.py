"""What the rules hand over in place of a sentence: a key of the catalogue, and its values."""

from collections.abc import Iterable
from typing import TypeAlias, final

from tiercel.core.value import Key


@final
class Message(Key):
    key: str
    values: tuple[tuple[str, "MessageValue"], ...] = ()


@final
class Named(Key):
    """A record, or without a table a fighter. A translation holds only for this English name."""

    table: str
    id: str
    name: "Words"


@final
class Listed(Key):
    """Several things in a row. Each key is that of a message with `first` and `next`."""

    entries: tuple["Words", ...]
    between: str
    before_last: str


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
