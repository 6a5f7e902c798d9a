"""A sheet read against the rules: what it holds, and how that changes any number."""

from collections.abc import Iterable, Sequence, Set
from operator import itemgetter

from tiercel.character.sheet import Sheet
from tiercel.character.traits.creature_effects import creature_modifiers
from tiercel.character.traits.holdings import EntryGains, Holding, TraitKey
from tiercel.character.traits.modifiers import Modifier, record_modifiers, select
from tiercel.character.traits.origins import TraitOrigins
from tiercel.core.explained import Part, overridden, total
from tiercel.core.message import msg, sentences
from tiercel.core.refusal import MOST_FAULTS, Fault, Refusal
from tiercel.core.value import evolve
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.effects import Stat, Waiver
from tiercel.rulebook.ruleset import Ruleset

XP_PER_TIER = 20
TOP_TIER = 4
NO_FACTS: frozenset[str] = frozenset()


def tier_at(xp: int) -> int:
    return min(xp // XP_PER_TIER + 1, TOP_TIER)


class Character:
    """Takes the sheet as it stands. What cannot be looked up is skipped, and kept in `faults`.

    `cited` gathers the rulings of the calculation that this character is part of.
    """

    def __init__(self, sheet: Sheet, rules: Ruleset, cited: set[str], pointer: str) -> None:
        self.sheet = sheet
        self.rules = rules
        self.cited = cited
        self.pointer = pointer
        self.faults: list[Fault] = []
        self.tier = tier_at(sheet.xp)
        self.origins = TraitOrigins(sheet, rules)
        self.race, self.class_ = self.origins.race, self.origins.class_
        self.creature = self.origins.creature
        if self.creature:
            self.tier = max(self.tier, self.creature.tier)
            cited.add("creatures")
        self.holdings: dict[TraitKey, Holding] = {}
        self.modifiers: dict[str, list[Modifier]] = {}
        # Whether any effect depends on the load, so that most kits need not be weighed.
        self.minds_load = False
        self.favored: set[TraitKey] = set()
        self._note_unknown()
        # The conditions that the character is in for good.
        self.lasting: list[str] = []
        self._gather()
        if sheet.flaws:
            self._note_flaws()
        if sheet.favored_skills:
            self._note_favored()

    def rank(self, trait_id: str, choice: str | None = None) -> int:
        holding = self.holdings.get((trait_id, choice))
        return holding.rank if holding else 0

    def has(self, requirement: str) -> bool:
        """Whether a trait is held with any choice, or with the one after a colon."""
        if (requirement, None) in self.holdings:
            return True
        trait_id, choice = split_choice(requirement)
        if choice is None:
            return trait_id in map(itemgetter(0), self.holdings)
        return (trait_id, choice) in self.holdings

    def add_modifiers(self, modifiers: Iterable[Modifier]) -> None:
        by_stat = self.modifiers
        for modifier in modifiers:
            if (stat := modifier.stat) in by_stat:
                by_stat[stat].append(modifier)
            else:
                by_stat[stat] = [modifier]
            if "ultralight" in modifier.when:
                self.minds_load = True

    def parts(
        self,
        stat: Stat,
        facts: Set[str] = NO_FACTS,
        of: Sequence[str] = (),
        chosen: Sequence[str] = (),
    ) -> list[Part]:
        """A new list of what changes a stat, given the conditions that hold."""
        modifiers = self.modifiers.get(stat)
        return select(modifiers, facts, of, chosen) if modifiers else []

    def total(self, stat: Stat, facts: Set[str] = NO_FACTS, of: Sequence[str] = ()) -> int:
        modifiers = self.modifiers.get(stat)
        return total(select(modifiers, facts, of, ()), self.cited) if modifiers else 0

    def unless_waived(self, waiver: Waiver, penalty: Part, facts: Set[str] = NO_FACTS) -> Part:
        """A penalty, shown as overridden if the character is spared it."""
        for excuse in self.parts("waiver", facts, (waiver,)):
            return overridden(penalty, msg("void_removed", other=excuse.label))
        return penalty

    def _note_unknown(self) -> None:
        sheet, rules, origins = self.sheet, self.rules, self.origins
        if sheet.creature and not self.creature:
            self.faults.append(_unknown_creature(sheet.creature, rules, f"{self.pointer}/creature"))
        if sheet.race and not self.race:
            self.faults.append(rules.races.unknown(sheet.race, f"{self.pointer}/race"))
        if sheet.class_ and not self.class_:
            self.faults.append(rules.classes.unknown(sheet.class_, f"{self.pointer}/class"))
        for index, career in enumerate(origins.careers):
            if career is None:
                pointer = f"{self.pointer}/careers/{index}/id"
                self.faults.append(rules.careers.unknown(sheet.careers[index].id, pointer))
            for place, (name, gains) in enumerate(origins.taught[index]):
                if not gains:
                    self._unknown_trait(name, f"/careers/{index}/skills/{place}")
        for index, gains in enumerate(origins.listed):
            if not gains:
                self._unknown_trait(sheet.traits[index].id, f"/traits/{index}/id")

    def _unknown_trait(self, name: str, place: str) -> None:
        if len(self.faults) < MOST_FAULTS * 10:
            base = split_choice(name)[0]
            self.faults.append(self.rules.traits.unknown(base, self.pointer + place))

    def _gather(self) -> None:
        rules, holdings = self.rules, self.holdings
        for holding in self.origins:
            if holdings.setdefault(holding.key, holding).rank < holding.rank:
                holdings[holding.key] = holding
        for table, record in (("races", self.race), ("classes", self.class_)):
            if record:
                self.add_modifiers(rules.derive(record_modifiers, table, record.id, self.tier))
        if self.creature:
            self.add_modifiers(rules.derive(creature_modifiers, self.creature.id))
            if self.creature.wounds:
                self.cited.add("creature-wounds")
        self.add_modifiers([each for held in holdings.values() for each in held.modifiers])

    def _note_flaws(self) -> None:
        rules = self.rules
        flaws = [rules.flaws.get(entry.id or entry.name or "") for entry in self.sheet.flaws]
        for id_, flaw in {flaw.id: flaw for flaw in flaws if flaw}.items():
            self.add_modifiers(rules.derive(record_modifiers, "flaws", id_, 1))
            self.lasting += flaw.conditions

    def _note_favored(self) -> None:
        gains_of = self.rules.derive(EntryGains)
        for index, name in enumerate(self.sheet.favored_skills):
            if gains := gains_of[name, None, 1, "points"]:
                self.favored.add(gains[0].key)
            else:
                self._unknown_trait(name, f"/favoredSkills/{index}")


def _unknown_creature(name: str, rules: Ruleset, pointer: str) -> Fault:
    fault = rules.creatures.unknown(name, pointer)
    if rules.creatures:
        return fault
    hint = msg("ruleset_lacks_creatures", text=rules.id)
    return evolve(fault, detail=sentences(fault.detail, hint))


def load_character(
    sheet: Sheet, rules: Ruleset, cited: set[str], pointer: str = "/character"
) -> Character:
    """A character for any calculation but validation: an unknown id is refused."""
    character = Character(sheet, rules, cited, pointer)
    if character.faults:
        raise Refusal(character.faults)
    return character
