"""A sheet in the making, which takes only what validation would not object to."""

from collections.abc import Iterable

from tiercel.builder.limits import known_choices
from tiercel.builder.picks import Slot
from tiercel.builder.purchases import unpaired_kinds
from tiercel.builder.trial import Trial
from tiercel.core.refusal import Refusal, refuse
from tiercel.rulebook.links import split_choice
from tiercel.rulebook.records import Career, Trait
from tiercel.rulebook.ruleset import Ruleset
from tiercel.sheet.shapes import CareerEntry, Sheet, Source, SpellEntry, TraitEntry

_FREE_CHOICE = "general"
# Purchases judged in all. The book's own rules need under half of this at the most XP.
_MOST_EFFORT = 200_000


def cannot_generate(cause: str) -> Refusal:
    return refuse("", "cannot_generate", f"No legal character was found under these rules. {cause}")


class Draft:
    def __init__(self, sheet: Sheet, rules: Ruleset) -> None:
        self.sheet = sheet
        self.rules = rules
        self._trial: Trial | None = None
        self._effort = 0

    @property
    def trial(self) -> Trial:
        if self._trial and self._effort + self._trial.effort > _MOST_EFFORT:
            raise cannot_generate("They make the search too long.")
        if self._trial is None or self._trial.account.sheet is not self.sheet:
            self._effort += self._trial.effort if self._trial else 0
            self._trial = Trial(self.sheet, self.rules, set())
        return self._trial

    @property
    def points_left(self) -> int:
        return self.trial.account.allowance.at(self.sheet.xp) - self.trial.spending.points

    def change(self, **fields: object) -> None:
        self.sheet = self.sheet.model_copy(update=fields)

    def rank(self, name: str) -> int:
        id_, choice = split_choice(name)
        return self.trial.account.stock.rank(id_, choice)

    def has_career(self, id_: str) -> bool:
        return id_ in self.trial.account.stock.careers

    def has_paid_career(self) -> bool:
        return any(each.career and each.paid for each in self.trial.account.purchases)

    def has_half_pair(self) -> bool:
        return "trait" in unpaired_kinds(self.trial.account.purchases)

    def trait(self, name: str) -> tuple[Trait, str | None] | None:
        """A trait with the choice that it needs, if these rules have both."""
        id_, choice = split_choice(name)
        trait = self.rules.traits.by_id.get(id_)
        if trait is None or trait.choice is None:
            return (trait, None) if trait else None
        known = self.rules.derive(known_choices, id_)
        if choice is None:
            unheld = (each for each in known or [_FREE_CHOICE] if not self.rank(f"{id_}:{each}"))
            choice = next(unheld, None)
        return (trait, choice) if choice and (choice in known or not known) else None

    def buy_trait(self, name: str) -> bool:
        """Buy the next rank."""
        if (read := self.trait(name)) is None:
            return False
        trait, choice = read
        rank = self.trial.account.stock.rank(trait.id, choice) + 1
        if rank > len(trait.tiers) or self.trial.trait(trait, choice, rank).objections:
            return False
        entry = TraitEntry(id=trait.id, rank=rank, choice=choice)
        traits = list(self.sheet.traits)
        for place, old in enumerate(traits):
            if (old.id, old.choice, old.source) == (trait.id, choice, "points"):
                traits[place] = entry
                break
        else:
            traits.append(entry)
        self.change(traits=traits)
        return True

    def pick_trait(self, name: str, slot: Slot) -> bool:
        read = self.trait(name)
        if read is None or self.trial.account.stock.rank(read[0].id, read[1]):
            return False
        if not self.trial.fills(slot, *read):
            return False
        entry = TraitEntry(id=read[0].id, choice=read[1], source=slot.source)
        self.change(traits=[*self.sheet.traits, entry])
        return True

    def career(self, name: str, slot: Slot | None) -> Career | None:
        """The career, if it can be bought or fills the slot."""
        career = self.rules.careers.by_id.get(split_choice(name)[0])
        if career is None or self.has_career(career.id):
            return None
        if slot:
            return career if self.trial.fills(slot, career, None) else None
        return None if self.trial.career(career).objections else career

    def add_career(
        self, career: Career, choice: str | None, skills: Iterable[str], source: Source
    ) -> None:
        if career.choice == "required":
            choice = choice or next(iter(career.choices), _FREE_CHOICE)
        entry = CareerEntry(id=career.id, choice=choice, skills=list(skills), source=source)
        self.change(careers=[*self.sheet.careers, entry])

    def add_spell(self, name: str, level: int, source: Source) -> None:
        self.change(spells=[*self.sheet.spells, SpellEntry(name=name, level=level, source=source)])
