"""`trade`: goods and coins onto a sheet and off it, all at once or not at all."""

from tiercel.builder.validation.validate_character import SLOW_WORK, reading_work
from tiercel.character.kit.inventory import Kit
from tiercel.character.kit.lines import KitLine
from tiercel.character.sheet import MOST_LINES, Line, Sheet
from tiercel.character.traits.holder import Character, load_character
from tiercel.core.model import many
from tiercel.core.output import Output, Wording
from tiercel.core.refusal import Refusal
from tiercel.core.value import evolve
from tiercel.downtime.belongings import Belongings, OwnedGoods
from tiercel.economy.coins import exchanged, hand_over
from tiercel.economy.equipment import load_kit
from tiercel.economy.prices import food_discount, line_cost
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.money import Coins, Money, money
from tiercel.rulebook.ruleset import Ruleset

_NOTHING = money(0)
# Faults that only the whole inventory can settle, since a new line may go into an old one.
_PLACEMENT = ("/container", "/ref", "/carry")


class TradeRequest(Request):
    """What a character gains and parts with."""

    character: Sheet
    """The trader, with the inventory and the purse."""
    buy: list[Line] = many(MOST_LINES)
    """Goods to pay for. A `container` may be a line that is on the sheet already."""
    sell: list[OwnedGoods] = many(MOST_LINES)
    """Goods to sell."""
    take: list[Line] = many(MOST_LINES)
    """Goods that cost nothing, such as loot. They arrive neither worn nor in hand, unless `carry`
    is `equipped`."""
    give: list[OwnedGoods] = many(MOST_LINES)
    """Goods that leave the sheet unpaid."""
    earn: Coins | None = None
    """Coins that go into the purse first, such as a share of loot."""
    spend: Coins | None = None
    """A further sum to pay, such as the cost of a journey."""

    def work(self) -> int:
        held, leaving = len(self.character.inventory), len(self.sell) + len(self.give)
        lines = held + leaving + len(self.buy) + len(self.take)
        return 1 + reading_work(self.character, None) + lines // 25 + held * leaving // 400

    def is_costly(self) -> bool:
        return self.work() > SLOW_WORK


class TradedLine(Output):
    """Goods that changed hands."""

    item: str | None = None
    """The item's id. A custom item has none."""
    name: Wording
    """The item's name."""
    quantity: int
    """How many."""
    amount: Money
    """What was paid for them all."""


class TradeResult(Result):
    """A trade made, or what it would have come to."""

    affordable: bool
    """Whether the purse and the sales cover the cost. If not, nothing happens."""
    cost: Money
    """The price of all that is bought, plus `spend`."""
    proceeds: Money
    """What the sales bring."""
    shortfall: Money
    """How much more is needed."""
    character: Sheet
    """The sheet afterwards."""
    paid: Money
    """The very coins handed over."""
    received: Money
    """The very coins that came back, as change or for the sales."""
    bought: list[TradedLine]
    """Each line of `buy`, priced."""
    sold: list[TradedLine]
    """Each line that the sales came from, priced."""
    given: list[Line]
    """What `give` took off the sheet, ready for another character's `take`."""


