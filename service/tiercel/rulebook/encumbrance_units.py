"""Encumbrance (EN) is counted in billionths, so that sums of decimals are exact."""

from decimal import Decimal
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field

UNITS_PER_EN = 10**9


@lru_cache(maxsize=1024)
def en_units(en: float) -> int:
    return int(Decimal(repr(en)).scaleb(9))


def _six_places(en: float) -> float:
    if round(en, 6) != en:
        raise ValueError("EN may have at most 6 decimal places.")
    return en


En = Annotated[float, Field(ge=0, le=1_000_000), AfterValidator(_six_places)]
