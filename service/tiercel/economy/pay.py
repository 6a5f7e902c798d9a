"""`pay`: a price against the real coins in a purse."""

from pydantic import Field

from tiercel.character.sheet import MOST_LINES, Line, Sheet
from tiercel.character.traits.holder import load_character
from tiercel.core.refusal import refuse
from tiercel.economy.coins import exchanged, hand_over
from tiercel.economy.equipment import LineTotal, load_kit, total_lines
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.money import Coins, Money, money
from tiercel.rulebook.ruleset import Ruleset


class PayRequest(Request):
    """A purchase. It has either `price` or `items`."""

    purse: Coins | None = None
    """The buyer's coins. Without it, the character's purse."""
    price: Coins | None = None
    """The sum to pay."""
    items: list[Line] | None = Field(default=None, max_length=MOST_LINES)
    """A shopping list."""
    character: Sheet | None = None
    """The buyer, whose traits may lower a price."""


class PayResult(Result):
    """A purchase made, or the reason why not."""

    affordable: bool
    """Whether the purse covers the price. If not, nothing is paid."""
    price: Money
    """What it costs."""
    paid: Money
    """The very coins handed over."""
    change: Money
    """The coins given back."""
    purse: Money
    """The very coins in the purse afterwards."""
    shortfall: Money
    """How much more is needed."""
    lines: list[LineTotal]
    """The shopping list, priced."""


def pay(request: PayRequest, rules: Ruleset) -> PayResult:
    """Pay a price or a shopping list from the coins in a purse, with change or the shortfall."""
    cited: set[str] = set()
    sheet = request.character
    buyer = load_character(sheet, rules, cited) if sheet else None
    coins = request.purse or (sheet.purse if sheet else None)
    if coins is None:
        raise refuse("/purse", "missing_field", "Give a purse, or a character with one.")
    if (request.price and request.items) or (request.price is None and request.items is None):
        raise refuse("/price", "invalid_value", "Give price or items, but not both.")
    kit = load_kit(request.items or [], rules, cited, "/items")
    lines, listed = total_lines(kit, buyer)
    price = request.price.total if request.price else listed
    held = coins.as_purse()
    paid = hand_over(held, price)
    if paid:
        cited.add("making-change")
    change = money(paid.total_copper - price if paid else 0)
    given = paid or money(0)
    return PayResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        affordable=paid is not None,
        price=money(price, "/items"),
        paid=given,
        change=change,
        purse=exchanged(held, given, change),
        shortfall=money(max(price - held.total_copper, 0)),
        lines=lines,
    )
