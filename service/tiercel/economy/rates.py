"""Exact sums that show their parts in whole coppers."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor
from typing import Annotated, NamedTuple

from pydantic import Field

from tiercel.core.explained import Part
from tiercel.core.message import Words
from tiercel.core.output import Output, Wording
from tiercel.core.refusal import refuse
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.money import Money, money

DAYS_PER_MONTH = 30
DAYS_PER_YEAR = 360
MOST_DAYS = 100 * DAYS_PER_YEAR

People = Annotated[int, Field(ge=1, le=100_000)]


class Term(NamedTuple):
    """One part of a rate, in exact copper."""

    source: str
    label: Words
    amount: Fraction
    ruling: str | None = None


class MoneyPart(Output):
    """One part of a sum of money. The parts add up to the sum."""

    source: str
    """The id of the lifestyle, service, item or trait that it comes from."""
    label: Wording
    """The same for a person to read."""
    amount: Money
    """What it adds."""
    ruling: str | None = None
    """The ruling that it rests on."""


class Period(Request):
    """A length of time. The fields add up, and with none it is one day."""

    days: Annotated[int, Field(ge=0, le=MOST_DAYS)] | None = None
    """Days."""
    months: Annotated[int, Field(ge=0, le=MOST_DAYS // DAYS_PER_MONTH)] | None = None
    """Months of 30 days."""
    years: Annotated[int, Field(ge=0, le=MOST_DAYS // DAYS_PER_YEAR)] | None = None
    """Years of 12 months."""

    def length(self) -> int:
        if self.days is None and self.months is None and self.years is None:
            return 1
        months = (self.months or 0) * DAYS_PER_MONTH + (self.years or 0) * DAYS_PER_YEAR
        return (self.days or 0) + months

    def checked_length(self, cited: set[str]) -> int:
        if self.months or self.years:
            cited.add("month-length")
        if self.length() > MOST_DAYS:
            raise refuse("/days", "out_of_range", f"The whole period may be {MOST_DAYS:,} days.")
        return self.length()


def exact(number: float) -> Fraction:
    """The decimal that was written, not the float nearest to it."""
    return Fraction(repr(number))


def rate(terms: Sequence[Term]) -> Fraction:
    return sum((term.amount for term in terms), Fraction(0))


def adjusted(terms: list[Term], percentages: Sequence[Part], sign: int) -> list[Term]:
    """Add each percentage of the running sum (or with a sign of -1, take it off)."""
    for each in percentages:
        if each.applied:
            percent = min(max(sign * each.amount, -100), 100)
            terms = [
                *terms,
                Term(each.source, each.label, rate(terms) * percent / 100, each.ruling),
            ]
    return terms


def itemize(
    terms: Sequence[Term], times: int, cited: set[str], is_income: bool = False
) -> tuple[int, list[MoneyPart]]:
    """The total of a rate taken some times, rounded once, and its parts."""
    parts = []
    running, shown = Fraction(0), 0
    for term in terms:
        running += term.amount * times
        rounded = floor(running) if is_income else ceil(running)
        amount = money(rounded - shown)
        parts.append(
            MoneyPart(source=term.source, label=term.label, amount=amount, ruling=term.ruling)
        )
        shown = rounded
        if term.ruling:
            cited.add(term.ruling)
    if running != shown:
        cited.add("coin-rounding")
    return shown, parts
