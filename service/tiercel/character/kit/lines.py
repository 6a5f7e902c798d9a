"""One line of an inventory, with the figures that it costs and weighs by."""

from dataclasses import dataclass, replace
from typing import Literal

from msgspec import Struct

from tiercel.character.sheet import Carry, Line
from tiercel.core.message import Words
from tiercel.rulebook.encumbrance_units import en_units
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.ruleset import Ruleset

LineOrigin = Literal["sheet", "creature", "natural"]

_NEVER_CARRIED = frozenset({"mount", "land", "water"})
_ARMOR_EN_PERCENT = {"poor": 120, "average": 100, "superior": 80}


@dataclass(frozen=True, slots=True, eq=False)
class Figures:
    """Price and EN are for a whole bundle, so that single arrows stay whole numbers."""

    item: Item | None
    id: str | None
    name: str
    copper: int
    en_units: int
    bundle: int = 1
    slot: str | None = None
    never_carried: bool = False
    is_weapon: bool = False
    is_food: bool = False
    needs_base: bool = False
    rulings: tuple[str, ...] = ()

    @property
    def named(self) -> Words:
        return self.item.named if self.item else self.name

    def en_units_of(self, quantity: int) -> int:
        """The EN of so many pieces, or the weight of tack, wherever they are."""
        return -(-self.en_units * quantity // self.bundle)


class KitLine(Struct):
    index: int
    line: Line
    figures: Figures
    quantity: int
    carry: Carry
    # Only a line of the sheet has a place in its inventory. The others are numbered on from there.
    origin: LineOrigin = "sheet"

    @property
    def natural(self) -> bool:
        """Whether it is part of a creature's body, and so is never dropped, counted or looted."""
        return self.origin == "natural"

    @property
    def item(self) -> Item | None:
        return self.figures.item

    @property
    def at_hand(self) -> bool:
        return self.carry != "stowed" and self.quantity > 0

    @property
    def is_wielded(self) -> bool:
        """Whether it is a weapon that is in hand unless another comes before it."""
        can_be = self.figures.is_weapon and not self.figures.slot and self.at_hand
        return can_be and (self.carry == "equipped" or not self.line.sheathed)


def table_figures(rules: Ruleset) -> dict[str | None, Figures]:
    """By item id. Meant for `Ruleset.derive`."""
    return {
        item.id: Figures(
            item,
            item.id,
            item.name,
            item.price.total_copper,
            en_units(item.weight or item.en),
            item.bundle,
            item.slot,
            never_carried=item.kind in _NEVER_CARRIED,
            is_weapon=item.kind == "weapon",
            is_food=item.food,
            needs_base=item.scaling is not None,
            rulings=tuple(item.rulings),
        )
        for item in rules.items
    }


def ammunition_ids(rules: Ruleset) -> frozenset[str]:
    return frozenset(item.ammunition for item in rules.items if item.ammunition)


def own_figures(line: Line, listed: Figures | None, base: Item | None) -> Figures:
    """The figures of a line that is not just an item of the table at average quality."""
    if listed is None:
        assert line.custom is not None
        price = line.custom.price.total if line.custom.price else 0
        listed = Figures(None, None, line.custom.name, price, en_units(line.custom.en))
    item, copper, units = listed.item, listed.copper, listed.en_units
    if item and item.scaling and base:
        copper = base.price.total_copper * item.scaling.price
        units = en_units(base.en) * item.scaling.weight
    if line.price:
        copper = line.price.total * listed.bundle
    if line.en is not None:
        units = en_units(line.en) * listed.bundle
    if item and (item.kind == "armor" or item.scaling):
        units = units * _ARMOR_EN_PERCENT[line.quality] // 100
    if (copper, units) == (listed.copper, listed.en_units):
        return listed
    return replace(listed, copper=copper, en_units=units)
