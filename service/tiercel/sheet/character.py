"""A sheet read against the rules: what it holds, and how that changes any number."""

from collections.abc import Iterable, Sequence, Set

from tiercel.core.refusal import MOST_FAULTS, Fault, Refusal
from tiercel.rulebook.effects import MOST_RANKS, Stat, Waiver
from tiercel.rulebook.links import split_choice
from tiercel.rulebook.ruleset import R, Ruleset, Table
from tiercel.sheet.explained import Part, overridden, total
from tiercel.sheet.holdings import Holding, HoldingSource, TraitKey, find_trait, granted
from tiercel.sheet.modifiers import Modifier, record_modifiers, select
from tiercel.sheet.shapes import Sheet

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
        self.race = self._look_up(rules.races, sheet.race, "/race")
        self.class_ = self._look_up(rules.classes, sheet.class_, "/class")
        self.holdings: dict[TraitKey, Holding] = {}
        self.modifiers: dict[str, list[Modifier]] = {}
        self._gather_holdings()
        self._gather_modifiers()
        self.favored: set[TraitKey] = set()
        for index, name in enumerate(sheet.favored_skills):
            if found := find_trait(rules, name):
                self.favored.add((found[0].id, found[1]))
            else:
                self._unknown_trait(name, f"/favoredSkills/{index}")

    def rank(self, trait_id: str, choice: str | None = None) -> int:
        holding = self.holdings.get((trait_id, choice))
        return holding.rank if holding else 0

    def has(self, requirement: str) -> bool:
        """Whether a trait is held with any choice, or with the one after a colon."""
        if (requirement, None) in self.holdings:
            return True
        trait_id, choice = split_choice(requirement)
        return any(key[0] == trait_id and choice in (None, key[1]) for key in self.holdings)

    def add_modifiers(self, modifiers: Iterable[Modifier]) -> None:
        for modifier in modifiers:
            self.modifiers.setdefault(modifier.stat, []).append(modifier)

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
            return overridden(penalty, f"{excuse.label} removes it.")
        return penalty

    def _look_up(self, table: Table[R], name: str | None, place: str) -> R | None:
        if name is None:
            return None
        record = table.get(name)
        if record is None:
            self.faults.append(table.unknown(name, self.pointer + place))
        return record

    def _unknown_trait(self, name: str, place: str) -> None:
        if len(self.faults) < MOST_FAULTS * 10:
            base = split_choice(name)[0]
            self.faults.append(self.rules.traits.unknown(base, self.pointer + place))

    def _gather_holdings(self) -> None:
        rules, sheet = self.rules, self.sheet
        if self.race:
            self.holdings.update(rules.derive(granted, "races", self.race.id, "race"))
        if self.class_:
            self._grant("classes", self.class_.id, "class")
        for index, job in enumerate(sheet.careers):
            career = self._look_up(rules.careers, job.id, f"/careers/{index}/id")
            for place, name in enumerate(job.skills or (career.skills if career else ())):
                if not self._hold(name, None, 1, "career"):
                    self._unknown_trait(name, f"/careers/{index}/skills/{place}")
        for index, entry in enumerate(sheet.traits):
            if not self._hold(entry.id, entry.choice, entry.rank, entry.source):
                self._unknown_trait(entry.id, f"/traits/{index}/id")

    def _hold(self, name: str, choice: str | None, rank: int, source: HoldingSource) -> bool:
        found = find_trait(self.rules, name, choice)
        if found is None:
            return False
        trait, choice = found
        held = self.holdings.get((trait.id, choice))
        if held is None or held.rank < rank:
            self.holdings[trait.id, choice] = Holding(trait, rank, choice, source)
        if trait.traits:
            self._grant("traits", trait.id, source)
        return True

    def _grant(self, table: str, id_: str, source: HoldingSource) -> None:
        for key, holding in self.rules.derive(granted, table, id_, source).items():
            self.holdings.setdefault(key, holding)

    def _gather_modifiers(self) -> None:
        derive = self.rules.derive
        for table, heritage in (("races", self.race), ("classes", self.class_)):
            if heritage and heritage.effects:
                self.add_modifiers(derive(record_modifiers, table, heritage.id, self.tier))
        for trait, rank, choice, _ in self.holdings.values():
            if not trait.effects:
                continue
            modifiers = derive(record_modifiers, "traits", trait.id, min(rank, MOST_RANKS))
            if trait.choice:
                modifiers = tuple(_bind_choice(modifier, choice) for modifier in modifiers)
            self.add_modifiers(modifiers)


def _bind_choice(modifier: Modifier, choice: str | None) -> Modifier:
    if choice is None or "chosen" not in modifier.when:
        return modifier
    stat, part, when, of, group, _ = modifier
    return Modifier(stat, part, when - {"chosen"}, of, group, choice)


def load_character(
    sheet: Sheet, rules: Ruleset, cited: set[str], pointer: str = "/character"
) -> Character:
    """A character for any calculation but validation: an unknown id is refused."""
    character = Character(sheet, rules, cited, pointer)
    if character.faults:
        raise Refusal(character.faults)
    return character
