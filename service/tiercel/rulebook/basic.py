"""The rulebook itself, loaded from the package's data."""

from functools import cache
from importlib.resources import files
from typing import Any

from tiercel.core.documents import parse_yaml
from tiercel.core.reading import read_loosely
from tiercel.rulebook.house_rules import HouseRules
from tiercel.rulebook.overlay import overlay
from tiercel.rulebook.records import Ruling
from tiercel.rulebook.ruleset import TABLES, Ruleset, Table
from tiercel.rulebook.settings import Settings

BASIC = "basic"

# Tables that are kept as a folder, with their files in the book's order.
_FOLDERS = {
    "traits": ("background", "combat", "skills", "rare-and-spell", "racial"),
    "items": ("armor", "weapons", "gear", "transport"),
    "rulings": ("characters", "checks", "equipment", "economy", "combat", "encounters", "movement"),
}


def _load(name: str) -> Any:
    if name in _FOLDERS:
        return [record for part in _FOLDERS[name] for record in _load(f"{name}/{part}")]
    return parse_yaml(files("tiercel.rulebook").joinpath(f"data/{name}.yaml").read_bytes())


@cache
def basic_rules() -> Ruleset:
    """The book is read as house rules over empty tables, so it gets the same checks."""
    tables: dict[str, Table[Any]] = {name: Table(noun, ()) for name, (noun, _) in TABLES.items()}
    tables["rulings"] = Table("ruling", [read_loosely(Ruling, each) for each in _load("rulings")])
    empty = Ruleset(BASIC, read_loosely(Settings, _load("settings")), tables)
    book = read_loosely(HouseRules, {name: _load(name) for name in TABLES if name != "rulings"})
    return overlay(empty, book, BASIC, origin="printed")
