"""An inventory while its goods are moved about."""

from collections.abc import Container, Hashable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Self

from pydantic import model_validator

from tiercel.builder.validation.misfits import misfits
from tiercel.character.kit.inventory import Kit
from tiercel.character.kit.lines import Figures, KitLine
from tiercel.character.sheet import MOST_LINES, MOST_QUANTITY, Carry, Line
from tiercel.core.message import msg
from tiercel.core.model import Id
from tiercel.core.names import nearest
from tiercel.core.refusal import Refusal, refuse
from tiercel.core.value import evolve
from tiercel.downtime.belongings import Belongings, OwnedGoods, likeness_of
from tiercel.rulebook.ruleset import Ruleset

_LONGEST_STEM = 90


class KitChange(OwnedGoods):
    """Goods, and their new place. Equipping them, or a `carry` alone, unpacks them."""

    equipped: bool | None = None
    """True to wear them or take them in hand, and false to take them off or put them away."""
    container: Id | None = None
    """What to pack them in or on: a line's `ref`, or an item on the sheet, which is given one."""
    carry: Carry | None = None
    """`stowed` to leave them behind, and `carried` to take them along."""

    @model_validator(mode="after")
    def _check_place(self) -> Self:
        if self.equipped is None and not (self.container or self.carry):
            raise ValueError("Give equipped, container or carry.")
        if self.carry and self.equipped not in (None, self.carry == "equipped"):
            raise ValueError("The values of equipped and carry contradict each other.")
        if self.container and self.equips:
            raise ValueError(msg("packed_is_not_equipped"))
        return self

    @property
    def equips(self) -> bool:
        return bool(self.equipped) or self.carry == "equipped"


@dataclass(eq=False)
class _Lot:
    """A line, or a part that was split off one."""

    # As it was sent.
    sent: KitLine
    line: Line
    quantity: int
    # Whether it is to be equipped, and whether it may be the weapon in hand without that.
    is_equipped: bool
    is_drawn: bool
    # The pointer of the last change that moved it.
    moved_by: str | None = None

    def edit(self, **fields: Any) -> None:
        self.line = self.line.model_copy(update=fields)

    def resize(self, quantity: int) -> None:
        self.quantity = quantity
        self.edit(quantity=quantity)


