"""What a line of goods costs."""

from tiercel.character.kit.lines import Figures
from tiercel.character.sheet import Quality
from tiercel.character.traits.holder import Character

_SUPERIOR_FACTOR = 5
_SUPERIOR_LEAST = 500


def food_discount(character: Character | None) -> int:
    """The percentage that a character saves on food."""
    return min(max(character.total("food_discount"), 0), 100) if character else 0


def line_cost(
    figures: Figures, quantity: int, quality: Quality, food_percent_off: int, cited: set[str]
) -> int:
    """The cost in copper, exact until it is rounded up at the end."""
    price, divisor = figures.copper, figures.bundle
    if quality == "poor":
        divisor *= 2
    elif quality == "superior":
        price = max(price * _SUPERIOR_FACTOR, _SUPERIOR_LEAST)
        cited.add("superior-price")
    if food_percent_off:
        price, divisor = price * (100 - food_percent_off), divisor * 100
    cost, fraction = divmod(price * quantity, divisor)
    if fraction:
        cited.add("coin-rounding")
        return cost + 1
    return cost
