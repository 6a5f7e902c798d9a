"""Taking goods off an inventory and putting goods on it, with the other lines left as they are."""

from collections.abc import Hashable, Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from tiercel.character.kit.inventory import Kit
from tiercel.character.kit.lines import KitLine
from tiercel.character.sheet import MOST_LINES, MOST_QUANTITY, Line
from tiercel.core.message import Words, msg
from tiercel.core.model import Id, Model, Name
from tiercel.core.names import nearest, spelling_key
from tiercel.core.refusal import Fault, Refusal, refuse
from tiercel.core.value import evolve
from tiercel.rulebook.ruleset import Ruleset


class OwnedGoods(Model):
    """Goods on the sheet, named by one of `item`, `ref` and `line`."""

    item: Name | None = None
    """An item's id or name, or the name of a custom one. Spare lines go before those in use."""
    ref: Id | None = None
    """A line's `ref`."""
    line: Annotated[int, Field(ge=0, lt=MOST_LINES)] | None = None
    """A line's place in the inventory as it was sent, from 0."""
    quantity: Annotated[int, Field(ge=0, le=MOST_QUANTITY)] | None = None
    """How many, which for an `item` may come from several lines. Without it, one whole line."""

    @model_validator(mode="after")
    def _check_named_once(self) -> Self:
        if [self.item, self.ref, self.line].count(None) != 2:
            raise ValueError("Give one of item, ref and line.")
        return self


