"""Numbers that list their parts."""

from collections.abc import Iterable
from functools import lru_cache

from tiercel.core.model import Output


class Part(Output):
    """One term of a sum."""

    source: str
    """The id of the trait, item or rule that it comes from."""
    label: str
    """The same for a person to read."""
    amount: int
    """What it adds."""
    applied: bool
    """False for a modifier that was overridden."""
    reason: str | None = None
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
    source: str, label: str, amount: int, ruling: str | None = None, reason: str | None = None
) -> Part:
    """A part, which applies unless there is a reason why not. Equal parts are shared."""
    return Part(
        source=source, label=label, amount=amount, applied=not reason, reason=reason, ruling=ruling
    )


def overridden(old: Part, reason: str) -> Part:
    return part(old.source, old.label, old.amount, old.ruling, reason)


def scaled(old: Part, times: int) -> Part:
    return part(old.source, old.label, old.amount * times, old.ruling)


def total(parts: Iterable[Part], cited: set[str]) -> int:
    """Sum the parts that apply, and add the rulings behind them to `cited`."""
    value = 0
    for each in parts:
        if each.applied:
            value += each.amount
            if each.ruling:
                cited.add(each.ruling)
    return value


def explain(
    parts: list[Part], cited: set[str], least: int | None = None, most: int | None = None
) -> Explained:
    """Sum the parts. A limit that bites shows as one more part, so that they still add up."""
    value = total(parts, cited)
    if least is not None and value < least:
        parts, value = [*parts, part("limit", f"At least {least}", least - value)], least
    elif most is not None and value > most:
        parts, value = [*parts, part("limit", f"At most {most}", most - value)], most
    return Explained(value=value, parts=parts)
