"""Buying a kit that a character is trained to use, can afford and can carry."""

from collections.abc import Iterable, Sequence

from tiercel.builder.generation.draft import Draft
from tiercel.builder.generation.lots import Lots
from tiercel.builder.generation.recipes import Calling, recipes
from tiercel.character.kit.encumbrance import weigh
from tiercel.character.kit.inventory import Kit
from tiercel.character.profile import Profile
from tiercel.character.sheet import Line, Sheet
from tiercel.economy.equipment import total_lines
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.ruleset import Ruleset

# This many lines of travel gear come before armor.
_BARE_NEEDS = 2


def main_weapon(draft: Draft, calling: Calling, budget: int, lots: Lots) -> Item | None:
    """A weapon that takes training is preferred by one who has it."""
    items = draft.rules.items
    by_price = sorted(items, key=lambda item: item.price.total_copper)
    choices = (
        lots.shuffled(calling.weapons[0]),
        recipes().habits.last_weapons,
        (item.id for item in by_price if item.slot is None),
    )
    for ids in choices:
        usable = [
            item
            for id_ in ids
            if (item := items.by_id.get(id_)) and item.kind == "weapon"
            if (item.needs is None or draft.rank(item.needs))
            and _price_with_shot(item, draft.rules) <= budget
        ]
        if usable:
            return min(usable, key=lambda item: item.needs is None)
    return None


def can_arm(calling: Calling, rules: Ruleset, budget: int) -> bool:
    weapons = [rules.items.by_id[id_] for id_ in calling.weapons[0] if id_ in rules.items.by_id]
    return any(_price_with_shot(weapon, rules) <= budget for weapon in weapons)


def unequippable(calling: Calling, rules: Ruleset, budget: int) -> set[str]:
    """The traits that would go without their item. Only a calling that rides gets a mount."""
    habits, items = recipes().habits, rules.items.by_id
    weapons = [items[id_] for id_ in (*calling.weapons[0], *habits.last_weapons) if id_ in items]
    spare = budget - max([_price_with_shot(weapon, rules) for weapon in weapons], default=0)
    barred = set()
    for trait, ids in habits.needs.items():
        item = next((items[id_] for id_ in ids if id_ in items), None)
        if item and item.price.total_copper <= spare and (calling.mount or item.kind != "mount"):
            spare -= item.price.total_copper
        else:
            barred.add(trait)
    return barred


def _price_with_shot(weapon: Item, rules: Ruleset) -> int:
    shot = rules.items.by_id[weapon.ammunition].price.total_copper if weapon.ammunition else 0
    return weapon.price.total_copper + shot


def _line(item: str, quantity: int | None = None) -> Line:
    return Line(item=item, quantity=quantity, meta=None)