def trade(request: TradeRequest, rules: Ruleset) -> TradeResult:
    """Buy and sell against the coins in a character's purse, and get the sheet back.

    Sales help to pay for purchases, and like goods stack. If the money falls short, the sheet comes
    back unchanged. Loot, gifts and plain sums go onto a sheet and off it in the same call.
    """
    cited: set[str] = set()
    sheet = request.character
    trader = load_character(sheet, rules, cited)
    goods = Belongings(load_kit(sheet.inventory, rules, cited, "/character/inventory"))
    sold = [_sold(trader, *each) for each in _remove(goods, request.sell, "/sell")]
    gifts = _remove(goods, request.give, "/give")
    gifts += goods.remove_contents([entry for entry, _ in gifts])
    given = [_loose(*each) for each in gifts]
    buying = _read_new(request.buy, rules, "/buy")
    taking = _read_new(request.take, rules, "/take")
    # New lines go last, so a weapon that is kept or bought stays in hand.
    is_armed = any(entry.is_wielded for entry in (*goods.remaining(), *(e for _, e in buying)))
    inventory = goods.with_added(buying + [(at, _put_away(e, is_armed)) for at, e in taking])
    bought = [
        _traded(entry, entry.quantity, _cost(trader, entry, entry.quantity), place)
        for place, entry in buying
    ]
    cost = _sum(bought) + (request.spend.total if request.spend else 0)
    owed = cost - _sum(sold)

    held = before = sheet.purse.as_purse() if sheet.purse else _NOTHING
    if request.earn:
        held = exchanged(held, _NOTHING, request.earn.as_purse())
    paid = hand_over(held, max(owed, 0))
    received = money(paid.total_copper - owed if paid else 0, "/sell")
    if paid:
        if paid.total_copper:
            cited.add("making-change")
        after = exchanged(held, paid, received)
        purse = sheet.purse if after == before else _as_coins(after, sheet.purse)
        sheet = sheet.model_copy(update={"inventory": inventory, "purse": purse})
    return TradeResult(
        ruleset=rules.ref,
        rulings=rules.cite(cited),
        affordable=paid is not None,
        cost=money(cost, "/buy"),
        proceeds=money(_sum(sold), "/sell"),
        shortfall=money(max(owed - held.total_copper, 0)),
        character=sheet,
        paid=paid or _NOTHING,
        received=received,
        bought=bought,
        sold=sold,
        given=given if paid else [],
    )


def _remove(goods: Belongings, leaving: list[OwnedGoods], at: str) -> list[tuple[KitLine, int]]:
    return [
        lot for index, each in enumerate(leaving) for lot in goods.remove(each, f"{at}/{index}")
    ]


def _read_new(lines: list[Line], rules: Ruleset, pointer: str) -> list[tuple[str, KitLine]]:
    kit = Kit(lines, rules, set(), pointer)
    if faults := [fault for fault in kit.faults if not fault.pointer.endswith(_PLACEMENT)]:
        raise Refusal(faults)
    return [(f"{pointer}/{entry.index}", entry) for entry in kit.lines]


def _put_away(entry: KitLine, is_armed: bool) -> KitLine:
    """What is taken is neither worn nor in hand, unless its line says so."""
    line = entry.line
    if entry.figures.slot and line.carry is None and line.container is None:
        return evolve(entry, line=line.model_copy(update={"carry": "carried"}))
    if entry.is_wielded and not is_armed and line.carry != "equipped":
        return evolve(entry, line=line.model_copy(update={"sheathed": True}))
    return entry


def _cost(trader: Character, entry: KitLine, quantity: int) -> int:
    figures = entry.figures
    trader.cited.update(figures.rulings)
    discount = food_discount(trader) if figures.is_food else 0
    return line_cost(figures, quantity, entry.line.quality, discount, trader.cited)


def _sold(trader: Character, entry: KitLine, quantity: int) -> TradedLine:
    trader.cited.add("resale")
    copper = _cost(trader, entry, quantity) * trader.rules.settings.resale_percent // 100
    return _traded(entry, quantity, copper, "/sell")


def _traded(entry: KitLine, quantity: int, copper: int, pointer: str) -> TradedLine:
    figures, amount = entry.figures, money(copper, pointer)
    return TradedLine(item=figures.id, name=figures.named, quantity=quantity, amount=amount)


def _sum(lines: list[TradedLine]) -> int:
    return sum([line.amount.total_copper for line in lines])


def _loose(entry: KitLine, quantity: int) -> Line:
    """Without what says where it was on the old sheet."""
    placeless = dict.fromkeys(("ref", "container", "carry", "sheathed"))
    return entry.line.model_copy(update={"quantity": quantity, **placeless})


def _as_coins(purse: Money, old: Coins | None) -> Coins:
    """A purse states its total only if it did before."""
    total = money(purse.total_copper, "/character/purse").total_copper
    stated = total if old and old.total_copper is not None else None
    return Coins(gold=purse.gold, silver=purse.silver, copper=purse.copper, total_copper=stated)
