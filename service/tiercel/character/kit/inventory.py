"""An inventory read against the rules: what each line is, where it is, and what it weighs."""

from collections.abc import Sequence

from tiercel.character.kit.creature_kit import CreatureKit, creature_kit
from tiercel.character.kit.lines import Figures, KitLine, own_figures, table_figures
from tiercel.character.sheet import Line
from tiercel.core.message import Words, msg
from tiercel.core.names import nearest, spelling_key
from tiercel.core.refusal import MOST_FAULTS, Fault
from tiercel.rulebook.encumbrance_units import UNITS_PER_EN
from tiercel.rulebook.records.creatures import Creature
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.ruleset import Ruleset

# A line that gives no other field is an item of the table as it stands. Most lines are.
_PLAIN_FIELDS = frozenset({"item", "quantity"})


class Kit:
    """A line that cannot be read is left out, and kept in `faults`.

    `lines` has the sheet's own lines, then its creature's gear, and then its natural weapons.
    """

    def __init__(
        self,
        lines: Sequence[Line],
        rules: Ruleset,
        cited: set[str],
        pointer: str,
        creature: Creature | None = None,
        with_gear: bool = True,
    ) -> None:
        self.rules = rules
        self.cited = cited
        self.pointer = pointer
        self.faults: list[Fault] = []
        self.lines: list[KitLine] = []
        self.by_ref: dict[str, KitLine] = {}
        self.worn: dict[str, KitLine] = {}
        self.equipped: list[KitLine] = []
        table, placed = rules.derive(table_figures), []
        for index, line in enumerate(lines):
            figures = table.get(line.item)
            is_plain = line.__pydantic_fields_set__ <= _PLAIN_FIELDS
            if not figures or figures.needs_base or not (is_plain or _is_as_listed(line)):
                figures = self._figures(index, line, table)
            if figures:
                quantity = figures.bundle if line.quantity is None else line.quantity
                self.lines.append(entry := KitLine(index, line, figures, quantity, "carried"))
                if figures.slot or figures.never_carried or not is_plain:
                    placed.append(entry)
        self._stow(placed, lines)
        hide = None
        if creature:
            inborn = rules.derive(creature_kit, creature.id)
            placed += self._add_inborn(
                inborn if with_gear else inborn._replace(gear=[]), len(lines)
            )
            hide = inborn.hide
        self._equip(placed)
        body = self.worn.get("body")
        self.body_armor = body.item if body else None
        # What hampers a fighter or a caster. `armor_value` is what stops a blow.
        self.worn_armor_value = (self.body_armor.armor_value or 0) if self.body_armor else 0
        self.armor_value = self.worn_armor_value
        if hide and hide.armor_value and hide.armor_value >= self.armor_value:
            self.body_armor, self.armor_value = hide, hide.armor_value
        if self.body_armor and self.body_armor.bare_limbs:
            cited.add("partial-armor")

    def carried_en_units(self) -> int:
        return sum([e.figures.en_units_of(e.quantity) for e in self.lines if e.carry != "stowed"])

    def in_hand(self) -> KitLine | None:
        """The weapon of a fighter who names none."""
        for entry in self.equipped + self.lines:
            if entry.is_wielded:
                return entry
        return None

    def find_ref(self, ref: str) -> KitLine | None:
        """The line with this ref, in any letter case unless that is ambiguous. Accents count."""
        if entry := self.by_ref.get(ref):
            return entry
        key = spelling_key(ref) if self.by_ref else ""
        alike = {
            e.index: e for other, e in self.by_ref.items() if key and spelling_key(other) == key
        }
        return alike.popitem()[1] if len(alike) == 1 else None

    def _add_inborn(self, inborn: CreatureKit, first: int) -> list[KitLine]:
        """Gives the lines of gear, which have yet to be equipped."""
        gear = [
            KitLine(
                index,
                line,
                figures,
                line.quantity or figures.bundle,
                "stowed" if figures.never_carried else "carried",
                "creature",
            )
            for index, (line, figures) in enumerate(inborn.gear, first)
        ]
        self.lines += gear
        for index, (line, figures) in enumerate(inborn.weapons, first + len(gear)):
            self.lines.append(entry := KitLine(index, line, figures, 1, "carried", "natural"))
            for name in filter(None, (figures.name, line.ref, figures.id)):
                self.by_ref.setdefault(name, entry)
        return gear

    def _fault(self, index: int, field: str, code: str, detail: Words, *near: str) -> None:
        pointer = f"{self.pointer}/{index}{field}"
        self.faults.append(Fault(pointer=pointer, code=code, detail=detail, suggestions=list(near)))

    def _figures(self, index: int, line: Line, table: dict[str | None, Figures]) -> Figures | None:
        item = base = None
        if len(self.faults) >= MOST_FAULTS:
            return None
        if (line.item is None) == (line.custom is None):
            self._fault(index, "", "invalid_value", "A line needs item or custom, but not both.")
            return None
        if line.item is not None and (item := self.rules.items.get(line.item)) is None:
            self.faults.append(self.rules.items.unknown(line.item, f"{self.pointer}/{index}/item"))
            return None
        if (line.base or (item and item.scaling)) and not (base := self._base(index, line, item)):
            return None
        return own_figures(line, table[item.id] if item else None, base)

    def _base(self, index: int, line: Line, item: Item | None) -> Item | None:
        if not (item and item.scaling):
            self._fault(index, "/base", "invalid_value", msg("only_barding_has_base"))
        elif line.base is None:
            self._fault(index, "/base", "missing_field", msg("barding_needs_base"))
        elif (base := self.rules.items.get(line.base)) is None:
            self.faults.append(self.rules.items.unknown(line.base, f"{self.pointer}/{index}/base"))
        elif base.slot != "body":
            self._fault(index, "/base", "invalid_value", msg("not_body_armor", item=base.named))
        else:
            return base
        return None

    def _stow(self, entries: list[KitLine], lines: Sequence[Line]) -> None:
        """Mark what is not on the character's person: by its own nature, or its container's."""
        packed = []
        for entry in entries:
            line = entry.line
            if line.carry == "stowed" or entry.figures.never_carried:
                entry.carry = "stowed"
                self.cited.add("carried-load")
            if line.ref and self.by_ref.setdefault(line.ref, entry) is not entry:
                detail = msg("ref_given_twice", text=line.ref)
                self._fault(entry.index, "/ref", "duplicate", detail)
            if line.container:
                packed.append(entry)
        if packed:
            self.cited.add("carried-load")
            self._stow_contents(packed, {line.ref for line in lines if line.ref})

    def _stow_contents(self, packed: list[KitLine], refs: set[str]) -> None:
        settled: set[int] = set()
        for entry in packed:
            chain: dict[int, KitLine] = {}
            outer: KitLine | None = entry
            while outer and outer.index not in settled and outer.index not in chain:
                chain[outer.index] = outer
                outer = self._container(outer, refs)
            if outer and outer.index in chain:
                self._fault(outer.index, "/container", "circular_container", msg("inside_itself"))
            stowed = outer is not None and outer.carry == "stowed"
            for inner in reversed(chain.values()):
                if stowed := stowed or inner.carry == "stowed":
                    inner.carry = "stowed"
            settled.update(chain)

    def _container(self, entry: KitLine, refs: set[str]) -> KitLine | None:
        name = entry.line.container
        if name and name not in refs and len(self.faults) < MOST_FAULTS:
            detail = msg("no_such_ref", text=name)
            self._fault(
                entry.index, "/container", "unknown_id", detail, *nearest(name, sorted(refs))
            )
        return self.by_ref.get(name) if name else None

    def _equip(self, entries: list[KitLine]) -> None:
        spare = []
        for entry in entries:
            slot = entry.figures.slot
            if entry.line.carry == "equipped" and entry.at_hand:
                self.equipped.append(entry)
                if slot and self.worn.setdefault(slot, entry) is not entry:
                    detail = msg("slot_taken", count=self.worn[slot].index, kind=slot)
                    self._fault(entry.index, "/carry", "already_equipped", detail)
            elif slot and entry.line.carry is None and entry.at_hand:
                spare.append((slot, entry))
        for slot, entry in spare:
            if entry.line.container is None and self.worn.setdefault(slot, entry) is entry:
                self.equipped.append(entry)
        for entry in self.equipped:
            entry.carry = "equipped"


def _is_as_listed(line: Line) -> bool:
    """Whether nothing on it changes what the item costs or weighs."""
    is_changed = line.custom or line.base or line.price or line.en is not None
    return not is_changed and line.quality == "average"


def in_en(units: int) -> float:
    return units / UNITS_PER_EN
