"""Fields that lead from the ids in a record to the records themselves."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from tiercel.core.output import Published, to_data
from tiercel.rulebook.records.characters import Career, Check, Flaw, Granter, Trait
from tiercel.rulebook.records.combat import FighterCondition
from tiercel.rulebook.records.creatures import Creature
from tiercel.rulebook.records.goods import Item, Service
from tiercel.rulebook.records.maneuvers import Maneuver
from tiercel.rulebook.records.record import Record
from tiercel.rulebook.records.spells import SpellCard
from tiercel.rulebook.ruleset import Ruleset
from tiercel.rulebook.tables import TABLES
from tiercel.rulebook.translation.locale import Locale

Data = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Link:
    """`ids` reads one id, or a list of them if `is_list`, from a record of type `owner`."""

    owner: type[Record]
    name: str
    table: str
    ids: Callable[[Data, Ruleset], Any]
    description: str
    is_list: bool = True

    @property
    def target(self) -> type[Record]:
        return TABLES[self.table][1]

    def follow(self, source: Data, rules: Ruleset, locale: Locale) -> Data | list[Data] | None:
        named = self.ids(source, rules) or []
        ids = [named] if isinstance(named, str) else named
        table = rules.tables[self.table]
        # An id may carry a choice, a rank or a quantity after a colon.
        records = [table.get(id_.partition(":")[0]) for id_ in ids]
        found = [to_data(locale.record(record)) for record in records if record]
        return found if self.is_list else next(iter(found), None)


def _named_in(field: str) -> Callable[[Data, Ruleset], Any]:
    return lambda source, _: source.get(field)


def _dependents(rules: Ruleset) -> dict[str, list[str]]:
    dependents: dict[str, list[str]] = {}
    for trait in rules.traits:
        needed = (id_.partition(":")[0] for id_ in (*trait.requires, *trait.requires_any))
        for id_ in dict.fromkeys(needed):
            dependents.setdefault(id_, []).append(trait.id)
    return dependents


def _many(owner: type[Record], name: str, field: str, table: str) -> Link:
    return Link(owner, name, table, _named_in(field), f"The {table} named in `{field}`.")


def _one(owner: type[Record], name: str, field: str, table: str) -> Link:
    description = f"The {TABLES[table][0]} named in `{field}`."
    return Link(owner, name, table, _named_in(field), description, is_list=False)


_LINKS = (
    _many(Record, "relatedRulings", "rulings", "rulings"),
    _many(Granter, "grantedTraits", "traits", "traits"),
    _many(Trait, "prerequisites", "requires", "traits"),
    _many(Trait, "alternativePrerequisites", "requiresAny", "traits"),
    _one(Trait, "replacedTrait", "replaces", "traits"),
    Link(
        Trait,
        "prerequisiteOf",
        "traits",
        lambda source, rules: rules.derive(_dependents).get(source["id"]),
        "The traits that name this one in `requires` or `requiresAny`.",
    ),
    _many(Career, "skillTraits", "skills", "traits"),
    _many(Career, "prerequisites", "requires", "traits"),
    _many(Career, "prerequisiteCareers", "requiresCareers", "careers"),
    _one(Item, "neededTrait", "needs", "traits"),
    _one(Item, "neededTraitToThrow", "needsToThrow", "traits"),
    _one(Item, "ammunitionItem", "ammunition", "items"),
    _one(Item, "spellCard", "card", "spells"),
    _one(Service, "vehicleItem", "vehicle", "items"),
    _many(Flaw, "imposedConditions", "conditions", "conditions"),
    _one(Check, "imposedCondition", "imposes", "conditions"),
    _one(Check, "resistCheck", "resistedBy", "checks"),
    _one(FighterCondition, "nextCondition", "then", "conditions"),
    _one(SpellCard, "resistCheck", "resist", "checks"),
    _one(SpellCard, "imposedCondition", "condition", "conditions"),
    _many(SpellCard, "curedConditions", "cures", "conditions"),
    _many(Creature, "grantedTraits", "traits", "traits"),
    _many(Creature, "gearItems", "gear", "items"),
    _many(Creature, "spellCards", "spells", "spells"),
    _many(Maneuver, "trainingTraits", "traits", "traits"),
    _many(Maneuver, "resistChecks", "resist", "checks"),
    _one(Maneuver, "imposedCondition", "condition", "conditions"),
)
# By the names of a type and its field. Each type has its own, since two tables may share an id.
LINKS = {
    (record.__name__, link.name): replace(link, owner=record)
    for _, record in TABLES.values()
    for link in _LINKS
    if issubclass(record, link.owner)
}


def links_of(model: type[Published]) -> list[Link]:
    return [link for (owner, _), link in LINKS.items() if owner == model.__name__]
