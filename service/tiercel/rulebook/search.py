"""Finding records by what people type."""

from collections.abc import Iterable
from typing import TypeVar

from rapidfuzz import fuzz

from tiercel.core.names import name_key
from tiercel.core.output import Output
from tiercel.core.usual_words import our_words
from tiercel.rulebook.records.record import Record
from tiercel.rulebook.ruleset import Ruleset

R = TypeVar("R", bound=Record)

_LEAST_LIKENESS = 75
# No name that holds the text scores less.
_SYNONYM_SCORE = 80


class SearchHit(Output):
    """A record that a search found."""

    table: str
    """The table that holds it."""
    id: str
    """Its id."""
    name: str
    """Its name."""
    score: int
    """How well it matches, up to 100 for its exact id, name or alias."""


def _keys(record: Record) -> list[str]:
    return [record.id, *map(name_key, (record.name, *record.aliases))]


def containing(records: Iterable[R], text: str) -> list[R]:
    """The records whose id, name or an alias holds the text, in their own order."""
    wanted = name_key(text)
    if not wanted:
        return [] if text.strip() else list(records)
    return [record for record in records if any(wanted in key for key in _keys(record))]


def _index(rules: Ruleset) -> list[tuple[str, Record, list[str], str]]:
    return [
        (name, record, _keys(record), f"-{name_key(record.description or '')}")
        for name, table in rules.tables.items()
        for record in table
    ]


def _likeness(wanted: str, key: str) -> float:
    if wanted == key:
        return 100
    whole = fuzz.ratio(wanted, key)
    if wanted in key:
        return (90 if f"-{wanted}" in f"-{key}" else 80) + whole / 12
    best = max(whole, *(fuzz.ratio(wanted, word) - 3 for word in key.split("-")))
    return best * 0.9 if best >= _LEAST_LIKENESS else 0


def search(rules: Ruleset, text: str) -> list[SearchHit]:
    """Every table's matches, best first. Names forgive typos, and descriptions rank last."""
    wanted = name_key(text)
    hits, synonyms = [], set(our_words(wanted))
    for table, record, keys, description in rules.derive(_index) if wanted else ():
        score = max(_likeness(wanted, key) for key in keys) or 50 * (f"-{wanted}" in description)
        if not synonyms.isdisjoint(keys):
            score = max(score, _SYNONYM_SCORE)
        if score:
            hits.append(SearchHit(table=table, id=record.id, name=record.name, score=int(score)))
    return sorted(hits, key=lambda hit: -hit.score)
