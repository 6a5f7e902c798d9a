"""What does not fit where an inventory has it: in a container, or in two hands."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from tiercel.builder.finding_values import FindingValues, mention, tally
from tiercel.builder.finding_wording import worded
from tiercel.builder.findings import Findings
from tiercel.character.kit.inventory import Kit, in_en
from tiercel.character.kit.lines import KitLine, ammunition_ids
from tiercel.core.message import Words
from tiercel.rulebook.encumbrance_units import en_units
from tiercel.rulebook.records.goods import Item

_HANDS = 2
# The kinds that have no weight to measure them by.
_BULKY = ("mount", "water")


class Misfit(NamedTuple):
    # A finding's `message`, with the values of its sentence.
    message: str
    values: dict[str, Any]
    ruling: str | None
    # The container, or None for the hands.
    holder: KitLine | None
    held: list[KitLine]
    # How far over it is, in any measure.
    excess: int

    @property
    def code(self) -> str:
        return self.message.partition(".")[0]

    @property
    def detail(self) -> Words:
        return worded(self.message, FindingValues(**self.values))


def check_fit(kit: Kit, found: Findings) -> None:
    for each in misfits(kit):
        # A creature's own gear has no line to point at.
        lines = [each.holder] if each.holder else [e for e in each.held if e.origin == "sheet"]
        if lines:
            pointer = f"{kit.pointer}/{max(each.index for each in lines)}"
            found.add("warning", each.message, pointer, each.ruling, **each.values)


def misfits(kit: Kit) -> Iterator[Misfit]:
    contents: dict[str, list[KitLine]] = {}
    for entry in kit.lines if kit.by_ref else ():
        if entry.line.container in kit.by_ref and entry.quantity:
            contents.setdefault(entry.line.container or "", []).append(entry)
    loads = _loads(kit, contents) if contents else {}
    for ref, held in contents.items():
        holder = kit.by_ref[ref]
        if holder.item and (misfit := _in_container(kit, holder, holder.item, held, loads[ref])):
            yield misfit
    if misfit := _in_hands(kit):
        yield misfit


def _loads(kit: Kit, contents: dict[str, list[KitLine]]) -> Counter[str]:
    """The weight in each container, innermost first. One that is inside itself is never reached."""
    loads, waiting = Counter[str](), {ref: len(held) for ref, held in contents.items()}
    ready = [e for held in contents.values() for e in held if e.line.ref not in contents]
    for entry in ready:
        if (ref := entry.line.container) in waiting and ref:
            loads[ref] += entry.figures.en_units_of(entry.quantity) + loads[entry.line.ref or ""]
            waiting[ref] -= 1
            if not waiting[ref] and kit.by_ref[ref].quantity:
                ready.append(kit.by_ref[ref])
    return loads


def _in_container(
    kit: Kit, holder: KitLine, item: Item, held: list[KitLine], load: int
) -> Misfit | None:
    """A line of several containers holds as much as they all do."""
    values: dict[str, Any] = {"subject": mention(item)}
    if not (item.holds or item.capacity):
        count = sum([each.quantity for each in held])
        return Misfit("not_a_container", values, "containers", holder, held, count)
    bulky = [each for each in held if each.item and each.item.kind in _BULKY]
    if bulky and item.kind != "water":
        values["text"] = bulky[0].figures.named
        return Misfit("overfull.bulky", values, "containers", holder, bulky, len(bulky))
    if item.capacity:
        missiles = [each for each in held if each.figures.id in kit.rules.derive(ammunition_ids)]
        count, room = sum([each.quantity for each in missiles]), item.capacity * holder.quantity
        if count > room:
            values |= tally(count, room)
            return Misfit("overfull", values, None, holder, missiles, count - room)
    if item.holds and load > (room := en_units(item.holds) * holder.quantity):
        values |= {"en": in_en(load), "limit_en": in_en(room)}
        return Misfit("overfull.en", values, "containers", holder, held, load - room)
    return None


def _in_hands(kit: Kit) -> Misfit | None:
    """The equipped weapons, or else the one in hand, with the shield and any equipped light."""
    held = [each for each in kit.equipped if _takes_a_hand(each)]
    if (weapon := kit.in_hand()) and weapon.carry != "equipped" and not weapon.natural:
        held.insert(0, weapon)
    hands = sum([2 if each.item and each.item.two_handed else 1 for each in held])
    if hands <= _HANDS:
        return None
    values = tally(hands, _HANDS, others=[mention(each.item) for each in held if each.item])
    return Misfit("hands_full", values, "hands", None, held, hands - _HANDS)


def _takes_a_hand(entry: KitLine) -> bool:
    item = entry.item
    return bool(item and (item.light or item.slot == "shield" or entry.is_wielded))