class Arrangement:
    def __init__(self, lines: list[Line], rules: Ruleset, cited: set[str]) -> None:
        self._before = kit = Kit(lines, rules, cited, "/character/inventory")
        self._owned, in_hand = Belongings(kit), kit.in_hand()
        self._lots = [
            _Lot(each, each.line, each.quantity, each.carry == "equipped", each is in_hand)
            for each in kit.lines
        ]
        self._last = "/changes"

    def make(self, change: KitChange, pointer: str) -> None:
        self._last = pointer
        lots = self._take(change, pointer)
        holder = self._holder(change.container, {*lots}, pointer) if change.container else None
        if change.equips and lots:
            self._make_way(lots[0].sent.figures, pointer)
        for lot in lots:
            lot.moved_by, lot.is_equipped, lot.is_drawn = pointer, change.equips, False
            if change.equips:
                lot.edit(carry="equipped", container=None, sheathed=None)
            elif change.carry or holder:
                lot.edit(carry=change.carry, container=holder)

    def finish(self) -> list[Line]:
        """The inventory afterwards, or a Refusal if the changes have left something amiss."""
        self._put_away_the_rest()
        kit = self._kit()
        for fault in kit.faults:
            place = self._lots[int(fault.pointer.split("/")[1])].moved_by or self._last
            raise Refusal([evolve(fault, pointer=place)])
        self._check_fit(kit)
        lines = self._stacked(kit)
        if len(lines) > MOST_LINES:
            raise refuse(self._last, "too_long", msg("inventory_full", limit=MOST_LINES))
        return lines

    def _make_way(self, figures: Figures, pointer: str) -> None:
        """For a thing to be equipped. What is in its slot comes off."""
        if figures.never_carried:
            raise refuse(pointer, "invalid_value", msg("cannot_be_equipped", item=figures.named))
        for lot in self._lots if figures.slot else ():
            lot.is_equipped &= lot.sent.figures.slot != figures.slot

    def _kit(self) -> Kit:
        return Kit([lot.line for lot in self._lots], self._before.rules, self._before.cited, "")

    def _lots_of(self, entries: list[KitLine]) -> list[_Lot]:
        order = {entry.index: place for place, entry in enumerate(entries)}
        lots = [lot for lot in self._lots if lot.sent.index in order and lot.quantity]
        return sorted(lots, key=lambda lot: order[lot.sent.index])

    def _take(self, change: KitChange, pointer: str) -> list[_Lot]:
        """Those that are not in the place yet go first, and then those not moved before."""
        entries, field = self._owned.find(change, pointer)
        lots = self._lots_of(entries)
        refs = {lot.line.ref for lot in self._named(change.container)} if change.container else ()
        lots.sort(key=lambda lot: (_is_there(lot, change, refs), lot.moved_by is not None))
        if not (owned := sum([lot.quantity for lot in lots])):
            raise refuse(f"{pointer}/{field}", "not_owned", msg("owns_none"))
        wanted = lots[0].quantity if change.quantity is None else change.quantity
        if wanted > owned:
            detail = msg("owns_too_few", limit=owned, count=wanted)
            raise refuse(f"{pointer}/quantity", "not_owned", detail)
        taken = []
        for lot in lots:
            if wanted:
                taken.append(lot if wanted >= lot.quantity else self._split(lot, wanted))
                wanted -= taken[-1].quantity
        return taken

    def _split(self, lot: _Lot, quantity: int) -> _Lot:
        """The `ref`, and so any contents, stay with the rest."""
        part = replace(lot)
        part.resize(quantity)
        part.edit(ref=None)
        lot.resize(lot.quantity - quantity)
        self._lots.insert(self._lots.index(lot) + 1, part)
        return part

    def _named(self, name: str) -> list[_Lot]:
        """The lots that a `container` may mean."""
        entry = self._before.find_ref(name)
        ref = entry.line.ref if entry else name
        if labeled := [lot for lot in self._lots if lot.line.ref == ref]:
            return labeled
        try:
            return self._lots_of(self._owned.find(OwnedGoods(item=name), "")[0])
        except Refusal:
            return []

    def _holder(self, name: str, contents: set[_Lot], pointer: str) -> str:
        """The container's ref."""
        lots, pointer = self._named(name), f"{pointer}/container"
        refs = [lot.line.ref for lot in self._lots if lot.line.ref]
        if not lots:
            detail = msg("no_such_line", text=name)
            raise refuse(pointer, "unknown_id", detail, nearest(name, refs))
        holder, *others = [lot for lot in lots if lot not in contents] or lots
        if others:
            detail = msg("several_lines", text=name)
            labels = [lot.line.ref for lot in lots if lot.line.ref]
            raise refuse(pointer, "ambiguous_name", detail, labels)
        if not holder.line.ref:
            stem = (holder.sent.figures.id or name)[:_LONGEST_STEM]
            names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            holder.edit(ref=next(each for each in names if each not in refs))
        return holder.line.ref or ""

    def _put_away_the_rest(self) -> None:
        """Spare armor does not put itself on, nor the next weapon come to hand."""
        worn = {lot.sent.figures.slot for lot in self._lots if lot.is_equipped}
        for lot, entry in zip(self._lots, self._kit().lines, strict=True):
            slot, line = entry.figures.slot, lot.line
            is_next = slot and slot not in worn and not (line.carry or line.container)
            if not lot.is_equipped and (entry.carry == "equipped" or is_next):
                lot.edit(carry="carried")
        kit = self._kit()
        if any(entry.is_wielded for entry in kit.equipped):
            return
        for lot, entry in zip(self._lots, kit.lines, strict=True):
            if entry.is_wielded:
                if lot.is_drawn:
                    break
                lot.edit(sheathed=True)

    def _check_fit(self, kit: Kit) -> None:
        """What was amiss before is let be, unless a change adds to it."""
        before = {
            (each.message, each.holder and each.holder.index): each.excess
            for each in misfits(self._before)
        }
        for each in misfits(kit):
            moves = [place for entry in each.held if (place := self._lots[entry.index].moved_by)]
            holder = each.holder and self._lots[each.holder.index].sent.index
            if moves or each.excess > before.get((each.message, holder), 0):
                last = max(moves, key=lambda place: (len(place), place), default=self._last)
                raise refuse(last, each.code, each.detail)

    def _stacked(self, kit: Kit) -> list[Line]:
        """What was moved joins a line that differs only in quantity."""
        stacks: dict[Hashable, _Lot] = {}
        joined = set()
        for entry in sorted(kit.lines, key=lambda e: self._lots[e.index].moved_by is not None):
            lot = self._lots[entry.index]
            stack = stacks.setdefault(likeness_of(entry, lot.line, kit.rules), lot)
            total = stack.quantity + lot.quantity
            # Two daggers in two hands stay two lines.
            is_loose = lot.moved_by and not (lot.is_equipped or stack.is_equipped)
            if stack is not lot and is_loose and total <= MOST_QUANTITY:
                stack.resize(total)
                joined.add(lot)
        return [lot.line for lot in self._lots if lot not in joined]


def _is_there(lot: _Lot, change: KitChange, refs: Container[str | None]) -> bool:
    """`refs` are those of the change's container."""
    if change.equips:
        return lot.is_equipped
    if change.container:
        return lot.line.container is not None and lot.line.container in refs
    if lot.is_equipped or lot.is_drawn:
        return False
    carry = lot.line.carry or lot.sent.carry
    return not change.carry or (carry == change.carry and not lot.line.container)