class Outfit:
    def __init__(self, sheet: Sheet, rules: Ruleset, calling: Calling, budget: int) -> None:
        self._who = Profile(sheet, rules, set(), "/character")
        self._items = rules.items.by_id
        self._calling = calling
        self._habits = recipes().habits
        self._budget = budget
        self._casts = any(spell.source != "race" for spell in sheet.spells)
        needs_ultralight = any(
            "ultralight" in modifier.when
            for modifiers in self._who.modifiers.values()
            for modifier in modifiers
        )
        self._bands = rules.settings.encumbrance_bands[
            : 1 if needs_ultralight else calling.band + 1
        ]
        self.lines: list[Line] = []
        self.change = budget

    def buy(self, weapon: Item | None, lots: Lots) -> None:
        """The most needed comes first, since the gold or the carrier may give out."""
        calling, habits = self._calling, self._habits
        for trait, ids in habits.needs.items():
            if self._who.has(trait):
                self._add_first(ids)
        needed = len(self.lines)
        if weapon:
            self._arm(weapon)
        for others in calling.weapons[1:]:
            self._add_first(id_ for id_ in lots.shuffled(others) if self._can_wield(id_))
        armed = len(self.lines) - needed
        self.lines = self.lines[needed:] + self.lines[:needed]
        self._add_first(habits.spell_tools if self._casts else ())
        for line in habits.travel_gear[:_BARE_NEEDS]:
            self._add(line)
        self._dress(armed)
        held = [id_ for id_, _ in self._who.holdings] + [c.id for c in self._who.sheet.careers]
        tools = [_line(habits.tools[id_]) for id_ in held if id_ in habits.tools]
        for line in [*tools[:2], *habits.travel_gear[_BARE_NEEDS:]]:
            self._add(line)
        self._saddle_up()
        if weapon and armed and self._who.tier > 1 and not calling.casts:
            first, *rest = self.lines
            self._settle([first.model_copy(update={"quality": "superior"}), *rest])

    def _dress(self, place: int) -> None:
        calling, clothes = self._calling, self._habits.clothes
        if armored := self._add_first(id_ for id_ in calling.armor if self._can_wear(id_)):
            self.lines.insert(place, self.lines.pop())
        for choices in calling.gear:
            self._add_first(id_ for id_ in choices if self._can_wear(id_))
        if not armored and not any(line.item in clothes for line in self.lines):
            self._add_first(clothes[:1])

    def _saddle_up(self) -> None:
        """A mount that was bought early gives way to the best that the gold now allows."""
        if not self._calling.mount:
            return
        mounts, *tack = self._calling.mount
        afoot = [line for line in self.lines if self._items[line.item or ""].kind != "mount"]
        if any(self._settle([*afoot, _line(id_)]) for id_ in mounts) or len(afoot) < len(
            self.lines
        ):
            for choices in tack:
                if not self._add_first(choices):
                    break

    def _has_hands_for(self, item: Item) -> bool:
        held = [item, *(self._items[line.item or ""] for line in self.lines)]
        return not (any(i.two_handed for i in held) and any(i.slot == "shield" for i in held))

    def _arm(self, weapon: Item) -> None:
        if not self._add(_line(weapon.id)) or weapon.ammunition is None:
            return
        shot = weapon.ammunition
        if not self._add(_line(shot, quantity=self._habits.ammunition)):
            self._add(_line(shot))
        if shot in self._habits.tools:
            self._add(_line(self._habits.tools[shot]))

    def _can_wield(self, id_: str) -> bool:
        item = self._items.get(id_)
        return item is not None and (item.needs is None or self._who.has(item.needs))

    def _can_wear(self, id_: str) -> bool:
        item = self._items.get(id_)
        if item is None or item.kind != "armor":
            return item is not None
        if self._casts:
            rule = self._habits.casting_in_armor
            most = rule.armor_values[min(self._who.rank(rule.trait), len(rule.armor_values) - 1)]
            if not most or (item.armor_value or 0) > most:
                return False
        worn = [*self.lines, _line(id_)]
        dressed = self._who.sheet.model_copy(update={"inventory": worn})
        who = Profile(dressed, self._who.rules, set(), "/character")
        if item.slot == "head" and who.kit.body_armor and who.kit.body_armor.head_armor:
            return False
        return not any(penalty.applied for penalty in who.heavy_armor(1))

    def _add_first(self, ids: Iterable[str]) -> bool:
        return any(self._add(_line(id_)) for id_ in ids)

    def _add(self, line: Line) -> bool:
        if line.item not in self._items or any(old.item == line.item for old in self.lines):
            return False
        return self._has_hands_for(self._items[line.item]) and self._settle([*self.lines, line])

    def _settle(self, lines: Sequence[Line]) -> bool:
        """Make these the kit, if the budget and the load allow."""
        kit = Kit(lines, self._who.rules, set(), "/character/inventory")
        _, cost = total_lines(kit, self._who)
        if kit.faults or cost > self._budget or weigh(kit, self._who).band not in self._bands:
            return False
        self.lines, self.change = list(lines), self._budget - cost
        return True
