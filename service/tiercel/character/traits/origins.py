"""Where a sheet's traits come from: its race and class, its careers and its own entries."""

from collections.abc import Iterator
from itertools import chain

from tiercel.character.sheet import Sheet
from tiercel.character.traits.holdings import EntryGains, Gain, HoldingSource, gain_of, granted
from tiercel.rulebook.records.characters import Career
from tiercel.rulebook.ruleset import Ruleset

# A trait, followed by all that it grants. An unknown name gives nothing.
Gains = tuple[Gain, ...]


class TraitOrigins:
    """`careers`, `taught` and `listed` follow the sheet's lists, entry for entry."""

    def __init__(self, sheet: Sheet, rules: Ruleset) -> None:
        gains_of = rules.derive(EntryGains)
        self.race = rules.races.get(sheet.race) if sheet.race else None
        self.class_ = rules.classes.get(sheet.class_) if sheet.class_ else None
        self.inborn: Gains = ()
        if self.race:
            self.inborn += rules.derive(_grants, "races", self.race.id, "race")
        if self.class_:
            self.inborn += rules.derive(_grants, "classes", self.class_.id, "class")
        self.careers: list[Career | None] = [rules.careers.get(job.id) for job in sheet.careers]
        self.taught: list[list[tuple[str, Gains]]] = [
            [
                (name, gains_of[name, None, 1, "career"])
                for name in job.skills or (career.skills if career else ())
            ]
            for job, career in zip(sheet.careers, self.careers, strict=True)
        ]
        self.listed: list[Gains] = [
            gains_of[entry.id, entry.choice, entry.rank, entry.source] for entry in sheet.traits
        ]

    def __iter__(self) -> Iterator[Gain]:
        taught = [gains for skills in self.taught for _, gains in skills]
        return chain(self.inborn, *taught, *self.listed)


def _grants(rules: Ruleset, table: str, id_: str, source: HoldingSource) -> Gains:
    return tuple(gain_of(rules, each) for each in granted(rules, table, id_, source).values())
