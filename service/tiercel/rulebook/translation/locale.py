"""One ruleset in one language."""

from functools import cached_property
from typing import Any, TypeVar

from tiercel.core.message import Named
from tiercel.core.names import name_key
from tiercel.core.value import evolve
from tiercel.core.voice import Voice
from tiercel.rulebook.calculation import Request
from tiercel.rulebook.name_fields import Place, tables_at, texts_in, with_texts
from tiercel.rulebook.records.characters import Race, tongue_named
from tiercel.rulebook.records.creatures import Creature
from tiercel.rulebook.records.record import MOST_ALIASES, Record
from tiercel.rulebook.ruleset import Bundle, Ruleset
from tiercel.rulebook.tables import TABLES, Table
from tiercel.rulebook.translation.record_texts import lesser_names

R = TypeVar("R", bound=Record)
Q = TypeVar("Q", bound=Request)


class Locale:
    """The rules only ever see English names. This stands between them and the client."""

    def __init__(self, voice: Voice, rules: Ruleset) -> None:
        self.say = voice.say
        self._names = voice.names
        self._rules = rules

    def record(self, record: R) -> R:
        """As a lookup shows it. Its English name stays as an alias."""
        if not self._names:
            return record
        changes: dict[str, Any] = {}
        if record.named in self._names:
            name = changes["name"] = self.say(record.named)
            aliases = dict.fromkeys([record.name, *self._aliases(record.named), *record.aliases])
            changes["aliases"] = [each for each in aliases if each != name][:MOST_ALIASES]
        if record.described:
            changes["description"] = self.say(record.described)
        if isinstance(record, Race):
            changes["languages"] = [self.say(tongue_named(each)) for each in record.languages]
        if isinstance(record, Creature):
            changes["attacks"] = [
                each.model_copy(update={"name": self.say(each.named)}) for each in record.attacks
            ]
        return record.model_copy(update=changes)

    def table(self, table: Table[R]) -> Table[R]:
        return Table(table.noun, map(self.record, table)) if self._names else table

    @cached_property
    def shown(self) -> Ruleset:
        """For lookups, with the digest of the rules themselves."""
        rules = self._rules
        if not self._names:
            return rules
        tables = {name: self.table(table) for name, table in rules.tables.items()}
        shown = Ruleset(rules.id, rules.settings, tables)
        shown.digest = rules.digest
        return shown

    def bundle(self, bundle: Bundle) -> Bundle:
        tables: dict[str, Any] = {
            name: list(map(self.record, getattr(bundle, name))) for name in TABLES
        }
        return evolve(bundle, **tables)

    def understood(self, request: Q, rules: Ruleset) -> Q:
        """The request as it would be in English, so that nothing stored depends on the language."""
        if not self._names:
            return request
        own = {text for place, text in texts_in(request) if _is_own(place)}
        own |= {
            text
            for place, text in texts_in(request.packed_sheets())
            if _is_own(place) or tables_at(place) == ("spells",)
        }

        def in_english(place: Place, text: str) -> str:
            tables = ("tongues",) if place[-2:-1] == ("languages",) else tables_at(place)
            # Of all that have a `name`, only a spell is looked up by it.
            if not tables or text in own or (place[-1] == "name" and tables != ("spells",)):
                return text
            if place[-1] == "choice":
                return self._choice(text, rules)
            if found := self._english(text, tables, rules):
                return found
            name, colon, choice = text.partition(":")
            found = self._english(name, tables, rules) if colon else None
            return f"{found}:{self._choice(choice, rules)}" if found else text

        understood: Q = with_texts(request, in_english)
        return understood

    def _choice(self, text: str, rules: Ruleset) -> str:
        return self._english(text, ("subjects", "items", "choices"), rules) or text

    def _english(self, name: str, tables: tuple[str, ...], rules: Ruleset) -> str | None:
        """A name that means something in English keeps that meaning."""
        if any(each in rules.tables and rules.tables[each].get(name) for each in tables):
            return name
        key = name_key(name)
        if any((each, key) in rules.derive(_lesser_keys) for each in tables):
            return name
        records = (self._by_name[each].get(name) for each in tables if each in self._by_name)
        found = next((record.id for record in records if record), None)
        return name if found and name_key(found) == key else found

    @cached_property
    def _by_name(self) -> dict[str, Table[Record]]:
        """The translated names, each with the English that stands for it as its id."""
        # A sheet shows its spells by name, and a natural weapon has nothing else.
        english = {
            record.named: record.name if name == "spells" else record.id
            for name, table in self._rules.tables.items()
            for record in table
        } | {named: str(named.name) for named in lesser_names(self._rules)}
        rows: dict[str, list[Record]] = {}
        for named, id_ in english.items():
            if named in self._names:
                names: dict[str, Any] = {"name": self.say(named), "aliases": self._aliases(named)}
                rows.setdefault(named.table, []).append(Record.model_construct(id=id_, **names))
        return {name: Table(name, records) for name, records in rows.items()}

    def _aliases(self, named: Named) -> list[str]:
        aliases = self._names[named].get("aliases", "").split(",")
        return list(filter(None, map(str.strip, aliases)))


def _lesser_keys(rules: Ruleset) -> set[tuple[str, str]]:
    return {(named.table, name_key(str(named.name))) for named in lesser_names(rules)}


def _is_own(place: Place) -> bool:
    """What a line is called comes before any table."""
    return place[-1] == "ref" or place[-2:] == ("custom", "name")
