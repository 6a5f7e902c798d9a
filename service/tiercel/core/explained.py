"""Numbers that list their parts."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tiercel.core.message import Words, msg
from tiercel.core.output import Output, Wording
from tiercel.core.value import Value


class Part(Output):
    """One term of a sum."""

    source: str
    """The id of the trait, item or rule that it comes from."""
    label: Wording
    """The same for a person to read."""
    amount: int
    """What it adds."""
    applied: bool
    """False for a modifier that was overridden."""
    reason: Wording | None = None
    """Why it does not apply."""
    ruling: str | None = None
    """The ruling that it rests on. Without one, the book prints it or the request gave it."""


class Explained(Output):
    """A number with its parts."""

    value: int
    """The sum of the parts that apply."""
    parts: list[Part]
    """Every modifier that was considered."""


@lru_cache(maxsize=2048)
def part(
    source: str, label: Words, amount: int, ruling: str | None = None, reason: Words | None = None
) -> Part:
    """A part, which applies unless there is a reason why not. Equal parts are shared."""
    return Part(
        source=source, label=label, amount=amount, applied=not reason, reason=reason, ruling=ruling
    )


def overridden(old: Part, reason: Words) -> Part:
    return part(old.source, old.label, old.amount, old.ruling, reason)


def scaled(old: Part, times: int) -> Part:
    return part(old.source, old.label, old.amount * times, old.ruling)


class Sum(Value):
    """A number that can be explained, should it be reported."""

    value: int
    parts: Sequence[Part]

    def explained(self) -> Explained:
        return Explained(value=self.value, parts=list(self.parts))


def add_up(parts: Sequence[Part], least: int | None = None, most: int | None = None) -> Sum:
    """Sum the parts that apply. A limit that bites is one more part, so that they still add up."""
    value = 0
    for each in parts:
        if each.applied:
            value += each.amount
    if least is not None and value < least:
        return Sum(least, [*parts, part("limit", msg("part_at_least", limit=least), least - value)])
    if most is not None and value > most:
        return Sum(most, [*parts, part("limit", msg("part_at_most", limit=most), most - value)])
    return Sum(value, parts)


def cite(parts: Iterable[Part], cited: set[str]) -> None:
    """Add the rulings behind the parts that apply."""
    for each in parts:
        if each.ruling and each.applied:
            cited.add(each.ruling)


def total(parts: Sequence[Part], cited: set[str]) -> int:
    cite(parts, cited)
    return add_up(parts).value


def explain(
    parts: list[Part], cited: set[str], least: int | None = None, most: int | None = None
) -> Explained:
    cite(parts, cited)
    return add_up(parts, least, most).explained()
