"""A compiled set of rules: indexed tables, settings and a digest."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from hashlib import blake2b
from typing import Any, Generic, TypeVar

from tiercel.core.model import Output, to_json, wire_name
from tiercel.core.names import name_key, nearest
from tiercel.core.refusal import Fault, Grounds, Refusal, quoted
from tiercel.rulebook.records.characters import (
    Career,
    CharacterClass,
    Check,
    Flaw,
    Race,
    Subject,
    Trait,
)
from tiercel.rulebook.records.goods import Item, Lifestyle, Service
from tiercel.rulebook.records.record import Record, Ruling
from tiercel.rulebook.settings import Settings

R = TypeVar("R", bound=Record, covariant=True)
T = TypeVar("T")

BUNDLE_FORMAT = 1

# Each table's name, with the word for one of its records and their type.
TABLES: dict[str, tuple[str, type[Record]]] = {
    "races": ("race", Race),
    "classes": ("class", CharacterClass),
    "traits": ("trait", Trait),
    "careers": ("career", Career),
    "subjects": ("subject", Subject),
    "flaws": ("flaw", Flaw),
    "checks": ("check", Check),
    "items": ("item", Item),
    "lifestyles": ("lifestyle", Lifestyle),
    "services": ("service", Service),
    "rulings": ("ruling", Ruling),
}


class Table(Generic[R]):
    """Records in the book's order, found by id, name or alias as people type them."""

    def __init__(self, noun: str, records: Iterable[R]) -> None:
        self.noun = noun
        self.by_id: dict[str, R] = {record.id: record for record in records}

    @cached_property
    def ids_by_key(self) -> dict[str, str]:
        """An id beats a name, a name beats an alias, and an earlier record beats a later one."""
        keys = {id_: id_ for id_ in self.by_id}
        for record in self:
            keys.setdefault(name_key(record.name), record.id)
        for record in self:
            for alias in record.aliases:
                keys.setdefault(name_key(alias), record.id)
        keys.pop("", None)
        return keys

    def __iter__(self) -> Iterator[R]:
        return iter(self.by_id.values())

    def __len__(self) -> int:
        return len(self.by_id)

    def get(self, name: str) -> R | None:
        return self.by_id.get(name) or self.by_id.get(self.ids_by_key.get(name_key(name), ""))

    def require(self, name: str, pointer: str, grounds: Grounds = "invalid") -> R:
        record = self.get(name)
        if record is None:
            raise Refusal([self.unknown(name, pointer)], grounds)
        return record

    def unknown(self, name: str, pointer: str) -> Fault:
        return Fault(
            pointer=pointer,
            code="unknown_id",
            detail=f"There is no {self.noun} {quoted(name)}.",
            suggestions=nearest(name, self.ids_by_key),
        )


class RulesetRef(Output):
    """The rules behind an answer."""

    id: str
    """The ruleset's id."""
    digest: str
    """A hash of every table and setting, house rules included."""


class Bundle(Output):
    """Every table of a ruleset at once, for offline apps."""

    format: int
    """The version of this layout."""
    ruleset: RulesetRef
    """The rules that these tables make up."""
    settings: Settings
    """The assumed numbers."""
    races: list[Race]
    """Races."""
    classes: list[CharacterClass]
    """Classes."""
    traits: list[Trait]
    """Traits, skills and racial features."""
    careers: list[Career]
    """Careers."""
    subjects: list[Subject]
    """Knowledge subjects."""
    flaws: list[Flaw]
    """Example flaws."""
    checks: list[Check]
    """Rolls that are no skill."""
    items: list[Item]
    """Everything with a price and a place in an inventory."""
    lifestyles: list[Lifestyle]
    """Lifestyles."""
    services: list[Service]
    """Services."""
    rulings: list[Ruling]
    """Rulings."""


class Ruleset:
    """Never changed once it is made, so requests and rulesets can share its tables."""

    def __init__(self, id_: str, settings: Settings, tables: dict[str, Table[Any]]) -> None:
        self.id = id_
        self.settings = settings
        self.tables = tables
        self.races: Table[Race] = tables["races"]
        self.classes: Table[CharacterClass] = tables["classes"]
        self.traits: Table[Trait] = tables["traits"]
        self.careers: Table[Career] = tables["careers"]
        self.subjects: Table[Subject] = tables["subjects"]
        self.flaws: Table[Flaw] = tables["flaws"]
        self.checks: Table[Check] = tables["checks"]
        self.items: Table[Item] = tables["items"]
        self.lifestyles: Table[Lifestyle] = tables["lifestyles"]
        self.services: Table[Service] = tables["services"]
        self.rulings: Table[Ruling] = tables["rulings"]
        self._ruling_order = {id_: place for place, id_ in enumerate(self.rulings.by_id)}
        self._setting_values = {wire_name(name): value for name, value in settings}
        self._derived: dict[Hashable, Any] = {}

    @cached_property
    def digest(self) -> str:
        digest = blake2b(to_json(self.settings), digest_size=16)
        for name, table in self.tables.items():
            digest.update(name.encode() + b"".join(map(to_json, table)))
        return digest.hexdigest()

    @cached_property
    def ref(self) -> RulesetRef:
        return RulesetRef(id=self.id, digest=self.digest)

    def bundle(self) -> Bundle:
        tables: dict[str, Any] = {name: list(table) for name, table in self.tables.items()}
        return Bundle(format=BUNDLE_FORMAT, ruleset=self.ref, settings=self.settings, **tables)

    def setting(self, name: str) -> Any:
        """A setting by the name that records use for it, or None."""
        return self._setting_values.get(name)

    def cite(self, rulings: Iterable[str]) -> list[str]:
        """Ruling ids in the order of the table. An unknown one is a bug, and raises."""
        return sorted(rulings, key=self._ruling_order.__getitem__)

    def derive(self, make: Callable[..., T], *key: Hashable) -> T:
        """`make(self, *key)`, computed once. Keys must come from the tables, to stay bounded."""
        try:
            found: T = self._derived[make, key]
        except KeyError:
            found = self._derived[make, key] = make(self, *key)
        return found
