"""The one list of table lookups. REST, GraphQL and OpenAPI all come from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, create_model

from tiercel.core.catalogue import ENGLISH
from tiercel.core.model import Id, Model
from tiercel.core.output import Output, Published, described, made_output
from tiercel.core.refusal import Refusal, quoted, refuse
from tiercel.rulebook.basic import BASIC
from tiercel.rulebook.library import Library
from tiercel.rulebook.records.record import Record
from tiercel.rulebook.ruleset import Bundle, Ruleset
from tiercel.rulebook.ruleset_records import RulesetRecord
from tiercel.rulebook.search import SearchHit, containing, search
from tiercel.rulebook.tables import TABLES, Table
from tiercel.rulebook.translation.languages import LanguageEntry

MOST_RESULTS = 100_000
_MOST_SUGGESTED = 20

# The fields of its records that a list can be filtered by, besides `origin`.
_FILTERS = {
    "traits": ("category",),
    "careers": ("tier",),
    "subjects": ("category",),
    "flaws": ("severity",),
    "items": ("kind", "slot"),
    "services": ("kind",),
    "spells": ("level",),
    "creatures": ("kind", "tier"),
    "rulings": ("topic",),
}
# A model made at run time has no source for pydantic to read docstrings from.
_NO_SOURCE = ConfigDict(use_attribute_docstrings=False)
_TableName: Any = Literal[tuple(TABLES)]
_Phrase = Annotated[str, Field(max_length=200)]


@dataclass(frozen=True)
class Lookup:
    """A GET in REST, and a query field in GraphQL whose arguments are the input's fields."""

    name: str
    path: str
    description: str
    input: type[Model]
    output: type[Published]
    find: Callable[[Any, Library], Published]

    def run(self, query: Any, library: Library) -> Published:
        say = library.locale(query.language).say
        try:
            return self.find(query, library)
        except Refusal as refusal:
            refusal.word(say)
            raise

    def rules(self, query: Any, library: Library) -> Ruleset:
        """The rules that the ids in its result belong to."""
        return library.get(query.id if self.name == "bundle" else getattr(query, "ruleset", BASIC))


class _InLanguage(Model):
    language: Id = ENGLISH
    """The BCP 47 tag of the language for names and descriptions. What it lacks is in English."""


class _InRuleset(_InLanguage):
    ruleset: Id = BASIC
    """The id of the ruleset to look in."""


class _ById(_InLanguage):
    id: Id
    """An id, name or alias, in any letter case."""


class _ByIdInRuleset(_InRuleset, _ById):
    pass


class _Paged(_InLanguage):
    limit: Annotated[int, Field(ge=0, le=MOST_RESULTS)] | None = None
    """The most results to give. Without it, all are given."""
    offset: Annotated[int, Field(ge=0, le=MOST_RESULTS)] = 0
    """How many results to skip."""

    def page(self, matches: Sequence[Any]) -> dict[str, Any]:
        return {"count": len(matches), "results": matches[self.offset :][: self.limit]}


class _Listing(_Paged):
    q: _Phrase | None = None
    """Text that the id, the name or an alias must hold."""


def _shown(library: Library, ruleset: str, language: str) -> Ruleset:
    return library.locale(language, library.get(ruleset).id).shown


def _shown_rulesets(library: Library, language: str) -> Table[Record]:
    """Each ruleset may translate itself."""
    records = [library.locale(language, each.id).record(each) for each in library.rulesets]
    return Table("ruleset", records)


class _SearchQuery(_Paged, _InRuleset):
    q: _Phrase
    """What to look for. Typos are forgiven."""
    table: _TableName | None = None
    """The one table to look in."""


def _list_of(record: type[Published], doc: str) -> type[Output]:
    fields = {
        "count": described(int, "How many match, before `limit` and `offset`."),
        "results": described(list[record], "The matches."),  # type: ignore[valid-type]
    }
    return made_output(f"{record.__name__}List", Output, doc, fields)


def _table_lookups(name: str, noun: str, record: type[Record]) -> list[Lookup]:
    in_ruleset = name in TABLES
    filters: dict[str, Any] = {
        field: (
            record.model_fields[field].rebuild_annotation() | None,
            Field(None, description=f"Only {name} with this `{field}`."),
        )
        for field in (*_FILTERS.get(name, ()), "origin")
    }
    bases = (_Listing, _InRuleset) if in_ruleset else (_Listing,)
    listing = create_model(
        f"{record.__name__}Listing", __base__=bases, __config__=_NO_SOURCE, **filters
    )
    page = _list_of(record, f"The {name} that match.")

    def table(query: Any, library: Library, language: str) -> Table[Record]:
        if not in_ruleset:
            return _shown_rulesets(library, language)
        return _shown(library, query.ruleset, language).tables[name]

    def list_records(query: Any, library: Library) -> Published:
        matches = containing(table(query, library, query.language), query.q or "")
        for field in filters:
            if (wanted := getattr(query, field)) is not None:
                matches = [each for each in matches if getattr(each, field) == wanted]
        return page(**query.page(matches))

    def get_record(query: Any, library: Library) -> Published:
        english, shown = (table(query, library, each) for each in (ENGLISH, query.language))
        # A name that means something in English keeps that meaning, as it does in a calculation.
        records = english if english.get(query.id) else shown
        if query.id not in records.by_id and len(ids := records.names.fitting(query.id)) > 1:
            detail = f"{quoted(query.id)} fits {len(ids)} {name} equally well. Ask by an id."
            raise refuse("/id", "ambiguous_name", detail, ids[:_MOST_SUGGESTED])
        return shown.by_id[records.require(query.id, "/id", "not_found").id]

    order = ", in the book's order" if in_ruleset else " that this service holds"
    by_id = _ByIdInRuleset if in_ruleset else _ById
    return [
        Lookup(name, f"/v1/{name}", f"List the {name}{order}.", listing, page, list_records),
        Lookup(noun, f"/v1/{name}/{{id}}", f"Get one {noun}.", by_id, record, get_record),
    ]


_SearchHits = _list_of(SearchHit, "What a search found, best first.")


def _search(query: _SearchQuery, library: Library) -> Published:
    hits = search(_shown(library, query.ruleset, query.language), query.q)
    return _SearchHits(**query.page([hit for hit in hits if query.table in (None, hit.table)]))


def _bundle(query: _ById, library: Library) -> Bundle:
    return _shown(library, library.get(query.id, "/id", "not_found").id, query.language).bundle()


_LanguageList = _list_of(LanguageEntry, "The languages that this service speaks.")


def _languages(_: _InLanguage, library: Library) -> Published:
    entries = [each.entry for each in library.languages]
    return _LanguageList(count=len(entries), results=entries)


LOOKUPS = {
    lookup.name: lookup
    for lookup in (
        *(each for name, kind in TABLES.items() for each in _table_lookups(name, *kind)),
        *_table_lookups("rulesets", "ruleset", RulesetRecord),
        Lookup(
            "bundle",
            "/v1/rulesets/{id}/bundle",
            "Get every table of a ruleset at once, for offline apps.",
            _ById,
            Bundle,
            _bundle,
        ),
        Lookup("search", "/v1/search", "Search every table.", _SearchQuery, _SearchHits, _search),
        Lookup(
            "languages",
            "/v1/languages",
            "List the languages that this service speaks.",
            _InLanguage,
            _LanguageList,
            _languages,
        ),
    )
}
