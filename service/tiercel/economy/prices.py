"""What a line of goods costs."""

from tiercel.economy.kit_line import KitLine
from tiercel.sheet.character import Character

_SUPERIOR_FACTOR = 5
_SUPERIOR_LEAST = 500


def food_discount(character: Character | None) -> int:
    """The percentage that a character saves on food."""
    return min(max(character.total("food_discount"), 0), 100) if character else 0


def line_cost(entry: KitLine, buyer: Character | None, cited: set[str]) -> int:
    """The cost in copper, exact until it is rounded up at the end."""
    figures, quality = entry.figures, entry.line.quality
    price, divisor = figures.copper, figures.bundle
    if quality == "poor":
        divisor *= 2
    elif quality == "superior":
        price = max(price * _SUPERIOR_FACTOR, _SUPERIOR_LEAST)
        cited.add("superior-price")
    if figures.is_food and (discount := food_discount(buyer)):
        price, divisor = price * (100 - discount), divisor * 100
    cost, fraction = divmod(price * entry.quantity, divisor)
    if fraction:
        cited.add("coin-rounding")
        return cost + 1
    return cost
