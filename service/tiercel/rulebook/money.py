"""Money is a whole number of copper pieces."""

import re
from itertools import islice
from typing import Annotated, Any, Self

from msgspec import to_builtins
from pydantic import Field, model_validator
from pydantic_core import CoreSchema, core_schema

from tiercel.core.message import msg
from tiercel.core.model import Model, Wide
from tiercel.core.output import Output
from tiercel.core.reading import parts_of
from tiercel.core.refusal import MOST_FAULTS, pointer_to, refuse
from tiercel.core.warning import ResultWarning

COPPER_PER_SILVER = 10
COPPER_PER_GOLD = 100
# Fifteen digits, which every JSON parser reads exactly even when they are written as gold.
MOST_COPPER = 10**15
MOST_GOLD = MOST_COPPER // COPPER_PER_GOLD
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")

Copper = Annotated[int, Wide()]
_Count = Annotated[int, Field(ge=0, le=MOST_COPPER), Wide()]
_SignedCount = Annotated[int, Field(ge=-MOST_COPPER, le=MOST_COPPER), Wide()]


class Money(Output):
    """A sum of money, in the fewest coins unless it is a purse."""

    total_copper: Copper
    """The whole sum in copper. A negative sum is negative in every part."""
    gold: Copper
    """Gold coins, worth 100 copper each."""
    silver: Copper
    """Silver coins, worth 10 copper each."""
    copper: Copper
    """Copper coins."""

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """For the records that have a price."""
        written = core_schema.plain_serializer_function_ser_schema(to_builtins)
        return core_schema.is_instance_schema(cls, serialization=written)


class SignedCoins(Model):
    """A sum of money that may be a debt."""

    gold: Annotated[float, Field(ge=-MOST_GOLD, le=MOST_GOLD)] | None = None
    """Gold, which may be a decimal such as 0.3, down to a whole copper."""
    silver: _SignedCount | None = None
    """Silver coins."""
    copper: _SignedCount | None = None
    """Copper coins."""
    total_copper: _SignedCount | None = None
    """The whole sum in copper. Beside coins, it must agree with them."""

    @model_validator(mode="after")
    def _check_sum(self) -> Self:
        total = self.total
        if self.total_copper is not None and self.total_copper != total:
            raise ValueError(f"totalCopper is {self.total_copper}, but the coins make {total}.")
        if abs(total) > MOST_COPPER:
            raise ValueError(f"A sum may be at most {MOST_GOLD:,} gold.")
        return self

    @property
    def has_coins(self) -> bool:
        return not (self.gold is None and self.silver is None and self.copper is None)

    @property
    def total(self) -> int:
        """The sum in copper."""
        if not self.has_coins:
            return self.total_copper or 0
        small = (self.silver or 0) * COPPER_PER_SILVER + (self.copper or 0)
        return _gold_in_copper(self.gold or 0) + small


class Coins(SignedCoins):
    """A sum of money, or the coins in a purse."""

    gold: Annotated[float, Field(ge=0, le=MOST_GOLD)] | None = None
    """Gold, which may be a decimal such as 0.3, down to a whole copper."""
    silver: _Count | None = None
    """Silver coins."""
    copper: _Count | None = None
    """Copper coins."""
    total_copper: _Count | None = None
    """The whole sum in copper. Beside coins, it must agree with them."""

    def as_purse(self) -> Money:
        """The real coins. Decimal gold, or a bare total, is held in the fewest."""
        if not self.has_coins:
            return money(self.total)
        gold = money(_gold_in_copper(self.gold or 0))
        return purse(gold.gold, gold.silver + (self.silver or 0), gold.copper + (self.copper or 0))


def _gold_in_copper(gold: float) -> int:
    """Exact up to `MOST_GOLD`, since division gives the very float that the decimal is read as."""
    copper = round(gold * COPPER_PER_GOLD)
    if copper / COPPER_PER_GOLD != gold:
        raise ValueError(f"{gold} gold is not a whole number of copper. One copper is 0.01.")
    return copper


def doubtful_sums(model: type[Model], as_sent: Any) -> list[ResultWarning]:
    """Coins in text such as "1.500", which much of the world writes for 1500."""
    warnings = (
        ResultWarning(
            code="ambiguous_number",
            pointer=pointer_to(*steps, coin),
            detail=msg(
                "warn_ambiguous_number",
                text=text,
                read=float(text),
                meant=text.strip().replace(".", ""),
            ),
        )
        for steps, coins in parts_of(model, as_sent, SignedCoins)
        for coin, text in coins.items()
        if isinstance(text, str) and _GROUPED.fullmatch(text.strip())
    )
    return list(islice(warnings, MOST_FAULTS))


def purse(gold: int, silver: int, copper: int) -> Money:
    total = gold * COPPER_PER_GOLD + silver * COPPER_PER_SILVER + copper
    return Money(total_copper=total, gold=gold, silver=silver, copper=copper)


def money(total: int, pointer: str = "") -> Money:
    """A sum in the fewest coins. `pointer` is the input to blame for one that is too large."""
    if abs(total) > MOST_COPPER:
        detail = f"This comes to more than {MOST_GOLD:,} gold, the largest sum there is."
        raise refuse(pointer, "out_of_range", detail)
    sign = -1 if total < 0 else 1
    gold, rest = divmod(abs(total), COPPER_PER_GOLD)
    silver, copper = divmod(rest, COPPER_PER_SILVER)
    return purse(sign * gold, sign * silver, sign * copper)
