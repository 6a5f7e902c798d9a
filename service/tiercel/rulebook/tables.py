"""The tables of a ruleset. Routes, search, the bundle and house rules all follow from `Tables`."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Generic, NamedTuple, TypeVar, get_args

from tiercel.core.message import msg
from tiercel.core.names import nearest
from tiercel.core.refusal import Fault, Grounds, Refusal
from tiercel.rulebook.name_index import NameIndex
from tiercel.rulebook.records.characters import (
    Career,
    CharacterClass,
    Check,
    Flaw,
    Race,
    Subject,
    Trait,
)
from tiercel.rulebook.records.combat import CombatModifier, FighterCondition
from tiercel.rulebook.records.creatures import Creature
from tiercel.rulebook.records.goods import Item, Lifestyle, Service
from tiercel.rulebook.records.maneuvers import Maneuver
from tiercel.rulebook.records.record import Record, Ruling
from tiercel.rulebook.records.spells import SpellCard

R = TypeVar("R", bound=Record, covariant=True)


class Table(Generic[R]):
    """Records in the book's order, found by id, name or alias as people type them."""

    def __init__(self, noun: str, records: Iterable[R]) -> None:
        self.noun = noun
        self.by_id: dict[str, R] = {record.id: record for record in records}

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(list(self))

    @property
    def ids_by_key(self) -> dict[str, str]:
        return self.names.ids_by_key

    def __iter__(self) -> Iterator[R]:
        return iter(self.by_id.values())

    def __len__(self) -> int:
        return len(self.by_id)

    def get(self, name: str) -> R | None:
        if (record := self.by_id.get(name)) or not self.by_id:
            return record
        fitting = self.names.fitting(name)
        return self.by_id[fitting[0]] if fitting else None

    def require(self, name: str, pointer: str, grounds: Grounds = "invalid") -> R:
        record = self.get(name)
        if record is None:
            raise Refusal([self.unknown(name, pointer)], grounds)
        return record

    def unknown(self, name: str, pointer: str) -> Fault:
        return Fault(
            pointer=pointer,
            code="unknown_id",
            detail=msg("no_such_record", kind=self.noun, text=name),
            suggestions=nearest(name, self.ids_by_key),
        )


class About(NamedTuple):
    noun: str
    description: str
    # Whether house rules can change its records, and whether they can add and remove them.
    patchable: bool = True
    open: bool = True


class Tables:
    races: Annotated[Table[Race], About("race", "Races")]
    classes: Annotated[Table[CharacterClass], About("class", "Classes")]
    traits: Annotated[Table[Trait], About("trait", "Traits, skills and racial features")]
    careers: Annotated[Table[Career], About("career", "Careers")]
    subjects: Annotated[Table[Subject], About("subject", "Knowledge subjects")]
    flaws: Annotated[Table[Flaw], About("flaw", "Example flaws")]
    checks: Annotated[Table[Check], About("check", "Rolls that are no skill")]
    items: Annotated[Table[Item], About("item", "Armor, weapons, gear and transport")]
    lifestyles: Annotated[Table[Lifestyle], About("lifestyle", "Lifestyles")]
    services: Annotated[Table[Service], About("service", "Services")]
    modifiers: Annotated[Table[CombatModifier], About("modifier", "Combat modifiers", open=False)]
    conditions: Annotated[Table[FighterCondition], About("condition", "Conditions")]
    spells: Annotated[Table[SpellCard], About("spell", "Spell cards")]
    creatures: Annotated[Table[Creature], About("creature", "Creatures")]
    maneuvers: Annotated[Table[Maneuver], About("maneuver", "Maneuvers")]
    rulings: Annotated[Table[Ruling], About("ruling", "Rulings", patchable=False)]


ABOUT: dict[str, About] = {name: get_args(hint)[1] for name, hint in Tables.__annotations__.items()}
# Each table's name, with the word for one of its records and their type.
TABLES: dict[str, tuple[str, type[Record]]] = {
    name: (ABOUT[name].noun, get_args(get_args(hint)[0])[0])
    for name, hint in Tables.__annotations__.items()
}
PATCHABLE = tuple(name for name, about in ABOUT.items() if about.patchable)
for _name, (_, _record) in TABLES.items():
    _record.table_name = _name
