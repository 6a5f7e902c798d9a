"""What runs out in a fight: ammunition, and things to throw."""

from collections.abc import Iterator, Sequence

from tiercel.character.kit.lines import KitLine
from tiercel.character.profile import Profile
from tiercel.combat.hands import Breach, no_ammunition
from tiercel.core.message import msg
from tiercel.core.refusal import refuse
from tiercel.encounter.participant import Participant
from tiercel.rulebook.records.goods import UNARMED, Item


def left_of(fighter: Participant, lines: Sequence[KitLine]) -> int:
    used = dict(fighter.used)
    return sum([max(line.quantity - used.get(line.index, 0), 0) for line in lines])


def use_one(fighter: Participant, lines: Sequence[KitLine]) -> KitLine | None:
    """From the first line that has any left, which it gives."""
    used = dict(fighter.used)
    for line in lines:
        if (gone := used.get(line.index, 0)) < line.quantity:
            used[line.index] = gone + 1
            fighter.used = tuple(used.items())
            return line
    return None


def alike(who: Profile, line: KitLine) -> list[KitLine]:
    """The lines at hand that hold the same thing, this one first."""
    others = lines_of(who, line.figures.id) if line.figures.id else ()
    return [line, *(each for each in others if each is not line)]


def _is_gone(fighter: Participant, line: KitLine) -> bool:
    is_drawn_on = line.index in dict(fighter.used)
    return is_drawn_on and not left_of(fighter, alike(fighter.loadout.who, line))


def weapon_breach(fighter: Participant, missiles: int) -> Breach | None:
    """What is wrong with using the weapon in hand, for so many shots or throws."""
    loadout = fighter.loadout
    if loadout.breach or (loadout.missiles is None and not fighter.used):
        return loadout.breach
    if fighter.used and (line := loadout.weapon.line) and _is_gone(fighter, line):
        return Breach("none_left", msg("none_left", item=loadout.weapon.name))
    if loadout.missiles is None:
        return None
    left = left_of(fighter, loadout.missiles) if fighter.used else loadout.stock
    return no_ammunition(loadout.weapon) if left < (missiles or not loadout.shoots) else None


def not_carried(fighter: Participant, item: Item | None) -> Breach | None:
    """For a thing that is not on the sheet."""
    if item is None or item in map(fighter.loadout.who.rules.items.get, fighter.brought):
        return None
    return Breach("not_carried", msg("not_on_sheet", item=item.named))


def bring(fighter: Participant, *items: Item | None) -> None:
    """The fighter has these from now on, whatever the sheet says."""
    owned = [line.item for line in fighter.loadout.who.kit.lines]
    new = [item.id for item in items if item and item not in owned]
    fighter.brought = tuple(dict.fromkeys((*fighter.brought, *new)))


def weapon_names(who: Profile) -> Iterator[str]:
    """What each weapon at hand can be drawn by, equipped ones first."""
    lines = (*who.kit.equipped, *who.kit.lines)
    at_hand = [e for e in lines if e.figures.is_weapon and not e.figures.slot and e.at_hand]
    return iter(dict.fromkeys(each.line.ref or each.figures.id or UNARMED for each in at_hand))


def empty_hand(who: Profile) -> str:
    natural = (line.figures.id for line in who.kit.lines if line.natural)
    return next(natural, None) or UNARMED


def lines_of(who: Profile, item_id: str | None) -> list[KitLine]:
    return [line for line in who.kit.lines if line.figures.id == item_id and line.at_hand]


def has_at_hand(fighter: Participant, items: Sequence[str]) -> bool:
    return any(left_of(fighter, lines_of(fighter.loadout.who, id_)) for id_ in items)


def find_item(who: Profile, name: str, pointer: str) -> Item:
    """By a line's `ref`, or by the item's own name."""
    line = who.kit.by_ref.get(name)
    if line is None and who.rules.items.get(name) is None:
        line = who.kit.find_ref(name)
    if line and line.item is None:
        raise refuse(
            pointer, "invalid_value", msg("not_an_item_of_the_rules", item=line.figures.name)
        )
    return line.item if line and line.item else who.rules.items.require(name, pointer)
