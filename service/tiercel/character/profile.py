"""A character with their kit on: the start of every number that play needs."""

from collections.abc import Sequence, Set

from tiercel.character.kit.encumbrance import Load, weigh
from tiercel.character.kit.inventory import Kit
from tiercel.character.sheet import Sheet
from tiercel.character.traits.holder import NO_FACTS, Character
from tiercel.character.traits.modifiers import PassingEffect, passing_modifiers, record_modifiers
from tiercel.core.explained import Explained, Part, explain, part
from tiercel.core.refusal import Refusal
from tiercel.rulebook.printed import printed
from tiercel.rulebook.ruleset import Ruleset

_HEAVY_ARMOR = 3
_ULTRALIGHT = frozenset({"ultralight"})


class Profile(Character):
    """`facts` are the conditions that hold whatever the character is doing."""

    def __init__(self, sheet: Sheet, rules: Ruleset, cited: set[str], pointer: str) -> None:
        super().__init__(sheet, rules, cited, pointer)
        self.settings = rules.settings
        self.printed = printed(rules)
        self.kit = Kit(sheet.inventory, rules, cited, f"{pointer}/inventory")
        self.faults += self.kit.faults
        for entry in self.kit.equipped:
            item = entry.item
            # A weapon's effects come with wielding it, but a shield's with wearing it.
            if item and item.effects and (item.slot or item.kind != "weapon"):
                self.add_modifiers(rules.derive(record_modifiers, "items", item.id, 1))
        self._fortune: Explained | None = None
        self._load: Load | None = None
        self.facts = NO_FACTS
        self.note_load()

    @property
    def load(self) -> Load:
        if self._load is None:
            self._load = weigh(self.kit, self)
        return self._load

    def note_load(self) -> None:
        if self.minds_load:
            self.cited.add("encumbrance-bands")
            self.facts = _ULTRALIGHT if self.load.ultralight else NO_FACTS

    def heavy_armor(self, amount: int) -> list[Part]:
        """A penalty for wearing heavy armor, which training waives."""
        if self.kit.armor_value < _HEAVY_ARMOR or not amount:
            return []
        penalty = part("heavy-armor", "Heavy armor", amount, "armored-combat")
        return [self.unless_waived("heavy_armor", penalty, self.facts)]

    @property
    def heavy_armor_bane(self) -> int:
        return self.printed["heavy-armor"].bane.amount

    def fortune(self) -> Explained:
        if self._fortune is None:
            base = self.settings.base_fortune if self.class_ else self.settings.npc_fortune
            parts = [part("base", "Base Fortune", base, "base-fortune")]
            self._fortune = explain(parts + self.parts("fortune", self.facts), self.cited, least=0)
        return self._fortune

    def pace_parts(self, facts: Set[str] = NO_FACTS) -> list[Part]:
        short = self.race is not None and self.race.short_legged
        base = self.settings.short_pace if short else self.settings.pace
        return [part("pace", "Pace", base, "pace"), *self.parts("pace", self.facts | facts)]


def load_profile(
    sheet: Sheet,
    rules: Ruleset,
    cited: set[str],
    effects: Sequence[PassingEffect] = (),
    pointer: str = "",
) -> Profile:
    """For any calculation but validation. `pointer` is the object with `character` in it."""
    profile = Profile(sheet, rules, cited, f"{pointer}/character")
    if profile.faults:
        raise Refusal(profile.faults)
    if effects:
        profile.add_modifiers(passing_modifiers(effects, rules, f"{pointer}/effects"))
        profile.note_load()
    return profile
