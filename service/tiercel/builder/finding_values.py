"""The values in a finding's sentence, as fields."""

from typing import Any

from tiercel.character.traits.modifiers import ranked_name
from tiercel.core.message import Words, msg
from tiercel.core.output import Output, Wording
from tiercel.rulebook.records.characters import (
    Career,
    CharacterClass,
    Flaw,
    Race,
    Trait,
    choice_named,
)
from tiercel.rulebook.records.goods import Item
from tiercel.rulebook.records.record import Record

_KINDS = {
    Trait: "trait",
    Career: "career",
    Race: "race",
    CharacterClass: "class",
    Flaw: "flaw",
    Item: "item",
}


class Mention(Output):
    """Something that a finding names."""

    kind: str
    """`trait`, `career`, `spell`, `race`, `class`, `flaw` or `item`."""
    record: str | None = None
    """Its id in that table. A spell has none."""
    name: Wording
    """Its name, without rank or choice. It is empty for a spell that is yet to be named."""
    rank: int | None = None
    """The rank, if one rank of a trait is meant."""
    level: int | None = None
    """A spell's Tier, or 0 for Lesser."""
    choice: str | None = None
    """Its sense, subject, weapon or the like."""
    label: Wording
    """All of this as the sentence has it."""


class FindingValues(Output):
    """What a sentence is made from. Each `message` always has the same fields."""

    subject: Mention | None = None
    """What the sentence is about."""
    origin: Mention | None = None
    """The race, class, career or trait that gives or forbids something."""
    others: list[Mention] | None = None
    """The prerequisites of which one is needed, the traits that share a limit, or what is held."""
    text: Wording | None = None
    """Words from the sheet, such as an unknown id or a choice."""
    names: list[Wording] | None = None
    """Ids, choices or languages that the sentence lists."""
    kind: str | None = None
    """A sort of thing, such as `trait` or `spell`, a flaw's severity or an armor slot."""
    source: str | None = None
    """Where something comes from, such as `race` or `class`."""
    count: int | None = None
    """How many there are."""
    limit: int | None = None
    """How many there may be, or should be."""
    difference: int | None = None
    """How many are over, or missing."""
    en: float | None = None
    """The encumbrance that is packed in something."""
    limit_en: float | None = None
    """The encumbrance that it holds."""
    tier: int | None = None
    """A Tier."""
    level: int | None = None
    """A spell's Tier, or 0 for Lesser."""
    xp: int | None = None
    """The XP that matters: a threshold, a deadline or the sheet's own."""
    at_xp: int | None = None
    """The date of the entry."""
    line: int | None = None
    """The place of another line in the inventory, from 0."""


def mention(record: Record, rank: int | None = None, choice: str | None = None) -> Mention:
    kind, name = _KINDS[type(record)], record.named
    ranked = ranked_name(record, rank) if rank and type(record) is Trait else name
    label = msg("with_choice", name=ranked, choice=choice_named(choice)) if choice else ranked
    return Mention(kind=kind, record=record.id, name=name, rank=rank, choice=choice, label=label)


def tally(count: int, limit: int, **more: object) -> dict[str, Any]:
    """The values of a finding that sets a number against its limit."""
    return {"count": count, "limit": limit, "difference": abs(count - limit), **more}


def spell_grade(level: int) -> Words:
    return msg("spell_grade", level=level)
