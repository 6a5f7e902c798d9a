"""The assumed numbers of equipment, money and travel."""

from typing import Annotated

from pydantic import Field

from tiercel.core.model import Model
from tiercel.rulebook.encumbrance_units import En
from tiercel.rulebook.settings.values import (
    Amount,
    EncumbranceBands,
    Handful,
    Hours,
    Mph,
    Percent,
)


class EconomySettings(Model):
    encumbrance_bands: EncumbranceBands
    """The bands of carried load, lightest first."""
    strong_load_percent: Percent
    """The band limits of the Strong, as a percentage."""
    small_load_percent: Percent
    """The band limits of the Small, as a percentage."""
    coin_en: En
    """The EN of each coin in a sheet's purse."""
    bare_head_armor: Handful
    """The armor value of a head without a helm."""
    bare_limb_armor: Handful
    """The armor value of a limb that the armor leaves bare."""

    food_share_percent: Annotated[int, Field(ge=0, le=100)]
    """The share of a lifestyle's cost that is food."""
    feed_per_day: Amount
    """Days' worth of feed that a mount eats each day."""
    walking_mph: Mph
    """Speed on foot, in miles an hour."""
    coach_mph: Mph
    """A coach's speed, in miles an hour."""
    cart_mph: Mph
    """A cart's speed, in miles an hour."""
    wagon_mph: Mph
    """A wagon's speed, in miles an hour."""
    carriage_mph: Mph
    """A carriage's speed, in miles an hour."""
    chariot_mph: Mph
    """A chariot's speed, in miles an hour."""
    sled_mph: Mph
    """A sled's speed, in miles an hour."""
    land_hours_per_day: Hours
    """Hours of travel in a day on land or in a rowboat."""
    ship_hours_per_day: Hours
    """Hours of travel in a day on a ship."""
