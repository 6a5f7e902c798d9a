"""Files as users stored them with a release. Add to them, but never change one."""

import json
from pathlib import Path

from tests.support import ask
from tiercel.character.sheet import Sheet
from tiercel.core.output import to_data
from tiercel.core.reading import read
from tiercel.economy.equipment import equipment_totals
from tiercel.rulebook.library import Library

HERE = Path(__file__).parent


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_a_sheet_of_format_1_opens_whole():
    stored = json.loads((HERE / "sheet-1.json").read_text())
    assert holds(to_data(read(Sheet, stored)), stored)
    totals = ask(equipment_totals, character=stored)
    assert totals["cost"]["totalCopper"] == 1000 + 300 + 800 + 250 + 8
    assert totals["encumbrance"]["total"] == 4 + 1.5 + 0.2


def test_a_ruleset_of_format_1_opens_whole():
    rules = Library({"ruleset-1.yaml": (HERE / "ruleset-1.yaml").read_bytes()}).get("gritty")
    assert [row.up_to for row in rules.settings.damage_table] == [1, 4, 6, None]
    assert (rules.items.get("longsword").price.gold, rules.items.get("spyglass")) == (15, None)
    assert rules.items.get("pistol").needs == "cs-gunpowder"
    assert rules.traits.get("duelist").effects[0].by == [-1, -2]
