"""The rulebook itself, loaded from the package's data."""

from functools import cache
from importlib.resources import files
from typing import Any

from tiercel.core.documents import parse_yaml
from tiercel.core.reading import read_loosely
from tiercel.rulebook.house_rules.overlay import overlay
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.records.record import Ruling
from tiercel.rulebook.ruleset import Ruleset
from tiercel.rulebook.settings import Settings
from tiercel.rulebook.tables import TABLES, Table

BASIC = "basic"

_DATA = files("tiercel.rulebook") / "data"


def _parts(name: str) -> list[Any]:
    """One file's data, or that of each file in a folder. Their names give the book's order."""
    folder = _DATA / name
    paths = folder.iterdir() if folder.is_dir() else [_DATA / f"{name}.yaml"]
    return [parse_yaml(path.read_bytes()) for path in sorted(paths, key=lambda path: path.name)]


def _load(table: str) -> list[Any]:
    return [record for part in _parts(table) for record in part]


@cache
def basic_rules() -> Ruleset:
    """The book is read as house rules over empty tables, so it gets the same checks."""
    tables: dict[str, Table[Any]] = {name: Table(noun, ()) for name, (noun, _) in TABLES.items()}
    tables["rulings"] = Table("ruling", [read_loosely(Ruling, each) for each in _load("rulings")])
    settings = {name: value for part in _parts("settings") for name, value in part.items()}
    empty = Ruleset(BASIC, read_loosely(Settings, settings), tables)
    book = read_loosely(HouseRules, {name: _load(name) for name in TABLES if name != "rulings"})
    return overlay(empty, book, BASIC, origin="printed")
