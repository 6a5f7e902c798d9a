"""`equipmentTotals`: the cost and encumbrance of an inventory."""

from functools import lru_cache

from msgspec.structs import asdict
from pydantic import Field

from tiercel.character.kit.encumbrance import Load, weigh
from tiercel.character.kit.inventory import Kit, in_en
from tiercel.character.kit.lines import Figures, LineOrigin
from tiercel.character.sheet import MOST_LINES, Carry, Line, MetaEntry, Quality, Sheet
from tiercel.character.traits.holder import Character, load_character
from tiercel.core.output import Output, Wording
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import evolve
from tiercel.economy.prices import food_discount, line_cost
from tiercel.rulebook.calculation import Request, Result
from tiercel.rulebook.money import Money, money
from tiercel.rulebook.records.creatures import Creature
from tiercel.rulebook.ruleset import Ruleset


class EquipmentRequest(Request):
    """Goods to total, and who carries them."""

    items: list[Line] | None = Field(default=None, max_length=MOST_LINES)
    """The goods. Without any, the character's inventory."""
    character: Sheet | None = None
    """The carrier, whose strength and size move the bands."""


class Encumbrance(Output):
    """The load on a character."""

    total: float
    """The EN carried, exact in decimal."""
    band: str
    """`ultralight`, `light`, `medium`, `heavy` or `overloaded`, or a house rule's own."""
    limit: float | None = None
    """The most EN in this band for this character. The last band has none."""
    move_penalty: int
    """Squares lost from each move."""


class LineTotal(Output):
    """One line, priced and weighed."""

    item: str | None = None
    """The item's id. A custom item has none."""
    name: Wording
    """The item's name."""
    quantity: int
    """How many."""
    carry: Carry
    """Where it is. Mounts, tack, vehicles and all that is in something stowed are stowed."""
    cost: Money
    """The cost of the whole line."""
    en: float
    """The EN that the line adds to the load."""
    weight: float | None = None
    """The EN or weight of a stowed line, which adds nothing to the load."""
    ref: str | None = None
    """The line's `ref`."""
    meta: list[MetaEntry] | None = None
    """The line's `meta`."""


class Equipment(Output):
    """The totals of an inventory."""

    cost: Money
    """The cost of every one of `lines`."""
    encumbrance: Encumbrance
    """The load."""
    armor_value: int
    """The armor value of the equipped body armor, or of a creature's hide if that is better."""
    lines: list[LineTotal]
    """The lines, in the order given."""
    creature_gear: list[LineTotal] | None = None
    """The gear from a creature's record. It counts toward the load, and not toward `cost`."""


class EquipmentResult(Equipment, Result):
    """The cost and encumbrance of some goods."""


def equipment_totals(request: EquipmentRequest, rules: Ruleset) -> EquipmentResult:
    """Total the cost and encumbrance of some goods, or of a character's inventory."""
    cited: set[str] = set()
    sheet = request.character
    character = load_character(sheet, rules, cited) if sheet else None
    if sheet and character and not request.items:
        creature = character.creature, sheet.creature_gear is not False
        kit = load_kit(sheet.inventory, rules, cited, "/character/inventory", *creature)
    elif request.items is not None:
        kit = load_kit(request.items, rules, cited, "/items")
    else:
        raise refuse("/items", "missing_field", "Give items, or a character with an inventory.")
    totals = total_kit(kit, weigh(kit, character), character)
    return EquipmentResult(ruleset=rules.ref, rulings=rules.cite(cited), **asdict(totals))


def load_kit(
    lines: list[Line],
    rules: Ruleset,
    cited: set[str],
    pointer: str,
    creature: Creature | None = None,
    with_gear: bool = True,
) -> Kit:
    """A kit for any calculation but validation: a line that cannot be read is refused."""
    kit = Kit(lines, rules, cited, pointer, creature, with_gear)
    if kit.faults:
        raise Refusal(kit.faults)
    return kit


def total_kit(kit: Kit, load: Load, owner: Character | None) -> Equipment:
    lines, copper = total_lines(kit, owner)
    kit.cited.add("encumbrance-bands")
    return Equipment(
        cost=money(copper, kit.pointer),
        encumbrance=Encumbrance(
            total=in_en(load.units),
            band=load.band.id,
            limit=None if load.limit_units is None else in_en(load.limit_units),
            move_penalty=load.band.move_penalty,
        ),
        armor_value=kit.armor_value,
        lines=lines,
        creature_gear=total_lines(kit, owner, "creature")[0] or None,
    )


def total_lines(
    kit: Kit, owner: Character | None, origin: LineOrigin = "sheet"
) -> tuple[list[LineTotal], int]:
    """Each line's total, and the cost of them all in copper."""
    totals, copper = [], 0
    for entry in kit.lines:
        if entry.origin != origin:
            continue
        figures, line = entry.figures, entry.line
        discount = food_discount(owner) if figures.is_food else 0
        try:
            total, cost, rulings = _total(
                figures, entry.quantity, line.quality, entry.carry, discount
            )
        except Refusal as refusal:
            raise refusal.under(kit.pointer) from None
        if line.ref or line.meta is not None:
            total = evolve(total, ref=line.ref, meta=line.meta)
        totals.append(total)
        copper += cost
        kit.cited.update(rulings)
    return totals, copper


@lru_cache(maxsize=4096)
def _total(
    figures: Figures, quantity: int, quality: Quality, carry: Carry, food_percent_off: int
) -> tuple[LineTotal, int, tuple[str, ...]]:
    """Inventories differ, but their lines recur."""
    rulings = set(figures.rulings)
    cost = line_cost(figures, quantity, quality, food_percent_off, rulings)
    en, stowed = in_en(figures.en_units_of(quantity)), carry == "stowed"
    total = LineTotal(
        item=figures.id,
        name=figures.named,
        quantity=quantity,
        carry=carry,
        cost=money(cost),
        en=0.0 if stowed else en,
        weight=en if stowed else None,
    )
    return total, cost, tuple(rulings)
