"""A character with their kit on: the start of every number that play needs."""

from collections.abc import Iterable, Sequence, Set
from copy import copy

from tiercel.character.fighter import Vitals
from tiercel.character.kit.encumbrance import Load, weigh
from tiercel.character.kit.inventory import Kit
from tiercel.character.sheet import Sheet
from tiercel.character.status import CLEAR, status_of
from tiercel.character.traits.holder import NO_FACTS, Character
from tiercel.character.traits.known_spells import HeldSpell, known_spells
from tiercel.character.traits.modifiers import (
    Modifier,
    PassingEffect,
    passing_modifiers,
    record_modifiers,
)
from tiercel.core.explained import Part, Sum, add_up, cite, part
from tiercel.core.message import Words, msg
from tiercel.core.refusal import Refusal
from tiercel.rulebook.printed import printed
from tiercel.rulebook.ruleset import Ruleset

_HEAVY_ARMOR = 3
_IN_HEAVY_ARMOR = msg("part_heavy_armor")
_MOST_VARIANTS = 32
_BLIND = frozenset({"blind"})
_ULTRALIGHT = frozenset({"ultralight"})


class Profile(Character):
    """`facts` are the conditions that hold whatever the character is doing."""

    def __init__(self, sheet: Sheet, rules: Ruleset, cited: set[str], pointer: str) -> None:
        super().__init__(sheet, rules, cited, pointer)
        self.settings = rules.settings
        creature = self.creature
        self.name = sheet.name or (creature.name if creature else None)
        self.named: Words | None = sheet.name or (creature.named if creature else None)
        # The side of the square that the character fills on a map, in cells.
        self.size = creature.size if creature else 1
        self.printed = printed(rules)
        with_gear = sheet.creature_gear is not False
        self.kit = Kit(sheet.inventory, rules, cited, f"{pointer}/inventory", creature, with_gear)
        self.faults += self.kit.faults
        for entry in self.kit.equipped:
            item = entry.item
            # A weapon's effects come with wielding it, but a shield's with wearing it.
            if item and item.effects and (item.slot or item.kind != "weapon"):
                self.add_modifiers(rules.derive(record_modifiers, "items", item.id, 1))
        self._fortune: Sum | None = None
        self._load: Load | None = None
        self._spells: list[HeldSpell] | None = None
        self.facts = NO_FACTS
        self.status = CLEAR
        self.bears_light = False
        self._plain: Profile | None = None
        self._variants: dict[tuple[str, ...], Profile] = {}
        self._enter(self.lasting)
        self.cite_load()

    def under(self, vitals: Vitals) -> "Profile":
        """The same character with the effects of the conditions in this state, and no others."""
        plain = self._plain or self
        if not vitals.conditions:
            return plain
        ids = tuple([id_ for id_, _ in vitals.conditions])
        if (variant := plain._variants.get(ids)) is None:
            if len(plain._variants) >= _MOST_VARIANTS:
                plain._variants.clear()
            variant = plain._variants[ids] = plain.with_modifiers(())
            variant._plain = plain
            variant._enter(ids, plain.lasting)
        variant.cite_load()
        return variant

    def with_modifiers(self, modifiers: Iterable[Modifier]) -> "Profile":
        """A copy with more effects."""
        other = copy(self)
        other.modifiers = {stat: list(each) for stat, each in self.modifiers.items()}
        other._fortune, other._load, other._variants = None, None, {}
        other.add_modifiers(modifiers)
        other._note_facts()
        return other

    def _enter(self, ids: Sequence[str], already: Sequence[str] = ()) -> None:
        if ids:
            for id_ in dict.fromkeys(ids):
                if id_ not in already:
                    self.add_modifiers(self.rules.derive(record_modifiers, "conditions", id_, 1))
            self.status = status_of([self.rules.conditions.by_id[i] for i in (*ids, *already)])
        self._note_facts()

    @property
    def load(self) -> Load:
        if self._load is None:
            self._load = weigh(self.kit, self)
        return self._load

    @property
    def spells(self) -> list[HeldSpell]:
        if self._spells is None:
            self._spells = known_spells(self)
        return self._spells

    @property
    def has_lost_creature(self) -> bool:
        """Whether the sheet names one that the rules do not have."""
        return self.sheet.creature is not None and self.creature is None

    @property
    def is_brute(self) -> bool:
        """Whether a killing injury only adds wound points."""
        return self.creature is not None and (self.creature.wounds or 0) > self.settings.dead_at

    def _note_facts(self) -> None:
        self.facts = _BLIND if self.status.blind else NO_FACTS
        if self.minds_load and self.load.ultralight:
            self.facts |= _ULTRALIGHT

    def cite_load(self) -> None:
        if self.minds_load:
            self.cited.add("encumbrance-bands")

    def heavy_armor(self, amount: int) -> list[Part]:
        """A penalty for wearing heavy armor, which training waives."""
        if self.kit.worn_armor_value < _HEAVY_ARMOR or not amount:
            return []
        penalty = part("heavy-armor", _IN_HEAVY_ARMOR, amount, "armored-combat")
        return [self.unless_waived("heavy_armor", penalty, self.facts)]

    @property
    def heavy_armor_bane(self) -> int:
        return self.printed["heavy-armor"].bane.amount

    def fortune(self) -> Sum:
        if self._fortune is None:
            base = self.settings.base_fortune if self.class_ else self.settings.npc_fortune
            parts = [part("base", msg("part_base_fortune"), base, "base-fortune")]
            self._fortune = add_up(parts + self.parts("fortune", self.facts), least=0)
        cite(self._fortune.parts, self.cited)
        return self._fortune

    def pace_parts(self, facts: Set[str] = NO_FACTS) -> list[Part]:
        short = self.race is not None and self.race.short_legged
        base = self.settings.short_pace if short else self.settings.pace
        if self.creature and self.creature.pace is not None:
            base = self.creature.pace
        return [
            part("pace", msg("part_pace"), base, "pace"),
            *self.parts("pace", self.facts | facts),
        ]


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
        profile = profile.with_modifiers(passing_modifiers(effects, rules, f"{pointer}/effects"))
        profile.cite_load()
    return profile
