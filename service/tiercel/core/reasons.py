"""The key and the values of a refusal, for an app that acts on it or words it itself."""

from typing import Any

from msgspec import convert

from tiercel.core.message import Listed, Message, MessageValue, Named, Words
from tiercel.core.output import Output


class ReasonCell(Output):
    """A cell that a refusal names."""

    x: int
    """Its column, from 0."""
    y: int
    """Its row, from 0."""


class ReasonValues(Output):
    """What a refusal is about. Each `reason` always has the same fields."""

    fighter: str | None = None
    """The id of the fighter who would act."""
    target: str | None = None
    """The id of the other fighter."""
    item: str | None = None
    """An item or a weapon: its id, or its name if it has none."""
    card: str | None = None
    """A spell or another card: its id, or its name if it has none."""
    skill: str | None = None
    """The id of a trait or a check."""
    check: str | None = None
    """The id of a second check, where there is a choice of two."""
    condition: str | None = None
    """The id of a condition."""
    maneuver: str | None = None
    """The id of a maneuver."""
    door: str | None = None
    """The key of a door."""
    trap: str | None = None
    """The key of a trap."""
    field: str | None = None
    """A field of the request."""
    kind: str | None = None
    """A sort of thing, such as an action's type, a gait or a table's record."""
    text: str | None = None
    """Words from the request, such as an unknown name."""
    names: list[str] | None = None
    """The ids that the sentence lists."""
    count: int | None = None
    """How many there are, or how far it is."""
    limit: int | None = None
    """How many there may or must be."""
    cell: ReasonCell | None = None
    """Where."""
    start: ReasonCell | None = None
    """From where."""
    cause: str | None = None
    """The key of what is in the way, such as `obstacle_door`."""


def reason_of(words: Words) -> tuple[str | None, ReasonValues | None]:
    """Of several sentences, the first is the reason."""
    if isinstance(words, Listed):
        return reason_of(words.entries[0])
    if not isinstance(words, Message):
        return None, None
    fields = _fields(words)
    return words.key, convert(fields, ReasonValues, strict=False) if fields else None


def _fields(message: Message) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in message.values:
        if name == "cause" and isinstance(value, Message):
            fields = _fields(value) | fields
        if name in ReasonValues.__struct_fields__ and value is not None:
            fields[name] = _plain(value)
    return fields


def _plain(value: MessageValue) -> Any:
    if isinstance(value, Named):
        return value.id
    if isinstance(value, Listed):
        return [_plain(each) for each in value.entries]
    if isinstance(value, Message):
        return dict(value.values) if value.key == "cell" else value.key
    return value
