"""`split`: loot in equal or weighted shares."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from tiercel.core.model import Model, Name
from tiercel.core.output import Output
from tiercel.core.refusal import refuse
from tiercel.economy.rates import exact
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.money import Coins, Money, money
from tiercel.rulebook.ruleset import Ruleset

_MOST_SHARES = 1000


class Claim(Model):
    """Someone with a claim on the loot."""

    name: Name
    """Who."""
    weight: Annotated[float, Field(ge=0, le=1_000_000)] = 1
    """How many shares they are owed. Half a share is 0.5."""


class SplitRequest(Request):
    """Loot to divide. It has either `ways` or `shares`."""

    amount: Coins
    """The loot."""
    ways: Annotated[int, Field(ge=1, le=_MOST_SHARES)] | None = None
    """How many equal shares."""
    shares: list[Claim] | None = Field(default=None, min_length=1, max_length=_MOST_SHARES)
    """Named shares."""

    def work(self) -> int:
        return 1 + (self.ways or len(self.shares or ())) // 50


class Share(Output):
    """One share of the loot."""

    name: str | None = None
    """Whose it is."""
    amount: Money
    """How much."""


class SplitResult(Result):
    """Loot, divided to the last copper."""

    shares: list[Share]
    """The shares, in the order given."""


def split(request: SplitRequest, rules: Ruleset) -> SplitResult:
    """Divide loot. Odd coppers go to the largest remainders, and on a tie to the earlier share."""
    if (request.ways is None) == (request.shares is None):
        raise refuse("/ways", "invalid_value", "Give ways or shares, but not both.")
    claims: list[tuple[str | None, Fraction]] = [(None, Fraction(1))] * (request.ways or 0)
    claims += [(claim.name, exact(claim.weight)) for claim in request.shares or ()]
    whole = sum(weight for _, weight in claims)
    if not whole:
        raise refuse("/shares", "invalid_value", "At least one weight must be above 0.")
    loot = request.amount.total
    divided = [divmod(loot * weight, whole) for _, weight in claims]
    odd = loot - sum(copper for copper, _ in divided)
    lucky = set(sorted(range(len(claims)), key=lambda place: -divided[place][1])[:odd])
    shares = [
        Share(name=name, amount=money(divided[place][0] + (place in lucky)))
        for place, (name, _) in enumerate(claims)
    ]
    return SplitResult(ruleset=rules.ref, rulings=[], shares=shares)
