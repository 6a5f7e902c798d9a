"""Where a sheet's traits come from: its creature, race and class, its careers and its entries."""

from collections.abc import Iterator
from itertools import chain

from tiercel.character.sheet import Sheet
from tiercel.character.traits.holdings import EntryGains, Gains, Holding, granted
from tiercel.rulebook.records.characters import Career
from tiercel.rulebook.records.creatures import split_count
from tiercel.rulebook.ruleset import Ruleset


class TraitOrigins:
    """`careers`, `taught` and `listed` follow the sheet's lists, entry for entry."""

    def __init__(self, sheet: Sheet, rules: Ruleset) -> None:
        gains_of = rules.derive(EntryGains)
        self.race = rules.races.get(sheet.race) if sheet.race else None
        self.class_ = rules.classes.get(sheet.class_) if sheet.class_ else None
        self.creature = rules.creatures.get(sheet.creature) if sheet.creature else None
        self.inborn: Gains = ()
        if self.creature:
            self.inborn += rules.derive(_creature_grants, self.creature.id)
        if self.race:
            self.inborn += rules.derive(granted, "races", self.race.id, "race")
        if self.class_:
            self.inborn += rules.derive(granted, "classes", self.class_.id, "class")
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

    def __iter__(self) -> Iterator[Holding]:
        taught = [gains for skills in self.taught for _, gains in skills]
        return chain(self.inborn, *taught, *self.listed)


def _creature_grants(rules: Ruleset, id_: str) -> Gains:
    gains_of = rules.derive(EntryGains)
    entries = map(split_count, rules.creatures.by_id[id_].traits)
    return tuple(chain(*(gains_of[name, None, rank or 1, "creature"] for name, rank in entries)))
