"""Probabilities as results show them."""

from math import gcd

from tiercel.core.output import Output


class Chance(Output):
    """A probability."""

    value: float
    """From 0 to 1."""
    exact: str | None = None
    """The same as a fraction in lowest terms, such as `11/20`, `0/1` or `1/1`."""


def exact_chance(ways: int, total: int) -> Chance:
    divisor = gcd(ways, total)
    return Chance(value=ways / total, exact=f"{ways // divisor}/{total // divisor}")
