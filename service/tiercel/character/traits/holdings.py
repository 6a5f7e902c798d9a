"""Which traits a sheet holds, whether granted, taught by a career or listed."""

from collections.abc import Iterator
from typing import Literal

from tiercel.character.traits.modifiers import Modifier, bind_choice, record_modifiers
from tiercel.core.names import name_key
from tiercel.core.value import Value
from tiercel.rulebook.house_rules.links import split_choice
from tiercel.rulebook.records.characters import Trait
from tiercel.rulebook.records.effects import MOST_RANKS
from tiercel.rulebook.ruleset import Ruleset

HoldingSource = Literal["points", "race", "class", "career", "gm", "creature"]
TraitKey = tuple[str, str | None]

_MOST_ENTRIES = 1000


class Holding(Value):
    key: TraitKey
    trait: Trait
    rank: int
    choice: str | None
    source: HoldingSource
    modifiers: tuple[Modifier, ...]


# A trait, followed by all that it grants. An unknown name gives nothing.
Gains = tuple[Holding, ...]
_Entry = tuple[str, str | None, int, HoldingSource]


def find_trait(
    rules: Ruleset, name: str, choice: str | None = None
) -> tuple[Trait, str | None] | None:
    """The trait and the choice that a sheet means, as ids. `name` may be `knowledge:law`.

    A trait that takes no choice gets None, whatever was given.
    """
    trait = rules.traits.by_id.get(name)
    if trait is None:
        name, suffix = split_choice(name)
        trait = rules.traits.get(name)
        if trait is None:
            return None
        # The alias "Keen Sight" names its choice.
        named = (each for each in trait.choices if name_key(name).endswith(f"-{each}"))
        choice = choice or suffix or next(named, None)
    if choice is None or trait.choice is None:
        return trait, None
    tables = {"weapons": rules.items, "subjects": rules.subjects}
    record = tables[trait.choices_from].get(choice) if trait.choices_from else None
    return trait, record.id if record else name_key(choice) or None


def granted(rules: Ruleset, table: str, id_: str, source: HoldingSource) -> Gains:
    """All that a record grants, directly or through its traits. Meant for `Ruleset.derive`."""
    holdings: dict[TraitKey, Holding] = {}
    waiting: list[Iterator[str]] = [iter(rules.tables[table].by_id[id_].traits)]
    while waiting:
        name = next(waiting[-1], None)
        if name is None:
            waiting.pop()
        elif (found := find_trait(rules, name)) and (found[0].id, found[1]) not in holdings:
            trait, choice = found
            holdings[trait.id, choice] = _holding(rules, trait, 1, choice, source)
            waiting.append(iter(trait.traits))
    return tuple(holdings.values())


def _holding(
    rules: Ruleset, trait: Trait, rank: int, choice: str | None, source: HoldingSource
) -> Holding:
    effects = rules.derive(record_modifiers, "traits", trait.id, min(rank, MOST_RANKS))
    modifiers = tuple(bind_choice(each, choice) for each in effects)
    return Holding((trait.id, choice), trait, rank, choice, source, modifiers)


class EntryGains(dict[_Entry, Gains]):
    """What an entry (name, choice, rank, source) gives: nothing, if the name is unknown.

    Sheets differ, but their entries recur, so these are kept. Meant for `Ruleset.derive`.
    """

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules

    def __missing__(self, entry: _Entry) -> Gains:
        rules, (name, choice, rank, source) = self._rules, entry
        found = find_trait(rules, name, choice)
        if found is None:
            return ()
        own = _holding(rules, found[0], rank, found[1], source)
        if len(self) >= _MOST_ENTRIES:
            self.clear()
        gains = self[entry] = (own, *rules.derive(granted, "traits", found[0].id, source))
        return gains
