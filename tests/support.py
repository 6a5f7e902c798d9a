"""Calling the rules in process, with the JSON that a client would send and get."""

from typing import get_type_hints

import pytest

from tests.declared_types import misfits
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.core.refusal import Refusal
from tiercel.rulebook.library import Library

LIBRARY = Library()
RULES = LIBRARY.get("basic")


def ask(calculate, **fields):
    request = read(get_type_hints(calculate)["request"], fields)
    result = calculate(request, LIBRARY.resolve(request))
    assert not list(misfits(result))
    return to_data(result)


def refusal(calculate, **fields):
    """The first fault of a request that must be refused."""
    with pytest.raises(Refusal) as caught:
        ask(calculate, **fields)
    return caught.value.faults[0].worded()


def sheet(*traits, race="human", items=(), **fields):
    """An NPC. A trait is an id, an (id, rank) pair or an entry, and an item an id or a line."""

    def entry(trait):
        if isinstance(trait, tuple):
            return {"id": trait[0], "rank": trait[1]}
        return {"id": trait} if isinstance(trait, str) else trait

    inventory = [{"item": item} if isinstance(item, str) else item for item in items]
    return {"race": race, "traits": [entry(t) for t in traits], "inventory": inventory, **fields}


def applied(explained):
    """The amounts of an explained number that count, by source."""
    amounts = {}
    for part in explained["parts"]:
        if part["applied"]:
            amounts[part["source"]] = amounts.get(part["source"], 0) + part["amount"]
    assert sum(amounts.values()) == explained["value"]
    return amounts


# The rulebook's own example: Tough, Warrior Instinct I, in brigandine.
BOOK_DWARF = {"race": "dwarf", "class": "nsu", "inventory": [{"item": "brigandine"}]}
