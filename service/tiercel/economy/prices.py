"""What a line of goods costs."""

from tiercel.economy.kit import KitLine
from tiercel.sheet.character import Character

_SUPERIOR_FACTOR = 5
_SUPERIOR_LEAST = 500


def food_discount(character: Character | None) -> int:
    """The percentage that a character saves on food."""
    return min(max(character.total("food_discount"), 0), 100) if character else 0


def line_cost(entry: KitLine, buyer: Character | None, cited: set[str]) -> int:
    """The cost in copper, exact until it is rounded up at the end."""
    line, item = entry.line, entry.item
    # The price of a bundle, so that single arrows stay whole numbers.
    bundle = item.bundle if item else 1
    if line.price:
        price = line.price.total * bundle
    elif item is None:
        price = line.custom.price.total if line.custom and line.custom.price else 0
    elif item.scaling and entry.base:
        price = entry.base.price.total_copper * item.scaling.price
    else:
        price = item.price.total_copper
    divisor = bundle
    if line.quality == "poor":
        divisor *= 2
    elif line.quality == "superior":
        price = max(price * _SUPERIOR_FACTOR, _SUPERIOR_LEAST)
        cited.add("superior-price")
    if item and item.food and (discount := food_discount(buyer)):
        price, divisor = price * (100 - discount), divisor * 100
    cost, fraction = divmod(price * entry.quantity, divisor)
    if fraction:
        cited.add("coin-rounding")
        return cost + 1
    return cost