class Belongings:
    """An inventory during a trade. All that leaves it does so before anything is added."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._left = [entry.quantity for entry in kit.lines]
        self._gone: set[int] = set()
        self._by_item: dict[Hashable, list[KitLine]] = {}
        for entry in sorted(kit.lines, key=_attachment):
            key = entry.figures.id or ("custom", spelling_key(entry.figures.name))
            self._by_item.setdefault(key, []).append(entry)

    def remove(self, goods: OwnedGoods, pointer: str) -> list[tuple[KitLine, int]]:
        """The lines that the goods come from, and how many from each."""
        entries, field = self.find(goods, pointer)
        entries = [entry for entry in entries if self._left[entry.index]]
        owned = sum([self._left[entry.index] for entry in entries])
        if not owned:
            raise refuse(f"{pointer}/{field}", "not_owned", msg("owns_none_any_more"))
        wanted = self._left[entries[0].index] if goods.quantity is None else goods.quantity
        if wanted > owned:
            detail = msg("owns_too_few", limit=owned, count=wanted)
            raise refuse(f"{pointer}/quantity", "not_owned", detail)
        taken = []
        for entry in entries:
            if count := min(wanted, self._left[entry.index]):
                taken.append((entry, count))
                wanted -= count
                self._left[entry.index] -= count
                if not self._left[entry.index]:
                    self._gone.add(entry.index)
        return taken

    def remove_contents(self, containers: list[KitLine]) -> list[tuple[KitLine, int]]:
        """All that is still packed in those of them that are gone, however deep."""
        packed: dict[str | None, list[KitLine]] = {}
        for entry in self.remaining():
            packed.setdefault(entry.line.container, []).append(entry)
        refs, taken = [each.line.ref for each in containers if each.index in self._gone], []
        for ref in refs:
            for entry in packed.pop(ref, ()) if ref else ():
                if left := self._left[entry.index]:
                    taken.append((entry, left))
                    self._left[entry.index] = 0
                    self._gone.add(entry.index)
                    refs.append(entry.line.ref)
        return taken

    def remaining(self) -> list[KitLine]:
        return [entry for entry in self._kit.lines if entry.index not in self._gone]

    def with_added(self, added: list[tuple[str, KitLine]]) -> list[Line]:
        """The inventory afterwards. Each new line comes with its pointer."""
        places: list[str] = []
        lines: list[Line] = []
        stacks: dict[Hashable, tuple[int, int]] = {}
        for place, entry, line, quantity in self._kept():
            stacks.setdefault(likeness_of(entry, line, self._kit.rules), (len(lines), quantity))
            places.append(place)
            lines.append(line)
        for place, entry in added:
            likeness = likeness_of(entry, entry.line, self._kit.rules)
            index, held = stacks.get(likeness, (None, 0))
            if index is not None and held + entry.quantity <= MOST_QUANTITY:
                stacks[likeness] = index, held + entry.quantity
                if entry.quantity:
                    lines[index] = lines[index].model_copy(
                        update={"quantity": held + entry.quantity}
                    )
            elif entry.quantity:
                if len(lines) == MOST_LINES:
                    detail = msg("inventory_full", limit=MOST_LINES)
                    raise refuse(place, "too_long", detail)
                stacks[likeness] = len(lines), entry.quantity
                places.append(place)
                lines.append(entry.line)
        if faults := Kit(lines, self._kit.rules, set(), "").faults:
            raise Refusal([_moved(fault, places) for fault in faults])
        return lines

    def find(self, goods: OwnedGoods, pointer: str) -> tuple[list[KitLine], str]:
        """The lines that may be meant, spare ones first, and the field that names them."""
        kit = self._kit
        if goods.line is not None:
            if goods.line >= len(kit.lines):
                detail: Words = f"The inventory has no line {goods.line}. The first is 0."
                raise refuse(f"{pointer}/line", "out_of_range", detail)
            return [kit.lines[goods.line]], "line"
        if goods.ref is not None:
            if entry := kit.find_ref(goods.ref):
                return [entry], "ref"
            detail = msg("no_such_ref", text=goods.ref)
            raise refuse(f"{pointer}/ref", "unknown_id", detail, nearest(goods.ref, [*kit.by_ref]))
        name = goods.item or ""
        item = kit.rules.items.get(name)
        listed = self._by_item.get(item.id, []) if item else []
        custom = self._by_item.get(("custom", spelling_key(name)), [])
        entries = listed or [each for each in custom if each.figures.name == name] or custom
        if not (item or entries):
            raise Refusal([kit.rules.items.unknown(name, f"{pointer}/item")])
        return entries, "item"

    def _kept(self) -> Iterator[tuple[str, KitLine, Line, int]]:
        kit = self._kit
        lost_refs = {kit.lines[index].line.ref for index in self._gone} - {None}
        for entry, left in zip(kit.lines, self._left, strict=True):
            if entry.index not in self._gone:
                line = _unpacked(entry) if entry.line.container in lost_refs else entry.line
                if left != entry.quantity:
                    line = line.model_copy(update={"quantity": left})
                yield f"{kit.pointer}/{entry.index}", entry, line, left


def likeness_of(entry: KitLine, line: Line, rules: Ruleset) -> Hashable:
    """Lines stack if they differ in nothing but quantity, however they spell the rest."""
    figures = entry.figures
    base = rules.items.get(line.base) if line.base else None
    # Of what can be worn, `carried` says that it is not.
    carry = line.carry or (None if figures.slot else "carried")
    meta = tuple(line.meta or ())
    what = figures.id, figures.name, figures.copper, figures.en_units, base and base.id
    return what, line.quality, carry, bool(line.sheathed), line.ref, line.container, meta


def _attachment(entry: KitLine) -> tuple[bool, bool]:
    return entry.carry == "equipped", bool(entry.line.ref or entry.line.meta)


def _unpacked(entry: KitLine) -> Line:
    """Out of its container and carried. Spare armor does not put itself on."""
    changes: dict[str, str | None] = {"container": None}
    says_where = entry.line.carry or entry.figures.slot
    if says_where and entry.carry != "equipped" and not entry.figures.never_carried:
        changes["carry"] = "carried"
    return entry.line.model_copy(update=changes)


def _moved(fault: Fault, places: list[str]) -> Fault:
    """A fault of the new inventory, laid at the input that its line came from."""
    index, slash, field = fault.pointer[1:].partition("/")
    return evolve(fault, pointer=places[int(index)] + slash + field)
